/** The output of every command: text, error messages and an exit status. */
import { debuglog } from 'node:util';
import { InputError } from '../input/errors.js';
import { WorkerError } from '../node/worker-error.js';
import { describeSystemError, isSystemError } from '../node/writing/system-errors.js';
import { formatJson } from '../report/json.js';

/** An expectation, or an example in a rule. */
export const EXIT_ASSERTION_FAILED = 1;
/** Any error that the user can correct, including a full disk. */
export const EXIT_INVALID_INPUT = 2;
const EXIT_INTERNAL_ERROR = 3;

/** Keeps the highest status of all calls. */
export function setExitStatus(status: number): void {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
}

/** Waits for a slow reader, so that a large study is not all held as text. Ends with a line break. */
export async function printText(text: string | Iterable<string>): Promise<void> {
  const write = (chunk: string): Promise<unknown> => new Promise((resolve) => process.stdout.write(chunk, resolve));
  let ending = '';
  for (const chunk of typeof text === 'string' ? [text] : text) {
    await write(ending + chunk.replace(/\n$/, ''));
    ending = chunk.endsWith('\n') ? '\n' : '';
  }
  // Node reports no error for a partial write to a full disk, only for the next write, so the newline is separate.
  await write('\n');
}

export function printAnswer<T>(answer: T, show: (answer: T) => string, json: boolean | undefined): Promise<void> {
  return printText(json ? formatJson(answer) : show(answer));
}

/** Prints `error` and sets the exit status. NODE_DEBUG=houserule adds the stack trace. */
export function reportError(error: unknown): void {
  const [status, message] = describeError(error);
  // The message quotes the user's file, so control characters are removed.
  console.error(message.replace(/(?!\n)\p{Cc}/gu, ' '));
  debuglog('houserule')('%O', error);
  setExitStatus(status);
}

function describeError(error: unknown): [status: number, message: string] {
  if (error instanceof InputError) return [EXIT_INVALID_INPUT, error.message];
  if (error instanceof WorkerError) return [EXIT_INTERNAL_ERROR, error.message];
  if (isSystemError(error))
    return [EXIT_INVALID_INPUT, `${error.message}\n  Check that path, and that you may use it.`];
  return [
    EXIT_INTERNAL_ERROR,
    `houserule had an internal error (${error}).\n  Please report it, with the output that NODE_DEBUG=houserule gives.`,
  ];
}

/** An error on stdout or stderr does not stop the command, so that its report is still written. */
export function handleOutputErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early.
    if (error.code === 'EPIPE') return;
    const [cause, fix] = describeSystemError(error);
    reportError(
      new InputError({
        code: 'output-truncated',
        cause: `The output is truncated: ${cause}.`,
        fix: `${fix}, or send it elsewhere.`,
      }),
    );
  });
}
