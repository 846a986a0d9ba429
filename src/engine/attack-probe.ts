/** One attack from rest, with all that it provokes and sets off: for `odds`, `best` and a rule's examples. */
import { type Compiled, compileProgram } from '../compiler/compile.js';
import type { CombatantType, Encounter, SideIndex } from '../compiler/encounter/encounter.js';
import { BOOLEAN, createInterval, type Expr, toExpr } from '../compiler/ir/expression.js';
import { ir } from '../compiler/ir/fold.js';
import type { FightContext } from '../compiler/lowering/context.js';
import { getFunction } from '../compiler/lowering/functions.js';
import type { Party } from '../compiler/lowering/party.js';
import type { ActionOutcome, ActionSummary, Recorder } from '../compiler/lowering/recorder.js';
import type { Register } from '../compiler/lowering/state.js';
import { lowerSwing, lowerTurnAction, lowerUntargetedTest } from '../compiler/lowering/turn.js';
import { ignoreInputError } from '../input/errors.js';
import { computeMean } from '../language/dice/distribution.js';
import { computeAmountOdds } from '../language/dice/odds.js';
import type { Die } from '../language/dice/throw.js';
import { evaluateAs } from '../language/formula/evaluate.js';
import { toAmount } from '../language/formula/value.js';
import type { TurnAction } from '../language/rules/rule.js';
import { createInitialStatEvaluator } from '../scenario/sheets/stat-evaluator.js';
import { StateGraph } from './exact/graph.js';
import { propagateProbability } from './exact/propagate.js';
import { createDiceSource, interpretFunction } from './interpreter/interpret.js';
import { Machine } from './interpreter/machine.js';
import type { Histogram } from './runner.js';

export interface AttackProbe {
  /** Indexes of creatures. */
  actor: number;
  target: number;
  attack: number;
  /** Whole-turn actions to try first. */
  actions?: TurnAction[];
  /** The use of the attack to make if none of them is taken, from 1. */
  swing?: number;
  /** Leaves out the moves that it provokes or tries. */
  isIsolated?: boolean;
  /** As in a drill, the side that does no harm. */
  defenders?: SideIndex;
  /** Emits changes to the state before the attack. */
  prepare?(context: FightContext, actor: Party, target: Party): void;
}

/** Probabilities and expected values. For one roll of the dice, the probabilities are 0 or 1. */
export interface AttackOutcome {
  /** By the result of the first roll against the target, with -1 for none: the damage to the target's side. */
  damageByResult: Map<number, Histogram>;
  isMade: number;
  damageTaken: number;
  fells: number;
  provokes: number;
  setsOff: number;
  /** By condition: that the actor has it afterwards, and that the target has. */
  conditions: Map<string, [number, number]>;
}

const FIGURES = ['isMade', 'damageTaken', 'fells', 'provokes', 'setsOff'] as const;
/** About a second. */
const MAX_WORK = 1e9;

class AttackRecorder implements Recorder {
  constructor(
    private readonly getContext: () => FightContext,
    private readonly probe: AttackProbe,
  ) {}

  private getFlag(name: 'isMade' | 'provokes' | 'setsOff'): Register {
    return this.getContext().state.getRegister(name, BOOLEAN);
  }

  private getFirstResult(): Register {
    const { rule, state } = this.getContext();
    return state.getRegister('first result', createInterval(-1, rule.results.length), [-1]);
  }

  private getDamage(): Register {
    return this.getContext().state.getRegister('damage', createInterval(0, 1e9));
  }

  recordProvocation(): void {
    for (const name of ['isMade', 'provokes'] as const) this.getFlag(name).store(1);
  }

  recordFollowUp(): void {
    this.getFlag('setsOff').store(1);
  }

  endAction({ actor, target }: ActionSummary, { result, damage }: ActionOutcome): void {
    const { builder, encounter } = this.getContext();
    const { side } = encounter.creatures[this.probe.actor]!;
    this.getFlag('isMade').store(1);
    builder.count(FIGURES.indexOf('damageTaken'), damage[side]);
    this.getDamage().add(damage[1 - side]!);
    if (!result) return;
    const first = this.getFirstResult();
    const isOwn = ir.and(ir.equal(actor.index, this.probe.actor), ir.equal(target.index, this.probe.target));
    first.store(ir.select(ir.and(isOwn, ir.less(first.load(), 0)), result, first.load()));
  }

