/** The binary format of WebAssembly, as far as generated code needs it. Only numbers pass through here. */

export const I32 = 0x7f;
export const I64 = 0x7e;
export const F64 = 0x7c;
export const V128 = 0x7b;
export const VOID = 0x40;
export type ValueType = typeof I32 | typeof I64 | typeof F64 | typeof V128;

// biome-ignore format: a table of opcodes
export const OP = {
  unreachable: 0x00, block: 0x02, loop: 0x03, if: 0x04, else: 0x05, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e,
  return: 0x0f, call: 0x10, drop: 0x1a, select: 0x1b, localGet: 0x20, localSet: 0x21, localTee: 0x22,
  i32Load: 0x28, i64Load: 0x29, f64Load: 0x2b, i32Load16U: 0x2f, i32Store: 0x36, i64Store: 0x37, f64Store: 0x39,
  i32Const: 0x41, i64Const: 0x42, f64Const: 0x44,
  i32Eqz: 0x45, i32Eq: 0x46, i32Ne: 0x47, i32LtS: 0x48, i32LtU: 0x49, i32GtS: 0x4a, i32GtU: 0x4b, i32LeS: 0x4c,
  i32GeS: 0x4e, i32GeU: 0x4f, i64LtS: 0x53,
  f64Eq: 0x61, f64Ne: 0x62, f64Lt: 0x63, f64Gt: 0x64, f64Le: 0x65, f64Ge: 0x66,
  i32Add: 0x6a, i32Sub: 0x6b, i32Mul: 0x6c, i32DivU: 0x6e, i32RemU: 0x70, i32And: 0x71, i32Or: 0x72, i32Xor: 0x73,
  i32Shl: 0x74, i32ShrS: 0x75, i32ShrU: 0x76,
  i64Add: 0x7c, i64Sub: 0x7d, i64Mul: 0x7e, i64And: 0x83, i64Or: 0x84, i64Xor: 0x85, i64Shl: 0x86, i64ShrS: 0x87, i64ShrU: 0x88,
  f64Abs: 0x99, f64Neg: 0x9a, f64Ceil: 0x9b, f64Floor: 0x9c, f64Trunc: 0x9d, f64Add: 0xa0, f64Sub: 0xa1, f64Mul: 0xa2,
  f64Div: 0xa3, f64Min: 0xa4, f64Max: 0xa5,
  i32WrapI64: 0xa7, i64ExtendI32S: 0xac, i64ExtendI32U: 0xad, f64ConvertI32S: 0xb7, f64ConvertI64S: 0xb9,
} as const;

/** Opcodes after the prefix 0xfc. */
export const EXTENDED_OP = { i32TruncSatF64S: 2, i64TruncSatF64S: 6, memoryCopy: 10 } as const;

// biome-ignore format: a table of opcodes
/** Opcodes after the prefix 0xfd. */
export const SIMD_OP = {
  load: 0, load32Splat: 9, load64Splat: 10, store: 11, i32x4ExtractLane: 27, i32x4GtS: 59, xor: 81, i32x4Sub: 177,
  i64x2Sub: 209, i64x2GtS: 217,
} as const;

export interface Signature {
  parameters: ValueType[];
  result?: ValueType | undefined;
}

const FLOAT_VIEW = new DataView(new ArrayBuffer(8));

/** A growing sequence of bytes. */
export class ByteWriter {
  readonly bytes: number[] = [];

  write(...bytes: number[]): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  append({ bytes }: ByteWriter): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  /** Unsigned LEB128. */
  writeUnsigned(value: number): this {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    this.bytes.push(rest);
    return this;
  }

  /** Signed LEB128. */
  writeSigned(value: number): this {
    let rest = value | 0;
    for (; rest < -0x40 || rest >= 0x40; rest >>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    this.bytes.push(rest & 0x7f);
    return this;
  }

  writeSigned64(value: bigint): this {
    let rest = BigInt.asIntN(64, value);
    for (; rest < -0x8000000n || rest >= 0x8000000n; rest >>= 28n) {
      const low = Number(BigInt.asUintN(28, rest));
      for (let shift = 0; shift < 28; shift += 7) this.bytes.push(((low >> shift) & 0x7f) | 0x80);
    }
    return this.writeSigned(Number(rest));
  }

  writeFloat(value: number): this {
    FLOAT_VIEW.setFloat64(0, value, true);
    for (let index = 0; index < 8; index++) this.bytes.push(FLOAT_VIEW.getUint8(index));
    return this;
  }

  writeVector<Item>(items: Item[], writeItem: (item: Item, index: number) => unknown): this {
    this.writeUnsigned(items.length);
    items.forEach(writeItem);
    return this;
  }

  /** Writes the length of `content`, and then it. */
  writeSized(content: ByteWriter): this {
    return this.writeUnsigned(content.bytes.length).append(content);
  }
}

/** The instructions and locals of one function. */
export class CodeWriter extends ByteWriter {
  readonly locals: ValueType[] = [];
  /** The offset of each `if` whose likely condition is known, and that condition. */
  readonly branchHints: [number, number][] = [];

