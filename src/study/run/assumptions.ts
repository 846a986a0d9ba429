/** What a report says of each rule: its options, and the numbers that it took from each sheet. */

import { BEST_OBJECTIVE } from '../../engine/create-runner.js';
import { InputError, ignoreInputError } from '../../input/errors.js';
import { toName } from '../../input/tree.js';
import { formatValue } from '../../language/formula/value.js';
import type { Variant } from '../../language/rules/rule.js';
import { findCreatures, getCase, isSelected, samplePairs } from '../../scenario/plan/cases.js';
import type { Parameter, Plan } from '../../scenario/plan/plan.js';
import { findUnreadStats } from '../../scenario/plan/unread-stats.js';
import { findNamesRead, getReferenceKey } from '../../scenario/sheets/names-read.js';
import { getSheet, OWN, type Sheet } from '../../scenario/sheets/sheet.js';
import { createInitialStatEvaluator } from '../../scenario/sheets/stat-evaluator.js';
import type { BestUsed, RuleUsed, SheetUsed, StatUsed, TargetingUsed } from '../statistics/rules-used.js';

export function describeSheet(sheet: Sheet, read: Set<string> = findNamesRead([sheet])): SheetUsed {
  const evaluator = createInitialStatEvaluator(sheet);
  const describeStats = (attack: number): StatUsed[] =>
    [...(attack === OWN ? sheet.rule.stats : sheet.rule.attackStats).values()].flatMap((stat): StatUsed | [] => {
      const stated = sheet.block(attack)!.stated.has(stat.name);
      const isRead = read.has(
        getReferenceKey({ space: 'stat', name: stat.name, attack: attack === OWN ? undefined : 'this' }),
      );
      if (!isRead || (!stated && !(stat.formula && stat.show))) return [];
      try {
        const value = evaluator.stat(stat.name, attack);
        return { name: stat.name, value: formatValue(value), origin: stated ? 'stated' : 'derived' };
      } catch (error) {
        // A stat that this encounter never reads may be absent.
        if (error instanceof InputError && error.fault.missing) return [];
        throw error;
      }
    });
  const attacks = Array.from({ length: sheet.attacks }, (_, attack) => ({
    name: sheet.block(attack)!.name,
    stats: describeStats(attack),
  }));
  return {
    creature: sheet.creature.name,
    estimate: sheet.estimate,
    not_modelled: sheet.notModelled,
    stats: describeStats(OWN),
    attacks,
  };
}

/** A sheet as a fight uses it, with every `best` resolved. */
interface SideSheet {
  side: number;
  sheet: Sheet;
}

function formatInitialStat(sheet: Sheet, name: string, attack: number): string | undefined {
  if (!sheet.declared(attack).has(name)) return undefined;
  return ignoreInputError(() => formatValue(createInitialStatEvaluator(sheet).stat(name, attack)));
}

/** Leaves out each attack whose `is_shown` is false, such as a spell above the caster's slots, and the word that lists it. */
export function omitHiddenAttacks<Used extends Pick<SheetUsed, 'stats' | 'attacks'>>(sheet: Sheet, used: Used): Used {
  const hiddenNames = sheet
    .listAttackNames()
    .filter((_, attack) => formatInitialStat(sheet, 'is_shown', attack) === 'false');
  if (hiddenNames.length === 0) return used;
  const omitWords = (stat: StatUsed): StatUsed => {
    if (!sheet.rule.stats.get(stat.name)?.attacks) return stat;
    const words = createInitialStatEvaluator(sheet).stat(stat.name, OWN) as string[];
    return { ...stat, value: formatValue(words.filter((word) => !hiddenNames.includes(word))) };
  };
  const attacks = used.attacks.filter(({ name }) => !hiddenNames.includes(toName(name)));
  return { ...used, stats: used.stats.map(omitWords), attacks };
}

function describeTargeting({ sides }: Plan, entries: SideSheet[]): TargetingUsed[] {
  return sides.map(({ name }, side) => {
    const listPolicies = (stat: string): string[] => [
      ...new Set(entries.flatMap((entry) => (entry.side === side && formatInitialStat(entry.sheet, stat, OWN)) || [])),
    ];
    return { side: name, targeting: listPolicies('targeting'), area_targeting: listPolicies('area_targeting') };
  });
}

