/** Text from the disk. */
import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText } from '../input/decode.js';
import { type SourceLocation, throwInputError } from '../input/errors.js';
import { checkLimit } from '../input/limits.js';
import { type Bestiary, BUILT_IN_PREFIX, type Source, type Sources, type StatNames } from '../input/sources.js';
import { suggestName } from '../input/suggest.js';
import { openRulePack } from '../language/rules/pack.js';
import { toBestiary } from '../scenario/import/creature-file.js';
import { readBytes } from '../scenario/import/index.js';
import { unpackWorkbook } from './workbook.js';

const BUILT_IN_DIRECTORY = fileURLToPath(new URL('scenarios', import.meta.resolve('#package')));

type SizeLimit = 'characters in a file' | 'bytes in a bestiary';

/** Reads in chunks, because a pipe has no known size and may be endless. */
function readAll(descriptor: number, file: string, limit: SizeLimit): Uint8Array {
  checkLimit(limit, fstatSync(descriptor).size, { file });
  const chunk = Buffer.allocUnsafe(1 << 16);
  const chunks: Buffer[] = [];
  for (let size = 0; ;) {
    const length = readSync(descriptor, chunk);
    if (length === 0) return Buffer.concat(chunks);
    size += length;
    checkLimit(limit, size, { file });
    chunks.push(Buffer.from(chunk.subarray(0, length)));
  }
}

export function readFile(path: string, at: SourceLocation | undefined, limit: SizeLimit): Uint8Array {
  let descriptor: number | undefined;
  try {
    if (statSync(path).isDirectory())
      throwInputError({ code: 'not-a-file', parameters: { path }, at, cause: `${path} is a directory, not a file.` });
    descriptor = openSync(path, 'r');
    return readAll(descriptor, path, limit);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code !== 'ENOENT')
      throwInputError({
        code: 'file-unreadable',
        parameters: { path, systemCode: code },
        at,
        cause: `Cannot read ${path} (${code}).`,
        fix: 'Check that it is a file and that you may read it.',
      });
    return throwInputError({
      code: 'file-not-found',
      parameters: { path },
      at,
      cause: `There is no file ${path}.`,
      fix: suggestName(basename(path), listSiblings(path), 'Check its name and its directory.'),
    });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function listSiblings(path: string): string[] {
  return statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(dirname(path)) : [];
}

const builtInNames = new Map<string, string[]>();

/** The canonical path of a file, as messages show it. */
export function normalizePath(path: string, from = ''): string {
  const absolutePath = resolve(dirname(from), path);
  const relativePath = relative('.', absolutePath);
  return relativePath.startsWith('..') || isAbsolute(relativePath) ? absolutePath : relativePath || '.';
}

/** What the built-in rules are compiled from. */
export function readRuleTexts(): Buffer {
  return Buffer.concat(
    disk.list('rules').map((name) => readFileSync(join(BUILT_IN_DIRECTORY, 'rules', `${name}.yaml`))),
  );
}

/** Undefined outside the built program, or if a rule file changed after the build. */
function readRulePack(): Uint8Array | undefined {
  const textsFile = new URL('rules.txt', import.meta.url);
  const isCurrent = existsSync(textsFile) && readFileSync(textsFile).equals(readRuleTexts());
  return isCurrent ? readFileSync(new URL('rules.bin', import.meta.url)) : undefined;
}

export const disk: Sources = {
  read(path: string, from?: string, at?: SourceLocation): Source {
    const file = normalizePath(path, from);
    return { file, text: decodeText(readFile(file, at, 'characters in a file'), file) };
  },
  readBestiary(path: string, from: string, at: SourceLocation, stats: StatNames): Bestiary {
    const file = normalizePath(path, from);
    return toBestiary(readBytes(readFile(file, at, 'bytes in a bestiary'), file, unpackWorkbook, stats));
  },
  list(category: string): string[] {
    if (!builtInNames.has(category))
      builtInNames.set(
        category,
        readdirSync(join(BUILT_IN_DIRECTORY, category))
          .flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [])
          .sort(),
      );
    return builtInNames.get(category)!;
  },
  ...openRulePack(readRulePack),
  readBuiltIn(category: string, name: string): Source {
    return {
      file: `${BUILT_IN_PREFIX}/${category}/${name}.yaml`,
      text: readFileSync(join(BUILT_IN_DIRECTORY, category, `${name}.yaml`), 'utf8'),
    };
  },
};
