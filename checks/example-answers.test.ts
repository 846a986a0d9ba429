import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatAnswer } from '../src/report/answer.js';
import { simulateScenario } from '../test/support/scenarios.js';

/** For each example study: the trials to run, and what its first sentence must say to answer its title. */
const ANSWERS: Record<string, [number, RegExp]> = {
  'adventuring-day': [500, /^Knight wins [789]\d% of days under dnd5e, [12]\d% under glancing-blows/],
  // +2 against AC 18 hits on 16 or more, whatever the size.
  ballista: [1000, /no quarry.size is clearly best: ballista hits 2[456]\S* of the time; .* for quarry is tiny/],
  concentration: [
    500,
    /^With goblin.count = 2, cleric averages [01]\.\d+ spells lost per fight under dnd5e, 1\.[3-7]\d* under glancing/,
  ],
  'crossbow-and-plate': [500, /^With guard.armor = 8, .*accuracy-impact, the best shooter.shot.kind is heavy_crossbow/],
  // +4 needs 14 against AC 18, and 6 against 10.
  'fifty-five-percent': [
    500,
    /^With goblin.scimitar.to_hit = 4, goblin hits 3[456]\S* of the time under dnd5e and 7[3-7]/,
  ],
  'goblins-and-paladin': [500, /^Goblins win \d\.?\d*% of fights under dnd5e, [789]\d% under glancing-blows/],
  'house-cat': [2000, /^Cat wins (49|5\d)% of fights under dnd35, (6[789]|7[0-3])% under accuracy-impact/],
  manoeuvres: [1000, /the best fighter.maneuver, by win rate, is wallop with .*rival.headgear = none \(by \d/],
  'manoeuvres-mob': [1000, /the best bully.maneuver, by win rate, is wallop with knight.armor_plus = 3.* \(by \d/],
  'manoeuvres-shove': [2000, /knock_back with champion.str = 3 \(by \d/],
  'opposed-rolls': [500, /a fight lasts from 2\.\d+ \(none\) to [56]\.?\d* rounds \(full_plate\) under acsx/],
  // checks/party-and-dragon.test.ts plays this fight die by die.
  'party-and-dragon': [500, /^Party wins [45]\d% of fights under dnd5e and [56]\d% under glancing-blows/],
  'party-day': [500, /^Party wins (9[89]|100|over 99)\S* of days under dnd5e and (8\d|9[0-2])\S* under glancing-blows/],
  // A natural 20 in 20 throws, for 1d4, and one in 20 of those confirmed for double.
  'sling-and-wyrm': [10, /^Sling deals 0\.1\d* damage a round under dnd35 and .*0\S* under accuracy-impact/],
  'weapon-styles': [2000, /over every blue.style, the best red.style is (single_weapon|two_handed).*points more than/],
  'weapon-styles-archers': [500, /the best fighter.style is sword_and_shield: .*\d points more than with/],
  'who-gains': [500, /the greatest gain in mean win rate goes to \w+ \(\+.*the greatest loss to \w+ \(-/],
};

test('every example study is listed here', () => {
  const files = readdirSync('scenarios').filter((file) => file.endsWith('.yaml'));
  expect(files.toSorted()).toEqual(
    Object.keys(ANSWERS)
      .map((name) => `${name}.yaml`)
      .toSorted(),
  );
});

test.each(Object.entries(ANSWERS))('%s answers its title in its first sentence', async (name, [trials, expected]) => {
  const measure = /ballista|crossbow|fifty|sling/.test(name) ? 'drill' : 'fight';
  expect(formatAnswer(await simulateScenario(`scenarios/${name}.yaml`, { trials, measure }))).toMatch(expected);
});

const SWEEP = { rules: ['dnd5e'], sides: { a: ['orc'], b: ['goblin'] }, sweep: { 'orc.hp': [5, 6] }, trials: 10 };

test('a highlight that is not a case is refused, and one that a flag removes is dropped', async () => {
  await expect(simulateScenario({ ...SWEEP, highlight: { 'orc.hp': 7 } })).rejects.toThrow(/orc.hp = 7.*5 and 6/s);
  await expect(simulateScenario({ ...SWEEP, highlight: { 'orc.ac': 7 } })).rejects.toThrow('Add orc.ac to "sweep"');
  const linked = { ...SWEEP, sweep: { 'orc.hp, goblin.hp': [5, 6] }, highlight: { 'orc.hp': 5, 'goblin.hp': 6 } };
  await expect(simulateScenario(linked)).rejects.toThrow('goblin.hp = 6');
  const study = await simulateScenario({ ...SWEEP, highlight: { 'orc.hp': 6 } }, { trials: 10, set: { 'orc.hp': 9 } });
  expect(study.highlight).toEqual({});
});
