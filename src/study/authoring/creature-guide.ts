/** The data of the `creatures` command: the list of built-in creatures, and one creature under each rule. */

import { compileEncounter } from '../../engine/create-runner.js';
import { InputError } from '../../input/errors.js';
import type { Sources } from '../../input/sources.js';
import { createLeaf, type Leaf } from '../../input/tree.js';
import type { Variant } from '../../language/rules/rule.js';
import { readBuiltInSheet } from '../../scenario/plan/creature-index.js';
import type { Plan } from '../../scenario/plan/plan.js';
import type { Sheet } from '../../scenario/sheets/sheet.js';
import { describeSheet, omitHiddenAttacks } from '../run/assumptions.js';
import { type Derived, deriveStats } from './derive.js';
import { dryRunCase } from './dry-run.js';
import { createDuelPlan } from './duel.js';

export interface CreatureSummary {
  name: string;
  doc: string;
}

export interface SheetGuide {
  rule: string;
  /** The rule that this one changes, if that is shown too. */
  base: string | null;
  /** Its numbers for this rule are an estimate, and not from a book. */
  estimate: boolean;
  /** The first thing that it lacks, if this rule cannot run it. */
  missing: { stat: string; cause: string; fix?: string | undefined } | null;
  stats: Derived[];
  attacks: { name: string; stats: Derived[] }[];
}

export interface CreatureGuide extends CreatureSummary {
  sheets: SheetGuide[];
}

export function listCreatureSummaries(sources: Sources): CreatureSummary[] {
  return sources.list('creatures').map((name) => {
    const { doc } = readBuiltInSheet(sources, name);
    return { name: name.replaceAll('-', ' '), doc: (doc as Leaf | undefined)?.text ?? '' };
  });
}

/** A missing stat is an error only when it is read, so the creature fights a copy of itself. */
function dryRunSheet(plan: Plan, variant: Variant): Sheet {
  try {
    return dryRunCase(plan, 0, variant).types[0]!.sheet;
  } catch (error) {
    // An error with no location is a limit of that fight, not an error in the sheet.
    if (!(error instanceof InputError) || error.fault.at) throw error;
    return compileEncounter(variant, plan.sides).types[0]!.sheet;
  }
}

function buildSheetGuide(plan: Plan, variant: Variant): SheetGuide {
  const base = plan.variants.find(({ rule }) => rule.name === variant.rule.parent?.name)?.name ?? null;
  const blank = { rule: variant.name, base, estimate: false, missing: null, stats: [], attacks: [] };
  try {
    const sheet = dryRunSheet(plan, variant);
    const used = describeSheet(sheet);
    const [stats, ...attacks] = deriveStats(
      sheet,
      [used, ...used.attacks].map((block) => block.stats),
    );
    return omitHiddenAttacks(sheet, {
      ...blank,
      estimate: sheet.estimate,
      stats: stats!,
      attacks: used.attacks.map(({ name }, index) => ({
        name,
        stats: attacks[index]!.filter((line) => line.name !== 'name'),
      })),
    });
  } catch (error) {
    if (!(error instanceof InputError && error.fault.missing)) throw error;
    const { missing, cause, fix } = error.fault;
    return { ...blank, missing: { stat: missing, cause, fix } };
  }
}

export function buildCreatureGuide(name: string, rules: string[] | undefined, sources: Sources): CreatureGuide {
  const typed = createLeaf(name, { file: 'creatures' });
  const plan = createDuelPlan(
    { attacker: typed, target: typed },
    rules?.map((rule) => createLeaf(rule, { file: '--rules' })),
    sources,
  );
  const { creature } = plan.sides[0].fights[0]![0]!;
  return {
    name: creature.name,
    doc: creature.doc,
    sheets: plan.variants.map((variant) => buildSheetGuide(plan, variant)),
  };
}