  finish(parties: [Party, Party]): void {
    const { builder, rule, state } = this.getContext();
    const observeDamage = (histogram: number) => (): void =>
      builder.emit({ kind: 'observe', histogram, args: [this.getDamage().load()] });
    builder.switch(
      ir.add(this.getFirstResult().load(), 1),
      Array.from({ length: rule.results.length + 2 }, (_, index) => observeDamage(index)),
    );
    for (const name of ['isMade', 'provokes', 'setsOff'] as const)
      builder.count(FIGURES.indexOf(name), this.getFlag(name).load());
    builder.count(FIGURES.indexOf('fells'), ir.not(state.isUp(parties[1])));
    const tests = [...rule.conditions.values()].flatMap((each): Expr[] =>
      parties.map((party) => state.hasCondition(party, each)),
    );
    for (const [offset, test] of tests.entries()) builder.count(FIGURES.length + offset, test);
  }
}

function compileProbe(encounter: Encounter, probe: AttackProbe): Compiled<AttackRecorder> {
  const { attack, actions = [], swing, isIsolated, defenders } = probe;
  const [actor, target] = [probe.actor, probe.target].map((index): Party => {
    const type = encounter.creatures[index]!;
    return { index: toExpr(index), types: [type], side: type.side, mayBeFallen: false };
  }) as [Party, Party];
  const createRecorder = (getContext: () => FightContext): AttackRecorder => new AttackRecorder(getContext, probe);
  return compileProgram(
    encounter,
    { createRecorder, maxRounds: 1000, isAtMiddle: true, isIsolated, defenders },
    (enterFight) => {
      const context = enterFight(0);
      const { builder } = context;
      const participants = { actor, attack, target, stream: [] };
      probe.prepare?.(context, actor, target);
      const callee = getFunction(context, 'attack', [], () => {
        for (const action of actions)
          builder.branch(lowerUntargetedTest(context, action.requires, participants), () =>
            lowerTurnAction(context, action, participants, () => builder.returnIf(1)),
          );
        if (swing !== undefined) lowerSwing(context, participants, toExpr(swing));
      });
      builder.emit({ kind: 'call', callee, args: [], stream: [], variable: undefined, isForked: false });
      (context.recorder as AttackRecorder).finish([actor, target]);
    },
  );
}

function toOutcome({ rule }: Encounter, counters: number[], histograms: (Histogram | undefined)[]): AttackOutcome {
  const read = (index: number): number => counters[index] ?? 0;
  const conditions = [...rule.conditions.keys()].map((name, index): [string, [number, number]] => {
    const first = FIGURES.length + 2 * index;
    return [name, [read(first), read(first + 1)]];
  });
  return {
    ...(Object.fromEntries(FIGURES.map((name, index) => [name, read(index)])) as Record<
      (typeof FIGURES)[number],
      number
    >),
    damageByResult: new Map(
      histograms.flatMap((histogram, index) => (histogram ? [[index - 1, histogram] as const] : [])),
    ),
    conditions: new Map(conditions),
  };
}

/** Throws `WorkLimitExceeded` if the attack can go too many ways. */
export function enumerateAttack(encounter: Encounter, probe: AttackProbe, maxWork: number = MAX_WORK): AttackOutcome {
  const graph = new StateGraph(compileProbe(encounter, probe).program, [], maxWork);
  const { counters, histograms } = propagateProbability(graph);
  return toOutcome(encounter, counters, histograms);
}

/** The mean of `count` attacks with these dice. */
export function rollAttack(encounter: Encounter, probe: AttackProbe, die: Die, count = 1): AttackOutcome {
  const { program } = compileProbe(encounter, probe);
  const counters: number[] = [];
  const histograms: Histogram[] = [];
  const totals = {
    count(counter: number, amount: number): void {
      counters[counter] = (counters[counter] ?? 0) + amount / count;
    },
    observe(index: number, value: number): void {
      histograms[index] ??= new Map();
      histograms[index].set(value, (histograms[index].get(value) ?? 0) + 1 / count);
    },
  };
  for (let done = 0; done < count; done++)
    interpretFunction(new Machine(program, totals), program.functions[0]!, [0], createDiceSource(die));
  return toOutcome(encounter, counters, histograms);
}

export function computeMeanDamage({ damageByResult }: AttackOutcome): number {
  return damageByResult
    .values()
    .flatMap((histogram) => histogram.entries())
    .reduce((sum, [damage, probability]) => sum + damage * probability, 0);
}

/** The swings of a creature's routine at rest. A rolled number of them counts as its mean. */
export function listSwings({ attacks, sheet }: CombatantType): { attack: number; swing: number }[] {
  const { swings } = sheet.rule.turn;
  const evaluator = createInitialStatEvaluator(sheet);
  const countSwings = (attack: number): number | undefined =>
    swings &&
    ignoreInputError(() =>
      evaluateAs(swings, evaluator.scope(attack), (value) => computeMean(computeAmountOdds(toAmount(value)))),
    );
  return attacks.flatMap((attack) =>
    Array.from({ length: Math.min(100, Math.ceil((countSwings(attack) ?? 1) - 1e-9)) }, (_, index) => ({
      attack,
      swing: index + 1,
    })),
  );
}
