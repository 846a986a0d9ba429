/** Rejects a name on a sheet that no rule declares. A name that only another game declares is valid. */
import { catchInputError, type ErrorDetails, type SourceLocation, throwInputError } from '../../input/errors.js';
import type { StatKind, StatNames } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import { getKeyLocation, type Leaf, toName } from '../../input/tree.js';
import { evaluateFormula } from '../../language/formula/evaluate.js';
import type { Expression } from '../../language/formula/expression.js';
import type { RuleLoader } from '../../language/rules/loader.js';
import { BUILT_IN_NAME_PREFIX } from '../../language/rules/name-collisions.js';
import { CONSTANT_SCOPE } from '../../language/rules/options.js';
import type { Rule, Stat } from '../../language/rules/rule.js';
import { linkStatedValue } from '../../language/rules/stats.js';
import { createSymbolTable } from '../../language/rules/symbol-table.js';
import type { FeatureStat } from '../sheets/creature.js';

export type NameKind = StatKind | 'move' | 'rule';

function getDeclaredNames(rule: Rule, kind: NameKind): Set<string> | Map<string, unknown> {
  if (kind === 'rule') return new Set(rule.lineage.map(toName));
  return kind === 'stat' ? rule.stats : kind === 'move' ? rule.moves : rule.attackStats;
}

export class KnownNames implements StatNames {
  private searchOrder?: string[];
  /** A spreadsheet's column holds the same few values many times over. */
  private readonly validatedValues = new Set<string>();

  constructor(
    private readonly rules: Rule[],
    private readonly ruleLoader: RuleLoader,
  ) {}

  isInUse(kind: NameKind, name: string): boolean {
    return this.rules.some((rule) => getDeclaredNames(rule, kind).has(name));
  }

  /** Yields the rules in use, and then loads the other built-in rules lazily. */
  private *iterateRules(): Generator<Rule> {
    yield* this.rules;
    this.searchOrder ??= this.ruleLoader.listNamesByRank();
    for (const name of this.searchOrder) yield this.ruleLoader.loadBuiltInRule(name);
  }

  lookUp(game: string, table: string, key: string | number): number {
    const { tables, at } = this.ruleLoader.loadBuiltInRule(game);
    const args: Expression[] = [{ kind: 'constant', value: key }];
    return evaluateFormula(
      { expression: { kind: 'lookup', table: tables.get(table)!, args }, at },
      CONSTANT_SCOPE,
    ) as number;
  }

  private *iterateDeclarations(kind: StatKind, name: string): Generator<[Stat, Rule]> {
    for (const rule of this.iterateRules()) {
      const stat = (kind === 'stat' ? rule.stats : rule.attackStats).get(name);
      if (stat) yield [stat, rule];
    }
  }

  has(kind: NameKind, name: string): boolean {
    for (const rule of this.iterateRules()) if (getDeclaredNames(rule, kind).has(name)) return true;
    return false;
  }

  isBoolean(kind: StatKind, name: string): boolean {
    const [first] = this.iterateDeclarations(kind, name);
    return first?.[0].type === 'boolean';
  }

  validateValue(kind: StatKind, name: string, value: Leaf): ErrorDetails | undefined {
    const key = `${kind} ${name} ${typeof value.value} ${value.text}`;
    if (this.validatedValues.has(key)) return undefined;
    let first: ErrorDetails | undefined;
    for (const [stat, rule] of this.iterateDeclarations(kind, name)) {
      const symbolTable = createSymbolTable(rule, { attack: kind === 'stat' ? undefined : 'own' });
      const fault =
        stat.best && value.text === 'best'
          ? undefined
          : catchInputError(() => linkStatedValue(stat, value, symbolTable));
      if (!fault) {
        this.validatedValues.add(key);
        return undefined;
      }
      first ??= fault;
    }
    return first;
  }

  listNames(kind: NameKind): string[] {
    return [...new Set([...this.iterateRules()].flatMap((rule) => [...getDeclaredNames(rule, kind).keys()]))];
  }

  /** Any true-or-false stat may be listed as a feature. The arguments of an unknown feature are not reported. */
  checkFeature({ feature, argument, stat, value }: FeatureStat): void {
    const isFeature = (name: string): boolean =>
      this.isBoolean('stat', name) || this.isInUse('stat', BUILT_IN_NAME_PREFIX + name);
    const at = getKeyLocation(value);
    if (argument === undefined && !isFeature(feature))
      throwInputError({
        code: 'unknown-feature',
        parameters: { feature },
        at,
        cause: `No rule has a feature called "${feature}".`,
        fix: this.has('stat', feature)
          ? `It is a stat: write "${feature}:" and its value outside "features".`
          : suggestName(
              feature,
              this.listNames('stat').filter(isFeature),
              'Define it under "features" in the scenario.',
            ),
      });
    if (argument === undefined || !isFeature(feature) || this.has('stat', stat)) return;
    const prefix = `${feature}_`;
    const names = this.listNames('stat').flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
    throwInputError({
      code: 'unknown-argument',
      parameters: { feature, argument },
      at,
      cause: `The feature "${feature}" has no argument called "${argument}".`,
      fix: suggestName(argument, names) ?? 'It takes no arguments.',
    });
  }

  check(kind: NameKind, name: string, at: SourceLocation): void {
    if (this.has(kind, name)) return;
    const isAttackStat = kind === 'stat' && this.has('attack stat', name);
    if (isAttackStat || (kind === 'attack stat' && this.has('stat', name)))
      throwInputError({
        code: 'misplaced-stat',
        parameters: { kind, name },
        at,
        cause: `"${name}" belongs to ${isAttackStat ? 'an attack, not to the creature' : 'the creature, not to an attack'}.`,
        fix: isAttackStat ? 'Move it into an entry under "attacks".' : 'Move it out of "attacks".',
      });
    const cause =
      kind === 'rule'
        ? `There is no rule called "${name}".`
        : `No rule has ${kind === 'attack stat' ? 'an' : 'a'} ${kind} called "${name}".`;
    const candidates =
      kind === 'stat' ? ['attacks', 'tactics', 'features', ...this.listNames(kind)] : this.listNames(kind);
    throwInputError({
      code: 'unknown-name',
      parameters: { kind, name },
      at,
      cause,
      fix: suggestName(name, candidates),
    });
  }
}
