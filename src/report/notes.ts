/** The legend of the comparison, and the study's assumptions. */

import { formatList, formatQuantity, formatTruncatedList } from '../input/text.js';
import { toName } from '../input/tree.js';
import type { Row, Study } from '../study/statistics/results.js';
import type { RuleUsed } from '../study/statistics/rules-used.js';
import { formatSettings } from './cases.js';
import { WITHIN_NOISE } from './numbers.js';
import { describeTargetingChecks, listTargetingNotes } from './targeting.js';

const MAX_NAME_COUNT = 8;
const MAX_BEST_COUNT = 3;

export function formatPrecision(precision: number): string {
  return `${Number((100 * precision).toPrecision(6))}%`;
}

/** `1,000,000 fights and 1,000,000 drills a side for each rule`. */
export function describeTrials(study: Study): string {
  if (study.exact) return 'an exact solution, with no sampling error';
  const kinds = study.measures.map(
    (measure) => formatQuantity(study.trials, measure) + (measure === 'drill' ? ' a side' : ''),
  );
  const each = `${formatList(kinds)} for each rule${study.roster ? ' and pair' : study.swept.length > 0 ? ' and case' : ''}`;
  return study.precision === null
    ? each
    : `up to ${each}, stopping at a precision of ${formatPrecision(study.precision)}`;
}

interface DisplayedTables {
  tables: { legend?: string[]; lines: { isChange: boolean; cells: string[] }[] }[];
  rows: Row[];
}

