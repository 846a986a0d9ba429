/** A creature's controls, built from the stats that a rule declares. */
import { ignoreInputError } from '../../../input/errors.js';
import { formatTruncatedList } from '../../../input/text.js';
import { type Leaf, toName } from '../../../input/tree.js';
import { getArgumentStat } from '../../../language/rules/features.js';
import type { Rule, Stat } from '../../../language/rules/rule.js';
import { isSelected } from '../../../scenario/plan/cases.js';
import { creatureSchema } from '../../../scenario/plan/schema.js';
import { type Creature, getRuleLayers } from '../../../scenario/sheets/creature.js';
import { readListedWords } from '../../../scenario/sheets/listed-attacks.js';
import { getSheet, OWN, type Sheet } from '../../../scenario/sheets/sheet.js';
import { describeSheet } from '../../../study/run/assumptions.js';
import type { SheetUsed } from '../../../study/statistics/rules-used.js';
import { BOOLEAN_CHOICES, type Control, type FormSheet, type MemberAddress } from '../../form.js';
import type { Workspace } from '../../workspace.js';
import { findSweep, formatValues, type Outline, readOutline } from './outline.js';

export function getCreature({ sides }: Outline, { side, fight, index }: MemberAddress): Creature | undefined {
  return sides[side]?.lists[fight]?.groups[index]?.creature;
}

/** Throws if the creature has a value that the rule at `ruleIndex` rejects. */
export function evaluateSheet(
  outline: Outline,
  creature: Creature,
  ruleIndex: number,
): { sheet: Sheet; used: SheetUsed } | undefined {
  const variant = outline.rules[ruleIndex]?.variant;
  const sheet = variant && getSheet(creature, variant);
  return sheet && { sheet, used: describeSheet(sheet) };
}

/** The first rule that can read the creature and has attacks for it, or else the first that can read it. */
export function findReadingRule(outline: Outline, creature: Creature): number {
  const readSheet = (index: number): Sheet | undefined =>
    ignoreInputError(() => evaluateSheet(outline, creature, index))?.sheet;
  const index = outline.rules.findIndex((_, rule) => readSheet(rule)?.isForOtherGames === false);
  return index >= 0 ? index : outline.rules.findIndex((_, rule) => readSheet(rule));
}

/** By the name of each attack that the creature has through a list, the stat of that list, such as `spells`. */
export function findListingStats(creature: Creature, rule: Rule): Map<string, string> {
  const layers = getRuleLayers(creature, rule);
  const entries = [...rule.stats.values()].flatMap(({ name, attacks }) =>
    attacks ? readListedWords(layers, name).map((word) => [word, name] as const) : [],
  );
  return new Map(entries);
}

function buildTacticsControl(sheet: Sheet): Control {
  const tactics = getRuleLayers(sheet.creature, sheet.rule).findLast((layer) => layer.tactics)?.tactics ?? [];
  return {
    name: 'tactics',
    doc: creatureSchema.shape.tactics.description ?? '',
    value: tactics.map(({ move, when }) => (when ? `${move.text} if ${when.text}` : move.text)).join(', '),
    isList: true,
  };
}

/** With `ruleIndex` null, or a rule that cannot read it, another rule is chosen. Null if no rule can read it. */
export function readSheet(workspace: Workspace, address: MemberAddress, ruleIndex: number | null): FormSheet | null {
  const outline = readOutline(workspace);
  const creature = getCreature(outline, address);
  if (!creature) return null;
  const isReadable = ruleIndex !== null && ignoreInputError(() => evaluateSheet(outline, creature, ruleIndex));
  const rule = isReadable ? ruleIndex : findReadingRule(outline, creature);
  const evaluated = evaluateSheet(outline, creature, rule);
  if (!evaluated) return null;
  const { sheet, used } = evaluated;
  const layers = getRuleLayers(creature, sheet.rule);
  const findWritten = (name: string, attack: number): Leaf | Leaf[] | undefined =>
    attack === OWN
      ? layers.findLast(({ stats }) => stats.has(name))?.stats.get(name)
      : layers.findLast(({ attacks }) => attacks)?.attacks?.[attack]?.get(name);
  const buildControl = ({ name, doc, type, choices, attacks: listedAttacks }: Stat, attack: number): Control => {
    const written = findWritten(name, attack);
    const stated = sheet.block(attack)!.stated.get(name);
    const value = (used.attacks[attack] ?? used).stats.find((stat) => stat.name === name)?.value;
    const isList = type === 'words';
    const ignoringRules = outline.rules.flatMap(({ rule: other }) =>
      other && attack === OWN && !other.stats.has(name) ? other.name : [],
    );
    return {
      name,
      doc:
        ignoringRules.length > 0 ? `${doc} Not read by ${formatTruncatedList([...new Set(ignoringRules)], 3)}.` : doc,
      value: stated?.best ? 'best' : isList && stated ? formatValues(written) : (value ?? formatValues(written)),
      choices: type === 'boolean' ? BOOLEAN_CHOICES : (choices ?? (listedAttacks && [...listedAttacks.keys()])),
      isList,
      isFeature: attack === OWN && sheet.rule.features.has(name),
      addsAttacks: listedAttacks !== undefined,
      sweep: findSweep(
        outline,
        (target) =>
          target.kind === 'stat' &&
          target.stat === name &&
          isSelected(target, address.side, creature) &&
          (target.attack === undefined ? attack === OWN : sheet.findAttacks(target.attack).includes(attack)),
      ),
    };
  };
  const listed = findListingStats(creature, sheet.rule);
  const featureStats = new Set(
    [...sheet.rule.features].flatMap(([name, feature]) => [
      name,
      ...feature.arguments.map((argument) => getArgumentStat(name, argument)),
    ]),
  );
  const buildControls = (attack: number): Control[] =>
    [...sheet.declared(attack).values()].flatMap((stat) => {
      // A listed attack with another name would be another attack.
      if (stat.name === 'name' && listed.has(toName(used.attacks[attack]?.name ?? ''))) return [];
      const control = buildControl(stat, attack);
      const isStated = findWritten(stat.name, attack) !== undefined || (stat.show && control.value !== '');
      // A stat with no description is the rule's own bookkeeping.
      return isStated || stat.doc || control.sweep || featureStats.has(stat.name) ? control : [];
    });
  return {
    rule,
    stats: [...buildControls(OWN), buildTacticsControl(sheet)],
    attacks: used.attacks.map(({ name }, index) => ({
      name,
      stats: buildControls(index),
      listedBy: listed.get(toName(name)),
    })),
    notModelled: sheet.notModelled,
  };
}
