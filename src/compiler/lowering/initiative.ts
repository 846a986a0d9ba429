/** The order of play in a fight. */
import { OWN } from '../../scenario/sheets/sheet.js';
import { SIDES } from '../encounter/encounter.js';
import { createInterval, type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Call, StreamPath } from '../ir/program.js';
import { Action } from './action.js';
import type { FightContext } from './context.js';
import { lowerNumber } from './formula.js';
import { extendStream, getFunction } from './functions.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';
import type { Register } from './state.js';
import { findLeader } from './targeting.js';

/** A tie-breaker counts for less than any difference in the roll. */
const TIE_WEIGHT = 2 ** -16;

function getRanks({ encounter, state }: FightContext): Register {
  const length = Math.max(...encounter.fights.map(([a, b]) => countCreatures(a) + countCreatures(b)));
  return state.getRegister('order', createInterval(0, encounter.creatures.length - 1), Array(length).fill(0));
}

function lowerScore(context: FightContext, actor: Party): Expr {
  const { roll, ties } = context.rule.turn.initiative;
  const action = new Action(
    context,
    { kind: 'initiative' },
    { actor, attack: OWN, target: actor, stream: [] },
    toExpr(1),
  );
  return action.emit((scope) => {
    context.recorder.beginAction?.(action);
    const [first, second] = [roll, ties].map((formula) => (formula ? lowerNumber(formula, scope) : toExpr(0)));
    return ir.add(first!, ir.multiply(second!, TIE_WEIGHT));
  });
}

function createScoreCall(context: FightContext, party: Party, stream: StreamPath): Call {
  const { builder, parties } = context;
  const callee = getFunction(context, 'initiative', [party], (parameter) =>
    parties.forEachType(parameter, (actor) => builder.returnIf(1, lowerScore(context, actor))),
  );
  return { callee, args: [party.index], stream };
}

/** Returns the creatures' indexes, in the order that they act. The fallen are among them. */
export function lowerInitiative(context: FightContext, stream: StreamPath): Register {
  const { builder, lineups, parties, rule, state } = context;
  const order = getRanks(context);
  const getStream = (side: number, offset: number): StreamPath =>
    extendStream(stream, `initiative ${side}`, toExpr(offset));
  if (!rule.turn.initiative.bySide) {
    const entrants = lineups.flatMap(({ side, start, squads }) =>
      squads.flatMap((squad) => {
        const anyMember = createParty(squad, builder.define(toExpr(squad.start), getIndexInterval(squad)), true);
        const { callee } = createScoreCall(context, anyMember, []);
        return Array.from({ length: countCreatures(squad) }, (_, offset) => {
          const id = squad.start + offset;
          return { id, callee, args: [toExpr(id)], stream: getStream(side, id - start) };
        });
      }),
    );
    builder.emit({ kind: 'rank', field: order.field, entrants });
    return order;
  }
  const sides = state.getRegister('side order', createInterval(0, 1), [0, 0]);
  const entrants = SIDES.map((id) => ({ id, ...createScoreCall(context, findLeader(context, id), getStream(id, 0)) }));
  builder.emit({ kind: 'rank', field: sides.field, entrants });
  for (const lineup of lineups) {
    const otherSize = countCreatures(lineups[1 - lineup.side]!);
    const offset = builder.define(
      ir.select(ir.equal(sides.load(0), lineup.side), -lineup.start, otherSize - lineup.start),
    );
    parties.forEachCreature(lineup, ({ index }) => order.store(index, ir.add(index, offset)));
  }
  return order;
}
