/** Generates code for expressions. A node is computed as an i32 where its interval allows, and otherwise as an f64. */
import type { Expr, Field, Interval, IrOperator, Variable } from '../../compiler/ir/expression.js';
import { isIntegerOffset } from '../../compiler/ir/fold.js';
import { type CodeWriter, EXTENDED_OP, F64, I32, I64, OP, type ValueType } from './encoding.js';
import type { MemoryImage } from './memory.js';

export type NumberType = typeof I32 | typeof F64;

/** The opcode on i32 operands, if there is one, and on f64 operands. */
const OPCODES: Partial<Record<IrOperator, [number | undefined, number | undefined]>> = {
  '+': [OP.i32Add, OP.f64Add],
  '-': [OP.i32Sub, OP.f64Sub],
  '*': [OP.i32Mul, OP.f64Mul],
  '/': [undefined, OP.f64Div],
  '<': [OP.i32LtS, OP.f64Lt],
  '<=': [OP.i32LeS, OP.f64Le],
  '>': [OP.i32GtS, OP.f64Gt],
  '>=': [OP.i32GeS, OP.f64Ge],
  '==': [OP.i32Eq, OP.f64Eq],
  '!=': [OP.i32Ne, OP.f64Ne],
  and: [OP.i32And, undefined],
  or: [OP.i32Or, undefined],
  min: [undefined, OP.f64Min],
  max: [undefined, OP.f64Max],
  negate: [undefined, OP.f64Neg],
  floor: [undefined, OP.f64Floor],
  ceil: [undefined, OP.f64Ceil],
  abs: [undefined, OP.f64Abs],
};

export function getNumberType({ low, high, isInteger }: Interval): NumberType {
  return isInteger && low >= -(2 ** 31) && high < 2 ** 31 ? I32 : F64;
}

export class ExprGenerator {
  /** Of the function being generated, or of the call being inlined. */
  locals = new Map<Variable, number>();
  /** The local that holds the offset of the current trial's state, if several trials are in flight. */
  slotLocal: number | undefined;
  /** The lookups made on every path to this point, which V8 would load again. `index` and `value` are locals. */
  readonly lookedUp: { base: number; index: number; value: number }[] = [];
  private readonly freeLocals = new Map<ValueType, number[]>();

  /** With `hasConstantsAsData`, programs that differ only in their numbers give the same code. */
  constructor(
    readonly code: CodeWriter,
    private readonly image: MemoryImage,
    private readonly hasConstantsAsData: boolean,
  ) {}

  getLocal(variable: Variable): number {
    return this.locals.getOrInsertComputed(variable, () => this.code.createLocal(getNumberType(variable)));
  }

  /** Pops the variable's value. A select may have read it earlier, in an arm that was discarded. */
  setVariable(variable: Variable): void {
    const local = this.getLocal(variable);
    for (const entry of this.lookedUp) if (entry.index === local) entry.index = -1;
    this.code.set(local);
  }

  /** A local that is free again after `use`. */
  withLocal(type: ValueType, use: (local: number) => void): void {
    const free = this.freeLocals.getOrInsert(type, []);
    const local = free.pop() ?? this.code.createLocal(type);
    use(local);
    free.push(local);
  }

  convert(from: ValueType, to: ValueType): void {
    if (from === to) return;
    if (from === I32) this.code.write(to === F64 ? OP.f64ConvertI32S : OP.i64ExtendI32S);
    else this.code.extended(to === I32 ? EXTENDED_OP.i32TruncSatF64S : EXTENDED_OP.i64TruncSatF64S);
  }

  generate(expr: Expr, type: ValueType = getNumberType(expr)): void {
    if (type === I64 && getNumberType(expr) === I32 && expr.low >= 0) {
      this.generate(expr, I32);
      this.code.write(OP.i64ExtendI32U);
    } else this.convert(this.generateNode(expr), type);
  }

  generateConstant(value: number): void {
    if (this.hasConstantsAsData && Math.abs(value) > 1)
      this.code.i32(0).access(OP.i32Load, this.image.addWords([value]));
    else this.code.i32(value);
  }

  /** Leaves an address on the stack, and returns the static offset that makes it that of `base[index]`. */
  generateAddress(base: number, index: Expr, itemSize: number): number {
    const { code } = this;
    if (index.kind === 'constant') {
      code.i32(0);
      return base + itemSize * index.low;
    }
    const [inner, addend] = index.args;
    if (isIntegerOffset(index) && inner!.low >= 0 && base + itemSize * addend!.low >= 0)
      return this.generateAddress(base + itemSize * addend!.low, inner!, itemSize);
    if (index.kind === 'lookup') {
      // The table holds the offsets in bytes, which saves a shift.
      this.generateLookup(
        index.args[0]!,
        index.values.map((value) => base + itemSize * value),
        I32,
      );
      return 0;
    }
    this.generate(index, I32);
    code.i32(Math.log2(itemSize)).write(OP.i32Shl);
    if (base >= 0 && index.low >= 0) return base;
    code.i32(base).write(OP.i32Add);
    return 0;
  }

