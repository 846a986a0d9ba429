/** Generates the code of one function. */
import { summarizeAmount } from '../../compiler/ir/amounts.js';
import { type Expr, joinIntervals, toExpr, type Variable } from '../../compiler/ir/expression.js';
import {
  type Call,
  type Draw,
  getAssignedVariable,
  type IrFunction,
  type Label,
  type Statement,
  visitStatements,
} from '../../compiler/ir/program.js';
import { InputError } from '../../input/errors.js';
import { sampleAmount } from '../random/sampling.js';
import { DrawGenerator, type StreamLocal } from './draws.js';
import { type CodeWriter, EXTENDED_OP, F64, I32, I64, OP, SIMD_OP, type ValueType, VOID } from './encoding.js';
import { ExprGenerator, getNumberType } from './expressions.js';
import { CALL_HOST, type HostCall, type ModuleContext } from './module-context.js';
import { generateRank } from './rank.js';
import { generateTotal } from './totals.js';

/** Up to this many bytes of state are reset in line, which is quicker than `memory.copy`. */
const MAX_INLINE_RESET_SIZE = 1024;

/** A branch to one of these is taken about once in a trial or a loop. */
const EXITS: ReadonlySet<string | undefined> = new Set(['trap', 'return', 'break']);

/** The locals that hold a function's inputs. */
export interface InputLocals {
  stream: number;
  /** Absent if trials are played one at a time. */
  slot: number | undefined;
  parameters: Map<Variable, number>;
}

export class FunctionGenerator {
  private readonly exprs: ExprGenerator;
  private readonly draws: DrawGenerator;
  /** The enclosing blocks, the innermost last. A function's is the one that `return` leaves. */
  private readonly targets: (Label | IrFunction | null)[] = [];
  private current!: IrFunction;

  constructor(
    private readonly code: CodeWriter,
    private readonly module: ModuleContext,
    inputs: InputLocals,
  ) {
    this.exprs = new ExprGenerator(code, module.image, module.hasConstantsAsData);
    this.draws = new DrawGenerator(this.exprs, module.image);
    this.draws.stream = { local: inputs.stream, factor: 1n };
    [this.exprs.slotLocal, this.exprs.locals] = [inputs.slot, inputs.parameters];
  }

  generateFunction(owner: IrFunction): void {
    this.generateBody(owner, this.draws.stream, this.exprs.locals);
  }

  private getResultType(owner: IrFunction): ValueType | undefined {
    const interval = this.module.getResultInterval(owner);
    return interval && getNumberType(interval);
  }

  private generateBody(owner: IrFunction, stream: StreamLocal, locals: Map<Variable, number>): void {
    const { code, draws, exprs } = this;
    const outer = [this.current, draws.stream, exprs.locals] as const;
    [this.current, draws.stream, exprs.locals] = [owner, stream, locals];
    // Both arms of a select are computed, so a variable that one reads as an index must be in range even if unassigned.
    for (const statement of owner.body) {
      visitStatements(statement.blocks.flat(), (inner) => {
        const variable = getAssignedVariable(inner);
        if (
          variable &&
          !variable.isMutable &&
          (variable.low > 0 || variable.high < 0) &&
          getNumberType(variable) === I32
        )
          code.i32(variable.low).set(exprs.getLocal(variable));
      });
    }
    const type = this.getResultType(owner);
    this.withBlock(OP.block, type ?? VOID, owner, () => {
      this.generateBlock(owner.body);
      if (type) exprs.generate(toExpr(0), type);
    });
    [this.current, draws.stream, exprs.locals] = outer;
  }

  private withBlock(opcode: number, type: number, target: Label | IrFunction | null, generate: () => void): void {
    this.code.write(opcode, type);
    this.targets.push(target);
    generate();
    this.targets.pop();
    this.code.write(OP.end);
  }

  private jumpTo(target: Label | IrFunction): void {
    this.code.jump(OP.br, this.targets.length - 1 - this.targets.lastIndexOf(target));
  }

  private generateBlock(statements: Statement[]): void {
    const { length } = this.exprs.lookedUp;
    for (const statement of statements) this.generateStatement(statement);
    this.exprs.lookedUp.length = length;
  }

  /** Leaves the result on the stack, as `type`, or nothing if no type is given. */
  generateCall({ callee, args, stream }: Call, type: ValueType | undefined, isForked = false): void {
    const { code, draws, exprs } = this;
    const index = this.module.getFunctionIndex(callee);
    let factor = draws.generateStreamBase(stream);
    if (isForked || index !== undefined) {
      draws.completeStream(factor, isForked);
      factor = 1n;
    }
    for (const [position, arg] of args.entries()) exprs.generate(arg, getNumberType(callee.parameters[position]!));
    if (index !== undefined) {
      if (exprs.slotLocal !== undefined) code.get(exprs.slotLocal);
      code.jump(OP.call, index);
    } else {
      const locals = new Map(callee.parameters.map((each) => [each, code.createLocal(getNumberType(each))]));
      const streamLocal = code.createLocal(I64);
      for (const local of [streamLocal, ...locals.values()].toReversed()) code.set(local);
      this.generateBody(callee, { local: streamLocal, factor }, locals);
    }
    const resultType = this.getResultType(callee);
    if (resultType && type) exprs.convert(resultType, type);
    else if (resultType) code.write(OP.drop);
    else if (type) exprs.generate(toExpr(0), type);
  }

