/** The old-school reader against the B/X bestiary, printed as Old-School Essentials tables from its structured fields. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getStats } from '../test/scenario/import/sheets.js';
import { readPasted } from '../test/support/readers.js';

const { monsters } = JSON.parse(readFileSync('../shared/data/old-school/monsters.json', 'utf8'));
const printable = monsters.filter(
  ({ ac, hit_dice, attacks }) => ac !== null && hit_dice.count > 0 && attacks.length > 0,
);

function formatAttack({ count, name, damage, fixed_damage, by_weapon, effects }): string {
  const parts = [
    (damage ?? fixed_damage) && `${damage ?? fixed_damage}${by_weapon ? ' or by weapon' : ''}`,
    ...effects.map((effect) => effect.replace(/^\d+_/, '')),
  ];
  return `${count} × ${name} (${parts.filter(Boolean).join(' + ') || (by_weapon ? 'by weapon' : 'special')})`;
}

function formatTable({
  name,
  intro,
  ac,
  ac_ascending,
  hit_dice,
  attacks,
  thac0,
  attack_bonus,
  morale,
  abilities,
}): string {
  const { count, modifier, asterisks, average_hp } = hit_dice;
  const hitDice = `${count}${modifier ? `${modifier > 0 ? '+' : ''}${modifier}` : ''}${'*'.repeat(asterisks)}`;
  const routines = attacks.map((routine) => routine.attacks.map(formatAttack).join(', '));
  return `## ${name}\n\n${intro}\n\n---\n
| Armour Class | ${ac} [${ac_ascending}] |
| --- | --- |
| Hit Dice | ${hitDice}${average_hp ? ` (${average_hp}hp)` : ''} |
| Attacks | ${routines.length > 1 ? routines.map((routine) => `[${routine}]`).join(' or ') : routines[0]} |
| THAC0 | ${thac0} [${attack_bonus > 0 ? '+' : ''}${attack_bonus}] |
| Morale | ${morale} |\n\n---\n
${abilities.map((ability) => `- **${ability.name}:** ${ability.prose}`).join('\n')}\n`;
}

test('every table imports with its figures, and every ability is named', () => {
  expect(printable.length).toBeGreaterThan(200);
  const { creatures, problems } = readPasted(printable.map(formatTable).join('\n'), 'bestiary.md');
  expect(problems).toEqual([]);
  expect(creatures.map(({ name }) => name)).toEqual(printable.map(({ name }) => name.replace(/ \(\d+\)/, '')));
  for (const [index, { name, ac, thac0, hit_dice, attacks, abilities }] of printable.entries()) {
    const stats = getStats(creatures[index]!);
    expect.soft(stats, name).toMatchObject({ descending_ac: ac, thac0, level: hit_dice.count });
    const dice = attacks[0].attacks
      .map(({ count, damage, fixed_damage }) => [count, damage?.replace(/(.*)×10/, '10 * ($1)') ?? fixed_damage])
      .filter(([, damage]) => damage);
    if (dice.length > 0)
      expect
        .soft(
          stats.attacks.map(({ count = 1, damage }) => [count, damage]),
          name,
        )
        .toEqual(dice);
    const names = abilities
      .map((ability) =>
        ability.name
          .toLowerCase()
          .replace(/\[(.*?)\]\(.*\)/g, '$1')
          .replaceAll('’', "'"),
      )
      .filter((text) => !text.endsWith('vision') && text !== 'bear hug');
    const hasHug = abilities.some(({ tag }) => tag === 'bear_hug');
    expect.soft(stats.features, name).toEqual(hasHug ? [{ hug: { damage: '2d8' } }] : undefined);
    expect.soft(stats.not_modelled ?? [], name).toEqual(expect.arrayContaining(names));
  }
});
