/** Executes a program one instruction at a time, up to each point where its caller must decide something. */
import { type Expr, type Field, IR_OPERATORS, type IrOperator } from '../../compiler/ir/expression.js';
import type { IrFunction, Program, Statement, StatementOf } from '../../compiler/ir/program.js';
import { type Bytecode, getBytecode } from './bytecode.js';

export interface Frame {
  bytecode: Bytecode;
  pc: number;
  variables: number[];
}

/** The statements that the machine does not execute itself. */
export type Interruption = StatementOf<'roll' | 'dynamicRoll' | 'pick' | 'rank' | 'checkpoint' | 'trap'>;

export interface Totals {
  count(counter: number, amount: number): void;
  observe(histogram: number, value: number): void;
}

/** The commonest operators are spelled out, because a call through the table is megamorphic. */
function applyOperator(operator: IrOperator, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '==':
      return a === b ? 1 : 0;
    case '!=':
      return a !== b ? 1 : 0;
    case '<':
      return a < b ? 1 : 0;
    case '>=':
      return a >= b ? 1 : 0;
    default:
      return IR_OPERATORS[operator](a, b) + 0;
  }
}

export class Machine {
  readonly memory: Int32Array;
  frames: Frame[] = [];
  /** Of the outermost function, once it has returned. */
  result = 0;
  instructionCount = 0;
  /** Of the operations in expressions. */
  operationCount = 0;
  /** For each address, the bit of the guard on it. An instruction that touches a guarded address does not run. */
  readonly guards: Uint8Array;
  activeGuards = 0;
  /** The guards that stopped the last instruction. */
  trippedGuards = 0;
  private variables: number[] = [];
  private readonly variablesByDepth: number[][] = [];
  private readonly initial: Int32Array;
  private readonly addresses = new Map<Field, number>();

  constructor(
    { fields }: Program,
    private readonly totals?: Totals,
  ) {
    let size = 0;
    for (const field of fields) {
      this.addresses.set(field, size);
      size += field.initial.length;
    }
    this.initial = Int32Array.from(fields.flatMap(({ initial }) => initial));
    this.memory = this.initial.slice();
    this.guards = new Uint8Array(size);
  }

  /** Undefined for a field that the program does not use. */
  getAddress(field: Field, index = 0): number | undefined {
    const address = this.addresses.get(field);
    return address === undefined ? undefined : address + index;
  }

  /** Abandons any execution, and gives every field its initial values. */
  reset(): void {
    this.frames = [];
    this.memory.set(this.initial);
  }

  /** The variables keep the values of the last frame at this depth. */
  pushFrame(bytecode: Bytecode, pc: number): Frame {
    this.variablesByDepth[this.frames.length] ??= [];
    const frame = { bytecode, pc, variables: this.variablesByDepth[this.frames.length]! };
    while (frame.variables.length < bytecode.owner.variableCount) frame.variables.push(0);
    this.frames.push(frame);
    return frame;
  }

  enter(callee: IrFunction, args: number[]): void {
    const { variables } = this.pushFrame(getBytecode(callee), 0);
    variables.fill(0, 0, callee.variableCount);
    for (let index = 0; index < callee.parameters.length; index++)
      variables[callee.parameters[index]!.id] = args[index]!;
  }

  /** In the innermost frame. */
  readonly read = (expr: Expr): number => {
    this.variables = this.frames.at(-1)!.variables;
    return this.evaluate(expr);
  };

  private evaluate(expr: Expr): number {
    const { args } = expr;
    switch (expr.kind) {
      case 'constant':
        return expr.low;
      case 'variable':
        return this.variables[expr.variable.id]!;
      case 'load': {
        const address = this.addresses.get(expr.field)! + this.evaluate(args[0]!);
        this.trippedGuards |= this.guards[address]! & this.activeGuards;
        return this.memory[address]!;
      }
      case 'lookup':
        return expr.values[this.evaluate(args[0]!) - args[0]!.low]!;
      case 'select':
        return this.evaluate(args[this.evaluate(args[0]!) ? 1 : 2]!);
      case 'operation': {
        this.operationCount++;
        const first = this.evaluate(args[0]!);
        // A short circuit keeps the exact solver from depending on what does not matter.
        if (expr.operator === (first ? 'or' : 'and')) return first;
        return applyOperator(expr.operator, first, args.length > 1 ? this.evaluate(args[1]!) : 0);
      }
    }
  }

  /** Goes past the current instruction, which has this value. */
  resume(value = 0): void {
    const frame = this.frames.at(-1)!;
    const { statement } = frame.bytecode.instructions[frame.pc++]!;
    if (statement && 'variable' in statement && statement.variable) frame.variables[statement.variable.id] = value;
  }

  /**
   * Runs until an interruption, which is returned, or until a guard trips or the frames above `depth` have returned.
   * `onCall` is told of each call before it is made.
   */
  run(depth = 0, onCall?: (call: StatementOf<'call'>) => void): Interruption | undefined {
    this.trippedGuards = 0;
    while (this.frames.length > depth) {
      const frame = this.frames.at(-1)!;
      const { statement, targets } = frame.bytecode.instructions[frame.pc]!;
      this.instructionCount++;
      if (!statement) {
        frame.pc = targets[0]!;
        continue;
      }
      this.variables = frame.variables;
      const { args } = statement;
      const first = args.length > 0 ? this.evaluate(args[0]!) : 0;
      let second = 0;
      for (let index = args.length - 1; index > 0; index--) second = this.evaluate(args[index]!);
      if (statement.kind === 'store')
        this.trippedGuards |= this.guards[this.addresses.get(statement.field)! + first]! & this.activeGuards;
      if (this.trippedGuards !== 0) return undefined;
      if (targets.length > 0) frame.pc = targets[first]!;
      else if (statement.kind === 'call') {
        onCall?.(statement);
        this.enter(
          statement.callee,
          args.map((arg) => this.evaluate(arg)),
        );
      } else if (statement.kind === 'return') {
        this.frames.pop();
        this.result = first;
        if (this.frames.length > depth) this.resume(first);
      } else if (this.execute(statement, first, second)) frame.pc++;
      else return statement as Interruption;
    }
    return undefined;
  }

  /** Returns false for an interruption. */
  private execute(statement: Statement, first: number, second: number): boolean {
    switch (statement.kind) {
      case 'set':
        this.variables[statement.variable.id] = first;
        return true;
      case 'store':
        this.memory[this.addresses.get(statement.field)! + first] = second;
        return true;
      case 'compute':
        this.variables[statement.variable.id] = statement.compute(statement.args.map(this.read));
        return true;
      case 'count':
        if (second !== 0) this.totals?.count(first, second);
        return true;
      case 'observe':
        this.totals?.observe(statement.histogram, first);
        return true;
      case 'reset':
        this.memory.set(this.initial);
        return true;
      case 'trace':
        statement.report(this.read);
        return true;
      default:
        return statement.kind === 'extreme';
    }
  }
}
