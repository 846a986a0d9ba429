/**
 * How a stat follows from a sheet and a rule: defaults, stated totals, requirements and conditions. `Result` is a plain
 * value before a fight, and in the compiler it may also be a value that depends on the state of the fight.
 */
import { InputError, ignoreInputError, locateErrors, throwInputError } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import { formatList } from '../../input/text.js';
import { evaluatePredicate, type Scope } from '../../language/formula/evaluate.js';
import { type Expression, type Formula, findReferences, type Reference } from '../../language/formula/expression.js';
import { formatValue, type Value } from '../../language/formula/value.js';
import type { Requirement, Rule, Stat } from '../../language/rules/rule.js';
import { FILE_GENERATION, SET_GENERATION, SWEEP_GENERATION } from './creature.js';
import { findParts, getReferenceKey } from './names-read.js';
import { OWN, type Sheet, type StatedValue } from './sheet.js';
import { inferStatType, validateStatValue } from './validate-value.js';

type InitialEvaluator = StatResolver<Value> & { scope(attack: number, inherited?: Value): Scope };

const referencesByFormula = new WeakMap<Formula, Reference[]>();

function listReferences(formula: Formula): Reference[] {
  return referencesByFormula.getOrInsertComputed(formula, ({ expression }) => findReferences(expression));
}

/** By name: for the creature, and then for each of its attacks. */
export type StatCache<Cached> = Map<string, Cached>[];

export function addToCache<Cached>(cache: StatCache<Cached>, name: string, attack: number, value: Cached): void {
  cache[attack - OWN] ??= new Map();
  cache[attack - OWN]!.set(name, value);
}

export abstract class StatResolver<Result> {
  /** Increases whenever a value turns out to depend on the state of the fight. */
  stateReadCount = 0;
  /** Values that depend on the state. */
  private readonly cache: StatCache<Result | Value> = [];
  private readonly pending: string[] = [];

  constructor(readonly sheet: Sheet) {}

  protected abstract createInitialEvaluator(sheet: Sheet): InitialEvaluator;
  protected abstract getFirstAttack(): number;
  protected abstract evaluate(formula: Formula, attack: number, inherited?: Result | Value): Result | Value;
  /** A condition, a fact, a track or its `full` value. */
  protected abstract readState(reference: Reference, attack: number): Result | Value;
  /** `change()` while the creature has the condition, and otherwise `value`. */
  protected abstract applyCondition(name: string, value: Result | Value, change: () => Result | Value): Result | Value;
  protected abstract callFunction(name: string, ...args: (Result | Value)[]): Result | Value;
  protected abstract mapValue(value: Result | Value, map: (value: Value) => Result | Value): Result | Value;
  /** Undefined if the value depends on the state. */
  protected abstract getConstant(value: Result | Value): Value | undefined;

  /** Returns the value of `compute`, and whether it is valid at every later point. */
  protected computeReusable(compute: () => Result | Value): [Result | Value, boolean] {
    return [compute(), true];
  }

  protected getCached(name: string, attack: number): Result | Value | undefined {
    return this.cache[attack - OWN]?.get(name);
  }

  protected setCached(name: string, attack: number, value: Result | Value): void {
    addToCache(this.cache, name, attack, value);
  }

  /** `current` is the attack being made. */
  read(reference: Reference, current: number): Result | Value {
    const { space, name, attack: whose } = reference;
    const attack = whose === undefined ? OWN : whose === 'first' || current === OWN ? this.getFirstAttack() : current;
    switch (space) {
      case 'stat':
        return this.stat(name, attack);
      case 'option':
        return this.sheet.option(name);
      case 'stated':
        return [attack, ...(whose ? [] : [current])].some((index) => this.sheet.block(index)?.stated.has(name));
      case 'printed':
        return this.readPrintedValue(this.getDeclaration(name, attack), attack);
      case 'derived':
        return this.deriveValue(this.getDeclaration(name, attack), attack);
    }
    this.stateReadCount++;
    if (!this.sheet.block(attack)) this.throwMissingStat('attacks', OWN);
    return this.readState(reference, attack);
  }

  stat(name: string, attack: number): Result | Value {
    const { fixed } = this.sheet.block(attack) ?? this.throwMissingStat('attacks', OWN);
    const known = fixed.get(name);
    if (known !== undefined) return known;
    const cached = this.getCached(name, attack);
    if (cached !== undefined) {
      this.stateReadCount++;
      return cached;
    }
    const key = attack + name;
    const stat = this.getDeclaration(name, attack);
    if (this.pending.includes(key)) this.throwCircularError(stat, attack, key);
    const before = this.stateReadCount;
    this.pending.push(key);
    try {
      const [value, isReusable] = this.computeReusable(() => this.computeStat(stat, attack));
      if (this.stateReadCount === before) fixed.set(name, this.getConstant(value)!);
      else if (isReusable) this.setCached(name, attack, value);
      return value;
    } finally {
      this.pending.pop();
    }
  }

