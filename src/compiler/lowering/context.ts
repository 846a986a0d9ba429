/** Everything that the parts of the lowering share while they emit one fight. */

import type { Expression } from '../../language/formula/expression.js';
import type { Value } from '../../language/formula/value.js';
import type { Condition, Event, Move, Rule } from '../../language/rules/rule.js';
import type { StatCache } from '../../scenario/sheets/stat-resolver.js';
import type { Encounter, Lineup, SideIndex } from '../encounter/encounter.js';
import type { Builder } from '../ir/builder.js';
import type { Expr } from '../ir/expression.js';
import type { IrFunction, StreamPath } from '../ir/program.js';
import type { Assumptions } from './assumptions.js';
import type { LoweringScope } from './formula.js';
import type { Parties, Party } from './party.js';
import type { Recorder } from './recorder.js';
import type { FightState } from './state.js';
import type { Symbolic } from './symbolic.js';

/** Something that one action sets off. Each is a function, so that they can recurse. */
export type NestedAction =
  | { kind: 'move'; move: Move; canProvoke: boolean; isUse: boolean }
  | { kind: 'event'; event: Event }
  | { kind: 'conditionEnd'; condition: Condition };

export interface Participants {
  actor: Party;
  /** Index of the actor's attack, or `OWN` for its first. */
  attack: number;
  target: Party;
  stream: StreamPath;
}

export interface FightContext {
  builder: Builder;
  encounter: Encounter;
  rule: Rule;
  assumptions: Assumptions;
  parties: Parties;
  state: FightState;
  recorder: Recorder;
  /** Which fight of the day is being lowered, from 0. Each has its own functions. */
  fight: number;
  lineups: [Lineup, Lineup];
  /** In a drill, the side that only defends. */
  defenders: SideIndex | undefined;
  /** Leaves out the moves that an action provokes or tries. */
  isIsolated: boolean;
  /** Keeps the order of play in a form in which states that differ only in their history are equal. */
  isCanonical: boolean;
  /** By type. */
  constantStats: StatCache<Value>[];
  /** The functions of this fight, by name. */
  functions: Map<string, IrFunction>;
  /** Emits a call, and a return if the fight is then over. For a provoked move, the result is whether it hit. */
  callAction(action: NestedAction, participants: Participants): Expr;
  /** Lowers a function that reads other creatures or rolls a pool. `scope` is an action's. */
  callInFight(name: string, args: Expression[], scope: LoweringScope): Symbolic;
}
