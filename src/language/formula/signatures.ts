/** The static description of each operator and function, which the linker and every lint pass read. */
import { COMPARISONS } from '../dice/operators.js';

/** How an argument, or a whole formula, is used. */
export type ValueUse =
  /** A number or dice, which stay unrolled. */
  | 'amount'
  /** An amount that must not be a named roll, because the function reads its dice. */
  | 'dice'
  /** A number, or dice that are rolled at once. */
  | 'rolled'
  /** The same, compared with 0. */
  | 'test'
  /** A number with no dice in it. */
  | 'number'
  | 'word'
  | 'list'
  /** A word, or a number that is rolled at once. */
  | 'single'
  | 'any'
  /** It becomes the result, so it is used as the call is. */
  | 'result';

export interface Signature {
  parameters: ValueUse[];
  /** Set if the one parameter repeats: the minimum number of arguments. */
  minArgumentCount?: number;
  /** By default the result is dice if any argument is. */
  returns?: 'number' | 'list';
  /** The first argument decides whether the others are evaluated. */
  shortCircuits?: boolean;
  /** It reads other creatures or rolls dice, so a stat cannot use it. */
  needsFight?: boolean;
}

const GROUPS: [names: readonly string[], Signature][] = [
  [['if'], { parameters: ['test', 'result', 'result'], shortCircuits: true }],
  [['and', 'or'], { parameters: ['test', 'test'], returns: 'number', shortCircuits: true }],
  [['not'], { parameters: ['test'], returns: 'number' }],
  [['in'], { parameters: ['single', 'list'], returns: 'number' }],
  [['list'], { parameters: ['any'], minArgumentCount: 0, returns: 'list' }],
  [['union'], { parameters: ['list', 'list'], returns: 'list' }],
  [['+', '-', '*', '/', '%', 'remainder', ...COMPARISONS], { parameters: ['amount', 'amount'] }],
  // Overrides two entries of the line above, because words can be tested for equality.
  [['==', '!='], { parameters: ['any', 'any'] }],
  [['negate', 'floor', 'ceil', 'abs', 'each_attack'], { parameters: ['amount'] }],
  [['min', 'max'], { parameters: ['amount'], minArgumentCount: 1 }],
  [['repeat', 'highest', 'lowest', 'highest_dice', 'lowest_dice'], { parameters: ['rolled', 'dice'] }],
  [['explode', 'dice_of'], { parameters: ['dice'] }],
  [['maximum', 'minimum', 'average', 'flat_of'], { parameters: ['dice'], returns: 'number' }],
  [['count_foes', 'count_allies'], { parameters: ['test'], returns: 'number', needsFight: true }],
  [['immune'], { parameters: ['word'], returns: 'number', needsFight: true }],
  [['pool'], { parameters: ['rolled'], returns: 'number', needsFight: true }],
  [['nth_highest', 'nth_lowest', 'cancel'], { parameters: ['rolled', 'rolled'], returns: 'number', needsFight: true }],
  [['count_faces', 'reroll'], { parameters: ['rolled', 'rolled', 'rolled'], returns: 'number', needsFight: true }],
];

export const SIGNATURES: ReadonlyMap<string, Signature> = new Map(
  GROUPS.flatMap(([names, signature]) => names.map((name) => [name, signature])),
);

export function getArgumentUse(functionName: string, index: number): ValueUse {
  const { parameters } = SIGNATURES.get(functionName)!;
  return parameters[index] ?? parameters[0]!;
}
