/**
 * Turns a trial into a state machine. A *stage* runs from one arm of a dispatch to the next dispatch, and returns the
 * index of the stage that follows. A back end can then keep many trials in flight, and run each stage for all that are
 * waiting at it, so that no dispatch is a branch to mispredict.
 */
import { type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import {
  type IrFunction,
  type Label,
  type Program,
  type Statement,
  type StatementOf,
  visitStatements,
} from '../ir/program.js';

/** A trial starts here, with the program's argument. Its last stage returns this, to start another. */
export const FIRST_STAGE = 0;

/** A call from the trial's own stream. */
export type Stage = Pick<StatementOf<'call'>, 'callee' | 'stream' | 'isForked'>;

/** Given the statements that finish the current block, returns those that finish the whole function. */
type Continuation = (rest: Statement[]) => Statement[];

function hasDispatch({ body }: IrFunction): boolean {
  let isFound = false;
  visitStatements(body, (statement) => (isFound ||= statement.kind === 'switch' && statement.isDispatch === true));
  return isFound;
}

function createReturn(stage: Expr): Statement {
  return { kind: 'return', args: [stage], blocks: [] };
}

/** Replaces each boundary by the return of its next stage, and drops what can then not be reached. */
function cutAtBoundaries(body: Statement[], boundaries: Map<Statement, Expr>, exit: Expr): Statement[] {
  const brokenLabels = new Set<Label>();
  const cutBlock = (block: Statement[]): { statements: Statement[]; canComplete: boolean } => {
    const statements: Statement[] = [];
    for (const statement of block) {
      const next = statement.kind === 'return' ? exit : boundaries.get(statement);
      if (next) return { statements: [...statements, createReturn(next)], canComplete: false };
      if (statement.kind === 'break') brokenLabels.add(statement.label);
      const arms = statement.blocks.map(cutBlock);
      const blocks = arms.map((arm) => arm.statements);
      const isRunOnce = statement.kind === 'loop' && !arms[0]!.canComplete;
      statements.push(isRunOnce ? { ...statement, kind: 'block', blocks } : { ...statement, blocks });
      const fallsThrough = statement.kind !== 'loop' && (arms.length === 0 || arms.some((arm) => arm.canComplete));
      const isLeft = 'label' in statement && brokenLabels.has(statement.label);
      if (statement.kind === 'break' || !(fallsThrough || isLeft)) return { statements, canComplete: false };
    }
    return { statements, canComplete: true };
  };
  return cutBlock([...body, createReturn(exit)]).statements;
}

/** What is left of a compound statement, once execution resumes inside it. */
function resumeInside(statement: Statement, rest: Statement[]): Statement[] {
  if (statement.kind !== 'block' && statement.kind !== 'loop') return rest;
  const body = statement.kind === 'loop' ? [...rest, statement] : rest;
  return [{ kind: 'block', label: statement.label, args: [], blocks: [body] }];
}

/** Appends the stages of one call, and returns the index of the first. `exit` is the stage that follows its return. */
function splitCall(call: Stage, exit: number, stages: Stage[]): number {
  const { callee: owner } = call;
  const boundaries = new Map<Statement, Expr>();
  const added: IrFunction[] = [];
  const addStage = (body: Statement[]): number => {
    const parameters = added.length === 0 ? owner.parameters : [];
    added.push({ ...owner, name: `${owner.name}, stage ${stages.length}`, parameters, body });
    return stages.push({ ...call, callee: added.at(-1)! }) - 1;
  };
  const findBoundaries = (block: Statement[], finish: Continuation): void => {
    for (const [index, statement] of block.entries()) {
      const resume: Continuation = (rest) => finish([...resumeInside(statement, rest), ...block.slice(index + 1)]);
      if (statement.kind === 'switch' && statement.isDispatch) {
        const targets = statement.blocks.map((arm) => addStage(resume(arm)));
        boundaries.set(
          statement,
          ir.lookup(statement.args[0]!, (arm) => targets[arm]!),
        );
      } else if (statement.kind === 'call' && hasDispatch(statement.callee))
        boundaries.set(statement, toExpr(splitCall(statement, addStage(resume([])), stages)));
      else for (const inner of statement.blocks) findBoundaries(inner, resume);
    }
  };
  const first = addStage(owner.body);
  findBoundaries(owner.body, (rest) => rest);
  for (const stage of added) stage.body = cutAtBoundaries(stage.body, boundaries, toExpr(exit));
  return first;
}

/** A dispatch must be in a function that the trial calls itself, with no argument. Undefined if there is none. */
export function splitIntoStages({ functions }: Program): Stage[] | undefined {
  if (!functions.some(hasDispatch)) return undefined;
  const stages: Stage[] = [];
  splitCall({ callee: functions[0]!, stream: [], isForked: false }, FIRST_STAGE, stages);
  return stages;
}