  private getDeclaration(name: string, attack: number): Stat {
    return this.sheet.declared(attack).get(name) ?? this.throwMissingStat(name, attack);
  }

  private getStatedValue(stat: Stat, attack: number): StatedValue | undefined {
    return this.sheet.block(attack)?.stated.get(stat.name);
  }

  private computeStat(stat: Stat, attack: number): Result | Value {
    const stated = this.getStatedValue(stat, attack);
    if (stat.require && !stated) this.checkRequirement(stat.require, attack);
    if (stat.requireUnnamed && !stated && this.sheet.isRuleTentative)
      this.checkRequirement(stat.requireUnnamed, attack);
    if (stated?.generation === SET_GENERATION || stated?.generation === SWEEP_GENERATION)
      this.checkSetValue(stat, stated, attack);
    let value = stat.total && stated ? this.adjustStatedTotal(stat, stated, attack) : this.deriveValue(stat, attack);
    for (const { condition, formula } of stat.changes) {
      const unchanged = value;
      const applyChange = (): Result | Value => this.evaluate(formula, attack, unchanged);
      if (condition !== null) this.stateReadCount++;
      value = condition === null ? applyChange() : this.applyCondition(condition, unchanged, applyChange);
    }
    return value;
  }

  private deriveValue(stat: Stat, attack: number): Result | Value {
    if (!stat.formula) return this.readPrintedValue(stat, attack);
    const readsSheet = !stat.total && listReferences(stat.formula).some(({ space }) => space === 'inherited');
    return this.evaluate(stat.formula, attack, readsSheet ? this.readPrintedValue(stat, attack) : undefined);
  }

  /** What the sheet says, or else the default. */
  private readPrintedValue(stat: Stat, attack: number): Result | Value {
    const stated = this.getStatedValue(stat, attack)?.formula;
    if (!stated) return this.evaluate(stat.default ?? this.throwMissingStat(stat.name, attack), attack);
    const value = this.evaluate(stated, attack);
    // An option may raise `max`, so only the sheet that has the run's options enforces it.
    this.validateValue(this.sheet.isEarlierVersion ? { ...stat, max: undefined } : stat, value, stated, attack);
    return value;
  }

  private validateValue(stat: Stat, value: Result | Value, { at }: Formula, attack: number): void {
    const constant = this.getConstant(value);
    if (constant === undefined) return;
    locateErrors(at, () => validateStatValue(stat, constant, this.createInitialEvaluator(this.sheet).scope(attack)));
  }

  /** A stated total, moved by whatever has changed its parts since it was stated. */
  private adjustStatedTotal(stat: Stat, { formula, generation }: StatedValue, attack: number): Result | Value {
    const printed = this.readPrintedValue(stat, attack);
    const origin = findOriginRule(this.sheet.rule, stat.name, attack);
    // A total written as a formula follows its parts by itself.
    const isFormula = formula !== undefined && listReferences(formula).length > 0;
    const initial = this.createInitialEvaluator(
      this.sheet.getEarlierVersion(isFormula ? Infinity : generation, origin),
    );
    let before: Value;
    let now: Result | Value;
    try {
      before = initial.deriveValue(initial.getDeclaration(stat.name, attack), attack);
      now = this.deriveValue(stat, attack);
    } catch (error) {
      // The parts are not on the sheet, so the total is all there is.
      if (!(error instanceof InputError && error.fault.missing)) throw error;
      before = now = 0;
    }
    const type = inferStatType(before);
    if (!stat.type) this.validateValue({ ...stat, type }, printed, formula!, attack);
    const replaceIfSame = (current: Result | Value, original: Value, stated: () => Result | Value): Result | Value =>
      this.mapValue(current, (value) => (formatValue(value) === formatValue(original) ? stated() : value));
    const constant = this.getConstant(now);
    if (constant !== undefined && formatValue(constant) === formatValue(before)) return printed;
    if (type !== 'number' && type !== 'dice') return replaceIfSame(now, before, () => printed);
    const dice = replaceIfSame(this.callFunction('dice_of', now), initial.callFunction('dice_of', before), () =>
      this.callFunction('dice_of', printed),
    );
    const unmoved =
      isFormula && constant === undefined ? this.evaluateWithInitialParts(stat, formula!, attack) : printed;
    const [statedFlat, currentFlat, originalFlat] = [unmoved, now, before].map((value) =>
      this.callFunction('flat_of', value),
    );
    const flat = this.callFunction('-', this.callFunction('+', statedFlat!, currentFlat!), originalFlat!);
    return this.callFunction('+', dice, flat);
  }

