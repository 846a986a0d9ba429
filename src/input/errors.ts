/** Where something was written. `file` may also be a flag, such as `--set`. */
export interface SourceLocation {
  file: string;
  line?: number;
  column?: number;
  /** The column just past the word or value, if it ends on `line`. */
  endColumn?: number;
}

/** Plain data, so that a worker thread can post it. */
export interface ErrorDetails {
  /** Identifies the kind of error, such as `unknown-stat`. Code tests this, never the text of `cause`. */
  code: string;
  /** The values that `cause` mentions, by name. */
  parameters?: Record<string, string | number | boolean | readonly string[]>;
  cause: string;
  at?: SourceLocation | undefined;
  fix?: string | undefined;
  /** Set when a creature lacks a stat that the rule needs, as opposed to a mistake in a file. */
  missing?: string | undefined;
  /** Set when a stat block or a row could not be read: the name of its creature. */
  creature?: string | undefined;
}

export function formatLocation({ file, line, column }: SourceLocation): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

function formatErrorDetails({ at, cause, fix }: ErrorDetails): string {
  return `${at ? `${formatLocation(at)}: ` : ''}${cause}${fix ? `\n  ${fix}` : ''}`;
}

/** An error that the user can correct. The command line prints its message and exits with status 2. */
export class InputError extends Error {
  override name = 'InputError';
  /** Every independent error that was found. `fault` is the first. */
  readonly faults: ErrorDetails[];

  constructor(
    readonly fault: ErrorDetails,
    otherFaults: ErrorDetails[] = [],
  ) {
    super([fault, ...otherFaults].map(formatErrorDetails).join('\n'));
    this.faults = [fault, ...otherFaults];
  }
}

/** Gives the location `at` to an error of `compute` that has none. */
export function locateErrors<Result>(at: SourceLocation | undefined, compute: () => Result): Result {
  return rewriteErrors(compute, (faults) => faults.map((fault) => ({ ...fault, at: fault.at ?? at })));
}

export function throwInputError(details: ErrorDetails): never {
  throw new InputError(details);
}

/** Bounds the output and the work for a file that is wrong throughout. */
const MAX_ERROR_COUNT = 100;

/** Accumulates independent errors, without duplicates, so that they are reported together. */
export class ErrorCollector {
  private readonly faults = new Map<string, ErrorDetails>();

  /** Throws once the collector is full. */
  add(details: ErrorDetails): void {
    if (this.faults.size >= MAX_ERROR_COUNT) this.throwIfAny();
    this.faults.set(formatErrorDetails(details), details);
  }

  /** The result of `work`, or undefined after recording the errors that it throws. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const fault of error.faults) this.add(fault);
      return undefined;
    }
  }

  throwIfAny(): void {
    const [first, ...others] = this.faults.values();
    if (first) throw new InputError(first, others);
  }
}

/** Like `map`, but continues after an `InputError`, and then throws one that holds them all. */
export function mapCollectingErrors<Item, Result>(
  items: Iterable<Item>,
  callback: (item: Item, index: number) => Result,
): Result[] {
  const errors = new ErrorCollector();
  const results = Array.from(items, (item, index) => errors.attempt(() => callback(item, index)) as Result);
  errors.throwIfAny();
  return results;
}

/** Runs `work`, and rethrows its `InputError` with the non-empty list of errors that `rewrite` returns. */
export function rewriteErrors<T>(work: () => T, rewrite: (faults: ErrorDetails[]) => ErrorDetails[]): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [first, ...others] = rewrite(error.faults);
    throw new InputError(first!, others);
  }
}

/** Orders by file, line and column. */
export function compareLocations({ at: a }: ErrorDetails, { at: b }: ErrorDetails): number {
  if (a?.file !== b?.file) return (a?.file ?? '') < (b?.file ?? '') ? -1 : 1;
  return (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0);
}

/** The details of the `InputError` that `work` throws, if any. Other errors propagate. */
export function catchInputError(work: () => unknown): ErrorDetails | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.fault;
    throw error;
  }
}

/** The result of `work`, or undefined if it throws an `InputError`. */
export function ignoreInputError<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
