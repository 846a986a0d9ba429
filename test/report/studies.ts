/** Studies built by arithmetic, so that the reports can be tested without playing a fight. */
import * as fc from 'fast-check';
import {
  type Estimate,
  METRICS,
  type Metrics,
  type Row,
  type Spread,
  type Study,
} from '../../src/study/statistics/results.js';
import type { RuleUsed } from '../../src/study/statistics/rules-used.js';

import { computeStandings } from '../../src/study/statistics/standings.js';

const Z = 1.959964;

export function computeWilsonInterval(value: number, trials: number): Estimate {
  const centre = (value + Z ** 2 / (2 * trials)) / (1 + Z ** 2 / trials);
  const arm = (Z * Math.sqrt((value * (1 - value)) / trials + Z ** 2 / (4 * trials ** 2))) / (1 + Z ** 2 / trials);
  return { value, low: value === 0 ? 0 : centre - arm, high: value === 1 ? 1 : centre + arm };
}

export function createEstimate(value: number, arm: number): Estimate {
  return { value, low: value - arm, high: value + arm };
}

/** A geometric distribution with the given mean, cut off at 1,000. */
function createGeometricSpread(mean: number, observations: number): Spread {
  const values = Array.from({ length: Math.min(1000, Math.ceil(mean * 12)) }, (_, index) => index + 1);
  const weights = values.map((value) => (1 - 1 / mean) ** (value - 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  const quantile = (share: number): number => Math.max(1, Math.ceil(Math.log(1 - share) / Math.log(1 - 1 / mean)));
  return {
    values,
    shares: weights.map((weight) => weight / total),
    observations,
    median: quantile(0.5),
    p90: quantile(0.9),
  };
}

type Figures = [hit: number, damage: number, timeToKill: number, win: number];

export function createRow(rule: string, side: string, [hit, damage, time, win]: Figures, trials = 1e6): Row {
  const mean = (value: number): Estimate => createEstimate(value, trials === 1 ? Infinity : value / Math.sqrt(trials));
  return {
    rule,
    side,
    case: {},
    trials,
    hit_rate: computeWilsonInterval(hit, trials),
    damage_per_round: mean(damage),
    time_to_kill: mean(time),
    win_rate: computeWilsonInterval(win, trials),
    draw_rate: computeWilsonInterval(0, trials),
    rounds: mean(time * 0.8),
    measures: {},
    creatures: [],
    baseline: null,
    change: null,
    time_to_kill_status: 'measured',
    stalemate: false,
    drill: {
      trials,
      unfinished_rate: computeWilsonInterval(0, trials),
      results: [
        { name: 'critical', hit: true, share: computeWilsonInterval(hit * 0.05, trials) },
        { name: 'hit', hit: true, share: computeWilsonInterval(hit * 0.95, trials) },
        { name: 'miss', hit: false, share: computeWilsonInterval(1 - hit, trials) },
      ],
      time_to_kill: createGeometricSpread(time, trials),
      damage_per_attack: { values: [0, 1], shares: [1 - hit, hit], observations: trials, median: 1, p90: 1 },
      dice_per_attack: mean(1 + hit),
      idle_turn_rate: computeWilsonInterval(1 - hit, trials),
      per_round: [{ name: 'wounds', count: mean(hit) }],
    },
    fight: {
      length: createGeometricSpread(2, trials),
      survivors: null,
      hit_points_left: null,
      endings: [{ name: 'killed', share: computeWilsonInterval(win, trials) }],
      fights_won: null,
      counts: [],
      by_fight: [],
      hit_points_by_round: [],
      longest: null,
      worst_defeat: null,
      trials,
    },
  };
}

export function markUnfinished(source: Row, status: 'cannot' | 'too slow'): Row {
  const drill = { ...source.drill!, time_to_kill: null, unfinished_rate: computeWilsonInterval(1, source.trials) };
  return { ...source, time_to_kill: null, time_to_kill_status: status, drill };
}

export function markLowerBound(source: Row): Row {
  return {
    ...source,
    time_to_kill_status: 'lower bound',
    drill: { ...source.drill!, unfinished_rate: computeWilsonInterval(0.25, source.trials) },
  };
}

export function markStalemate(source: Row): Row {
  return {
    ...markUnfinished(source, 'cannot'),
    stalemate: true,
    win_rate: createEstimate(0, 0),
    draw_rate: createEstimate(1, 0),
    rounds: null,
  };
}

function computeChange(base: Row, own: Row): Metrics {
  const entries = METRICS.map((metric) => {
    const [a, b] = [own[metric], base[metric]];
    const bounded = metric === 'time_to_kill' && [own, base].some((one) => one.time_to_kill_status === 'lower bound');
    return [
      metric,
      a && b && !bounded ? createEstimate(a.value - b.value, Math.hypot(a.high - a.low, b.high - b.low) / 2) : null,
    ];
  });
  return { ...Object.fromEntries(entries), measures: {} };
}

function createRuleUsed(name: string, baseline: string | null, creatures: string[]): RuleUsed {
  const sheets = creatures.map((creature) => ({
    creature,
    estimate: false,
    not_modelled: [],
    stats: [
      { name: 'hp', value: '2', origin: 'stated' as const },
      { name: 'str_mod', value: '-4', origin: 'derived' as const },
    ],
    attacks: [{ name: 'claw', stats: [{ name: 'damage', value: '1d2-4', origin: 'stated' as const }] }],
  }));
  return {
    name,
    doc: 'Roll a d20 against armour class.',
    baseline,
    options: [],
    sheets,
    targeting: [],
    best: [],
    not_used: [],
  };
}

/** The first rule among the rows is the baseline. */
export function createStudy(rows: Row[], rest: Partial<Study> = {}): Study {
  const first = rows[0]!;
  const sides = [...new Set(rows.map(({ side }) => side))];
  const key = (one: Row): string => JSON.stringify([one.side, one.case]);
  const bases = new Map(rows.filter(({ rule }) => rule === first.rule).map((one) => [key(one), one]));
  return {
    format: 1,
    version: '0.1.0',
    title: 'A house cat against a commoner',
    seed: 'whiskers',
    exact: false,
    precision: null,
    roster: null,
    trials: first.trials,
    max_rounds: 1000,
    measures: ['fight', 'drill'],
    sides: sides.map((name) => ({ name, creatures: `1 ${name}` })),
    set: {},
    swept: Object.keys(first.case),
    rules: [...new Set(rows.map(({ rule }) => rule))].map((name) =>
      createRuleUsed(name, name === first.rule ? null : first.rule, sides),
    ),
    skipped: [],
    command: null,
    standings: null,
    expectations: [],
    defined_measures: [],
    targeting_checks: [],
    results: rows.map((one) =>
      one.rule === first.rule
        ? one
        : { ...one, baseline: first.rule, change: computeChange(bases.get(key(one))!, one) },
    ),
    ...rest,
  };
}

/** Both sides' rows under one rule. The cat wins `win` of the fights and needs `time` rounds. */
export function createDuelRows(rule: string, win: number, time = 2, trials = 1e6): Row[] {
  return [
    createRow(rule, 'cat', [0.2 + win / 2, 4 / time, time, win], trials),
    createRow(rule, 'commoner', [0.35, 1.5, 3, 1 - win], trials),
  ];
}

export function createHouseCatStudy(): Study {
  return createStudy([
    createRow('dnd35', 'cat', [0.666667, 2, 1.817462, 0.65552]),
    createRow('dnd35', 'commoner', [0.35, 1.28625, 3.309524, 0.34448]),
    createRow('accuracy-impact', 'cat', [0.229167, 0.6875, 4.68046, 0.74378]),
    createRow('accuracy-impact', 'commoner', [0.072917, 0.256272, 15.990476, 0.25622]),
  ]);
}

export function selectMeasure(measure: 'fight' | 'drill', study: Study): Study {
  const blank =
    measure === 'fight'
      ? { hit_rate: null, damage_per_round: null, time_to_kill: null, time_to_kill_status: null, drill: null }
      : { win_rate: null, draw_rate: null, rounds: null, fight: null };
  return {
    ...study,
    measures: [measure],
    results: study.results.map((one) => ({ ...one, ...blank, change: one.change && { ...one.change, ...blank } })),
  };
}

/** Over the cases the cat's win rate falls evenly from 80% to 20%, and stands 10 points higher under the variant. */
export function createSweepStudy(cases: Row['case'][], trials = 1e6): Study {
  const rows = cases.flatMap((settings, index) => {
    const along = index / Math.max(1, cases.length - 1);
    const both = [
      ...createDuelRows('dnd5e', 0.8 - 0.6 * along, 3 + 5 * along, trials),
      ...createDuelRows('glancing-blows', 0.9 - 0.6 * along, 2 + along, trials),
    ];
    return both.map((one) => ({ ...one, case: settings }));
  });
  return createStudy(rows);
}

export function createArmourSweep(count: number, trials = 1e6): Study {
  return createSweepStudy(
    Array.from({ length: count }, (_, index) => ({ 'commoner.ac': 10 + index })),
    trials,
  );
}

/** As if every row had dice of its own: each rule's error is spread over 500 batches that the other rule leaves alone. */
function createStandingSource({ results, rules }: Study) {
  return (_: number, rule: number, creature: string) => {
    const indexes = [...results.keys()].filter(
      (index) => results[index].rule === rules[rule].name && results[index].side === creature,
    );
    const sumMetric = (metric: string, sideFlip = 0) => {
      const estimates = indexes.map((index) => results[index ^ sideFlip][metric]);
      const error = Math.hypot(...estimates.map(({ low, high }) => (high - low) / 2 / Z));
      const deviations = Array.from({ length: 1000 }, (_, batch) =>
        batch % 2 === rule ? ((batch & 2 ? 1 : -1) * error) / Math.sqrt(500) : 0,
      );
      const value = estimates.reduce((total, estimate) => total + estimate.value, 0);
      return { statistic: { value, deviations, resolution: 0 }, isUnchanged: false };
    };
    return {
      win_rate: sumMetric('win_rate'),
      damage_dealt: sumMetric('damage_per_round'),
      damage_taken: sumMetric('damage_per_round', 1),
      hit_rate: sumMetric('hit_rate'),
      time_to_kill: sumMetric('time_to_kill'),
    };
  };
}

/** Everyone against everyone under the rules `old` and `new`. `share` is a creature's hit rate, win rate and damage. */
export function createRosterStudy(
  creatures: string[],
  share: (rule: number, own: number, other: number) => number,
  trials = 1e6,
): Study {
  const rows = creatures.flatMap((first, a) =>
    creatures.flatMap((second, b) =>
      (b > a ? ['old', 'new'] : []).flatMap((rule, index) =>
        [
          [a, b],
          [b, a],
        ].map(([own, other]) => {
          const figure = share(index, own!, other!);
          return { ...createRow(rule, creatures[own!]!, [figure, figure, 2, figure], trials), case: { first, second } };
        }),
      ),
    ),
  );
  const study = createStudy(rows, { roster: { creatures, against: null } });
  return { ...study, sides: study.sides.slice(0, 2), standings: computeStandings(study, createStandingSource(study)) };
}

export const MARKUP = '<script>alert("x")</script> & \'co\'';

/** Twelve rules with long and odd names, and every way in which a figure can be missing or extreme. */
export function createEdgeCaseStudy(): Study {
  const long = 'glancing blows with exploding damage dice, no modifier and armour as damage reduction';
  return createStudy(
    [
      ...createDuelRows('dnd3.5', 0.5, 2, 1000),
      ...createDuelRows(long, 0, 30, 1000),
      ...createDuelRows(MARKUP, 1, 1.2, 1000),
      ...createDuelRows('=SUM(A1)', 0.003, 5, 1000),
      ...createDuelRows('constructor', 0.51, 2, 1000),
      ...createDuelRows('red\u001b[31m\nline', 0.4, 8, 1000),
      ...createDuelRows('plate', 0, 2, 1000).map(markStalemate),
      ...createDuelRows('slog', 0.2, 400, 1000).map((one, index) =>
        index ? markUnfinished(one, 'too slow') : markLowerBound(one),
      ),
      ...createDuelRows('wounds', 0.6, 4, 1000).map((one) => ({ ...one, damage_per_round: null })),
      ...createDuelRows('épée-à-Жук', 0.7, 3, 1000),
      ...createDuelRows('accuracy-impact+glancing-blows+exploding-damage', 0.8, 6, 1000),
      ...createDuelRows('a[0].b\\c', 0.9, 2, 1000),
    ],
    { title: `Twelve ways: ${MARKUP}` },
  );
}

const anyName = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }),
  fc.string({ minLength: 1, maxLength: 120 }),
  fc.constantFrom('__proto__', 'constructor', 'toString', 'if', 'null', MARKUP, '猫'.repeat(60), '\u001b[2J', '-1+1'),
);

/** Any names, any number of trials, with and without a sweep. */
export const anyStudy: fc.Arbitrary<Study> = fc
  .record({
    rules: fc.uniqueArray(anyName, { minLength: 1, maxLength: 5 }),
    sides: fc.uniqueArray(anyName, { minLength: 2, maxLength: 2 }),
    cases: fc.option(fc.tuple(anyName, fc.uniqueArray(anyName, { minLength: 1, maxLength: 3 })), { freq: 2 }),
    title: anyName,
    trials: fc.constantFrom(1, 10, 1000, 1e6, 1e10),
    win: fc.constantFrom(0, 0.1, 0.5, 1),
  })
  .map(({ rules, sides, cases, title, trials, win }) => {
    const settings = cases ? cases[1].map((value) => ({ [cases[0]]: value })) : [{}];
    const rows = settings.flatMap((setting) =>
      rules.flatMap((rule, index) =>
        sides.map((side) => ({ ...createRow(rule, side, [0.5, 3, 2 + index, win], trials), case: setting })),
      ),
    );
    return createStudy(rows, { title });
  });
