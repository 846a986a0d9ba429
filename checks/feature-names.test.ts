/** A stored rule may use, for something of its own, any name that a built-in feature has taken since. */
import { describe, expect, test, vi } from 'vitest';
import { createLeaf } from '../src/input/tree.js';
import { RuleLoader } from '../src/language/rules/loader.js';
import { disk } from '../src/node/files.js';
import { ARCHETYPES, CREATURE_NAMES } from '../test/content/support.js';
import { computeSwingOdds, simulateScenario, writeTempFile } from '../test/support/scenarios.js';

// The dice of a roll depend on its name. Without the prefix, a rule that plays as its base does meets the same dice.
vi.mock('seedrandom', async (importOriginal) => {
  const { default: seedrandom } = await importOriginal<{ default: (text: string) => unknown }>();
  return { default: (text: string) => seedrandom(text.replace(/built[_ ]in[_ ]/g, '')) };
});

const MONSTERS = CREATURE_NAMES.filter((name) => !ARCHETYPES.includes(name));

const SECTIONS = ['options', 'tables', 'stats', 'attack_stats', 'tracks', 'attack_tracks', 'conditions', 'moves'];

function listDeclaredNames(body): string[] {
  const rolls = Object.values<{ rolls?: object }>(body.moves ?? {}).map(({ rolls }) => rolls);
  return [...SECTIONS.map((section) => body[section]), ...rolls].flatMap((entries) => Object.keys(entries ?? {}));
}

/** The names that the features of a built-in rule declare, and that the rest of it does not. */
function listFeatureNames(game: string) {
  const { expanded } = new RuleLoader(disk).inspect(createLeaf(game, { file: game }));
  const names = Object.entries(expanded.features).flatMap(([name, feature]) => [
    name,
    ...Object.keys(feature.arguments ?? {}).map((argument) => `${name}_${argument}`),
    ...listDeclaredNames(feature),
  ]);
  return [...new Set(names).difference(new Set(listDeclaredNames(expanded)))];
}

describe.each(['dnd5e', 'dnd35'])('a rule that declares every name of the features of %s', (game) => {
  const names = listFeatureNames(game);

  test('reads its own stats', () => {
    const sheet = { hp: 20, ac: 15, attacks: [{ to_hit: 2, damage: 1 }] };
    const stats = names.map((name) => `${name}: { default: 3 }`).join(', ');
    const terms = names.filter((_, index) => index % 10 === 0);
    const toHit = `inherited + min(${terms.join(', ')})`;
    const rule = writeTempFile(`extends: ${game}\nstats: { ${stats} }\nattack_stats: { to_hit: "${toHit}" }`);
    // A bonus of 2 + 3 reaches 15 on a 10 or more.
    expect(computeSwingOdds(rule, sheet, sheet).hit).toBeCloseTo(11 / 20);
  });

  // Nothing gives these conditions, so a creature loses a turn only if a built-in file is taken to mean one.
  const conditions = names.map((name) => `${name}: { loses_turn: true }`).join(', ');
  const rules = [game, writeTempFile(`extends: ${game}\nconditions: { ${conditions} }`)];

  test.each([
    ...ARCHETYPES.map((name) => [[`level 17 ${name}`], ['wight']]),
    [MONSTERS.filter((_, index) => index % 4 === 0), ['ghoul', 'purple worm', 'young red dragon']],
  ])('plays the same fights of %s', async (one, other) => {
    const scenario = { rules, sides: { one, other } };
    const study = await simulateScenario(scenario as never, { trials: 300, measure: 'fight' });
    const [base, , variant] = study.results.map(({ rounds, creatures }) => [
      rounds!.value,
      creatures.map(({ damage_dealt, damage_taken }) => [damage_dealt.value, damage_taken.value]),
    ]);
    expect(variant).toEqual(base);
    const [baseOmissions, variantOmissions] = study.rules.map(({ sheets }) =>
      sheets.map((sheet) => sheet.not_modelled),
    );
    expect(variantOmissions).toEqual(baseOmissions);
  });
});
