/** The spell lists in a Spellcasting trait or action. Every format prints them as a stat block does. */
import type { Entry } from './block.js';
import { toPlainText } from './words.js';

/** A list with neither `slotCount` nor `usesPerDay` is cast at will. */
export interface SpellList {
  /** 0 for cantrips. Undefined where spells are listed by their uses. */
  level: number | undefined;
  slotCount: number | undefined;
  usesPerDay: number | undefined;
  spells: string[];
}

const LIST_LABEL =
  /\b(cantrips?(?: \([^()]{1,20}\))?|at will|(?:\d(?:st|nd|rd|th)?-)?\d(?:st|nd|rd|th)[- ]level(?: \([^()]{1,30}\))?|\de? ?\/ ?\w{3,5}(?: each)?) ?:/;

export function isSpellcasting({ name }: Entry): boolean {
  return /spellcasting|^spells$|^pact magic/i.test(name);
}

/** The label of a list of spells of one level, such as "1st level (4 slots)". */
export function formatLevelLabel(level: number, slotCount: number | undefined): string {
  if (level === 0) return 'Cantrips (at will)';
  return `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'} level${slotCount ? ` (${slotCount} slots)` : ''}`;
}

const SINGLE_SPELL = /\bcan innately cast (?!the following)([a-z' /]{3,30}?)(?: \(spell save dc \d+\))?, requiring/;

export function parseSpellLists({ name, text }: Entry): SpellList[] {
  const single = SINGLE_SPELL.exec(toPlainText(text).toLowerCase())?.[1];
  const usesPerDay = Number(/(\d) ?\/ ?day/i.exec(name)?.[1]) || undefined;
  if (single) return [{ level: undefined, slotCount: undefined, usesPerDay, spells: [single] }];
  const [, ...pieces] = toPlainText(text).toLowerCase().split(LIST_LABEL);
  const findNumber = (pattern: RegExp, label: string): number | undefined =>
    Number(pattern.exec(label)?.[1]) || undefined;
  return pieces.flatMap((label, index) => {
    if (index % 2 === 1) return [];
    const names = pieces[index + 1]!.replace('plane shift (self only)', 'plane shift on itself')
      .replace(/\([^()]*\)/g, '')
      .split(/\. | the \w+ casts /)[0]!
      .split(',');
    return {
      level: label.startsWith('cantrip') ? 0 : findNumber(/(\d)\w\w.level/, label),
      slotCount: findNumber(/\((\d+) [^()]*slot/, label),
      usesPerDay: findNumber(/^(\d)e? ?\//, label),
      spells: names.map((spell) => spell.replace(/^[\s•-]+|[\s•.-]+$/g, '')).filter(Boolean),
    };
  });
}
