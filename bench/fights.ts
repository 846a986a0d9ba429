/** The four fights against the hand-written C and the JavaScript peer, each as a whole process. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { variance } from 'simple-statistics';
import { FIGHT_SUM } from '../src/engine/runner.js';
import type { Study } from '../src/study/statistics/results.js';
import { measurePeerFightRate } from './peer.js';
import { countAttacks, createBenchmarkRunner } from './shapes.js';
import {
  formatMillions,
  formatRatio,
  measureCFightRate,
  measureMedians,
  printRow,
  scratch,
  type Timed,
  timeProgram,
} from './timing.js';

const TRIALS = { party: 7_000_000, duel: 250_000_000, skirmish: 15_000_000, battle: 12_000_000 };
const C_SHARE = 0.1;
/** The mean number of attacks in the C's duel. */
const C_ATTACK_COUNT = 16;

type Fight = keyof typeof TRIALS;

function runFight(fight: Fight, measure: string, threads = 1, json = false): Timed {
  const output = json ? ['--json'] : ['--out', join(scratch, 'report')];
  return timeProgram(
    'run',
    `bench/${fight}.yaml`,
    '--measure',
    measure,
    '--threads',
    threads,
    '--trials',
    TRIALS[fight],
    ...output,
  );
}

function readResults(): Study['results'] {
  return JSON.parse(readFileSync(join(scratch, 'report/results.json'), 'utf8')).results;
}

export function measureFights(): void {
  for (const fight of Object.keys(TRIALS) as Fight[]) {
    const { rate, toC, megabytes } = measureMedians(() => {
      const { seconds, megabytes } = runFight(fight, 'fight');
      const rate = TRIALS[fight] / seconds;
      return { rate, megabytes, toC: rate / measureCFightRate(fight, TRIALS[fight] * C_SHARE) };
    });
    const toPeer = fight === 'party' ? [] : [formatRatio(rate / measurePeerFightRate(fight), 'the peer')];
    printRow(
      `${fight}, one thread`,
      formatRatio(toC, 'the C'),
      ...toPeer,
      formatMillions(rate, 'fights'),
      `${megabytes.toFixed(0)} MB`,
    );
  }
  const { toC } = measureMedians(() => ({
    toC:
      TRIALS.party / runFight('party', 'fight', 1, true).seconds / measureCFightRate('party', TRIALS.party * C_SHARE),
  }));
  printRow('party, one thread, with --json', formatRatio(toC, 'the C'));
}

function measureDrillAttackRate(fight: Fight): number {
  const { seconds } = runFight(fight, 'drill');
  return readResults().reduce((attacks, { drill }) => attacks + drill!.damage_per_attack!.observations, 0) / seconds;
}

function measureFightAttackRate(fight: Fight): number {
  const trialCount = 100_000;
  const runner = createBenchmarkRunner(`bench/${fight}.yaml`, 'fight');
  return (
    (TRIALS[fight] * countAttacks(runner, runner.run(0, trialCount))) / trialCount / runFight(fight, 'fight').seconds
  );
}

export function measureDrills(): void {
  const { rate, toC } = measureMedians(() => {
    const rate = measureDrillAttackRate('duel');
    return { rate, toC: rate / (C_ATTACK_COUNT * measureCFightRate('duel', 10_000_000)) };
  });
  printRow('duel drills, one thread', formatRatio(toC, "the C's attacks"), formatMillions(rate, 'attacks'));
  const { gain } = measureMedians(() => ({ gain: measureDrillAttackRate('party') / measureFightAttackRate('party') }));
  printRow('party drills, one thread', formatRatio(gain, 'the attacks a second of its fights'));
}

export function measureThreads(): void {
  for (const count of new Set([2, availableParallelism()])) {
    for (const json of [false, true]) {
      const { gain } = measureMedians(() => ({
        gain: runFight('party', 'fight', 1, json).seconds / runFight('party', 'fight', count, json).seconds,
      }));
      printRow(`party, ${count} threads, ${json ? 'with --json' : 'with its report'}`, formatRatio(gain, 'one thread'));
    }
  }
}

/** Of the party's win or loss, trial by trial. */
function listWins(set: Record<string, string | number>): number[] {
  const runner = createBenchmarkRunner('bench/party.yaml', 'fight', set);
  return Array.from({ length: 300_000 }, (_, trial) => runner.run(trial, 1)[FIGHT_SUM.wins]!);
}

/** How much common random numbers reduce the variance of a change in the win rate. */
export function measurePairing(): void {
  const baseline = listWins({});
  for (const [path, value] of [
    ['swordsman.ac', 19],
    ['thief.ac', 17],
    ['swordsman.greatsword.damage', '2d6+5'],
  ] as const) {
    const changed = listWins({ [path]: value });
    const paired = variance(changed.map((win, trial) => win - baseline[trial]!));
    printRow(
      `party, ${path}=${value}`,
      formatRatio((variance(baseline) + variance(changed)) / paired, 'less variance than independent streams'),
    );
  }
}