/** Compares the sheets as they were written with the resolved ones. */
function describeBest(plan: Plan, variant: Variant, entries: SideSheet[]): BestUsed[] {
  const { stats, attackStats } = variant.rule;
  if (![...stats.values(), ...attackStats.values()].some(({ best }) => best)) return [];
  const cases = samplePairs(plan).map((index) => getCase(plan, index, variant).sides);
  const creatures = [0, 1].map(
    (side) => new Map(cases.flatMap((sides) => findCreatures(sides, { side })).map((one) => [one.name, one])),
  );
  return entries.flatMap(({ side, sheet }) => {
    const { name } = sheet.creature;
    const written = getSheet(creatures[side]!.get(name)!, variant);
    const chosen = Array.from({ length: written.attacks + 1 }, (_, index) => index + OWN).flatMap((attack) => {
      const block = written.block(attack)!;
      return [...block.stated].flatMap(([stat, { best }]) =>
        best
          ? { name: attack === OWN ? stat : `${block.name}.${stat}`, value: formatInitialStat(sheet, stat, attack)! }
          : [],
      );
    });
    return chosen.length > 0 ? { creature: name, stats: chosen, objective: BEST_OBJECTIVE } : [];
  });
}

/** The set and swept paths that nothing in the rule or on these sheets can read. */
export function findUnusedPaths(
  { set, sweep }: Pick<Plan, 'set' | 'sweep'>,
  variant: Variant,
  entries: SideSheet[],
): string[] {
  const read = findNamesRead(entries.map(({ sheet }) => sheet));
  const isUsed = ({ pathTarget }: Parameter): boolean => {
    if (pathTarget.kind === 'count') return true;
    if (pathTarget.kind === 'option')
      return (pathTarget.variant ?? variant.name) === variant.name && read.has(`option ${pathTarget.option}`);
    const sheets = entries
      .filter(({ side, sheet }) => isSelected(pathTarget, side, sheet.creature))
      .map(({ sheet }) => sheet);
    return (
      sheets.length === 0 ||
      findNamesRead(sheets).has(`${pathTarget.attack === undefined ? 'own' : 'attack'} ${pathTarget.stat}`)
    );
  };
  return [...set, ...sweep].filter((parameter) => !isUsed(parameter)).map(({ path }) => path);
}

export function describeRule(plan: Plan, variant: Variant, sideSheets: SideSheet[]): RuleUsed {
  const entries = [
    ...new Map(sideSheets.map((entry) => [`${entry.side} ${entry.sheet.creature.name}`, entry])).values(),
  ];
  const read = findNamesRead(entries.map(({ sheet }) => sheet));
  const unusedPaths = findUnusedPaths(plan, variant, entries);
  const findSweep = (name: string): Parameter | undefined =>
    plan.sweep.find(
      ({ pathTarget, path }) =>
        pathTarget.kind === 'option' && pathTarget.option === name && !unusedPaths.includes(path),
    );
  const sheets = entries.map(({ sheet }) => omitHiddenAttacks(sheet, describeSheet(sheet, read)));
  return {
    name: variant.name,
    doc: variant.rule.doc,
    baseline: variant.baseline,
    options: [...variant.rule.options].map(([name, option]) => {
      const value =
        findSweep(name)
          ?.values.map(({ text }) => text)
          .join(', ') ??
        variant.options.get(name)?.text ??
        option.default;
      return { name, value, changed: value !== option.default };
    }),
    sheets: [...new Map(sheets.map((sheet) => [JSON.stringify(sheet), sheet])).values()],
    targeting: describeTargeting(plan, entries),
    best: describeBest(plan, variant, entries),
    not_used: unusedPaths,
  };
}

/** Adds to each rule's `not_used` the stats of the user's sheets that have no effect under it. */
export function addUnreadStats(plan: Plan, rules: RuleUsed[]): RuleUsed[] {
  const unreadStats = findUnreadStats(plan);
  return rules.map((rule) => {
    const paths = unreadStats.filter((stat) => stat.rules.includes(rule.name)).map(({ path }) => path);
    return { ...rule, not_used: [...new Set([...rule.not_used, ...paths])] };
  });
}
