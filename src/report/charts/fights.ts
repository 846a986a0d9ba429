/** The charts that break the fights down: hit points by round, each creature's share, deaths and resources. */

import { sampleEvenly } from '../../input/lists.js';
import { toSentenceCase, toWords } from '../../input/text.js';
import type { CreatureMetric, CreatureResult, Estimate, Row, Study } from '../../study/statistics/results.js';
import {
  formatCreatureName,
  formatCreatureValue,
  getCreatureMetricLabel,
  hasNonFatalFalls,
} from '../creature-tables.js';
import { getTrialNoun } from '../metrics.js';
import type { Unit } from '../numbers.js';
import { buildBarPanels, type CategoryPanel } from './categories.js';
import { formatCaseClause, formatRowTitle, listCaseNotes } from './detail-cases.js';
import { buildLinePanels, type LinePanel } from './lines.js';
import { type ChartLayout, formatIntervalClause } from './panels.js';

/** The axis ends when fewer fights than this go on. */
const MIN_ONGOING_SHARE = 0.02;
const MAX_ROUND_COUNT = 40;
const MAX_CREATURE_COUNT = 16;
const MAX_DAY_PANEL_COUNT = 16;

function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function buildHitPointsChart(study: Study, cases: Row[][]): ChartLayout | null {
  const noun = getTrialNoun(study);
  // In a day, the other side has new creatures in each fight, so it has no one curve.
  const rows = cases
    .flat()
    .filter(({ fight }) => fight?.hit_points_by_round.length && (noun === 'fight' || fight.fights_won));
  if (rows.length === 0) return null;
  const getRounds = (row: Row) => row.fight!.hit_points_by_round;
  const lastRound = Math.max(
    ...rows.map(getRounds).map((all) => (all.find(({ ongoing }) => ongoing < MIN_ONGOING_SHARE) ?? all.at(-1)!).round),
  );
  const panels = rows.map((row): LinePanel => {
    const start = { round: 0, mean: 1, p10: 1, p25: 1, p75: 1, p90: 1 };
    const rounds = [start, ...getRounds(row).filter(({ round }) => round <= lastRound)];
    // Once every fight has ended, the last values hold.
    if (rounds.at(-1)!.round < lastRound) rounds.push({ ...rounds.at(-1)!, round: lastRound });
    const points = sampleEvenly(rounds, MAX_ROUND_COUNT).map(({ round, mean, p10, p25, p75, p90 }) => ({
      rule: row.rule,
      x: round,
      estimate: { value: mean, low: p10, high: p90 },
      innerBand: [p25, p75] as [number, number],
      tip: `After round ${round}: mean ${formatPercent(mean)}, and ${formatPercent(p10)} to ${formatPercent(p90)} in 80% of ${noun}s`,
    }));
    return { title: formatRowTitle(cases, row), unit: 'rate', points };
  });
  return {
    title: 'Hit points left after each round (%)',
    notes: [
      ...listCaseNotes(study, cases),
      `The line is the mean. The dark band holds the middle 50% of ${noun}s, and the pale band the middle 80%. A ${noun} that has ended keeps its last value.`,
    ],
    ...buildLinePanels(study, panels, { axisTitle: `Round of the ${noun}`, hasLegend: false }),
  };
}

/** A panel for each case, metric and side, in which healing is shown only for the creatures that heal. */
function listCreaturePanels(study: Study, cases: Row[][], metrics: CreatureMetric[]): CategoryPanel[] {
  return cases.flatMap((rows) =>
    metrics.flatMap((metric) => {
      const { label, unit } = getCreatureMetricLabel(study, metric);
      const panels = study.sides.map(({ name }) => ({
        title: `${toSentenceCase(name)}: ${label.toLowerCase()}${formatCaseClause(cases, rows[0]!)}`,
        unit,
        scaleKey: metric.startsWith('damage') ? 'damage' : metric,
        values: rows
          .filter(({ side }) => side === name)
          .flatMap(({ rule, creatures }) =>
            creatures
              .filter((creature) => metric !== 'healing_done' || creature[metric].value > 0)
              .slice(0, MAX_CREATURE_COUNT)
              .map((creature) => ({
                name: formatCreatureName(creature),
                rule,
                estimate: creature[metric],
                label: formatCreatureValue(creature[metric], unit),
              })),
          ),
      }));
      return panels.filter(({ values }) => values.length > 0);
    }),
  );
}

function listTruncationNotes(cases: Row[][]): string[] {
  const isTruncated = cases.flat().some(({ creatures }) => creatures.length > MAX_CREATURE_COUNT);
  return isTruncated ? [`Showing the first ${MAX_CREATURE_COUNT} creatures of a side.`] : [];
}