  /** As `generateAddress`, for a cell of the current trial's state or of a field that never changes. */
  generateFieldAddress(field: Field, index: Expr): number {
    const offset = this.generateAddress(this.image.fieldAddresses.get(field)!, index, 4);
    if (this.slotLocal !== undefined && this.image.changingFields.has(field)) this.pushSlot().write(OP.i32Add);
    return offset;
  }

  /** Pushes the offset of the current trial's state from that of the first slot. */
  pushSlot(): CodeWriter {
    return this.slotLocal === undefined ? this.code.i32(0) : this.code.get(this.slotLocal);
  }

  private generateLookup(index: Expr, values: number[], type: NumberType): void {
    const itemSize = type === I32 ? 4 : 8;
    const base =
      (this.hasConstantsAsData && type === I32
        ? this.image.addWords(values)
        : this.image.addTable(values, type === I32)) -
      itemSize * index.low;
    const key = index.kind === 'variable' && !this.hasConstantsAsData && this.getLocal(index.variable);
    const known = index.isStable && this.lookedUp.findLast((entry) => entry.index === key && entry.base === base);
    if (known) {
      this.code.get(known.value);
      return;
    }
    const offset = this.generateAddress(base, index, itemSize);
    this.code.access(type === I32 ? OP.i32Load : OP.f64Load, offset);
    if (key === false) return;
    const value = this.code.createLocal(type);
    this.lookedUp.push({ base, index: key, value });
    this.code.tee(value);
  }

  /** Returns the type that it leaves on the stack. */
  private generateNode(expr: Expr): NumberType {
    const { code } = this;
    const type = getNumberType(expr);
    const [first, second, third] = expr.args as [Expr, Expr, Expr];
    switch (expr.kind) {
      case 'constant':
        if (type === I32) this.generateConstant(expr.low);
        else code.f64(expr.low);
        return type;
      case 'variable':
        code.get(this.getLocal(expr.variable));
        return getNumberType(expr.variable);
      case 'load':
        code.access(OP.i32Load, this.generateFieldAddress(expr.field, first));
        return I32;
      case 'lookup':
        this.generateLookup(first, expr.values, type);
        return type;
      case 'select':
        this.generate(second, type);
        this.generate(third, type);
        this.generate(first, I32);
        code.write(OP.select);
        return type;
      case 'operation':
        return this.generateIntegerOperation(expr) ? I32 : this.generateFloatOperation(expr);
    }
  }

  /** Computes each operand once, and then lets `use` push them as often as it needs. */
  private withOperands([a, b]: Expr[], type: NumberType, use: (first: number, second: number) => void): void {
    this.generate(a!, type);
    this.generate(b!, type);
    this.withLocal(type, (first) =>
      this.withLocal(type, (second) => {
        this.code.set(second).set(first);
        use(first, second);
      }),
    );
  }

  /** Returns false, having generated nothing, if the operation needs floating point. */
  private generateIntegerOperation(expr: Expr & { kind: 'operation' }): boolean {
    const { code } = this;
    const isFloorDivision =
      expr.operator === 'floor' && expr.args[0]!.kind === 'operation' && expr.args[0]!.operator === '/';
    const args = isFloorDivision ? expr.args[0]!.args : expr.args;
    if (![expr, ...args].every((each) => getNumberType(each) === I32)) return false;
    const [a, b] = args as [Expr, Expr];
    const opcode = OPCODES[expr.operator]?.[0];
    if (opcode !== undefined) {
      for (const arg of args) this.generate(arg, I32);
      code.write(opcode);
    } else if (expr.operator === 'min' || expr.operator === 'max') {
      const comparison = expr.operator === 'min' ? OP.i32LtS : OP.i32GtS;
      this.withOperands(args, I32, (x, y) => code.get(x).get(y).get(x).get(y).write(comparison, OP.select));
    } else if (expr.operator === 'negate') {
      code.i32(0);
      this.generate(a, I32);
      code.write(OP.i32Sub);
    } else {
      if (!(isFloorDivision || expr.operator === '%') || b.kind !== 'constant' || b.low <= 0) return false;
      const shift = Math.log2(b.low);
      if (a.low < 0 && !Number.isInteger(shift)) return false;
      this.generate(a, I32);
      if (isFloorDivision && Number.isInteger(shift)) code.i32(shift).write(OP.i32ShrS);
      else if (Number.isInteger(shift)) code.i32(b.low - 1).write(OP.i32And);
      else code.i32(b.low).write(isFloorDivision ? OP.i32DivU : OP.i32RemU);
    }
    return true;
  }

  private generateFloatOperation({ operator, args }: Expr & { kind: 'operation' }): NumberType {
    const { code } = this;
    if (operator === '%' || operator === 'remainder') {
      const rounding = operator === '%' ? OP.f64Floor : OP.f64Trunc;
      this.withOperands(args, F64, (x, y) =>
        code.get(x).get(y).get(x).get(y).write(OP.f64Div, rounding, OP.f64Mul, OP.f64Sub),
      );
      return F64;
    }
    for (const arg of args) this.generate(arg, F64);
    const opcode = OPCODES[operator]![1]!;
    code.write(opcode);
    return opcode <= OP.f64Ge ? I32 : F64;
  }
}
