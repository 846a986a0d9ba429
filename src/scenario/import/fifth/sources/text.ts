/** Finds the stat blocks in a text, and splits each into its head and its entries. */
import { findOtherGame } from '../../formats.js';
import { ABILITIES, type Block, type Entry, SIZES } from '../block.js';
import { hasCombatTerm } from '../words.js';
import { parseEntries, parseSectionHeading } from './text-entries.js';
import { isLabel, readHead } from './text-head.js';
import { AC_LINE, HP_LINE, type Line, parseTitle, splitLines } from './text-lines.js';

/** Every block has a label for hit points, or a size. Searching for them is much faster than parsing a text. */
const REQUIRED_WORD = new RegExp(`points|(?<![a-z\\d])hp(?![a-z])|${SIZES.join('|')}`, 'i');
const SIZE = new RegExp(`^((?:${SIZES.join('|')})(?: (?:or|to) [a-z]{4,10})?)(?:-sized?)?,? (.{1,120})$`, 'i');
/** Marks a block that the 3.5 or the old-school reader takes. */
const OLDER_EDITION = /^hit dice\b|\bthac0\b|\btouch \d|flat-footed \d|\d ?\[\d{1,2}\]|\bhd:? \d/i;
const ABILITY_LINE = /^(?:str|dex|con|int|wis|cha|mod|save|ability|score|[\d(+-])/i;
const MAX_NAME_LENGTH = 100;

interface BlockStart {
  /** The index of its name, or of its first line if it has none. */
  top: number;
  hasName: boolean;
  size: RegExpExecArray | null;
  /** The index of the first of its armour class and hit points. */
  head: number;
}

export interface TextBlock {
  block: Block;
  line: number;
  /** It has an AC and hit points, but is not a fifth-edition block. */
  isOtherGame: boolean;
}

function findBlockStarts(lines: Line[]): BlockStart[] {
  const starts: BlockStart[] = [];
  for (let index = 0; index < lines.length; index++) {
    const head = index;
    const isAc = AC_LINE.test(lines[head]!.text);
    if (!isAc && !HP_LINE.test(lines[head]!.text)) continue;
    const following = lines.slice(head + 1, head + 6);
    const end = following.findIndex(({ text }) => (isAc ? AC_LINE : HP_LINE).test(text));
    const partner = following
      .slice(0, end < 0 ? undefined : end)
      .findIndex(({ text }) => (isAc ? HP_LINE : AC_LINE).test(text));
    const sizeIndex = [head - 1, head - 2, head - 3].find(
      (candidate) =>
        candidate > 0 &&
        SIZE.test(lines[candidate]!.text) &&
        (candidate === head - 1 || !isHeadingAbove(lines, candidate, head)),
    );
    index += partner + 1;
    const isNearOlderEdition = (line: Line | undefined): boolean => OLDER_EDITION.test(line?.text ?? '');
    if (lines.slice(head, index + 1).some(isNearOlderEdition)) continue;
    if (partner < 0 && (sizeIndex === undefined || isNearOlderEdition(lines[index + 1]))) continue;
    if (sizeIndex === undefined && [lines[head - 1], ...lines.slice(index + 1, index + 4)].some(isNearOlderEdition))
      continue;
    // A creature may be called "Giant Rat" or "Large Spider": the last of two such lines is the size.
    const size = sizeIndex === undefined ? null : SIZE.exec(lines[sizeIndex]!.text);
    const below = sizeIndex ?? head;
    const heading = [below - 1, below - 2].find(
      (candidate) => lines[candidate]?.headingLevel && !parseSectionHeading(lines[candidate]),
    );
    const isSubtitle =
      /\.$/.test(lines[below - 1]?.text ?? '') || (lines[below - 1]?.text.length ?? 0) > MAX_NAME_LENGTH;
    const nameIndex = isSubtitle && heading !== undefined ? heading : below - 1;
    const { text: name = '.', headingLevel = 0 } = lines[nameIndex] ?? {};
    const isSizeLine = SIZE.test(name) && name.includes(',') && !size;
    const hasName = name.length <= MAX_NAME_LENGTH && (headingLevel > 0 || !name.endsWith('.')) && !isSizeLine;
    starts.push({ top: hasName ? nameIndex : below, hasName, size, head });
  }
  return starts;
}

function isHeadingAbove(lines: Line[], from: number, head: number): boolean {
  return lines.slice(from, head).some(({ headingLevel }) => headingLevel > 0 && headingLevel < 4);
}

/** The head ends at the first entry, or at the first unlabelled line after the challenge rating. */
function findHeadEnd(lines: Line[]): number {
  let isAfterChallenge = false;
  for (const [index, line] of lines.entries()) {
    if (parseSectionHeading(line)) return index;
    const isHeadLine = isLabel(line.text) || (ABILITY_LINE.test(line.text) && !/[a-z]{3}\.(?: |$)/.test(line.text));
    const title = isHeadLine ? undefined : parseTitle(line, lines[index + 1]);
    const isLabelled =
      title && !line.text.startsWith(`${title.name}.`) && !isAfterChallenge && isLabel(lines[index + 1]?.text ?? '');
    if (!isHeadLine && (isAfterChallenge || (title && !isLabelled))) return index;
    isAfterChallenge ||=
      /^(?:challenge|cr)\b\D{0,10}\d/i.test(line.text) &&
      lines.slice(0, index).some(({ text }) => /^str/i.test(text) || /\bstr\b/i.test(text));
  }
  return lines.length;
}

/** A line of the head with a label that 5e does not have, such as "Damage Threshold 10". */
function isOtherLabel({ text, emphasis }: Line): boolean {
  if (isLabel(text) || ABILITY_LINE.test(text)) return false;
  return (
    emphasis !== undefined ||
    /^\p{Lu}[\p{L} ]{2,30}: /u.test(text) ||
    /^(?:Damage|Spell|Magic) \p{Lu}/u.test(text) ||
    (/\.$/.test(text) && hasCombatTerm(text))
  );
}

export function parseTextBlocks(text: string): TextBlock[] {
  if (!REQUIRED_WORD.test(text)) return [];
  const lines = splitLines(text);
  const starts = findBlockStarts(lines);
  return starts.map(({ top, hasName, size, head }, index) => {
    const own = lines.slice(head, Math.max(head + 1, starts[index + 1]?.top ?? lines.length));
    const headLines = own.slice(0, findHeadEnd(own));
    const figures = readHead(headLines.flatMap((line) => (isOtherLabel(line) ? [] : line.text)));
    const otherLabels = headLines
      .filter(isOtherLabel)
      .map(({ text, emphasis }): Entry => ({ section: 'trait', name: emphasis ?? /^[^:.\d]*/.exec(text)![0], text }));
    const block = {
      ...figures,
      name: hasName ? lines[top]!.text : '',
      size: size?.[1] ?? '',
      type: size?.[2] ?? '',
      entries: [...otherLabels, ...parseEntries(own.slice(headLines.length), lines[top]!)],
    };
    const hasScore = ABILITIES.some((ability) => block.scores[ability] !== undefined);
    const hasFifthEditionPart = hasScore || size !== null || own.some(parseSectionHeading);
    const isOtherGame =
      !hasFifthEditionPart || findOtherGame(headLines.map((line) => line.text).join('\n')) !== undefined;
    return { block, line: lines[top]!.number, isOtherGame };
  });
}
