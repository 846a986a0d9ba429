/** Turns a program into a WebAssembly module and the memory that it runs in. */
import { type Interval, joinIntervals } from '../../compiler/ir/expression.js';
import { copyProgram, getCalls, type IrFunction, type Program, visitStatements } from '../../compiler/ir/program.js';
import { eliminateDeadCode } from '../../compiler/passes/dead-code.js';
import { forwardLoads } from '../../compiler/passes/forward-loads.js';
import { convertIfs } from '../../compiler/passes/if-conversion.js';
import { splitIntoStages } from '../../compiler/passes/stages.js';
import { tabulateExpressions } from '../../compiler/passes/tabulate.js';
import { CodeWriter, encodeModule, I32, I64, type ValueType } from './encoding.js';
import { getNumberType } from './expressions.js';
import { layOutMemory } from './layout.js';
import { MemoryImage } from './memory.js';
import { type HostCall, IMPORTS, type ModuleContext } from './module-context.js';
import { generateStageLoops, generateTrialLoop } from './scheduler.js';
import { FunctionGenerator } from './statements.js';

/** `run(trialCount, flag)` plays trials from the index in memory on, and leaves the next index there. */
export interface GeneratedModule {
  bytes: Uint8Array<ArrayBuffer>;
  /** The bytes as text. */
  id: string;
  image: MemoryImage;
  hostCalls: HostCall[];
}

/** In statements. Small functions are inlined everywhere, and others at their only call while the caller stays modest. */
const MAX_SMALL_SIZE = 4;
const MAX_INLINED_SIZE = 250;

interface FunctionSummary {
  size: number;
  callCount: number;
  callees: IrFunction[];
  results: Interval[];
}

/** Of `entries` and every function that they can reach. */
function summarizeFunctions(entries: IrFunction[]): Map<IrFunction, FunctionSummary> {
  const summaries = new Map<IrFunction, FunctionSummary>();
  const getSummary = (owner: IrFunction): FunctionSummary =>
    summaries.getOrInsertComputed(owner, () => ({ size: 0, callCount: 0, callees: [], results: [] }));
  entries.forEach(getSummary);
  for (const [owner, summary] of summaries) {
    visitStatements(owner.body, (statement) => {
      summary.size++;
      if (statement.kind === 'return') summary.results.push(...statement.args);
      for (const { callee } of getCalls(statement)) {
        summary.callees.push(callee);
        getSummary(callee).callCount++;
      }
    });
  }
  return summaries;
}

/** A function in a cycle that is reached from outside it has two calls, so inlining always ends. */
function chooseInlined(entries: IrFunction[], summaries: Map<IrFunction, FunctionSummary>): Set<IrFunction> {
  const inlined = new Set<IrFunction>();
  const sizes = new Map<IrFunction, number>();
  const measureSize = (owner: IrFunction): number => {
    if (sizes.has(owner)) return sizes.get(owner)!;
    sizes.set(owner, Infinity);
    let { size } = summaries.get(owner)!;
    for (const callee of summaries.get(owner)!.callees) {
      const calleeSize = measureSize(callee);
      const { callCount, callees } = summaries.get(callee)!;
      const isSmall = calleeSize <= MAX_SMALL_SIZE && callees.length === 0;
      if (!isSmall && (callCount > 1 || size + calleeSize > MAX_INLINED_SIZE)) continue;
      inlined.add(callee);
      size += calleeSize;
    }
    sizes.set(owner, size);
    return size;
  };
  entries.forEach(measureSize);
  return inlined;
}

/** These passes take time, and the sizes of their tables would keep programs from sharing a module. */
function specializeProgram(source: Program): Program {
  const program = copyProgram(source);
  forwardLoads(program);
  for (const owner of program.functions) tabulateExpressions(owner);
  // V8 keeps a load whose value is unused, because it might trap.
  return eliminateDeadCode(program);
}

/** With `hasConstantsAsData` it is quick to generate, and can be shared. Otherwise it is optimized for a long run. */
export function generateModule(source: Program, hasConstantsAsData: boolean): GeneratedModule {
  const program = hasConstantsAsData ? copyProgram(source) : specializeProgram(source);
  for (const owner of program.functions) convertIfs(owner);
  const stages = hasConstantsAsData ? undefined : splitIntoStages(program);
  const entries = stages?.map(({ callee }) => callee) ?? [program.functions[0]!];
  const summaries = summarizeFunctions(entries);
  // V8 cannot replace a running function by its optimized form, so a short run calls its trial from the outermost loop.
  const inlined = chooseInlined(entries, summaries).union(new Set(hasConstantsAsData ? [] : entries));
  const generated = [...summaries.keys()].filter((owner) => !inlined.has(owner));
  const firstIndex = IMPORTS.length + 1 + (stages?.length ?? 0);
  const image = new MemoryImage();
  const module: ModuleContext = {
    image,
    hostCalls: [],
    hasConstantsAsData,
    state: layOutMemory(program, image, stages !== undefined),
    getFunctionIndex: (callee) => (inlined.has(callee) ? undefined : firstIndex + generated.indexOf(callee)),
    getResultInterval(callee) {
      const { results } = summaries.get(callee)!;
      return results.length > 0 ? joinIntervals(results) : undefined;
    },
  };
  const functions = generated.map((owner) => {
    const result = module.getResultInterval(owner);
    const types: ValueType[] = [I64, ...owner.parameters.map(getNumberType)];
    const code = new CodeWriter({
      parameters: stages ? [...types, I32] : types,
      result: result && getNumberType(result),
    });
    const parameters = new Map(owner.parameters.map((parameter, index) => [parameter, index + 1]));
    new FunctionGenerator(code, module, { stream: 0, slot: stages && types.length, parameters }).generateFunction(
      owner,
    );
    return code;
  });
  const loops = stages
    ? generateStageLoops(stages, IMPORTS.length + 1, module)
    : [generateTrialLoop(entries[0]!, module)];
  const bytes = encodeModule(IMPORTS, [...loops, ...functions]);
  return { bytes, id: bytes.toBase64(), image, hostCalls: module.hostCalls };
}