  constructor(readonly signature: Signature) {
    super();
  }

  createLocal(type: ValueType): number {
    return this.signature.parameters.length + this.locals.push(type) - 1;
  }

  get(local: number): this {
    return this.write(OP.localGet).writeUnsigned(local);
  }

  set(local: number): this {
    return this.write(OP.localSet).writeUnsigned(local);
  }

  tee(local: number): this {
    return this.write(OP.localTee).writeUnsigned(local);
  }

  i32(value: number): this {
    return this.write(OP.i32Const).writeSigned(value);
  }

  i64(value: bigint): this {
    return this.write(OP.i64Const).writeSigned64(value);
  }

  f64(value: number): this {
    return this.write(OP.f64Const).writeFloat(value);
  }

  /** A load or a store at a static offset from the address on the stack. */
  access(opcode: number, offset: number): this {
    return this.write(opcode, 0).writeUnsigned(offset);
  }

  simd(opcode: number, offset?: number): this {
    this.write(0xfd).writeUnsigned(opcode);
    return offset === undefined ? this : this.write(0).writeUnsigned(offset);
  }

  extended(opcode: number): this {
    return this.write(0xfc, opcode);
  }

  /** For the next instruction, an `if`. V8 moves an unlikely arm out of line, and spills registers only there. */
  hintBranch(isLikely: boolean): this {
    this.branchHints.push([this.bytes.length, Number(isLikely)]);
    return this;
  }

  /** A branch or a call. */
  jump(opcode: number, target: number): this {
    return this.write(opcode).writeUnsigned(target);
  }
}

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { custom: 0, type: 1, import: 2, function: 3, export: 7, code: 10 } as const;

function writeName(writer: ByteWriter, name: string): ByteWriter {
  return writer.writeVector([...name], (letter) => writer.write(letter.charCodeAt(0)));
}

/** A module that imports `host.memory` and `imports`, and exports the first of `functions` as `run`. */
export function encodeModule(imports: [string, Signature][], functions: CodeWriter[]): Uint8Array<ArrayBuffer> {
  const output = new ByteWriter().write(...HEADER);
  const writeSection = <Item>(
    id: number,
    items: Item[],
    writeItem: (to: ByteWriter, item: Item, index: number) => unknown,
  ): void => {
    const section = new ByteWriter();
    output.write(id).writeSized(section.writeVector(items, (item, index) => writeItem(section, item, index)));
  };
  const signatures = [...imports.map(([, signature]) => signature), ...functions.map(({ signature }) => signature)];
  writeSection(SECTION.type, signatures, (to, { parameters, result }) =>
    to.write(0x60, parameters.length, ...parameters, ...(result ? [1, result] : [0])),
  );
  writeSection(SECTION.import, [...imports.map(([name]) => name), 'memory'], (to, name, index) => {
    writeName(writeName(to, 'host'), name).write(...(index < imports.length ? [0, index] : [2, 0, 1]));
  });
  writeSection(SECTION.function, functions, (to, _, index) => to.writeUnsigned(imports.length + index));
  writeSection(SECTION.export, ['run'], (to, name) => writeName(to, name).write(0, imports.length));
  const declarations = functions.map(({ locals }) => {
    const to = new ByteWriter();
    return to.writeVector(locals, (type) => to.write(1, type));
  });
  const hints = writeName(new ByteWriter(), 'metadata.code.branch_hint');
  hints.writeVector(functions, ({ branchHints }, index) =>
    hints
      .writeUnsigned(imports.length + index)
      .writeVector(branchHints, ([offset, hint]) =>
        hints.writeUnsigned(declarations[index]!.bytes.length + offset).write(1, hint),
      ),
  );
  output.write(SECTION.custom).writeSized(hints);
  writeSection(SECTION.code, functions, (to, code, index) =>
    to.writeSized(declarations[index]!.append(code).write(OP.end)),
  );
  return new Uint8Array(output.bytes);
}