  /** The caller adds the change in the total's parts during a fight, so `formula` must not follow them as well. */
  private evaluateWithInitialParts(stat: Stat, { expression, at }: Formula, attack: number): Result | Value {
    const parts = findParts(stat, this.sheet.rule);
    const initial = this.createInitialEvaluator(this.sheet);
    const substitute = (node: Expression): Expression => {
      if ('args' in node) return { ...node, args: node.args.map(substitute) };
      if (node.kind !== 'reference' || node.space !== 'stat' || !parts.has(getReferenceKey(node))) return node;
      const value = ignoreInputError(() => initial.read(node, attack));
      return typeof value === 'number' ? { kind: 'constant', value } : node;
    };
    return this.evaluate({ expression: substitute(expression), at }, attack);
  }

  /** On the sheet as its file states it: a `--set` of a stat that this rule never reads is not an error. */
  private createFileScope(attack: number, inherited?: Value): Scope {
    const asInFile = this.sheet.getEarlierVersion(FILE_GENERATION, this.sheet.rule);
    return this.createInitialEvaluator(asInFile).scope(attack, inherited);
  }

  private checkRequirement({ that, missing, fix }: Requirement, attack: number): void {
    if (!evaluatePredicate(that, this.createFileScope(attack)))
      this.throwMissingStat(missing, this.sheet.rule.stats.has(missing) ? OWN : attack, fix);
  }

  private checkSetValue(stat: Stat, { formula }: StatedValue, attack: number): void {
    if (!stat.requireSet) return;
    const { creature, rule } = this.sheet;
    const value = this.createInitialEvaluator(this.sheet).readPrintedValue(stat, attack);
    if (evaluatePredicate(stat.requireSet.that, this.createFileScope(attack, value))) return;
    throwInputError({
      code: 'invalid-set-value',
      parameters: { rule: rule.name, creature: creature.name, stat: stat.name, value: formatValue(value) },
      at: formula?.at,
      cause: `${rule.name} cannot use ${formatValue(value)} as ${creature.name}'s "${stat.name}".`,
      fix: stat.requireSet.fix,
    });
  }

  private throwCircularError(stat: Stat, attack: number, key: string): never {
    const chain = [...this.pending.slice(this.pending.indexOf(key)), key].map((entry) => entry.replace(/^-?\d+/, ''));
    return throwInputError({
      code: 'circular-stat',
      parameters: { stat: stat.name, chain },
      at: (this.getStatedValue(stat, attack)?.formula ?? stat.formula ?? stat.default)?.at,
      cause: `"${stat.name}" depends on itself: ${chain.join(' needs ')}.`,
      fix: 'Give one of them a plain value.',
    });
  }

  /** A built-in sheet has a section for each built-in game, so the cause is a rule that extends none of them. */
  private checkBuiltInSheet(name: string): void {
    const { creature, rule } = this.sheet;
    const games = creature.layers.flatMap(({ under, owner }) => (under && owner === undefined ? under : []));
    if (games.length === 0 || !this.sheet.isForOtherGames) return;
    throwInputError({
      code: 'rule-without-game',
      parameters: { rule: rule.name, creature: creature.name, stat: name },
      at: rule.at,
      cause: `${creature.name} has no "${name}" under ${rule.name}: its numbers are for ${formatList(games)}, and this rule extends none of them.`,
      missing: name,
      fix: isBuiltInLocation(rule.at)
        ? `Describe your own creatures in a scenario. "houserule rules ${rule.name}" lists their stats.`
        : `Add "extends: ${games[0]}" or another of them to the rule, or describe your own creatures in a scenario.`,
    });
  }

  throwMissingStat(name: string, attack: number, fix?: string): never {
    const { creature, rule } = this.sheet;
    const owner = attack === OWN ? creature.name : `${creature.name}'s ${this.sheet.block(attack)?.name}`;
    const doc = this.sheet.declared(attack).get(name)?.doc;
    const stated = this.sheet.block(attack)?.stated.get(name);
    if (!stated) this.checkBuiltInSheet(name);
    return throwInputError({
      code: 'missing-stat',
      parameters: { rule: rule.name, owner, stat: name },
      at: stated?.formula?.at ?? creature.at,
      cause: stated
        ? `${rule.name} cannot use ${owner}'s "${name}" as it stands.`
        : `${owner} has no "${name}", which ${rule.name} needs.`,
      missing: name,
      fix: fix ?? `Add "${name}:" to it. ${doc ?? ''}`.trim(),
    });
  }
}

/** The game in which a stated total was printed: the base game, or the variant that brought the stat in. */
function findOriginRule(rule: Rule, name: string, attack: number): Rule {
  const { parent } = rule;
  const section = attack === OWN ? 'stats' : 'attackStats';
  const inherited = parent?.parent ? parent[section].get(name) : undefined;
  const isInherited = inherited && (!inherited.isFromFeature || rule[section].get(name)?.isFromFeature);
  return isInherited ? findOriginRule(parent!, name, attack) : rule;
}