export function buildContributionChart(study: Study, cases: Row[][]): ChartLayout | null {
  if (!cases.flat().some(({ creatures }) => creatures.length > 1)) return null;
  return {
    title: 'What each creature contributes',
    notes: [
      ...listCaseNotes(study, cases),
      `Means for one such creature in one ${getTrialNoun(study)}${formatIntervalClause(study)}.`,
      ...listTruncationNotes(cases),
    ],
    ...buildBarPanels(study, listCreaturePanels(study, cases, ['damage_dealt', 'damage_taken', 'healing_done'])),
  };
}

export function buildDeathsChart(study: Study, cases: Row[][]): ChartLayout | null {
  const rows = cases.flat();
  if (!rows.some(({ creatures }) => creatures.length > 1 || creatures.some(({ count }) => count > 1))) return null;
  const hasSurvivors = hasNonFatalFalls(rows);
  return {
    title: hasSurvivors ? 'Who falls and who dies' : 'Who dies',
    notes: [
      ...listCaseNotes(study, cases),
      `The chance for one such creature${formatIntervalClause(study)}.${hasSurvivors ? ' A creature falls when it is out of the fight, dead or not.' : ''}`,
      ...listTruncationNotes(cases),
    ],
    ...buildBarPanels(
      study,
      listCreaturePanels(study, cases, hasSurvivors ? ['fall_rate', 'death_rate'] : ['death_rate']),
    ),
  };
}

/** What a creature uses up in one fight, by the title of its panel. */
function listCosts({ name, damage_taken, resources }: CreatureResult): [string, Estimate][] {
  return [
    ...resources.map((resource): [string, Estimate] => [`${name}: ${toWords(resource.name)} spent`, resource.amount]),
    [`${name}: damage taken`, damage_taken],
  ];
}

function buildDayChart(study: Study, cases: Row[][]): ChartLayout {
  const entries = cases.flat().flatMap((row) =>
    (row.fight?.fights_won ? row.fight.by_fight : []).flatMap(({ fight, reached, creatures }) => {
      const createEntry = (title: string, estimate: Estimate, unit: Unit) => ({
        title: toSentenceCase(title) + formatCaseClause(cases, row),
        unit,
        point: {
          rule: row.rule,
          x: fight,
          estimate,
          tip: `${row.rule}, fight ${fight}: ${formatCreatureValue(estimate, unit)}`,
        },
      });
      return [
        createEntry('days that reach the fight (%)', reached, 'rate'),
        ...creatures.flatMap(listCosts).map(([title, estimate]) => createEntry(title, estimate, 'number')),
      ];
    }),
  );
  const panels = [...Map.groupBy(entries, ({ title }) => title)]
    .map(([title, group]) => ({ title, unit: group[0]!.unit, points: group.map(({ point }) => point) }))
    .filter(({ points }) => points.some(({ estimate }) => estimate.value > 0));
  return {
    title: 'What each fight of the day costs',
    notes: [
      ...listCaseNotes(study, cases),
      `Means for one such creature, over the days that reach the fight${formatIntervalClause(study)}.`,
      ...(panels.length > MAX_DAY_PANEL_COUNT ? [`Showing ${MAX_DAY_PANEL_COUNT} of ${panels.length} panels.`] : []),
    ],
    ...buildLinePanels(study, panels.slice(0, MAX_DAY_PANEL_COUNT), { axisTitle: 'Fight of the day' }),
  };
}

export function buildResourcesChart(study: Study, cases: Row[][]): ChartLayout | null {
  if (cases.flat().some(({ fight }) => fight?.fights_won && fight.by_fight.length > 0))
    return buildDayChart(study, cases);
  const panels = cases.flatMap((rows) =>
    study.sides.map(
      ({ name: side }): CategoryPanel => ({
        title: toSentenceCase(side) + formatCaseClause(cases, rows[0]!),
        unit: 'number',
        scaleKey: 'spent',
        values: rows
          .filter((row) => row.side === side)
          .flatMap(({ rule, creatures }) =>
            creatures.slice(0, MAX_CREATURE_COUNT).flatMap((creature) =>
              creature.resources.map(({ name, amount }) => ({
                name: `${creature.name}: ${toWords(name)}`,
                rule,
                estimate: amount,
                label: formatCreatureValue(amount, 'number'),
              })),
            ),
          ),
      }),
    ),
  );
  const shown = panels.filter(({ values }) => values.length > 0);
  if (shown.length === 0) return null;
  return {
    title: 'Resources spent in one fight',
    notes: [
      ...listCaseNotes(study, cases),
      `Means for one such creature${formatIntervalClause(study)}.`,
      ...listTruncationNotes(cases),
    ],
    ...buildBarPanels(study, shown),
  };
}
