/** The compiler's pipeline: an encounter and a recorder in, a program out. */
import type { Encounter, SideIndex } from './encounter/encounter.js';
import { Builder } from './ir/builder.js';
import { BOOLEAN, type Expr } from './ir/expression.js';
import type { Program } from './ir/program.js';
import { Assumptions } from './lowering/assumptions.js';
import type { FightContext } from './lowering/context.js';
import { callAction } from './lowering/events.js';
import { callInFight } from './lowering/fight-functions.js';
import { Parties } from './lowering/party.js';
import type { Recorder } from './lowering/recorder.js';
import { FightState } from './lowering/state.js';
import { lowerTrial, type PlayOptions } from './lowering/trial.js';
import { eliminateDeadCode } from './passes/dead-code.js';

/** `getContext` gives the fight that is being lowered, and `flag` is the argument of the program. */
export type RecorderFactory<Created> = (getContext: () => FightContext, flag: Expr) => Created;

export interface CompileOptions<Created> {
  createRecorder: RecorderFactory<Created>;
  maxRounds: number;
  /** In a drill, the side that only defends. */
  defenders?: SideIndex | undefined;
  /** Tracks that start from dice take their middle value. */
  isAtMiddle?: boolean;
  /** Leaves out the moves that an action provokes or tries. */
  isIsolated?: boolean;
  /** For the exact solver: states that differ only in their history are then equal. */
  isCanonical?: boolean;
  /** Keeps dead code, such as the state that only a replay shows. */
  isUnoptimized?: boolean;
  /** Does not presume that hit points change, which costs a pass but can prove more. */
  isThorough?: boolean;
}

export interface Compiled<Created> {
  program: Program;
  recorder: Created;
  state: FightState;
  assumptions: Assumptions;
}

/** `lowerBody` emits the first function. `enterFight` gives it the context of a fight of the day. */
export function compileProgram<Created extends Recorder>(
  encounter: Encounter,
  options: CompileOptions<Created>,
  lowerBody: (enterFight: (fight: number) => FightContext, flag: Expr) => void,
): Compiled<Created> {
  const assumptions = new Assumptions();
  const { rule } = encounter;
  const lowered = assumptions.iterate(() => {
    const builder = new Builder();
    const state = new FightState(builder, encounter, assumptions, options.maxRounds, options.isAtMiddle);
    if (rule.pool && !options.isThorough) state.markTrackChange(encounter, rule.pool);
    const parties = new Parties(builder, encounter);
    const shared = { builder, encounter, rule, assumptions, parties, state, defenders: options.defenders };
    let current: FightContext;
    let recorder: Created;
    builder.buildFunction('trial', [BOOLEAN], (flag) => {
      recorder = options.createRecorder(() => current, flag!);
      const enterFight = (fight: number): FightContext => {
        const context: FightContext = {
          ...shared,
          recorder,
          fight,
          lineups: encounter.fights[fight]!,
          isIsolated: options.isIsolated ?? false,
          isCanonical: options.isCanonical ?? false,
          constantStats: encounter.types.map(() => []),
          functions: new Map(),
          callAction: (nested, participants) => callAction(context, nested, participants),
          callInFight,
        };
        current = context;
        return context;
      };
      lowerBody(enterFight, flag!);
    });
    return { program: { functions: builder.functions, fields: state.fields }, recorder: recorder!, state, assumptions };
  });
  return options.isUnoptimized ? lowered : { ...lowered, program: eliminateDeadCode(lowered.program) };
}

/** A whole trial: a day of fights, or a drill against the first of them. */
export function compileTrial<Created extends Recorder>(
  encounter: Encounter,
  options: CompileOptions<Created> & PlayOptions,
): Compiled<Created> {
  const fightCount = options.defenders === undefined ? encounter.fights.length : 1;
  return compileProgram(encounter, options, (enterFight) => lowerTrial(fightCount, enterFight, options));
}
