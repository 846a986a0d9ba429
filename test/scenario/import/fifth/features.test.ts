import { expect, test } from 'vitest';
import { readFifthText } from '../../../../src/scenario/import/fifth/index.js';
import type { FifthSheet } from './sheet.js';

const HEAD = `## Marsh Ox
*Large beast, unaligned*
**Armor Class** 12
**Hit Points** 30
**Speed** 30 ft.
| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 16 (+3) | 10 (+0) | 10 (+0) | 10 (+0) | 10 (+0) | 10 (+0) |
`;
const ACTIONS = `### Actions
***Horn.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 10 (2d6 + 3) piercing damage.
`;
const TAIL =
  '***Tail.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 5 (1d4 + 3) bludgeoning damage.';
const RESISTANCE =
  '***Legendary Resistance (2/Day).*** If the ox fails a saving throw, it can choose to succeed instead.';
const formatCharge = (attack) =>
  `***Charge.*** If the ox moves at least 15 feet straight toward a target and then hits it with a ${attack} attack on the same turn, the target takes an extra 7 (2d6) piercing damage.`;

const importSheet = (traits: string, ending = '') =>
  readFifthText(`${HEAD}\n${traits}\n${ACTIONS}${ending}`, 'ox.md').creatures[0]!.sheet as FifthSheet;

test('a trait becomes a feature with its arguments', () => {
  const sheet = importSheet(`${RESISTANCE}\n\n${formatCharge('horn')}`);
  expect(sheet.not_modelled).toBeUndefined();
  expect(sheet.under.dnd5e).toMatchObject({
    legendary_resistance: true,
    legendary_resistance_uses: 2,
    charge: true,
    charge_distance: 15,
    charge_damage: '2d6',
  });
});

test.each([
  [`${RESISTANCE} It then regains 10 hit points.`, 'legendary resistance'],
  [formatCharge('hoof'), 'charge'],
])('%j is not modelled', (trait, name) => {
  const sheet = importSheet(trait);
  expect(sheet.not_modelled).toEqual([name]);
  expect(sheet.under.dnd5e).not.toHaveProperty(name.replace(' ', '_'));
});

test('a legendary attack has its cost, and the other options are named', () => {
  const options = '***Swat (Costs 2 Actions).*** The ox makes a tail attack.\n\n***Stamp.*** The ground shakes.';
  const sheet = importSheet('', `\n${TAIL}\n### Legendary Actions\nThe ox can take 2 legendary actions.\n\n${options}`);
  expect(sheet.under.dnd5e).toMatchObject({
    legendary_actions: true,
    legendary_actions_count: 2,
    attacks: [{ name: 'horn' }, { name: 'tail', count: 0, legendary_cost: 2 }],
  });
  expect([sheet.not_modelled, sheet.without]).toEqual([['legendary actions: stamp'], undefined]);
});
