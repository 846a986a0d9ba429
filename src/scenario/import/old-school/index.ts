/** Reads old-school stat blocks. docs/import/old-school.md says what carries over. */
import { type SourceLocation, throwInputError } from '../../../input/errors.js';
import type { StatNames } from '../../../input/sources.js';
import { describeUnknownFormat } from '../formats.js';
import { findMainOmissions } from '../main-omissions.js';
import {
  checkEntryLength,
  type ImportNotes,
  isBlank,
  normalizeText,
  removeDefaults,
  splitOutside,
} from '../printed/words.js';
import { collectCreature, type ImportedCreature, type ImportResult } from '../result.js';
import { type AcScale, INFERRED_SCALE, readAc, STATE_THE_SCALE } from './armor.js';
import { readAttacks } from './attacks.js';
import { CLASS_SAVE, readHitDice, readMorale, readSaves, readThac0 } from './figures.js';
import { addEntry, type Entries, markStars, parseLabel } from './labels.js';
import { DESCRIBED_ABILITIES, findStatLines, type StatLine } from './lines.js';

const HUG_NAME = /^(?:bear |[\dd+-]+ )?hug$/;

/** Empty if the text holds no such block. */
export function readOldSchoolText(text: string, file: string, rules: StatNames, acScale?: AcScale): ImportResult {
  const result: ImportResult = { creatures: [], problems: [] };
  for (const statLine of findStatLines(text))
    collectCreature(result, statLine.name, () => importBlock(statLine, { file, line: statLine.line }, rules, acScale));
  return moveScaleWarningToNotes(result, file);
}

/** Turns the warning of an inferred AC scale, which is the same for every creature, into one note about the file. */
export function moveScaleWarningToNotes(result: ImportResult, file: string): ImportResult {
  if (!result.creatures.some(({ warnings }) => warnings.includes(INFERRED_SCALE))) return result;
  for (const creature of result.creatures)
    creature.warnings = creature.warnings.filter((text) => text !== INFERRED_SCALE);
  const note = { code: 'inferred-ac-scale', at: { file }, cause: INFERRED_SCALE, fix: STATE_THE_SCALE };
  return { ...result, notes: [...(result.notes ?? []), note] };
}

/** A table with a row for each creature is old-school if its columns give attacks as a block prints them, and hit dice. */
export function isOldSchoolHeader(headings: string[]): boolean {
  const labels = headings.map(parseLabel).map((entry) => (entry?.value === '' ? entry.label : undefined));
  const hasModernColumn = headings.some((heading) => /^(?:to.?hit|cr|challenge|bab|rule|like)\b/i.test(heading));
  return !hasModernColumn && (['ac', 'hd', 'attacks'] as const).every((label) => labels.includes(label));
}

/** `cells` pairs each heading with its value. The name's heading is empty. */
export function importTableRow(
  name: string,
  cells: [heading: string, value: string][],
  at: SourceLocation,
  rules: StatNames,
  acScale?: AcScale,
): ImportedCreature {
  const entries: Entries = {};
  const abilities: string[] = [];
  for (const [heading, value] of cells.filter(([heading, value]) => heading && value)) {
    const entry = parseLabel(heading);
    if (entry?.value === '') addEntry(entries, entry.label, normalizeText(markStars(value.replaceAll('†', '‡'))));
    else abilities.push(`the column "${heading}"`);
  }
  const length = Object.values(entries).join().length;
  return importBlock({ name, entries, length, abilities }, at, rules, acScale);
}

function listOmissions(entries: Entries, abilities: string[], { notModelled }: ImportNotes): string[] {
  const specials = [...splitOutside(entries.special ?? '', /[,;]/g), ...abilities];
  const omissions = [...notModelled, ...specials.filter((item) => !isBlank(item) && !item.endsWith('vision'))];
  // A sentence may follow the last figure of a one-line block.
  const trailingText = [entries.morale, entries.saves, entries.ignored].join('|').replace(/\([^()]*\)/g, '');
  if (/(?:[a-z]{2,}[ ,]+){4}/.test(trailingText)) omissions.push(DESCRIBED_ABILITIES);
  const starCount = (entries.hd ?? '').split('★').length - 1;
  if (starCount > omissions.length) omissions.push('special abilities (starred in its hit dice)');
  if (/\bfl(?:y|ying|ight)\b/.test(entries.move ?? '')) omissions.push('flight');
  return omissions;
}

function importBlock(
  { name, entries, length, abilities, notedHug }: Omit<StatLine, 'line'>,
  at: SourceLocation,
  rules: StatNames,
  acScale?: AcScale,
): ImportedCreature {
  checkEntryLength('Its stat block', length, at);
  const notes: ImportNotes = { at, warnings: [], notModelled: [] };
  // The games that print morale as a modifier count AC up from 0, which would be misread as descending.
  if (/^[+-]\d/.test(entries.morale ?? '') && !entries.thac0 && !acScale)
    throwInputError(
      describeUnknownFormat(at, `This stat block has a morale of ${entries.morale}, as no supported game does.`),
    );
  const savesAsClass = CLASS_SAVE.test(entries.saves ?? '') && entries.thac0 === undefined;
  const { descending, base, isBasicFantasy } = readAc(entries.ac ?? '', acScale, savesAsClass, notes);
  const { level, bonus, hp } = readHitDice(entries, notes);
  const { attacks, armed, hug } = readAttacks(
    entries.attacks?.replaceAll('★', ''),
    entries.damage?.replaceAll('★', ''),
    notedHug,
    notes,
  );
  // The thac0 rule has no table for monsters.
  const lookUpThac0 = (hitDice: number): number => rules.lookUp('bx', 'monster_thac0', hitDice);
  // In Basic Fantasy, a plus on the hit dice does not raise the attack bonus, and less than one die gives +0.
  const printed = readThac0(entries, base, notes);
  const thac0 = printed ?? (isBasicFantasy ? (level < 1 ? base : lookUpThac0(level)) : undefined);
  const morale = readMorale(entries.morale, notes);
  const saves = readSaves(entries.saves ?? '', notes);
  const notModelled = listOmissions(entries, abilities, notes).filter((name) => !hug || !HUG_NAME.test(name));

  const under = {
    bx: {
      monster: true,
      level,
      ...removeDefaults({ hp_bonus: bonus }),
      hp,
      descending_ac: descending,
      ...(thac0 !== undefined && { thac0 }),
      ...saves,
      ...removeDefaults({ morale_score: morale, features: hug && [{ hug }], attacks }),
    },
    'maneuver-acs': { ...(!armed && { armed }), not_modelled: ['its own size and legs (taken as medium, with two)'] },
    thac0: {
      ...(printed === undefined && { estimate: true }),
      hp,
      descending_ac: descending,
      thac0: thac0 ?? lookUpThac0(Math.ceil(level) + Number(bonus > 0)),
      ...removeDefaults({ save: saves.breath_save, attacks: attacks.map((attack) => ({ ...attack })) }),
      ...(hug && { not_modelled: ['hug'] }),
    },
  };
  // Poison kills outright in these games.
  const without = findMainOmissions(notModelled, attacks.length > 0, [
    ['poison', /^(?!immun).*(?:poison|venom)(?!.*immun)/],
  ]);
  // Under its own games alone, so that another game refuses it.
  const sheet = removeDefaults({ without, not_modelled: notModelled, under });
  return { name, at, sheet, tags: {}, warnings: notes.warnings };
}
