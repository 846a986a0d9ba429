/** The labels of old-school stat blocks, and the splitting of a block's text at them. */
import { splitOutside } from '../printed/words.js';

const LABELS = {
  ac: 'ac|armou?r class',
  hd: 'hd|hit dice',
  hp: 'hp|hit points',
  attacks: '# ?(?:of )?att?(?:acks|k)?|(?:no\\.?|number) (?:of )?attacks|attacks?|atks?|att|at(?= \\d)',
  // A bare D is damage, except among saves: D14 W15.
  damage: 'damage(?: ?/ ?attack)?|dmg|dam|d(?=:? \\d| by)(?!:? \\d+,? w)',
  thac0: 'thac[0oø]',
  bonus: 'ab|attack bonus',
  move: 'mv|move(?:ment)?',
  saves: 'sv|saves?(?: as)?|saving throws?',
  morale: 'ml|morale',
  special: 'sa|sd|special(?: attacks?| defen[cs]es?| abilities)?',
  ignored:
    'al|alignment|xp(?: value)?|cl/xp|challenge level/xp|na|tt|treasure(?: type)?|hoard class|(?:no\\.?|number) (?:appearing|enc)|' +
    'frequency|% in lair|int|intelligence|sz|size',
};
export type Label = keyof typeof LABELS;
export type Entries = Partial<Record<Label, string>>;

/** Later labels come first, since "attack bonus" starts with "attack". */
const LABEL_NAMES = (Object.keys(LABELS) as Label[]).reverse();
/** Has one group for each of `LABEL_NAMES`. */
const LEADING_LABEL = new RegExp(
  `^(?:${LABEL_NAMES.map((label) => `(${LABELS[label]})`).join('|')})(?![a-z]|0\\b)\\.?[:=]? ?`,
  'i',
);
const ANY_LABEL = `(?:${Object.values(LABELS).join('|')})(?![a-z])`;
// After a number, "hp" is its unit, unless a figure follows.
const BEFORE_LABEL = new RegExp(`[,;.|] ?(?=${ANY_LABEL})| (?=${ANY_LABEL}[:=]? ?(?:[\\d+-]|d\\d|f\\d))`, 'g');

/** The label that `text` starts with, and the text after it. */
export function parseLabel(text: string): { label: Label; value: string } | undefined {
  const found = LEADING_LABEL.exec(text);
  if (!found) return undefined;
  let group = 1;
  while (found[group] === undefined) group++;
  return { label: LABEL_NAMES[group - 1]!, value: text.slice(found[0].length) };
}

export function addEntry(entries: Entries, label: Label, value: string): void {
  entries[label] = label === 'special' && entries.special ? `${entries.special}, ${value}` : (entries[label] ?? value);
}

/** `text` is normalized, and starts at the first label. */
export function parseEntries(text: string): Entries {
  const entries: Entries = {};
  // A module may print the whole block in brackets, after the name.
  const isUnclosed = text.split(')').length > text.split('(').length;
  const inside = (isUnclosed ? text.slice(0, text.lastIndexOf(')')) : text).replace(/\bsv(?=d\d)/, 'sv ');
  for (const part of splitOutside(inside, BEFORE_LABEL)) {
    const entry = parseLabel(part);
    if (entry) addEntry(entries, entry.label, entry.value.replace(/[,;.]+$/, ''));
  }
  return entries;
}

/** Replaces the asterisks after a figure, which mark special abilities, by ★, so that they are not read as emphasis. */
export function markStars(text: string): string {
  if (!text.includes('*')) return text;
  let isEmphasized = false;
  return text.replace(/(?:\\?\*)+|\n/g, (run, offset: number) => {
    const followsFigure = /[\d½]/.test(text[offset - 1] ?? '');
    if (run !== '\n' && followsFigure && (!isEmphasized || run[0] === '\\'))
      return '★'.repeat(run.split('*').length - 1);
    const isBullet = text[offset + 1] === ' ' && !isEmphasized;
    isEmphasized = run !== '\n' && !isEmphasized && !isBullet;
    return run;
  });
}
