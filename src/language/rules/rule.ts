/** A rule with its inheritance expanded and its formulas linked. Plain data, so that it can be sent to a worker. */
import type { ErrorCollector, SourceLocation } from '../../input/errors.js';
import type { Leaf } from '../../input/tree.js';
import type { Formula, LookupTable } from '../formula/expression.js';
import type { Value } from '../formula/value.js';

export const STAT_TYPES = ['number', 'dice', 'boolean', 'word', 'words'] as const;
export const EVENTS = [
  'fight_start',
  'round_start',
  'turn_start',
  'turn_end',
  'round_end',
  'damaged',
  'kill',
  'ally_falls',
  'rest',
  'attacked',
  'other_turn_end',
  'side_turn_end',
  'fight_end',
  'short_rest',
  'long_rest',
  'healed',
] as const;
export const CLOCKS = [
  'turn_start',
  'turn_end',
  'next_turn_end',
  'round_end',
  'source_turn_start',
  'source_turn_end',
  'source_next_turn_end',
] as const;
export const PARTIES = ['self', 'target', 'allies', 'foes', 'foe'] as const;
export const AIMS = ['foe', 'self', 'ally', 'fallen_ally', 'wounded_ally', 'source', 'bearer'] as const;
export const TARGETING = ['focus', 'first', 'weakest', 'most_dangerous', 'random', 'spread'] as const;
export const AREA_TARGETING = ['random', 'first'] as const;
export const REFILLS = ['turn', 'round', 'fight', 'short_rest', 'long_rest'] as const;
/** A rule cannot declare these names. */
export const RESERVED_FACTS = [
  'round',
  'even_round',
  'swing',
  'drill',
  'allies',
  'foes',
  'side_size',
  'listed_first',
] as const;
/** A rule's own stat, track or condition hides one of the others. */
export const FACTS = [
  ...RESERVED_FACTS,
  'has_acted',
  'can_act',
  'fight_number',
  'fights_left',
  'fights_until_rest',
] as const;

export type StatType = (typeof STAT_TYPES)[number];
export type Event = (typeof EVENTS)[number];
export type Clock = (typeof CLOCKS)[number];
export type Party = (typeof PARTIES)[number];
export type Aim = (typeof AIMS)[number];
export type Targeting = (typeof TARGETING)[number];
export type AreaTargeting = (typeof AREA_TARGETING)[number];
export type Refill = (typeof REFILLS)[number];
export type Fact = (typeof FACTS)[number];

export interface Option {
  doc: string;
  /** Each word that may be chosen, and what it stands for in formulas. */
  choices?: Map<string, Value>;
  /** As a user would write it. */
  default: string;
  value: Value;
}

export interface Requirement {
  that: Formula;
  missing: string;
  fix: string;
}

export interface Stat {
  name: string;
  doc: string;
  /** Unknown for a bare formula. */
  type?: StatType;
  choices?: string[];
  default?: Formula;
  /** On a total, how it is derived. On any other stat, a variant's change to what the sheet says. */
  formula?: Formula;
  /** True if the rule that first declared it derives it from parts. */
  total: boolean;
  /** Only a feature declares it. A variant that declares the same name has a new stat, which inherits nothing. */
  isFromFeature?: boolean;
  min?: Formula;
  max?: Formula;
  whole: boolean;
  /** Not a bonus, so a value such as `+2` is an error. */
  absolute: boolean;
  /** May be given as `best`: any whole number from `min` to `max`. */
  best: boolean;
  show: boolean;
  /** The words that a sheet may list, each with the stats of the attack that it adds, or null. Linked with the sheet. */
  attacks?: Map<string, Map<string, Leaf | Leaf[]> | null>;
  /** The stat that takes the 76 of `18/76`. */
  afterSlash?: string;
  /** Another game's stat that this one replaces, as `descending_ac` replaces `ac`. */
  insteadOf?: string;
  require?: Requirement;
  /** Also required when the rule runs by default, because none was named. */
  requireUnnamed?: Requirement;
  /** Required of a value from `--set` or a sweep, which the stat's own name stands for. */
  requireSet?: Omit<Requirement, 'missing'>;
  /** A change with no condition is a feature's, and its formula tests for the feature. */
  changes: { condition: string | null; formula: Formula }[];
}

export interface Track {
  name: string;
  start: Formula;
  min?: Formula;
  /** `full` is the value that it started the fight with. */
  max?: Formula | 'full';
  /** It cannot rise above this, which may depend on the state. A value that is already higher stays. */
  ceiling?: Formula;
  out?: { falling: boolean; inclusive: boolean; bound: Formula; ending: number };
  refill?: Refill;
  /** One value for the whole side. */
  isShared?: boolean;
  /** Replays and the list of resources leave it out. */
  isHidden?: boolean;
}

export interface Condition {
  name: string;
  ends?: Clock;
  losesTurn: boolean;
  /** Index into `endings`, if its bearer cannot fight on. */
  ending?: number;
  endsWithSource: boolean;
  onEnd: Effect[];
  /** It is lifted when its source loses this other condition. */
  linkedTo?: string;
  /** Values add up. Otherwise the higher stands. */
  stacks?: boolean;
  /** Replays leave it out. */
  isHidden?: boolean;
}

