/** The library's way to turn stat blocks, spreadsheets and bestiaries into a creature file. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import { catchInputError, type ErrorDetails, InputError, throwInputError } from '../input/errors.js';
import { checkLimit, LIMITS } from '../input/limits.js';
import { createLeaf } from '../input/tree.js';
import { RuleLoader } from '../language/rules/loader.js';
import type { Rule } from '../language/rules/rule.js';
import { collectSheets, deduplicateNames, selectFileWarnings } from '../scenario/import/creature-file.js';
import { formatCreatureJson, formatCreatureYaml } from '../scenario/import/creature-text.js';
import { readBytes } from '../scenario/import/index.js';
import { parseAcScale } from '../scenario/import/old-school/armor.js';
import { type ImportedCreature, type ImportResult, listWarnings } from '../scenario/import/result.js';
import { KnownNames } from '../scenario/plan/known-names.js';
import { FILTERS, selectFrom } from '../scenario/plan/select.js';
import { parseRuleArgument } from '../study/authoring/check.js';
import { disk, normalizePath, readFile } from './files.js';
import { unpackWorkbook } from './workbook.js';
import { saveFile } from './writing/save-file.js';
import { runUninterrupted } from './writing/uninterrupted.js';

type Values = string | number | (string | number)[];

export interface ImportOptions {
  /** Only the creatures with these names, in which * stands for any text. */
  name?: Values;
  /** Only those with these challenge ratings, such as `1/4` or `1..3`. */
  cr?: Values;
  size?: Values;
  type?: Values;
  /** Rule files of your own, whose stats a spreadsheet may have as columns. */
  rules?: string[];
  /** How old-school blocks with one armour class count it: `descending`, `ascending-10` or `ascending-11`. */
  acScale?: string;
  /** The creature file to write, or a directory for it. Without it nothing is written. */
  out?: string;
  /** Replace that file if it is there. */
  force?: boolean;
}

export interface Brought {
  /** By name, as a scenario holds them. */
  creatures: Record<string, Record<string, unknown>>;
  /** One for each file, block or row that could not be read. */
  problems: ErrorDetails[];
  warnings: ErrorDetails[];
  /** The file that was written. */
  file?: string;
}

const STANDARD_INPUT = 'standard input';

export function loadRules(names: string[]): Rule[] {
  return names.map((name) => new RuleLoader(disk).loadRule(parseRuleArgument(name, '--rules')));
}

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    checkLimit('bytes in a bestiary', size, { file: STANDARD_INPUT });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** In a directory, the file is named after its source. */
function resolveOutputFile(out: string, paths: string[]): string {
  const isDirectory = extname(out) === '' || /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  const stem = paths.length === 1 && paths[0] !== '-' ? parse(paths[0]!).name : 'creatures';
  const file = isDirectory ? join(out, `${stem}.yaml`) : out;
  if (!/\.(ya?ml|json)$/i.test(file))
    throwInputError({
      code: 'invalid-output-extension',
      at: { file },
      cause: 'A creature file is YAML or JSON.',
      fix: 'Give a name that ends in .yaml.',
    });
  if (existsSync(file) && paths.some((path) => existsSync(path) && realpathSync(path) === realpathSync(file)))
    throwInputError({
      code: 'output-is-input',
      at: { file },
      cause: 'This file is being read, and so cannot be written.',
      fix: 'Give another name with --out.',
    });
  return file;
}

function writeCreatureFile(
  file: string,
  creatures: ImportedCreature[],
  notes: ErrorDetails[],
  force: boolean | undefined,
): ErrorDetails[] {
  // The name of the source tells which creatures a note is about, if there are several sources.
  const fileWarnings = selectFileWarnings(notes).map(({ code, at, cause }) =>
    code === 'import-warning' || !at ? cause : `From ${basename(at.file)}: ${cause}`,
  );
  const text = (/\.json$/i.test(file) ? formatCreatureJson : formatCreatureYaml)(creatures, fileWarnings);
  saveFile(file, text, force);
  if (text.length <= LIMITS['characters in a file']) return [];
  return [
    {
      code: 'output-too-long',
      at: { file },
      cause: 'This file is too long for a scenario to read.',
      fix: 'Select fewer creatures, or name the source itself in the scenario.',
    },
  ];
}

/** `-` is standard input. Throws only if there is nothing to return, or if the file cannot be written. */
export async function importCreatures(files: string | string[], options: ImportOptions = {}): Promise<Brought> {
  const paths = [files].flat();
  const file = options.out === undefined ? undefined : resolveOutputFile(options.out, paths);
  const stats = new KnownNames(loadRules(options.rules ?? []), new RuleLoader(disk));
  const acScale = options.acScale === undefined ? undefined : parseAcScale(options.acScale, { file: '--ac-scale' });
  const results: ImportResult[] = [];
  const fileErrors: ErrorDetails[] = [];
  for (const path of paths) {
    const input = path === '-' ? await readStandardInput() : undefined;
    const name = input ? STANDARD_INPUT : normalizePath(path);
    const error = catchInputError(() =>
      results.push(
        readBytes(input ?? readFile(name, undefined, 'bytes in a bestiary'), name, unpackWorkbook, stats, acScale),
      ),
    );
    if (error) fileErrors.push(error);
  }
  if (results.length === 0 && fileErrors.length === 1) throw new InputError(fileErrors[0]!);
  const all = deduplicateNames(results.flatMap(({ creatures }) => creatures));
  const filters = Object.fromEntries(
    FILTERS.map((key) => [key, [options[key] ?? []].flat().map((value) => createLeaf(value, { file: `--${key}` }))]),
  );
  const { chosen, problems } = selectFrom(
    all,
    results.flatMap((result) => result.problems),
    filters,
  );
  const notes = results.flatMap((result) => result.notes ?? []);
  const warnings = [...notes, ...chosen.flatMap(listWarnings)];
  const imported = { creatures: collectSheets(chosen), problems: [...fileErrors, ...problems], warnings };
  if (file === undefined || chosen.length === 0) return imported;
  const writeWarnings = await runUninterrupted(() => writeCreatureFile(file, chosen, notes, options.force));
  return { ...imported, warnings: [...writeWarnings, ...warnings], file };
}
