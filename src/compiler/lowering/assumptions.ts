/**
 * An optimistic analysis of what can happen in a fight. The lowering starts by assuming that nothing can, such as a
 * creature type getting a condition, and folds the code that depends on it. When it then emits code that contradicts an
 * assumption that it has used, it runs again. The facts only grow, so this ends, usually after two passes.
 */

export class FactSet<Fact> {
  private readonly facts = new Set<Fact>();
  private readonly assumedFalse = new Set<Fact>();
  private isAssumedComplete = false;
  isContradicted = false;

  isPossible(fact: Fact): boolean {
    if (this.facts.has(fact)) return true;
    this.assumedFalse.add(fact);
    return false;
  }

  /** It assumes that there is no other. */
  listPossible(): ReadonlySet<Fact> {
    this.isAssumedComplete = true;
    return this.facts;
  }

  markPossible(fact: Fact): void {
    if (this.facts.has(fact)) return;
    this.facts.add(fact);
    this.isContradicted ||= this.isAssumedComplete || this.assumedFalse.has(fact);
  }

  beginPass(): void {
    this.assumedFalse.clear();
    this.isAssumedComplete = this.isContradicted = false;
  }
}

/** Facts about the whole encounter, and further sets of facts by name. */
export class Assumptions extends FactSet<string> {
  private readonly sets = new Map<string, FactSet<unknown>>([['', this]]);

  getSet<Fact>(name: string): FactSet<Fact> {
    return this.sets.getOrInsertComputed(name, () => new FactSet()) as FactSet<Fact>;
  }

  /** Calls `lower` until it contradicts none of its own assumptions. */
  iterate<Result>(lower: () => Result): Result {
    while (true) {
      for (const set of this.sets.values()) set.beginPass();
      const result = lower();
      if (!this.sets.values().some(({ isContradicted }) => isContradicted)) return result;
    }
  }
}
