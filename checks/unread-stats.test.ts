/** A survey of generated sheets for stats that have no effect. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { RuleLoader } from '../src/language/rules/loader.js';
import { disk } from '../src/node/files.js';
import { formatAnswer } from '../src/report/answer.js';
import { simulateScenario } from '../test/support/scenarios.js';

const OPTIONS = { trials: 20, measure: 'fight' } as const;

function runChampion(rules: string[] | undefined, champion: object, options = {}) {
  const scenario = { rules, creatures: { champion }, sides: { goblins: ['goblin'], champion: ['champion'] } };
  return simulateScenario(scenario, { ...OPTIONS, ...options });
}

test('every stated stat is read by a rule, or is named in the answer and changes nothing', async () => {
  const loader = new RuleLoader(disk);
  const rules = loader.listDefaultNames().map(({ text }) => loader.loadBuiltInRule(text));
  const numericStats = rules.flatMap(({ stats }) =>
    [...stats.values()].filter(({ type, show }) => type === 'number' && show),
  );
  const knight = parse(disk.readBuiltIn('creatures', 'knight').text);
  const counts = { named: 0, read: 0 };
  const property = fc.asyncProperty(
    fc.constantFrom(...rules),
    fc.constantFrom(...new Set(numericStats.map(({ name }) => name))),
    fc.integer({ min: 1, max: 3 }),
    async (rule, stat, value) => {
      const study = await runChampion([rule.name], { like: 'knight', [stat]: value }).catch((error) => {
        // Refusing the value is not ignoring it.
        expect(error.name).toBe('InputError');
        return fc.pre(false);
      });
      if (formatAnswer(study).includes(`champion.${stat} is not used`)) {
        counts.named++;
        expect(study.results).toEqual((await runChampion([rule.name], { like: 'knight' })).results);
      } else {
        counts.read++;
        // An independent test of reading: some formula in the rule's own files, or in the knight's section for it, has the name, beside its declaration.
        const source = disk
          .list('rules')
          .filter((name) => rule.lineage.includes(name.split('.')[0]))
          .map((name) => disk.readBuiltIn('rules', name).text.replace(/(#|doc:).*/g, ''))
          .concat(rule.lineage.map((game) => stringify(knight.under[game] ?? {})))
          .join('\n');
        expect(rule.stats.has(stat)).toBe(true);
        // A track starts at the stat of its name.
        if (!rule.tracks.has(stat)) expect(source).toMatch(new RegExp(`\\b${stat}\\b(?!:)`));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
  expect(Math.min(counts.named, counts.read)).toBeGreaterThan(5);
});
