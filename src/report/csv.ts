/** The tidy CSV files: one observation a row, at full precision. */
import { getSweptPaths } from '../study/statistics/pair-results.js';
import {
  getEstimate,
  METRICS,
  type Row,
  type Spread,
  STANDING_METRICS,
  type Study,
} from '../study/statistics/results.js';
import type { StatUsed } from '../study/statistics/rules-used.js';
import {
  BY_FIGHT,
  generateAttacks,
  generateCounts,
  generateCreatures,
  generateHitPoints,
  generateResources,
} from './csv-fights.js';
import {
  type Cell,
  generateCsv,
  generateRowCsv,
  getEstimateCells,
  getEstimateColumns,
  type TextChunks,
} from './csv-text.js';

function generateSummary(study: Study): TextChunks {
  const changes = METRICS.flatMap((metric) => getEstimateColumns(`${metric}_change`));
  const status = ['time_to_kill_status', 'stalemate', 'trials', 'not_used'];
  const measureNames = study.defined_measures.map(({ name }) => `measures.${name}` as const);
  const measures = measureNames.flatMap((name) => [name, `${name}_change`]).flatMap(getEstimateColumns);
  const notUsed = new Map(study.rules.map((rule) => [rule.name, rule.not_used.join('; ')]));
  return generateRowCsv(
    study,
    [...METRICS.flatMap(getEstimateColumns), 'baseline', ...changes, ...status, ...measures],
    (row) => [
      [
        ...METRICS.flatMap((metric) => getEstimateCells(row[metric])),
        row.baseline,
        ...METRICS.flatMap((metric) => getEstimateCells(row.change?.[metric])),
        row.time_to_kill_status,
        row.stalemate,
        row.trials,
        notUsed.get(row.rule) ?? null,
        ...measureNames
          .flatMap((name) => [getEstimate(row, name), getEstimate(row.change, name)])
          .flatMap(getEstimateCells),
      ],
    ],
  );
}

function generateAttackResults(study: Study): TextChunks {
  return generateRowCsv(study, ['result', 'hit', ...getEstimateColumns('share')], (row) =>
    (row.drill?.results ?? []).map(({ name, hit, share }) => [name, hit, ...getEstimateCells(share)]),
  );
}

function listDistributions({
  drill,
  fight,
  time_to_kill_status,
}: Row): { name: string; spread: Spread; status: Cell }[] {
  const spreads = {
    time_to_kill: drill?.time_to_kill,
    damage_per_attack: drill?.damage_per_attack,
    fight_length: fight?.length,
    survivors: fight?.survivors,
    hit_points_left: fight?.hit_points_left,
    fights_won: fight?.fights_won,
  };
  return Object.entries(spreads).flatMap(([name, spread]) =>
    spread ? [{ name, spread, status: name === 'time_to_kill' ? time_to_kill_status : 'measured' }] : [],
  );
}

function generateDistributions(study: Study): TextChunks {
  return generateRowCsv(study, ['quantity', 'value', 'share', 'status'], (row) =>
    listDistributions(row).flatMap(({ name, spread, status }) =>
      spread.values.map((value, index) => [name, value, spread.shares[index]!, status]),
    ),
  );
}

function generatePercentiles(study: Study): TextChunks {
  return generateRowCsv(study, ['quantity', 'median', 'p90', 'observations', 'status'], (row) =>
    listDistributions(row).map(({ name, spread, status }) => [
      name,
      spread.median,
      spread.p90,
      spread.observations,
      status,
    ]),
  );
}

function generateEndings(study: Study): TextChunks {
  return generateRowCsv(study, ['ending', ...getEstimateColumns('share')], (row) =>
    (row.fight?.endings ?? []).map(({ name, share }) => [name, ...getEstimateCells(share)]),
  );
}

function generateTableCost(study: Study): TextChunks {
  const columns = ['dice_per_attack', 'idle_turn_rate', 'unfinished_rate'] as const;
  return generateRowCsv(study, columns.flatMap(getEstimateColumns), ({ drill }) =>
    drill ? [columns.flatMap((column) => getEstimateCells(drill[column]))] : [],
  );
}

