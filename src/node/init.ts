/** Starts a scenario or a rule from a template. */
import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { throwInputError } from '../input/errors.js';
import { isPath } from '../language/rules/layers.js';
import { RuleLoader } from '../language/rules/loader.js';
import { parseRuleArgument } from '../study/authoring/check.js';
import type { FileKind } from '../study/authoring/json-schema.js';
import { disk } from './files.js';
import { createFile } from './writing/save-file.js';

export interface InitOptions {
  /** A scenario by default, or a rule if `extends` is given. */
  kind?: FileKind | undefined;
  /** `my-scenario.yaml` or `my-rule.yaml` by default. */
  file?: string | undefined;
  /** The rule that a new rule changes: a name, a path or a stack. */
  extends?: string | undefined;
}

export interface Started {
  kind: FileKind;
  file: string;
  /** Of a rule: what it extends. */
  base?: string;
}

const PACKAGE = import.meta.resolve('#package');
const EXTENDS = /^extends: (\S+)/m;

function readTemplate(name: string): string {
  return readFileSync(new URL(`scenarios/templates/${name}.yaml`, PACKAGE), 'utf8');
}

function getRelativePath(file: string, to: string): string {
  return relative(dirname(file), to).replaceAll(sep, '/');
}

/** The copy that is installed with the program. A relative path, where there is a short one, survives a move. */
function formatSchemaLine(kind: FileKind, file: string): string {
  const url = new URL(`dist/schemas/${kind}.json`, PACKAGE);
  const relativePath = getRelativePath(file, fileURLToPath(url));
  const isNear = /^[\w-][\w./-]*$/.test(relativePath) && !isAbsolute(relativePath);
  return `# yaml-language-server: $schema=${isNear ? `./${relativePath}` : url}\n`;
}

/** The example template extends one game. Any other base gets the generic template. */
function buildRuleText(file: string, requestedBase: string | undefined): { text: string; base: string } {
  const exampleText = readTemplate('rule');
  const defaultBase = EXTENDS.exec(exampleText)![1]!;
  if (requestedBase === undefined || requestedBase === defaultBase) return { text: exampleText, base: defaultBase };
  const uses = parseRuleArgument(requestedBase, '--extends');
  // Refuses a base that cannot be loaded, before anything is written.
  new RuleLoader(disk).loadRule(uses);
  const bases = uses.map(({ value }) =>
    isPath(value) ? getRelativePath(file, value).replace(/^(?!\.\.\/)/, './') : value,
  );
  const written = stringify(bases.length > 1 ? bases : bases[0], { collectionStyle: 'flow', lineWidth: 0 }).trim();
  return { text: readTemplate('variant').replace(EXTENDS, () => `extends: ${written}`), base: requestedBase };
}

/** Writes a commented file that runs as it stands. Never overwrites. */
export function init(options: InitOptions = {}): Started {
  const kind = options.kind ?? (options.extends === undefined ? 'scenario' : 'rule');
  if (kind === 'scenario' && options.extends !== undefined)
    throwInputError({
      code: 'flag-not-applicable',
      parameters: { flag: '--extends' },
      at: { file: '--extends' },
      cause: 'Only a rule extends another.',
      fix: 'To start a rule: houserule init rule --extends NAME',
    });
  const name = options.file || `my-${kind}`;
  if (/[\\/]$|\.json$/i.test(name))
    throwInputError({
      code: 'not-a-yaml-name',
      parameters: { file: name },
      at: { file: name },
      cause: 'This is not the name of a YAML file.',
      fix: `Give one such as my-${kind}.yaml.`,
    });
  const file = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
  const { text, ...more } = kind === 'rule' ? buildRuleText(file, options.extends) : { text: readTemplate('scenario') };
  createFile(file, formatSchemaLine(kind, file) + text, `Give another name: houserule init ${kind} NAME`);
  return { kind, file, ...more };
}