  /** Leaves an f64 on the stack. */
  private generateHostCall(args: Expr[], call: HostCall['call'], draw?: Draw): void {
    const { code, module } = this;
    const argumentAddress = module.image.allocate(8 * args.length);
    for (const [index, arg] of args.entries()) {
      code.i32(0);
      this.exprs.generate(arg, F64);
      code.access(OP.f64Store, argumentAddress + 8 * index);
    }
    code.i32(module.hostCalls.push({ argumentAddress, argumentCount: args.length, call }) - 1);
    if (draw) this.draws.generateDraw(draw);
    else code.i64(0n);
    code.write(OP.i32WrapI64).jump(OP.call, CALL_HOST);
  }

  /** Leaves the statement's value on the stack, as `type`. */
  private generateValue(statement: Statement, type: ValueType): void {
    const { draws, exprs } = this;
    const { args } = statement;
    let produced: ValueType = I32;
    if (statement.kind === 'set') {
      exprs.generate(args[0]!, type);
      return;
    }
    if (statement.kind === 'call') {
      this.generateCall(statement, type, statement.isForked);
      return;
    }
    if (statement.kind === 'pick') draws.generatePick(statement.draw, args[0]!);
    else if (statement.kind === 'roll' && statement.amounts.every((amount) => summarizeAmount(amount).isTabulated))
      draws.generateRoll(statement.amounts, args[0]!, statement.draw);
    else {
      produced = F64;
      if (statement.kind === 'compute') this.generateHostCall(args, statement.compute);
      else if (statement.kind === 'dynamicRoll')
        this.generateHostCall(args, (values, draw) => sampleAmount(statement.build(values), draw), statement.draw);
      else if (statement.kind === 'roll')
        this.generateHostCall(args, ([index], draw) => sampleAmount(statement.amounts[index!]!, draw), statement.draw);
    }
    exprs.convert(produced, type);
  }

  private generateReset(): void {
    const { exprs } = this;
    const { address, initialAddress, size } = this.module.state;
    if (size > MAX_INLINE_RESET_SIZE) {
      exprs.pushSlot().i32(address).write(OP.i32Add);
      this.code.i32(initialAddress).i32(size).extended(EXTENDED_OP.memoryCopy).write(0, 0);
      return;
    }
    for (let offset = 0; offset < size; offset += 16)
      exprs
        .pushSlot()
        .i32(0)
        .simd(SIMD_OP.load, initialAddress + offset)
        .simd(SIMD_OP.store, address + offset);
  }

  private generateSwitch({ args, blocks }: Statement): void {
    const { code } = this;
    const end = { id: -1 };
    const generateCases = (count: number): void => {
      if (count === 0) {
        this.exprs.generate(args[0]!, I32);
        code.write(OP.brTable).writeUnsigned(blocks.length - 1);
        for (const index of blocks.keys()) code.writeUnsigned(index);
        return;
      }
      this.withBlock(OP.block, VOID, null, () => generateCases(count - 1));
      this.generateBlock(blocks[count - 1]!);
      this.jumpTo(end);
    };
    this.withBlock(OP.block, VOID, end, () => generateCases(blocks.length));
  }

  private generateStatement(statement: Statement): void {
    const { code, draws, exprs, module } = this;
    const { image } = module;
    const variable = getAssignedVariable(statement);
    if (variable) {
      this.generateValue(statement, getNumberType(variable));
      exprs.setVariable(variable);
      return;
    }
    const [first, second] = statement.args as [Expr, Expr];
    const [body, otherwise] = statement.blocks as [Statement[], Statement[]];
    switch (statement.kind) {
      case 'store': {
        const offset = exprs.generateFieldAddress(statement.field, first);
        exprs.generate(second, I32);
        code.access(OP.i32Store, offset);
        return;
      }
      case 'count':
      case 'observe':
      case 'extreme':
        generateTotal(statement, exprs, module);
        return;
      case 'reset':
        this.generateReset();
        return;
      case 'call':
        this.generateCall(statement, undefined, statement.isForked);
        return;
      case 'rank': {
        const scores = joinIntervals(
          statement.entrants.map(({ callee }) => module.getResultInterval(callee) ?? toExpr(0)),
        );
        generateRank(statement, { exprs, draws, image, scores, generateCall: this.generateCall.bind(this) });
        return;
      }
      case 'if':
        exprs.generate(first, I32);
        if (statement.isRare || EXITS.has(body[0]?.kind)) code.hintBranch(false);
        this.withBlock(OP.if, VOID, null, () => {
          this.generateBlock(body);
          if (otherwise.length > 0) code.write(OP.else);
          this.generateBlock(otherwise);
        });
        return;
      case 'switch':
        this.generateSwitch(statement);
        return;
      case 'block':
        this.withBlock(OP.block, VOID, statement.label, () => this.generateBlock(body));
        return;
      case 'loop':
        this.withBlock(OP.block, VOID, statement.label, () =>
          this.withBlock(OP.loop, VOID, null, () => {
            this.generateBlock(body);
            code.jump(OP.br, 0);
          }),
        );
        return;
      case 'break':
        this.jumpTo(statement.label);
        return;
      case 'return': {
        const type = this.getResultType(this.current);
        if (type) exprs.generate(first ?? toExpr(0), type);
        this.jumpTo(this.current);
        return;
      }
      case 'trap':
        this.generateHostCall([], () => {
          throw new InputError(statement.error);
        });
        code.write(OP.unreachable);
        return;
    }
  }
}
