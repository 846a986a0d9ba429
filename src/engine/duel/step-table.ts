/** The outcomes of one step of a duel, and the tables from which the kernel samples them. */
import type { Total } from '../exact/nodes.js';
import { getInverseCdf, type InverseCdf } from '../random/sampling.js';

/** The top bits of a draw select a cell of a guide table. The rest are drawn only if that has several outcomes. */
export const CELL_COUNT = 2 ** 11;
export const CELL_WIDTH = 2 ** 32 / CELL_COUNT;
export const MAX_OUTCOME_COUNT = 512;
/** An entry is a damage times this, plus a tag. One addition then accumulates both. */
export const DAMAGE_UNIT = 2 ** 14;
/** Of one step, and also of the damage that fells a creature. */
export const MAX_DAMAGE = 2 ** 12;
/** Of one turn. A turn of boundary entries must fit in 31 bits. */
export const MAX_STEP_COUNT = 14;
/** The entry of a cell that has several outcomes, less the index of the first. It passes for a felling blow. */
export const BOUNDARY_ENTRY = 2 * MAX_DAMAGE * DAMAGE_UNIT;

export interface Increment {
  total: Total;
  amount: number;
}

export interface Outcome {
  damage: number;
  increments: Increment[];
}

export interface StepTable {
  /** By ascending damage, so that related attacks stay correlated. */
  outcomes: Outcome[];
  /** Its values are indexes into `outcomes`. */
  inverse: InverseCdf;
  /** An outcome adds the increments of its tag to the totals, and `perDamage` for each point of its damage. */
  tags: Increment[][];
  perDamage: Increment[];
  /** For each outcome. */
  entries: Int32Array;
  /** For each outcome: the highest draw that gives it, less 2^31. */
  thresholds: Int32Array;
  /** For each cell: the entry of its outcome, or else a boundary entry. */
  guide: Int32Array;
}

/** Equal for outcomes that have the same effect on the foe and on the totals. */
export function formatOutcome({ damage, increments }: Outcome): string {
  const amounts = new Map<string, number>();
  for (const { total, amount } of increments) {
    const name = 'counter' in total ? `${total.counter}` : `${total.histogram}:${total.value}`;
    amounts.set(name, (amounts.get(name) ?? 0) + amount);
  }
  let text = `${damage}`;
  for (const [name, amount] of amounts) text += ` ${name}+${amount}`;
  return text;
}

/** The counters to which every outcome adds exactly its damage. */
function listDamageCounters(outcomes: Outcome[]): number[] {
  const sumCounter = ({ increments }: Outcome, counter: number): number =>
    increments.reduce(
      (sum, { total, amount }) => sum + ('counter' in total && total.counter === counter ? amount : 0),
      0,
    );
  const candidates = outcomes.at(-1)!.increments.flatMap(({ total }) => ('counter' in total ? total.counter : []));
  return [...new Set(candidates)].filter((counter) =>
    outcomes.every((each) => sumCounter(each, counter) === each.damage),
  );
}

function buildStepTable(sorted: (Outcome & { probability: number })[], isDrill: boolean): StepTable {
  // An outcome that is too rare for any draw to give it drops out here.
  const { values, thresholds } = getInverseCdf({
    values: [...sorted.keys()],
    chances: sorted.map(({ probability }) => probability),
  });
  const outcomes = values.map((index) => sorted[index]!);
  const damageCounters = isDrill ? [] : listDamageCounters(outcomes);
  const tagsByKey = new Map<string, number>();
  const tags: Increment[][] = [];
  const entries = Int32Array.from(outcomes, ({ damage, increments }) => {
    const rest = increments.filter(({ total }) => !('counter' in total && damageCounters.includes(total.counter)));
    const tag = tagsByKey.getOrInsertComputed(
      formatOutcome({ damage: 0, increments: rest }),
      () => tags.push(rest) - 1,
    );
    return damage * DAMAGE_UNIT + tag;
  });
  const guide = new Int32Array(CELL_COUNT);
  let cell = 0;
  for (const [index, threshold] of thresholds.entries()) {
    const end = (threshold + 1) / CELL_WIDTH;
    guide.fill(entries[index]!, cell, Math.floor(end));
    if (!Number.isInteger(end) && cell <= end) guide[Math.floor(end)] = BOUNDARY_ENTRY + index;
    cell = Math.ceil(end);
  }
  return {
    outcomes,
    inverse: { values: [...outcomes.keys()], thresholds },
    tags,
    perDamage: damageCounters.map((counter) => ({ total: { counter }, amount: 1 })),
    entries,
    thresholds: Int32Array.from(thresholds, (threshold) => threshold - 2 ** 31),
    guide,
  };
}

const MAX_CACHE_SIZE = 2000;
const tables = new Map<string, StepTable>();

/** Equal steps get the same object, so that the swings of one attack share their tables. */
export function createStepTable(outcomes: (Outcome & { probability: number })[], isDrill: boolean): StepTable {
  const sorted = outcomes.toSorted((a, b) => a.damage - b.damage || b.probability - a.probability);
  if (tables.size >= MAX_CACHE_SIZE) tables.clear();
  const key = sorted.map((outcome) => `${formatOutcome(outcome)} ${outcome.probability}`).join(';');
  return tables.getOrInsertComputed(`${isDrill} ${key}`, () => buildStepTable(sorted, isDrill));
}
