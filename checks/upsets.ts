/** The survey of SRD duels in which a much stronger monster fails to win most fights. docs/monsters.md explains them. */
import { readFileSync } from 'node:fs';
import { run, type Scenario } from '../src/index.js';
import { readFifthJson } from '../src/scenario/import/fifth/index.js';
import type { ImportedCreature } from '../src/scenario/import/result.js';

export type Pair = [stronger: ImportedCreature, weaker: ImportedCreature];

const BESTIARY = '../shared/data/5e-srd51/5e-SRD-Monsters.json';
/** A pair that is won half the time or less passes this screen with a probability of at most 2 ** -16. */
const SCREEN_TRIAL_COUNT = 16;
const TRIAL_COUNT = 1000;

const getChallenge = ({ tags }: ImportedCreature): number => tags.challenge as number;

function isImmuneToWeapons({ sheet }: ImportedCreature): boolean {
  const { immunities = [] } = (sheet.under as { dnd5e: { immunities?: string[] } }).dnd5e;
  return immunities.includes('nonmagical');
}

/** The stronger has at least twice the other's challenge rating, and at least 3 more. */
export function listPairs(): Pair[] {
  const { creatures } = readFifthJson(JSON.parse(readFileSync(BESTIARY, 'utf8')), () => ({ file: BESTIARY }))!;
  const monsters = creatures.filter(({ name }) => name !== 'Vampire, Mist Form');
  return monsters.flatMap((stronger) =>
    monsters
      .filter((weaker) => getChallenge(stronger) >= Math.max(2 * getChallenge(weaker), getChallenge(weaker) + 3))
      .filter((weaker) => !isImmuneToWeapons(weaker))
      .map((weaker): Pair => [stronger, weaker]),
  );
}

async function simulateWinRate([stronger, weaker]: Pair, trials: number): Promise<number> {
  const creatures = { stronger: stronger.sheet, weaker: weaker.sheet };
  const scenario = { rules: ['dnd5e'], creatures, sides: { first: ['stronger'], second: ['weaker'] } } as Scenario;
  const { results } = await run(scenario, { trials, measure: 'fight', threads: 1, seed: 'upsets' });
  return results[0]!.win_rate!.value;
}

/** The stronger's win rate. It is 1 if the stronger wins every fight of a short screen. */
export async function estimateWinRate(pair: Pair): Promise<number> {
  return (await simulateWinRate(pair, SCREEN_TRIAL_COUNT)) === 1 ? 1 : simulateWinRate(pair, TRIAL_COUNT);
}
