/** The labelled figures at the top of a pasted stat block, in the 2014 or the 2024 layout. */

import { computeModifier, formatSigned, parseLeadingChallenge } from '../../printed/words.js';
import { ABILITIES, type AbilityValues, type Block, mapAbilities } from '../block.js';
import { findDice, parseSpeeds } from '../words.js';

const LABEL =
  /\b(armou?r class|ac|hit points|hp|initiative|speed|saving throws|saves|skills|gear|senses|languages|challenge(?: rating)?|cr|proficiency bonus|(?:damage |condition )?(?:resistances?|immunit(?:y|ies)|vulnerabilit(?:y|ies)))\b:?/i;

const SAVES = ABILITIES.map((ability) => new RegExp(`\\b${ability}[a-z]{0,9} ?([+-] ?\\d{1,2})`, 'i'));
/** The 2024 layout follows each score with its modifier and its save. Its small capitals may be copied as "S tr". */
const CELLS = ABILITIES.map(
  (ability) =>
    new RegExp(`\\b${[...ability].join(' ?')}[a-z]{0,9} ?(\\d{1,2})\\b(?: [+-]?\\d{1,2} ([+-]?\\d{1,2})\\b)?`),
);

const ABILITY_TABLE = /\b(?:str(?:ength)?|mod)\b/i;

export function isLabel(line: string): boolean {
  return line.search(LABEL) === 0 && !/^[A-Za-z ]{1,40}(?:\([^()]{1,40}\))?\. /.test(line);
}

export function readHead(lines: string[]): Omit<Block, 'name' | 'size' | 'type' | 'entries'> {
  // Joined, it no longer matters where lines were wrapped or how a table was laid out.
  const head = lines.join(' ').slice(0, 5000);
  const pieces = head.split(LABEL);
  const getValues = (label: RegExp): string[] =>
    pieces.filter((_, index) => index % 2 === 0 && label.test(pieces[index - 1] ?? '')).map((value) => value.trim());
  const getNumber = (label: RegExp): number | undefined => {
    const found = /^[+-]?\d{1,3}(?:,\d{3}|\d{0,3})(?![\dd])/.exec(getValues(label)[0] ?? '');
    return found ? Number(found[0].replace(',', '')) : undefined;
  };
  const getList = (label: RegExp): string =>
    getValues(label)
      .map((value) => value.split(ABILITY_TABLE)[0])
      .join('; ');
  // A summoned creature may have "Armor Class 11 + the spell's level".
  const formulas = [/^a/i, /^h/i]
    .flatMap((label) => getValues(label).slice(0, 1))
    .filter((text) => /^\d+ ?(?:[+×]|(?:x|times|per|plus)\b)/.test(text));
  const listed = getValues(/^sav/i).join(' ');
  const { scores, saves } = parseAbilities(head);
  return {
    ac: getNumber(/^a/i),
    hp: getNumber(/^h/i),
    initiative: getNumber(/^init/i),
    challenge: parseLeadingChallenge(getValues(/^(?:cr|chal)/i)[0] ?? ''),
    hitDice: findDice(/^[\d,]+ ?\([\dd +-]+\)/.exec(getValues(/^h/i)[0] ?? '')?.[0] ?? ''),
    speeds: parseSpeeds((getValues(/^speed/i)[0] ?? '').split(ABILITY_TABLE)[0]!),
    senses: getList(/^senses/i),
    scores,
    saves: mapAbilities((ability, index) => parseSigned(SAVES[index]!.exec(listed)?.[1]) ?? saves[ability]),
    resistances: getList(/resist/i),
    vulnerabilities: getList(/vulner/i),
    immunities: getList(/immun/i),
    warnings: [
      ...formulas.map((text) => `"${text.slice(0, 60)}" is a formula. Only its first number is used.`),
      ...listModifierMismatches(head),
    ],
  };
}

/** Where a score is printed with its modifier, as in "16 (+3)". */
function listModifierMismatches(head: string): string[] {
  const table = head.slice(head.search(ABILITY_TABLE)).split(LABEL)[0]!;
  return [...table.matchAll(/\b(\d{1,2}) ?\( ?([+-] ?\d{1,2}) ?\)/g)].flatMap(([, score, printed]) => {
    const modifier = computeModifier(Number(score));
    if (modifier === parseSigned(printed)) return [];
    return `A score of ${score} gives ${formatSigned(modifier)}, not the printed ${printed}. The score is used.`;
  });
}

function parseSigned(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text.replace(' ', '')) || 0;
}

function parseAbilities(head: string): { scores: AbilityValues; saves: AbilityValues } {
  const text = head
    .toLowerCase()
    .replace(/\( ?[+-]? ?\d{1,2} ?\)/g, ' ')
    .replace(/[ ,:]+/g, ' ');
  const names = /\bstr[a-z]{0,5} dex[a-z]{0,6} con[a-z]{0,9} int[a-z]{0,9} wis[a-z]{0,3} cha[a-z]{0,5} /.exec(text);
  if (names) {
    const row = text.slice(names.index + names[0].length).split(LABEL)[0]!;
    const scores = row.match(/(?<![\d+-])\d{1,2}\b/g) ?? [];
    const saves = row.split('save')[1]?.match(/[+-]\d{1,2}/g) ?? [];
    return {
      scores: mapAbilities((_, index) => (scores.length < 6 ? undefined : parseSigned(scores[index]))),
      saves: mapAbilities((_, index) => parseSigned(saves[index])),
    };
  }
  const cells = CELLS.map((pattern) => pattern.exec(text));
  return {
    scores: mapAbilities((_, index) => parseSigned(cells[index]?.[1])),
    saves: mapAbilities((_, index) => parseSigned(cells[index]?.[2])),
  };
}