export type Effect = { when?: Formula; who: Party; at: SourceLocation } & (
  | { kind: 'damage'; amount: Formula; type?: Formula }
  | { kind: 'change' | 'set'; track: string; amount: Formula; ofAttack: boolean; attackName?: Formula }
  | { kind: 'give'; condition: Formula; duration?: Formula; value?: Formula }
  | { kind: 'lift'; condition: Formula }
  | { kind: 'try'; move: string; byTarget: boolean; upTo?: Formula; attackName?: Formula }
  | { kind: 'count'; count: number; amount?: Formula }
  | { kind: 'group'; rolls: Map<string, Formula>; effects: Effect[] }
);

export interface ResultClause {
  /** Index into the rule's `results`. */
  result: number;
  when?: Formula;
  /** The result's damage, its own effects, then those of the whole move. */
  effects: Effect[];
}

export interface Move {
  name: string;
  at: SourceLocation;
  rolls: Map<string, Formula>;
  provokes?: { when?: Formula; move: string; cancelledAs?: number };
  /** Empty for a move that is not an attack. */
  resultClauses: ResultClause[];
  /** Replays show its rolls and changes as part of the preceding action. */
  isHidden?: boolean;
  effects: Effect[];
}

export interface DamageStep {
  when?: Formula;
  amount?: Formula;
  into?: string;
  effects: Effect[];
}

export interface Trigger {
  event: Event;
  each: 'creature' | 'attack' | 'side';
  when?: Formula;
  effects: Effect[];
  /** It fires only for a bearer of this condition, and its target is the source. */
  of?: string;
  repeats?: boolean;
  /** For `attacked`, the move whose named rolls it was linked against. */
  move?: string;
}

/** Something that a creature can do on its turn, in place of its attack routine or beside it. */
export interface TurnAction {
  /** Tested before a target is chosen: that it has the feature, and can pay. */
  requires?: Formula;
  payments: Effect[];
  /** Whether it is the turn's main action, and whether it gives that back. */
  takesTurn: Formula;
  isExtraAction: boolean;
  /** A test of each possible target, and a number of which the lowest is chosen. */
  where?: Formula;
  lowest?: Formula;
  when?: Formula;
  move?: string;
  aim: Aim;
  /** The condition whose source or bearer is aimed at. */
  of?: string;
  eachAttack: boolean;
}

export interface Tactic {
  when?: Formula;
  move: Formula;
}

export interface Turn {
  initiative: { roll?: Formula; ties?: Formula; eachRound: boolean; bySide: boolean };
  targeting?: Formula;
  areaTargeting?: Formula;
  danger?: Formula;
  actions: TurnAction[];
  order?: Formula;
  swings?: Formula;
  ready?: Formula;
  /** Tests of a foe: one that must hold, and one that is dropped if it holds of none. */
  reaches?: Formula;
  prefers?: Formula;
  tactics: Tactic[];
}

/** The names that a rule declares: all that is needed to link a formula against it. */
export interface Names {
  options: Map<string, { choices?: Map<string, Value> }>;
  stats: Map<string, { choices?: string[] }>;
  attackStats: Map<string, { choices?: string[] }>;
  tracks: Map<string, unknown>;
  attackTracks: Map<string, unknown>;
  conditions: Map<string, unknown>;
  moves: Map<string, unknown>;
  tables: Map<string, LookupTable>;
  resultNames: string[];
  /** Every word that may be written without quotes. */
  words: Set<string>;
  /** Set only while the rule is compiled: it receives the errors of its formulas. */
  errors?: ErrorCollector | undefined;
}

export interface Rule extends Names {
  name: string;
  doc: string;
  /** Its file or, for a stack, where the stack was asked for. */
  at: SourceLocation;
  /** The names of its layers, the base first. */
  lineage: string[];
  /** A digest of what it does, if it was computed at build time. */
  content?: string;
  /** The same rule without its last layer. */
  parent: Rule | null;
  options: Map<string, Option>;
  stats: Map<string, Stat>;
  attackStats: Map<string, Stat>;
  tracks: Map<string, Track>;
  attackTracks: Map<string, Track>;
  conditions: Map<string, Condition>;
  moves: Map<string, Move>;
  /** Each is already expanded into the other fields. `stats` are those that it declares, without its arguments. */
  features: Map<string, { doc: string; arguments: string[]; stats: string[]; isForAll: boolean }>;
  /** The built-in features that were left out, because a user's rule removed or replaced what they depend on. */
  omittedFeatures: string[];
  damageSteps: DamageStep[];
  triggers: Trigger[];
  turn: Turn;
  results: { name: string; hit: boolean }[];
  counts: string[];
  endings: string[];
  /** The first track that damage drains: the one reported as hit points. */
  pool: string | null;
}

/** A rule as one entry of a scenario uses it. */
export interface Variant {
  name: string;
  rule: Rule;
  baseline: string | null;
  /** Set if it is here only by default. Such a rule is left out when it cannot run the creatures. */
  unnamed?: true;
  /** Options that the scenario gave. */
  options: Map<string, { text: string; value: Value }>;
}
