/**
 * The joint distribution of the two hit-point lanes, as a sum of outer products of vectors. An attack usually changes
 * one side's hit points whatever the other's are, which changes one vector of each term. A plain duel keeps one term
 * throughout, so it costs the sum of the two hit points and not their product.
 */

/** The ends of a vector are dropped while they are below this share of its mass. */
const NEGLIGIBLE_SHARE = 1e-22;

export class Vector {
  low = 0;
  values = new Float64Array(0);

  get high(): number {
    return this.low + this.values.length - 1;
  }

  static createUnit(index: number): Vector {
    const unit = new Vector();
    unit.add(index, 1);
    return unit;
  }

  /** Makes room for the indexes from `low` to `high`. */
  reserve(low: number, high: number): void {
    const { length } = this.values;
    if (length > 0 && low >= this.low && high < this.low + length) return;
    const start = length === 0 ? low : low < this.low ? low - length : this.low;
    const end = length === 0 ? high + 1 : high >= this.low + length ? high + 1 + length : this.low + length;
    const grown = new Float64Array(end - start);
    if (length > 0) grown.set(this.values, this.low - start);
    [this.low, this.values] = [start, grown];
  }

  add(index: number, amount: number): void {
    this.reserve(index, index);
    this.values[index - this.low]! += amount;
  }

  addScaled({ low, values }: Vector, scale: number): void {
    if (values.length === 0) return;
    this.reserve(low, low + values.length - 1);
    const [target, offset] = [this.values, low - this.low];
    for (let index = 0; index < values.length; index++) target[offset + index]! += scale * values[index]!;
  }

  /** The indexes from `low` to `high`, sharing this vector's values. The whole of it is this same object. */
  getSlice(low: number, high = Infinity): Vector {
    if (low <= this.low && high >= this.high) return this;
    const slice = new Vector();
    [slice.low, slice.values] = [low, this.values.subarray(low - this.low, high + 1 - this.low)];
    return slice;
  }

  computeSum(): number {
    let sum = 0;
    for (const value of this.values) sum += value;
    return sum;
  }

  trim(): void {
    const { values } = this;
    const threshold = NEGLIGIBLE_SHARE * this.computeSum();
    let [start, end] = [0, values.length];
    while (start < end && values[start]! <= threshold) start++;
    while (start < end && values[end - 1]! <= threshold) end--;
    if (end - start < values.length) [this.low, this.values] = [this.low + start, values.subarray(start, end)];
  }
}

/** `weight` times the outer product of the vectors. Terms share vectors, which are not changed once a hub is taken up. */
export interface Term {
  weight: number;
  vectors: [Vector, Vector];
}

export type Lane = 0 | 1;

export function createTerm(lane: Lane, own: Vector, other: Vector, weight = 1): Term {
  return { weight, vectors: lane === 0 ? [own, other] : [other, own] };
}

export function computeMass({ weight, vectors }: Term): number {
  return weight * vectors[0].computeSum() * vectors[1].computeSum();
}

/** Adds up the terms that have the same vector in the other lane. */
function mergeInLane(terms: Term[], lane: Lane): Term[] {
  return [...Map.groupBy(terms, ({ vectors }) => vectors[1 - lane]!)].map(([other, group]) => {
    if (group.length === 1) return group[0]!;
    const sum = new Vector();
    for (const { weight, vectors } of group) sum.addScaled(vectors[lane], weight);
    return createTerm(lane, sum, other);
  });
}

function measureSpan(terms: Term[], lane: Lane): number {
  let [low, high] = [Infinity, -Infinity];
  for (const { vectors } of terms) {
    low = Math.min(low, vectors[lane].low);
    high = Math.max(high, vectors[lane].low + vectors[lane].values.length);
  }
  return high - low;
}

export class JointAlgebra {
  private readonly units = new Map<number, Vector>();

  /** `charge` is told how many multiplications are made. */
  constructor(private readonly charge: (count: number) => void) {}

  /** The same object for the same index, so that terms with it can merge. */
  getUnit(index: number): Vector {
    return this.units.getOrInsertComputed(index, Vector.createUnit);
  }

  /** One term for each value of `lane`: the rows or the columns of the matrix. */
  toSlices(terms: Term[], lane: Lane): Term[] {
    const slices = new Map<number, Vector>();
    for (const { weight, vectors } of terms) {
      const [{ low, values }, other] = [vectors[lane], vectors[1 - lane]!];
      for (let index = 0; index < values.length; index++) {
        if (values[index] === 0) continue;
        this.charge(other.values.length + 10);
        slices.getOrInsertComputed(low + index, () => new Vector()).addScaled(other, weight * values[index]!);
      }
    }
    return [...slices].map(([index, other]) => createTerm(lane, this.getUnit(index), other));
  }

  /** The same distribution in no more terms than its matrix has rows or columns. */
  simplify(terms: Term[]): Term[] {
    const merged = terms.length > 1 ? mergeInLane(mergeInLane(terms, 0), 1) : terms;
    for (const { vectors } of merged) for (const vector of vectors) vector.trim();
    if (merged.length <= 1) return merged;
    const spans = [measureSpan(merged, 0), measureSpan(merged, 1)] as const;
    const lane = spans[0] <= spans[1] ? 0 : 1;
    return merged.length > spans[lane] ? this.toSlices(merged, lane) : merged;
  }
}
