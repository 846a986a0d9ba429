/** The `import` command, and `creatures --export`. */
import { type ErrorDetails, InputError, throwInputError } from '../input/errors.js';
import { formatCount, formatQuantity, sanitizeText } from '../input/text.js';
import { exportCast } from '../node/export-cast.js';
import { type Brought, type ImportOptions, importCreatures } from '../node/import.js';
import { formatJson } from '../report/json.js';
import { splitNames } from './flags.js';
import { EXIT_INVALID_INPUT, printText, setExitStatus } from './output.js';

type ImportFlags = Omit<ImportOptions, 'rules'> & { rules?: string; json?: boolean; all?: boolean };

export interface ExportFlags {
  export?: string;
  rules?: string;
  force?: boolean;
}

const MAX_LISTED_COUNT = 10;

function formatDiagnostic(fault: ErrorDetails): string {
  const { message } = new InputError({ ...fault, fix: undefined });
  return sanitizeText(message) + (fault.fix ? `\n    ${sanitizeText(fault.fix)}` : '');
}

function printList<Item>(
  heading: string,
  items: Item[],
  formatItem: (item: Item) => string,
  all: boolean | undefined,
): void {
  if (items.length === 0) return;
  const lines = (all ? items : items.slice(0, MAX_LISTED_COUNT)).map((item) => formatItem(item));
  if (items.length > lines.length)
    lines.push(`and ${formatCount(items.length - lines.length)} more: add --all to see them`);
  console.error(`${[`${heading}:`, ...lines].join('\n  ')}\n`);
}

type Sheet = Brought['creatures'][string];

function listSections(sheet: Sheet): Sheet[] {
  return [sheet, ...Object.values((sheet.under ?? {}) as Record<string, Sheet>)];
}

function formatNotModelled([name, sheet]: [string, Sheet]): string {
  const missing = new Set(listSections(sheet).flatMap((section) => section.not_modelled ?? []));
  return sanitizeText(`${name}: ${[...missing].join('; ')}`);
}

export async function runImportCommand(files: string[], { json, all, rules, ...flags }: ImportFlags): Promise<void> {
  const paths = files.length > 0 ? files : ['-'];
  if (paths.includes('-') && process.stdin.isTTY)
    console.error('Paste stat blocks, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).');
  const out = flags.out ?? (json ? undefined : '.');
  const imported = await importCreatures(paths, { ...flags, out, rules: splitNames(rules) });
  const { creatures, problems, warnings, file } = imported;
  const incomplete = Object.entries(creatures).filter(([, sheet]) =>
    listSections(sheet).some(({ not_modelled }) => Object(not_modelled).length > 0),
  );
  printList('Not modelled', incomplete, formatNotModelled, all);
  printList('Warnings', warnings, formatDiagnostic, all);
  printList('Could not be read', problems, formatDiagnostic, all);
  if (problems.length > 0) setExitStatus(EXIT_INVALID_INPUT);
  const names = Object.keys(creatures);
  if (json && names.length > 0) await printText(formatJson({ creatures }));
  if (file === undefined) return;
  const summary = names.length === 1 ? names[0] : formatQuantity(names.length, 'creature');
  (json ? console.error : console.log)(sanitizeText(`Wrote ${summary} to ${file}.`));
  // A name from an untrusted file must not become part of a command that the user pastes.
  const name = names.find((one) => /^[\p{L}\d ,'()-]+$/u.test(one)) ?? 'NAME';
  if (!json) console.error(sanitizeText(`Try: houserule fight "${name}" fighter --import "${file}"`));
}

export async function runExportCommand(words: string[], file: string, { rules, force }: ExportFlags): Promise<void> {
  if (words.length > 0)
    throwInputError({
      code: 'export-with-names',
      parameters: { names: words },
      at: { file: '--export' },
      cause: 'All the built-in creatures are exported.',
      fix: `Leave out "${words.join(' ')}".`,
    });
  if (rules?.includes(','))
    throwInputError({
      code: 'export-several-rules',
      parameters: { rules },
      at: { file: '--rules' },
      cause: 'A sheet is for one rule, or for all.',
      fix: 'Name one, or leave it out.',
    });
  await exportCast(file, { rule: rules, force });
  console.log(sanitizeText(`Wrote the built-in creatures to ${file}.`));
}
