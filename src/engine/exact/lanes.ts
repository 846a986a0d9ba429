/** Chooses the lanes of a compiled encounter. */
import type { Compiled } from '../../compiler/compile.js';
import type { Encounter } from '../../compiler/encounter/encounter.js';
import { type Field, toExpr } from '../../compiler/ir/expression.js';
import { copyProgram, type Program, type Statement, visitStatements } from '../../compiler/ir/program.js';
import { eliminateDeadCode } from '../../compiler/passes/dead-code.js';
import { StateGraph } from './graph.js';
import { hoistReductions } from './hoist-reductions.js';
import { isolateTests } from './isolate-tests.js';

/** After the fight, zeroes the fields that no total depends on any more, so that states that differ only in them merge. */
function clearDeadFields({ functions: [trial, ...others], fields }: Program, laneFields: (Field | undefined)[]): void {
  const { body } = trial!;
  const next = body.findIndex(({ kind }) => kind === 'call') + 1;
  const rest = copyProgram({ functions: [{ ...trial!, body: body.slice(next) }, ...others], fields });
  const dead = new Set(fields).difference(new Set([...eliminateDeadCode(rest).fields, ...laneFields]));
  const createStores = (field: Field): Statement[] =>
    field.initial.map((_, index) => ({ kind: 'store', field, args: [toExpr(index), toExpr(0)], blocks: [] }));
  if (next > 0) body.splice(next, 0, ...[...dead].flatMap(createStores));
}

/** For a rule with no hit points: the first track that only accumulates, because none of its stores is of a constant. */
function findAccumulatingTrack({ functions, fields }: Program, tracks: Field[]): Field | undefined {
  const isAccumulating = new Map<Field, boolean>();
  for (const { body } of functions) {
    visitStatements(body, (statement) => {
      if (statement.kind === 'store')
        isAccumulating.set(
          statement.field,
          isAccumulating.get(statement.field) !== false && statement.args[1]!.kind !== 'constant',
        );
    });
  }
  return fields.find((field) => tracks.includes(field) && isAccumulating.get(field));
}

/** Each side's lane is the hit points of its toughest creature. */
export function createStateGraph(
  { creatures, fights, rule }: Encounter,
  { program, state }: Compiled<unknown>,
  workLimit: number,
): StateGraph {
  // A rule may send damage into a track that is always empty, only to have it counted.
  const isEverFull = creatures.some(({ tracks }) => {
    const limits = tracks.get(rule.pool ?? '');
    return limits && limits.startInterval.high > limits.min;
  });
  const pool = isEverFull ? rule.pool : undefined;
  const others = [...rule.tracks.keys()].flatMap((name) => (name === rule.pool ? [] : state.getTrackField(name)));
  const substitute = pool ? undefined : findAccumulatingTrack(program, others);
  const lanes = fights[0]!.map(({ start, end }): [Field, number] | undefined => {
    if (!pool) return substitute && [substitute, start];
    const sizes = creatures.slice(start, end).map(({ tracks }) => tracks.get(pool)!.startInterval.high);
    return [state.getTrackField(pool), start + sizes.indexOf(Math.max(...sizes))];
  });
  for (const owner of program.functions) {
    hoistReductions(owner);
    if (lanes[0]) isolateTests(owner, lanes[0][0]);
  }
  if (fights.length === 1) clearDeadFields(program, [lanes[0]?.[0], state.round.field]);
  return new StateGraph(program, [...lanes, [state.round.field, 0]], workLimit);
}