function generatePerRound(study: Study): TextChunks {
  return generateRowCsv(study, ['count', ...getEstimateColumns('per_round')], (row) =>
    (row.drill?.per_round ?? []).map(({ name, count }) => [name, ...getEstimateCells(count)]),
  );
}

/** Stats arrive as text, and a modifier of `-2` must not be escaped as if it were a formula. */
function getStatCells({ name, value, origin }: StatUsed): Cell[] {
  return [name, /^[-+]?\d+(\.\d+)?$/.test(value) ? Number(value) : value, origin];
}

function generateSheets(study: Study): TextChunks {
  return generateCsv(['rule', 'creature', 'attack', 'stat', 'value', 'origin', 'estimate'], study.rules, (rule) =>
    rule.sheets.flatMap(({ creature, stats, attacks, estimate }) =>
      [{ name: '', stats }, ...attacks].flatMap((part) =>
        part.stats.map((stat) => [rule.name, creature, part.name, ...getStatCells(stat), estimate]),
      ),
    ),
  );
}

function generateStandings(study: Study): TextChunks {
  const paths = getSweptPaths(study);
  const header = [
    ...['rule', 'creature', ...paths, 'rank', 'opponents'],
    ...STANDING_METRICS.flatMap(getEstimateColumns),
    ...['time_to_kill_status', 'baseline'],
    ...STANDING_METRICS.flatMap((metric) => getEstimateColumns(`${metric}_change`)),
    ...['clear_changes', 'verdict'],
  ];
  return generateCsv(header, study.standings?.table ?? [], (standing) => [
    [
      ...[
        standing.rule,
        standing.creature,
        ...paths.map((path) => standing.case[path]!),
        standing.rank,
        standing.opponents,
      ],
      ...STANDING_METRICS.flatMap((metric) => getEstimateCells(standing[metric])),
      ...[standing.time_to_kill_status, standing.baseline],
      ...STANDING_METRICS.flatMap((metric) => getEstimateCells(standing.change?.[metric])),
      ...[standing.clear_changes.join('; '), standing.verdict],
    ],
  ]);
}

function generateReversals(study: Study): TextChunks {
  const paths = getSweptPaths(study);
  const names = ['rule', 'baseline', 'metric', 'opponent', 'creature', 'other'] as const;
  const figures = ['creature_before', 'other_before', 'creature_after', 'other_after'].flatMap(getEstimateColumns);
  return generateCsv([...names, ...paths, ...figures], study.standings?.reversals ?? [], (reversal) => [
    [
      ...names.map((name) => reversal[name]),
      ...paths.map((path) => reversal.case[path]!),
      ...[...reversal.before, ...reversal.after].flatMap(getEstimateCells),
    ],
  ]);
}

/** Every report has every file, with the same columns, so that a script can rely on them. */
export const CSV_GENERATORS = {
  'summary.csv': generateSummary,
  'attack-results.csv': generateAttackResults,
  'distributions.csv': generateDistributions,
  'percentiles.csv': generatePercentiles,
  'endings.csv': generateEndings,
  'table-cost.csv': generateTableCost,
  'per-round.csv': generatePerRound,
  'creatures.csv': generateCreatures,
  'attacks.csv': generateAttacks,
  'resources.csv': generateResources,
  'counts.csv': generateCounts,
  'hit-points.csv': generateHitPoints,
  'creatures-by-fight.csv': (study) => generateCreatures(study, BY_FIGHT),
  'attacks-by-fight.csv': (study) => generateAttacks(study, BY_FIGHT),
  'resources-by-fight.csv': (study) => generateResources(study, BY_FIGHT),
  'sheets.csv': generateSheets,
  'standings.csv': generateStandings,
  'reversals.csv': generateReversals,
} satisfies Record<string, (study: Study) => TextChunks>;

/** The same files, each as one text. */
export const CSV_FILES = Object.fromEntries(
  Object.entries(CSV_GENERATORS).map(([name, generate]) => [name, (study: Study) => [...generate(study)].join('')]),
) as Record<keyof typeof CSV_GENERATORS, (study: Study) => string>;
