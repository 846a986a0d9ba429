/** Reads what a hit or a failed save does, clause by clause. A sentence counts only if all of it is read. */
import type { Clause, Reading, Sentence } from './clause.js';
import { CLAUSES, OPENING_CLAUSES, WHOLE_FIGHT } from './clauses.js';
import { expandTemplate } from './templates.js';

export interface Outcome extends Reading {
  /** From the first sentence that could not be read. */
  unreadText: string;
}

const CLAUSE_END = '(?=[,.]| and |$)';
const SEPARATOR = /\. |$|,? and |, /y;

function compileClauses(clauses: Clause[], ending: string): [RegExp, Clause[1]][] {
  return clauses.map(([template, apply]) => [new RegExp(`(?:${expandTemplate(template)})${ending}`, 'y'), apply]);
}

const [CLOSED_PATTERNS, OPENING_PATTERNS] = [compileClauses(CLAUSES, CLAUSE_END), compileClauses(OPENING_CLAUSES, '')];

function copyReading(reading: Reading): Reading {
  const { attack, creature, warnings } = reading;
  return { ...reading, attack: { ...attack }, creature: { ...creature }, warnings: [...warnings] };
}

interface Position {
  index: number;
  reading: Reading;
  sentence: Sentence;
}

/** The position after the first of `patterns` that matches and applies. */
function readClause(patterns: typeof CLOSED_PATTERNS, text: string, from: Position): Position | undefined {
  for (const [pattern, apply] of patterns) {
    pattern.lastIndex = from.index;
    const match = pattern.exec(text);
    if (!match) continue;
    const next = { index: pattern.lastIndex, reading: copyReading(from.reading), sentence: { ...from.sentence } };
    if (apply(match.groups ?? {}, next.reading, next.sentence)) return next;
  }
  return undefined;
}

/** The position after the sentence that starts at `start`, or undefined if some of it is not known. */
function readSentence(text: string, start: Position): Position | undefined {
  let position: Position | undefined = start;
  while (position) {
    const closed = readClause(CLOSED_PATTERNS, text, position);
    if (!closed) {
      position = readClause(OPENING_PATTERNS, text, position);
      continue;
    }
    SEPARATOR.lastIndex = closed.index;
    const separator = SEPARATOR.exec(text)?.[0];
    if (separator === undefined) return undefined;
    position = { ...closed, index: SEPARATOR.lastIndex };
    if (separator === '' || separator === '. ') return position;
  }
  return undefined;
}

/** `prose` is from `normalizeProse`, and follows an attack's damage. Undefined unless its first sentence is known. */
export function readOutcome(prose: string, isArea: boolean): Outcome | undefined {
  // The 2024 rules write "has the Prone condition" for "is prone".
  const text = prose.replace(/^[,. ]{0,3}(?:and )?/, '').replace(/\bhas the ([a-z]{5,10}) condition/g, 'is $1');
  let [index, reading]: [number, Reading] = [0, { attack: {}, creature: {}, warnings: [] }];
  while (index < text.length) {
    const next = readSentence(text, { index, reading, sentence: { isArea } });
    if (!next) break;
    ({ index, reading } = next);
  }
  if (index === 0 && text) return undefined;
  const { attack } = reading;
  if (attack.rider_turns === (attack.rider_ends ? WHOLE_FIGHT : 1)) attack.rider_turns = undefined;
  return { ...reading, unreadText: text.slice(index) };
}
