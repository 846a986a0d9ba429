/**
 * Generates the outermost loops, which decide what to play next: one trial after another, or many in flight with a
 * queue for each stage. Either gives the same totals, because a trial's draws depend only on its index.
 */
import { readVariable } from '../../compiler/ir/expression.js';
import type { IrFunction } from '../../compiler/ir/program.js';
import { FIRST_STAGE, type Stage } from '../../compiler/passes/stages.js';
import { FINAL_SHIFT, GOLDEN_GAMMA, MIX_STEPS } from '../random/streams.js';
import { CodeWriter, EXTENDED_OP, I32, I64, OP, VOID } from './encoding.js';
import { KEY_ADDRESS, TRIAL_ADDRESS } from './memory.js';
import type { ModuleContext } from './module-context.js';
import { FunctionGenerator } from './statements.js';

/** Pushes the index of the next trial to start, plus `offset`. */
function loadTrial(code: CodeWriter, offset: bigint): CodeWriter {
  return code.i32(0).access(OP.i64Load, TRIAL_ADDRESS).i64(offset).write(OP.i64Add);
}

function generateTrialStream(code: CodeWriter, offset: bigint): CodeWriter {
  loadTrial(code, offset + 1n);
  code.i64(GOLDEN_GAMMA).write(OP.i64Mul).i32(0).access(OP.i64Load, KEY_ADDRESS).write(OP.i64Add);
  const bits = code.createLocal(I64);
  const applyXorShift = (shift: bigint): CodeWriter => code.tee(bits).get(bits).i64(shift).write(OP.i64ShrU, OP.i64Xor);
  for (const [shift, multiplier] of MIX_STEPS) applyXorShift(shift).i64(multiplier).write(OP.i64Mul);
  return applyXorShift(FINAL_SHIFT);
}

function advanceTrial(code: CodeWriter): CodeWriter {
  return loadTrial(code.i32(0), 1n).access(OP.i64Store, TRIAL_ADDRESS);
}

export function generateTrialLoop(trial: IrFunction, module: ModuleContext): CodeWriter {
  const code = new CodeWriter({ parameters: [I32, I32] });
  const [remaining, flag, stream, nextStream] = [0, 1, code.createLocal(I64), code.createLocal(I64)];
  generateTrialStream(code, 0n).set(nextStream).write(OP.loop, VOID).get(nextStream).set(stream);
  // The next trial's stream is hashed first, so that it is ready when this trial's last branch is mispredicted.
  generateTrialStream(code, 1n).set(nextStream);
  const [parameter] = trial.parameters;
  const generator = new FunctionGenerator(code, module, {
    stream,
    slot: undefined,
    parameters: new Map([[parameter!, flag]]),
  });
  generator.generateCall({ callee: trial, args: [readVariable(parameter!)], stream: [] }, undefined);
  advanceTrial(code).get(remaining).i32(1).write(OP.i32Sub).tee(remaining);
  return code.jump(OP.brIf, 0).write(OP.end);
}

/** Byte addresses. A queue holds the offsets of slots, and a tail is the address of a queue's first free cell. */
interface Queues {
  starts: number[];
  tails: number;
  /** Of the number of trials that are yet to start. */
  remaining: number;
}

/** Gives the slot a new trial, or branches to the enclosing block if none is left. */
function generateTrialStart(code: CodeWriter, slot: number, { remaining }: Queues, { state }: ModuleContext): void {
  code.i32(0).access(OP.i32Load, remaining).write(OP.i32Eqz).jump(OP.brIf, 0);
  code.i32(0).i32(0).access(OP.i32Load, remaining).i32(1).write(OP.i32Sub).access(OP.i32Store, remaining);
  generateTrialStream(code.get(slot), 0n).access(OP.i64Store, state.streamAddress);
  loadTrial(code.get(slot), 0n).access(OP.i64Store, state.trialAddress);
  advanceTrial(code);
}

/** It takes the program's argument, and returns whether any trial was waiting. */
function generateStageLoop(stage: Stage, index: number, queues: Queues, module: ModuleContext): CodeWriter {
  const code = new CodeWriter({ parameters: [I32], result: I32 });
  const createLocal = (): number => code.createLocal(I32);
  const [cursor, end, slot, tail, cell] = [createLocal(), createLocal(), createLocal(), createLocal(), createLocal()];
  const [start, ownTail] = [queues.starts[index]!, queues.tails + 4 * index];
  const stream = code.createLocal(I64);
  code.i32(0).i32(0).access(OP.i32Load, ownTail).tee(end).i32(start).tee(cursor).write(OP.i32Eq).jump(OP.brIf, 0);
  // A trial that returns to this stage is written behind the cursor.
  code.write(OP.drop).i32(0).i32(start).access(OP.i32Store, ownTail).write(OP.loop, VOID, OP.block, VOID);
  code.get(cursor).access(OP.i32Load, 0).set(slot);
  if (index === FIRST_STAGE) generateTrialStart(code, slot, queues, module);
  code.get(slot).access(OP.i64Load, module.state.streamAddress).set(stream);
  const { parameters } = stage.callee;
  const generator = new FunctionGenerator(code, module, {
    stream,
    slot,
    parameters: new Map(parameters.map((each) => [each, 0])),
  });
  generator.generateCall({ ...stage, args: parameters.map((each) => readVariable(each)) }, I32, stage.isForked);
  code.i32(2).write(OP.i32Shl).tee(tail).access(OP.i32Load, queues.tails).tee(cell);
  code.get(slot).access(OP.i32Store, 0).get(tail).get(cell).i32(4).write(OP.i32Add);
  code.access(OP.i32Store, queues.tails).write(OP.end);
  code.get(cursor).i32(4).write(OP.i32Add).tee(cursor).get(end).write(OP.i32LtU).jump(OP.brIf, 0);
  return code.write(OP.end).i32(1);
}

/** Returns the exported function, and then one for each stage. The first of those has the index `firstIndex`. */
export function generateStageLoops(stages: Stage[], firstIndex: number, module: ModuleContext): CodeWriter[] {
  const { image, state } = module;
  const queueSize = 4 * state.slotCount;
  const starts = stages.map(() => image.allocate(queueSize));
  const queues = { starts, tails: image.addWords(starts), remaining: image.allocate(4) };
  const slots = image.addWords(Array.from({ length: state.slotCount }, (_, slot) => slot * state.slotSize));

  const code = new CodeWriter({ parameters: [I32, I32] });
  const [trialCount, flag, first] = [0, 1, starts[FIRST_STAGE]!];
  code.i32(0).get(trialCount).access(OP.i32Store, queues.remaining);
  code.i32(first).i32(slots).i32(queueSize).extended(EXTENDED_OP.memoryCopy).write(0, 0);
  code.i32(4 * FIRST_STAGE).i32(first + queueSize);
  code.access(OP.i32Store, queues.tails).write(OP.loop, VOID).i32(0);
  for (const index of stages.keys())
    code
      .get(flag)
      .jump(OP.call, firstIndex + index)
      .write(OP.i32Or);
  code.jump(OP.brIf, 0).write(OP.end);
  return [code, ...stages.map((stage, index) => generateStageLoop(stage, index, queues, module))];
}
