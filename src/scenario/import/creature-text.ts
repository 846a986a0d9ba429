/**
 * Writes a creature file. js-yaml quotes the text, and the layout is written here, because `dump` on whole sheets takes
 * longer than reading their source does.
 */
import { COLLECTION_STYLE, CORE_SCHEMA, type Document, dump } from 'js-yaml';
import { collectSheets, toStoredSheet, WARNING_COMMENT } from './creature-file.js';
import type { ImportedCreature } from './result.js';

/** Text that YAML reads as itself without quotes. */
const PLAIN_TEXT = /^(?!(?:true|false|null)$)[a-z](?:[\w -]*\w)?$/i;
/** YAML's limit is 1,024 characters. A longer key must be explicit. */
const MAX_IMPLICIT_KEY_LENGTH = 1000;

const DUMP_OPTIONS = {
  schema: CORE_SCHEMA,
  lineWidth: -1,
  transform: ([document]: Document[]): unknown => Object.assign(document!.contents!, { style: COLLECTION_STYLE.FLOW }),
};

function isCollection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

class SheetWriter {
  private readonly scalars = new Map<unknown, string>();

  /** As the only item of a flow sequence, a scalar is on one line and is valid in any position. */
  private formatScalar(value: unknown): string {
    if (Number.isSafeInteger(value)) return String(value);
    return this.scalars.getOrInsertComputed(value, SheetWriter.quoteScalar);
  }

  private static quoteScalar(value: unknown): string {
    return typeof value === 'string' && PLAIN_TEXT.test(value) ? value : dump([value], DUMP_OPTIONS).slice(1, -2);
  }

  private formatLine(value: unknown): string {
    if (!isCollection(value)) return this.formatScalar(value);
    if (Array.isArray(value)) return `[ ${value.map((item) => this.formatLine(item)).join(', ')} ]`;
    const pairs = Object.keys(value).filter((key) => value[key] !== undefined);
    return `{ ${pairs.map((key) => `${this.formatScalar(key)}: ${this.formatLine(value[key])}`).join(', ')} }`;
  }

  /** Appends to `lines`. Each attack, each list of words and the tags take one line. */
  writeEntry(lines: string[], name: string, value: unknown, indent: string): void {
    const text = this.formatScalar(name);
    const key = text.length > MAX_IMPLICIT_KEY_LENGTH ? `${indent}? ${text}\n${indent}:` : `${indent}${text}:`;
    const keys = isCollection(value) && !Array.isArray(value) && name !== 'tags' ? Object.keys(value) : [];
    if (Array.isArray(value) && value.some(isCollection)) {
      lines.push(key);
      for (const item of value) lines.push(`${indent}  - ${this.formatLine(item)}`);
    } else if (isCollection(value) && keys.some((child) => value[child] !== undefined)) {
      lines.push(key);
      for (const child of keys) this.writeEntry(lines, child, value[child], `${indent}  `);
    } else if (value !== undefined) lines.push(`${key} ${this.formatLine(value)}`);
  }
}

function formatComment(warning: string, indent: string): string {
  return `${indent}${WARNING_COMMENT}${warning.replace(/[\s\p{Cc}]+/gu, ' ')}`;
}

/** A creature's warnings are comments above it. `fileWarnings`, which apply to every creature, are comments at the top. */
export function formatCreatureYaml(creatures: ImportedCreature[], fileWarnings: string[] = []): string {
  const writer = new SheetWriter();
  const blocks = creatures.map((creature) => {
    const lines = creature.warnings.map((warning) => formatComment(warning, '  '));
    writer.writeEntry(lines, creature.name, toStoredSheet(creature), '  ');
    return lines.join('\n');
  });
  const head = [...fileWarnings.map((warning) => formatComment(warning, '')), 'format: 1', 'creatures:'];
  return `${head.join('\n')}\n${blocks.join('\n\n')}\n`;
}

/** JSON has no comments, so the warnings are a list. One with no `creature` applies to every creature. */
export function formatCreatureJson(creatures: ImportedCreature[], fileWarnings: string[] = []): string {
  const warnings = [
    ...fileWarnings.map((text) => ({ text })),
    ...creatures.flatMap(({ name, warnings }) => warnings.map((text) => ({ creature: name, text }))),
  ];
  const file = { format: 1, ...(warnings.length > 0 && { warnings }), creatures: collectSheets(creatures) };
  return `${JSON.stringify(file, null, 1)}\n`;
}
