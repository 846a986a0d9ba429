/** What the generators of one module's functions share. */
import type { Interval } from '../../compiler/ir/expression.js';
import type { IrFunction } from '../../compiler/ir/program.js';
import { F64, I32, type Signature } from './encoding.js';
import type { StateLayout } from './layout.js';
import type { MemoryImage } from './memory.js';

/** JavaScript that generated code calls, for what is rare. It reads its arguments from memory. */
export interface HostCall {
  argumentAddress: number;
  argumentCount: number;
  call(args: number[], draw: number): number;
}

/**
 * `call` calls `hostCalls[index]` with a draw. `observe` adds a value to a histogram that has no cell for it. `sort`
 * takes the address, the count and the size in bytes of signed integers, and sorts them in place.
 */
export const IMPORTS: [string, Signature][] = [
  ['call', { parameters: [I32, I32], result: F64 }],
  ['observe', { parameters: [I32, F64] }],
  ['sort', { parameters: [I32, I32, I32] }],
];
export const [CALL_HOST, OBSERVE, SORT] = IMPORTS.keys() as unknown as [number, number, number];

export interface ModuleContext {
  image: MemoryImage;
  hostCalls: HostCall[];
  hasConstantsAsData: boolean;
  state: StateLayout;
  /** Undefined for a function that is inlined. */
  getFunctionIndex(callee: IrFunction): number | undefined;
  /** Undefined for a function that returns nothing. */
  getResultInterval(callee: IrFunction): Interval | undefined;
}
