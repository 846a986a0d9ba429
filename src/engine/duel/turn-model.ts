/** One creature's turn in a plain duel, as a sequence of independent steps, found by enumerating its function. */
import type { Field } from '../../compiler/ir/expression.js';
import type { IrFunction, Program } from '../../compiler/ir/program.js';
import { StateGraph } from '../exact/graph.js';
import type { Lanes, Node, Total } from '../exact/nodes.js';
import { listPaths, type Path } from './paths.js';
import type { Cell } from './shift-analysis.js';
import {
  createStepTable,
  type Increment,
  MAX_DAMAGE,
  MAX_OUTCOME_COUNT,
  MAX_STEP_COUNT,
  type StepTable,
} from './step-table.js';

export interface Step {
  /** How many checkpoints the turn has passed when the step begins. */
  segment: number;
  table: StepTable;
}

export interface TurnModel {
  steps: Step[];
  /** In a fight: what the foe's fall adds to the totals, and the index of the ending. */
  fall: { increments: Increment[]; ending: number };
  /** In a drill: what the end of a turn adds, if it dealt no damage and if it did. */
  turnEnd: [Increment[], Increment[]];
}

/** The fields that end a trial. `eventful` and `beaten` are those of a drill. */
export type TurnFields = Record<'isOver' | 'standing' | 'ending', Field> &
  Partial<Record<'eventful' | 'beaten', Field>>;

export interface TurnInput {
  program: Program;
  /** It must have a checkpoint before each test of `hitPoints`. */
  turn: IrFunction;
  /** Of the foe. */
  hitPoints: Cell;
  /** The foe falls below this many hit points. */
  threshold: number;
  fields: TurnFields;
}

/** More than `MAX_STEP_COUNT` steps can take away. */
const FULL_HIT_POINTS = 2 ** 24;
/** In the units of `COST`. */
const MAX_WORK = 1.5e7;

function toIncrements(totals: Total[], pairs: number[]): Increment[] {
  return Array.from({ length: pairs.length / 2 }, (_, at) => ({
    total: totals[pairs[2 * at]!]!,
    amount: pairs[2 * at + 1]!,
  }));
}

/** Undefined if the turn leaves a trace in the state, or a step depends on an earlier one. */
export function deriveTurnModel({ program, turn, hitPoints, threshold, fields }: TurnInput): TurnModel | undefined {
  const { eventful, beaten } = fields;
  const graph = new StateGraph(
    { ...program, functions: [turn] },
    [[hitPoints.field, hitPoints.index], eventful && [eventful, 0]],
    MAX_WORK,
  );
  const listSegment = (node: Node, first = FULL_HIT_POINTS, second = 0): Path[] =>
    listPaths(graph, node, [first, second, 0] as Lanes, ({ kind }) => kind !== 'inner');
  const readCell = ({ memory }: Node, field: Field, index = 0): number =>
    memory[graph.getAddress(field, index) ?? -1] ?? 0;
  const model: TurnModel = { steps: [], fall: { increments: [], ending: 0 }, turnEnd: [[], []] };
  let fallKey: string | undefined;

  /** In a fight, a fall must end it at once, and in the same way after every step. */
  const checkFall = (node: Node): boolean => {
    const [path, ...others] = listSegment(node, threshold - 1);
    const { end, increments } = path!;
    const isWon =
      readCell(end, fields.standing, hitPoints.index) === 0 &&
      readCell(end, fields.standing, 1 - hitPoints.index) === 1;
    model.fall = { increments: toIncrements(graph.totals, increments), ending: readCell(end, fields.ending) };
    const key = `${increments} ${model.fall.ending}`;
    fallKey ??= key;
    return others.length === 0 && end.kind === 'end' && readCell(end, fields.isOver) === 1 && isWon && key === fallKey;
  };
  /** In a drill, it must change nothing but the flag that ends the drill after this round. */
  const checkBeaten = (node: Node): boolean => {
    const paths = [...listSegment(node, threshold - 1), ...listSegment(node)];
    const [fallen, standing] = paths as [Path, Path];
    const flag = graph.getAddress(beaten!);
    return (
      paths.length === 2 &&
      String([fallen.end.kind, fallen.end.stack, fallen.increments, fallen.lanes[0] < threshold]) ===
        String([standing.end.kind, standing.end.stack, standing.increments, true]) &&
      fallen.end.memory.every((value, address) => value === (address === flag ? 1 : standing.end.memory[address]))
    );
  };

  let [node, segment] = [graph.start, 0];
  for (let hasTurnEnded = false; node.kind !== 'end'; segment++) {
    const paths = listSegment(node);
    const { end, increments } = paths[0]!;
    const damages = paths.map(({ lanes }) => FULL_HIT_POINTS - lanes[0]);
    const isPlain = (path: Path, at: number): boolean =>
      path.end === end &&
      damages[at]! >= 0 &&
      damages[at]! <= MAX_DAMAGE &&
      (!eventful || path.lanes[1] === Math.sign(damages[at]!));
    if (end.kind === 'trap' || paths.length > MAX_OUTCOME_COUNT || !paths.every(isPlain)) return undefined;
    const isHarmful = damages.some((damage) => damage > 0);
    if (isHarmful && (end.kind === 'end' || !(beaten ? checkBeaten(end) : checkFall(end)))) return undefined;
    if (isHarmful || paths.length > 1 || increments.length > 0) {
      if (hasTurnEnded || model.steps.length === MAX_STEP_COUNT) return undefined;
      const ifEventful =
        eventful && paths.length === 1 ? listSegment(node, FULL_HIT_POINTS, 1)[0]!.increments : increments;
      hasTurnEnded = String(ifEventful) !== String(increments);
      if (hasTurnEnded)
        model.turnEnd = [toIncrements(graph.totals, increments), toIncrements(graph.totals, ifEventful)];
      else {
        const outcomes = paths.map(({ probability, increments: pairs }, at) => ({
          probability,
          damage: damages[at]!,
          increments: toIncrements(graph.totals, pairs),
        }));
        model.steps.push({ segment, table: createStepTable(outcomes, beaten !== undefined) });
      }
    }
    node = end;
  }
  return node.memory === graph.start.memory ? model : undefined;
}
