import { execSync } from 'node:child_process';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fight } from '../../src/node/run.js';
import { formatAnswer } from '../../src/report/answer.js';
import { CSV_FILES } from '../../src/report/csv.js';
import { listFindings } from '../../src/report/findings.js';
import { renderMarkdownReport } from '../../src/report/markdown.js';
import { listNotes } from '../../src/report/notes.js';
import { renderHtmlReport } from '../../src/report/page.js';
import { listReplayCommands } from '../../src/report/replay-commands.js';
import { showStudy } from '../../src/report/terminal.js';
import type { Study } from '../../src/study/statistics/results.js';
import { findRow } from '../support/scenarios.js';
import { createPartyStudy } from './party.js';
import { createEstimate } from './studies.js';

function readCsv(file: keyof typeof CSV_FILES, study: Study) {
  const { data, errors } = Papa.parse(CSV_FILES[file](study), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data as Record<string, string | number | null>[];
}

test('the terminal has each creature, ability, resource, measure and count, with changes', () => {
  const text = showStudy(createPartyStudy());
  // The fighter's 30 damage rises by a fifth.
  expect(text).toMatch(/^fighter\s+dnd5e +30.0 ±0.3 .*\n +glancing-blows +36.0 ±0.4 .*\n +vs dnd5e +\+6.0 ±0.1/m);
  expect(text).toContain('orc (each of 4)');
  expect(text).toMatch(/^wizard: fireball +dnd5e +1.50 ±0.02 +60% ±1 +40.0 ±0.4$/m);
  expect(text).toMatch(/^wizard: spell slots +dnd5e +1.50 ±0.02$/m);
  expect(text).toMatch(/Costly win +Spells lost per fight\n-+\ndnd5e +25.0% ±0.3 +0.400 ±0.004/);
  expect(text).not.toContain('Each fight of the day');
  expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test('an ability that no rule used is named under the tables, and has no rows', () => {
  const study = createPartyStudy();
  const zero = { value: 0, low: 0, high: 0 };
  for (const { abilities } of study.results.flatMap(({ creatures }) => creatures))
    for (const ability of abilities)
      if (ability.name === 'fire bolt') Object.assign(ability, { uses: zero, hit_rate: null, damage: zero });
  const text = showStudy(study);
  expect(text).not.toContain('wizard: fire bolt');
  expect(text.replace(/\s+/g, ' ')).toContain("Never used: wizard's fire bolt.");
});

test.each([
  ['terminal', showStudy],
  ['page', (study: Study) => renderHtmlReport(study, [])],
  ['Markdown', (study: Study) => renderMarkdownReport(study, [])],
])('the %s has every breakdown of a day, the targeting and the replay commands', (_, render) => {
  const text = render(createPartyStudy(3)).toLowerCase();
  const expected = ['wins 80.0% of days', 'wizard: fireball', 'spell slots', 'costly win', 'fight 3: cleric'];
  expected.push('rounds per day', 'spells lost per day');
  for (const part of [...expected, 'targeting: focus', '--trial 100', '--trial 77']) expect(text).toContain(part);
});

test('the CSV files have a record for each creature, ability and resource', () => {
  const study = createPartyStudy(3);
  const creatures = readCsv('creatures.csv', study);
  expect(creatures).toHaveLength(2 * 5);
  expect(creatures[3]).toMatchObject({ side: 'orcs', name: 'orc', count: 4, damage_dealt: 7.5, kills_change: null });
  expect(creatures[5].damage_dealt_change).toBeCloseTo(6);
  expect(readCsv('attacks.csv', study)[1]).toMatchObject({
    creature: 'wizard',
    attack: 'fireball',
    uses: 1.5,
    damage: 40,
  });
  expect(readCsv('resources.csv', study)[0]).toMatchObject({ creature: 'wizard', resource: 'spell_slots', spent: 1.5 });
  expect(readCsv('counts.csv', study)[0]).toMatchObject({ side: 'orcs', count: 'spells_lost', per_fight: 0.4 });
  expect(readCsv('hit-points.csv', study)[0]).toMatchObject({ round: 1, median: 0.9 });
  expect(readCsv('summary.csv', study)[2]).toMatchObject({
    'measures.costly_win': 0.3,
    'measures.costly_win_change': 0.05,
  });
  const byFight = readCsv('creatures-by-fight.csv', study);
  expect(byFight).toHaveLength(3 * 2 * 5);
  expect(byFight[0]).toMatchObject({ fight: 1, reached: 1, name: 'fighter', damage_dealt: 15 });
  expect(readCsv('attacks-by-fight.csv', study)).toHaveLength(3 * 2 * 6);
  expect(readCsv('resources-by-fight.csv', study)).toHaveLength(3 * 2);
});

test('a measure can be the metric that the study asks about', () => {
  const study = { ...createPartyStudy(), metric: 'measures.costly_win' };
  expect(formatAnswer(study)).toBe('"Costly win" for party is 25.0% under dnd5e and 30.0% under glancing-blows.');
  expect(listFindings(study)[0]).toMatch(
    /^Going from dnd5e to glancing-blows, "costly win" for party rises from 25.0%/,
  );
  expect(showStudy(study)).toMatch(/^Rule +Costly win +Win rate/m);
});

test('a conclusion that reverses under another targeting policy is stated', () => {
  const check = { rule: 'glancing-blows', baseline: 'dnd5e', side: 'party', trials: 1000 };
  const agreeing = { ...check, targeting: 'random', change: createEstimate(-0.08, 0.01), reverses: false };
  const reversing = { ...check, targeting: 'weakest', change: createEstimate(0.04, 0.005), reverses: true };
  const study = { ...createPartyStudy(), targeting_checks: [agreeing, reversing] };
  expect(listFindings(study)[0]).toMatch(
    /glancing-blows reverses .* lowers the win rate of party by 10.0 points here, but raises it by 4.0 points if .* weakest\.$/,
  );
  expect(showStudy(study)).toContain('reverses');
  study.targeting_checks = [agreeing];
  expect(listFindings(study).join()).not.toContain('reverses');
  expect(listNotes(study).join()).toContain('Other targeting was also tried (random)');
});

test('each side is named if their targeting differs, and the objective of "best" is in the answer', () => {
  const study = createPartyStudy();
  for (const rule of study.rules) rule.targeting[1].targeting = ['weakest'];
  study.rules[0].best = [{ creature: 'fighter', stats: [{ name: 'power', value: '3' }], objective: 'its damage' }];
  expect(listNotes(study)[0]).toMatch(/^Targeting: focus for party, and weakest for orcs/);
  expect(formatAnswer(study)).toContain('Under dnd5e, "best" gives fighter power = 3, which maximises its damage.');
});

test('a replay command names the rule, the case and the trial', () => {
  const study = createPartyStudy();
  for (const row of study.results) row.case = { 'orc.style': 'two handed' };
  expect(listReplayCommands(study).map(({ command }) => command)).toEqual(
    [100, 77].map(
      (trial) => `houserule replay party.yaml --rule glancing-blows --set 'orc.style=two handed' --trial ${trial}`,
    ),
  );
});

test('the commands in a report replay the longest fight and a defeat', async () => {
  const study = await fight('3 goblins', 'orc', {
    rules: ['dnd5e', './scenarios/rules/glancing-blows.yaml'],
    trials: 200,
    seed: 'a b',
    threads: 1,
    measure: 'fight',
    sweep: { 'orc.hp': [25, 30] },
  });
  const [defeat, longest] = listReplayCommands(study).map(({ command }) =>
    JSON.parse(execSync(`${command.replace('houserule', 'node dist/houserule.js')} --json`, { encoding: 'utf8' })),
  );
  expect(defeat).toMatchObject({ rule: 'glancing-blows', winner: 'orc' });
  expect(longest.rounds).toBe(findRow(study, '3 goblins', 'glancing-blows').fight!.length!.values.at(-1));
});
