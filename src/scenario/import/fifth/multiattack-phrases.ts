/** The stock sentences that qualify a Multiattack. They are taken out before the rest is parsed. */
import { parseCount } from '../printed/words.js';
import type { Attack } from './attack-stats.js';
import type { Turn } from './multiattack.js';
import { expandTemplate, type Groups, NAME, normalizeProse, SIZE } from './templates.js';

export interface Phrases {
  /** Without the sentences that are described here. */
  text: string;
  /** `attack` may be made in place of `count` uses of any one of `replaced`, or of any attack if that is empty. */
  substitution?: { attack: Attack; replaced: Attack[]; count: number };
  /** It is made only after the other attack has hit. */
  afterHit?: Attack;
  /** It is made as well, on a creature that is held. */
  onHeld?: Attack;
  /** It grapples with this escape DC once both attacks have hit one creature. */
  afterTwoHits?: { attack: Attack; escapeDc: number };
  needsSeparateTargets?: boolean;
  /** Such as 1d4. */
  rolledCount?: string;
}

type Finder = (name: string | undefined) => Attack | undefined;
type Reader = (groups: Groups, find: Finder) => Omit<Phrases, 'text'> | undefined;

const readSubstitution: Reader = ({ added, first, second, count = 'one' }, find) => {
  const [attack, ...replaced] = [added, first, second].filter(Boolean).map(find);
  if (!attack || replaced.includes(undefined)) return undefined;
  return { substitution: { attack, replaced: replaced as Attack[], count: parseCount(count) } };
};

const SENTENCES = (
  [
    [
      `when its (?<added>${NAME}) is available, it can use the ${NAME} in place of its (?<first>${NAME})(?: or (?<second>${NAME}))?`,
      readSubstitution,
    ],
    [
      `(?:while flying, )?it can (?:make one|use(?: its)?) (?<added>${NAME})(?: attack)? (?:in place|instead) of (?:its (?<count>two) |its |one |any )(?:other|melee|(?<first>${NAME}))(?: attacks?)?`,
      readSubstitution,
    ],
    [`it can replace one of those attacks with an? (?<added>${NAME}) attack`, readSubstitution],
    [
      `if that attack hits, @ can make one (?<added>${NAME}) attack against the same target`,
      ({ added }, find) => find(added) && { afterHit: find(added)! },
    ],
    [
      `if @ is grappling a creature, @ can also use its (?<added>${NAME}) once`,
      ({ added }, find) => (find(added)?.target_must_be === 'held' ? { onHeld: find(added)! } : undefined),
    ],
    [
      String.raw`if both attacks hit an? (?<size>${SIZE}) or smaller target, the target is grappled \(escape dc (?<dc>#)\), and @ uses its (?<added>${NAME}) on it`,
      ({ added, size, dc }, find) => {
        const attack = find(added);
        const isEngulf = attack?.targets && attack.grapple_max_size === size && !attack.escape_dc;
        return isEngulf ? { afterTwoHits: { attack, escapeDc: Number(dc) } } : undefined;
      },
    ],
    ["it can't make both attacks against the same target", () => ({ needsSeparateTargets: true })],
  ] satisfies [string, Reader][]
).map(([template, read]) => [new RegExp(`\\. ${expandTemplate(template)}(?=\\.|$)`), read as Reader] as const);

const ROLLED_COUNT = new RegExp(expandTemplate(`^@ makes (?<dice>#d#) (?<added>${NAME}) attacks$`));

/** `attacks` are those of the actions that are read whole or in part. */
export function extractPhrases(prose: string, attacks: Attack[]): Phrases {
  if (!/\. \S|\dd\d/.test(prose)) return { text: prose };
  const text = normalizeProse(prose);
  const find: Finder = (name) => attacks.find((attack) => attack.name.replace(/s$/, '') === name?.replace(/s$/, ''));
  const dice = ROLLED_COUNT.exec(text)?.groups?.dice;
  if (dice) return { text: text.replace(dice, 'two'), rolledCount: dice };
  for (const [pattern, read] of SENTENCES) {
    const match = pattern.exec(text);
    const phrases = match && read(match.groups ?? {}, find);
    if (phrases) return { ...phrases, text: text.replace(pattern, '') };
  }
  return { text: prose };
}

/** `turn` with a substitution made, in every way that it can be. */
export function listSubstitutedTurns(turn: Turn, { attack, replaced, count }: Phrases['substitution'] & {}): Turn[] {
  return [...turn].flatMap(([old, oldCount]) => {
    if (old === attack || oldCount < count || (replaced.length > 0 && !replaced.includes(old))) return [];
    const changed = new Map(turn).set(old, oldCount - count).set(attack, (turn.get(attack) ?? 0) + 1);
    if (oldCount === count) changed.delete(old);
    return [changed];
  });
}
