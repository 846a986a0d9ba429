import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { applyEdits, type Edit } from '../../src/playground/worker/form/apply-edit.js';
import { readSheet } from '../../src/playground/worker/form/read-sheet.js';

const CASTER = `rules: [dnd5e, glancing-blows]
creatures:
  adept: { level: 5, hp: 20, ac: 12, spells: [fire bolt, fireball], attacks: [{ name: staff, to_hit: 2, damage: 1d6 }] }
sides: { a: [adept], b: [orc] }
`;
const ADEPT = { side: 0, fight: 0, index: 0 };

function editAdept(...edits: Edit[]) {
  return parse(applyEdits({ scenario: CASTER, rules: [] }, edits).scenario).creatures.adept;
}

test('a change to a spell is one entry under attacks, which goes when the spell does', () => {
  const { attacks } = readSheet({ scenario: CASTER, rules: [] }, ADEPT, 0)!;
  expect(attacks.map(({ name, listedBy }) => [name, listedBy])).toEqual([
    ['staff', undefined],
    ['fireball', 'spells'],
    ['fire bolt', 'spells'],
  ]);
  const change: Edit = ['setStat', { ...ADEPT, rule: 0, attack: 1, stat: 'targets' }, '2'];
  expect(editAdept(change).attacks.slice(1)).toEqual([{ name: 'fireball', targets: 2 }]);
  expect(editAdept(change, ['addAttack', ADEPT, 0]).attacks[2]).toEqual({ name: 'attack 3', to_hit: 2, damage: '1d6' });
  expect(editAdept(change, ['setStat', { ...ADEPT, rule: 0, stat: 'spells' }, 'fire bolt'])).toMatchObject({
    spells: ['fire bolt'],
    attacks: [{ name: 'staff' }],
  });
});