/** Explains only what the tables show. */
export function listLegendEntries(study: Study, { tables, rows }: DisplayedTables): string[] {
  const lines = tables.flatMap((table) => table.lines);
  const hasCell = (pattern: RegExp): boolean => lines.some((line) => line.cells.some((cell) => pattern.test(cell)));
  const limit = formatQuantity(study.max_rounds, 'round');
  return [
    `From ${describeTrials(study)}.`,
    study.measures.includes('drill') &&
      (study.drill_rounds
        ? `Hit rate and damage per round come from drills: ${formatQuantity(study.drill_rounds, 'round')} in which the other side defends but does no harm.`
        : 'Hit rate, damage per round and time to kill (in rounds) come from drills: trials in which the other side defends but does no harm.'),
    ...new Set(tables.flatMap((table) => table.legend ?? [])),
    study.roster !== null && study.measures.includes('drill') && 'Damage dealt and taken are for each round.',
    hasCell(/±\d|\(/) && 'After each figure comes its 95% interval: how far off it may be by chance.',
    hasCell(/±\?/) && '"±?": too few trials to tell how far off the figure may be.',
    hasCell(/^[<>]/) && '"<" or ">": it never or always happened here, so only a 95% limit is known.',
    lines.some((line) => line.isChange && line.cells.some(Boolean)) &&
      '"vs": the change from that rule; for a rate, in percentage points.',
    hasCell(new RegExp(WITHIN_NOISE)) &&
      `"${WITHIN_NOISE}": the change is too small to tell from chance${study.roster ? ', given how many are compared' : ''}.`,
    hasCell(/^at least/) && '"at least": some drills did not end, so the true time to kill is longer.',
    hasCell(/^cannot/) &&
      `"cannot": no roll of the dice lets this side beat ${study.roster ? 'one of its opponents' : 'the other'}.`,
    hasCell(/^too slow/) &&
      `"too slow": no drill ended within ${limit}.${rows.some((row) => row.time_to_kill_status === 'too slow' && row.win_rate?.value) ? ' Such a side can still win by the harm that it does on the turns of its foes.' : ''}`,
    hasCell(/^no such fight/) && '"no such fight": the condition of the measure never held.',
    rows.some((row) => !row.stalemate && row.draw_rate?.value) &&
      `A fight is a draw if nobody is left standing, or if it is still going after ${limit}.`,
  ].filter((line) => line !== false);
}

export function formatOptions(options: RuleUsed['options']): string {
  return formatSettings(Object.fromEntries(options.map(({ name, value }) => [name, value])));
}

/**
 * What was set or swept and has no effect under this rule. An option that another rule uses is left out: it is part of
 * that rule, so the two fights remain comparable.
 */
export function listUnusedPaths({ rules }: Pick<Study, 'rules'>, rule: string | null): string[] {
  const isOptionElsewhere = (path: string): boolean =>
    rules.some(
      ({ options, not_used }) =>
        !not_used.includes(path) && options.some(({ name }) => name === toName(path.split('.').at(-1)!)),
    );
  return rules.find(({ name }) => name === rule)?.not_used.filter((path) => !isOptionElsewhere(path)) ?? [];
}

export function listBaselineOnlyPaths(study: Study, { rule, baseline }: Pick<Row, 'rule' | 'baseline'>): string[] {
  return listUnusedPaths(study, rule).filter((path) => !listUnusedPaths(study, baseline).includes(path));
}

/** `knight.ac is not used by accuracy-impact.` It belongs beside any claim that compares the rules. */
export function listUnusedPathWarnings(study: Pick<Study, 'rules'>): string[] {
  const unused = groupRulesByNote(study, ({ name }) => listUnusedPaths(study, name));
  return [...Map.groupBy(unused, ([, rules]) => rules)].map(
    ([rules, paths]) =>
      `${formatList(paths.map(([path]) => path))} ${paths.length > 1 ? 'are' : 'is'} not used by ${rules}.`,
  );
}

export function listWarnings({ rules = [], warnings = [] }: Partial<Pick<Study, 'rules' | 'warnings'>>): string[] {
  return [...new Set([...rules.flatMap((rule) => rule.warnings ?? []), ...warnings])].map((text) => `Warning: ${text}`);
}

function listRuleNotes({ name, options, not_used }: RuleUsed): string[] {
  const changed = options.filter((option) => option.changed);
  return [
    changed.length > 0 && `${name}: played with ${formatOptions(changed)}.`,
    not_used.length > 0 &&
      `${name}: ${formatList(not_used)} ${not_used.length > 1 ? 'are' : 'is'} not used by this rule.`,
  ].filter((line) => line !== false);
}

/** Each distinct note, with the names of the rules that it applies to. */
function groupRulesByNote(
  study: Pick<Study, 'rules'>,
  listRuleLines: (rule: RuleUsed) => string[],
): [string, string][] {
  const lines = study.rules.flatMap((rule) =>
    [...new Set(listRuleLines(rule))].map((line) => ({ line, name: rule.name })),
  );
  return [...Map.groupBy(lines, ({ line }) => line)].map(([line, group]) => [
    line,
    formatList(group.map(({ name }) => name)),
  ]);
}

function listEstimateNotes(study: Study): string[] {
  const listEstimated = ({ sheets }: RuleUsed): string[] => {
    const names = [...new Set(sheets.filter((sheet) => sheet.estimate).map((sheet) => sheet.creature))];
    return names.length > 0 ? [formatTruncatedList(names, MAX_NAME_COUNT)] : [];
  };
  return groupRulesByNote(study, listEstimated).map(
    ([names, rules]) => `${rules}: the numbers for ${names} are an estimate, as the edition prints none.`,
  );
}

function listNotModelledNotes(study: Study): string[] {
  const listOmissions = ({ sheets }: RuleUsed): string[] =>
    sheets
      .filter((sheet) => sheet.not_modelled.length > 0)
      .map((sheet) => `${sheet.creature} fights without ${formatList(sheet.not_modelled)}`);
  const lines = groupRulesByNote(study, listOmissions).map(
    ([omission, rules]) => `${rules}: ${omission} (not modelled).`,
  );
  if (lines.length <= MAX_NAME_COUNT) return lines;
  const more = `${formatQuantity(lines.length - MAX_NAME_COUNT, 'more sheet')} with something not modelled: see results.json.`;
  return [...lines.slice(0, MAX_NAME_COUNT), more];
}

/** A sentence for each creature whose sheet gives a stat as `best`: the values chosen, and the objective. */
export function listBestNotes(study: Pick<Study, 'rules'>): string[] {
  const listChoices = ({ best }: RuleUsed): string[] =>
    best.map(({ creature, stats, objective }) => {
      const values = formatList(stats.map(({ name, value }) => `${name} = ${value}`));
      return `"best" gives ${creature} ${values}, which maximises ${objective}`;
    });
  const notes = groupRulesByNote(study, listChoices).map(([choice, rules]) => `Under ${rules}, ${choice}.`);
  return notes.length > MAX_BEST_COUNT
    ? [...notes.slice(0, MAX_BEST_COUNT), 'results.json lists the other choices.']
    : notes;
}

export function describeSkippedRule({ rule, reason }: Study['skipped'][number]): string {
  return `Skipped ${rule}: ${reason.replace(/[.?!]?$/, (stop) => stop || '.')}`;
}

export function listNotes(study: Study): string[] {
  return [
    ...listWarnings(study),
    ...(Object.keys(study.set).length > 0 ? [`Set for this run: ${formatSettings(study.set)}.`] : []),
    ...study.rules.flatMap(listRuleNotes),
    ...listTargetingNotes(study),
    ...describeTargetingChecks(study),
    ...listEstimateNotes(study),
    ...listNotModelledNotes(study),
    ...(study.roster?.left_out ?? []).map(({ name, reason }) => `Left out ${name}: ${reason}`),
    ...study.skipped.map(describeSkippedRule),
  ];
}

/** How the study was made, as names and values. */
export function listRunFacts(study: Study): [string, string][] {
  const { roster, sides } = study;
  const formatNames = (names: string[]): string => formatTruncatedList(names, 3 * MAX_NAME_COUNT);
  return [
    roster
      ? [
          'Roster',
          `${formatNames(roster.creatures)}, each against ${roster.against ? formatNames(roster.against) : 'all the others'}`,
        ]
      : ['Sides', sides.map(({ name, creatures }) => `${name}: ${creatures}`).join('; ')],
    ['Trials', describeTrials(study)],
    ['Limit', formatQuantity(study.max_rounds, 'round')],
    ['Seed', study.seed],
    ['Made by', `houserule ${study.version}`],
  ];
}
