/** The words that introduce an area attack: whom it catches, and how far it reaches. */
import type { Attack, Loose } from './attack-stats.js';
import { CONDITIONS, CREATURE_TYPES } from './block.js';
import { expandTemplate } from './templates.js';

export interface Area {
  stats: Loose<Attack>;
  /** The creature types that it does not affect. */
  spares: string[] | undefined;
  /** It says something that `stats` does not hold. */
  hasOtherEffects: boolean;
}

/** The usual count for play without a map: feet for each target, by shape. */
const SHAPES: [RegExp, number][] = [
  [/(\d{1,3})[- ](?:foot|feet)[- ]cone/, 10],
  [/(\d{1,3})[- ](?:foot|feet)(?:[- ]long| line)|line\b[a-z ]{0,30} (\d{1,3}) feet long/, 30],
  [
    /(\d{1,3})[- ](?:foot|feet)[- ](?:radius|cube|square|sphere|emanation)|\b(?:each|any|every|one or more) [a-z' -]{1,70}within (\d{1,3})/,
    5,
  ],
];
const TYPES = CREATURE_TYPES.join('|');
/** Apart from these, the introduction only describes the area. */
const SIDE_EFFECT = new RegExp(
  String.raw`\dd\d|\d damage|advantage|n't\b|\b(?:moves?|teleports?|regains?|attacks?|if|unless|only|dies|becomes?|provided|lasts|except|living|pushed|two|three|four|charmed|swallowed|${CONDITIONS.join('|')}|(?:${TYPES})s?)\b`,
);
const createPhrase = (template: string): RegExp => new RegExp(expandTemplate(template), 'g');
const OWN_NAME = createPhrase(`\\bthe (?:[a-z]{1,20} )?(?:${TYPES})\\b`);
const SIGHT = createPhrase('if the target can see (?:@|it), ');
const SPARED_TYPE = createPhrase(`non-(${TYPES})|and that isn't an? (${TYPES})`);
const HUMANOID = createPhrase('\\b(?:one|any|each|every) humanoid\\b');
const STATE = createPhrase('one (frightened) creature|one creature grappled by @(?= )');
const SLAM = createPhrase('@ slams creatures grappled by it into each other or a solid surface');
const SPARED_LINEAGE = createPhrase("and that isn't an? (demon|elf)");
const FREE_HANDS = createPhrase(', provided that it has no creature grappled');

function countTargets(introduction: string): number {
  for (const [shape, feet] of SHAPES) {
    const found = shape.exec(introduction);
    if (found) return Math.max(1, Math.ceil(Number(found[1] ?? found[2]) / feet));
  }
  return introduction.includes("'s space") ? 2 : 1;
}

/** `introduction` is from `normalizeProse`, and ends where the saving throw begins. */
export function readArea(introduction: string): Area {
  const distances = [...introduction.matchAll(/(\d{1,4})[- ](?:foot|feet)/g)].map(([, feet]) => Number(feet));
  const range = distances.length > 0 ? Math.max(...distances) : /'s space|grappled/.test(introduction) ? 10 : 60;
  const stats: Loose<Attack> = { targets: countTargets(introduction), range: range === 60 ? undefined : range };
  let spares: string[] | undefined;
  const consume = (text: string, phrase: RegExp, apply: (groups: (string | undefined)[]) => void): string =>
    text.replace(phrase, (_, ...groups) => {
      apply(groups);
      return '';
    });
  let rest = introduction.replace(SIGHT, '').replace(OWN_NAME, 'it');
  rest = consume(rest, SPARED_TYPE, ([prefixed, negated]) => {
    spares = [...(spares ?? []), (prefixed ?? negated)!];
  });
  rest = consume(rest, HUMANOID, () => {
    spares = CREATURE_TYPES.filter((type) => type !== 'humanoid');
  });
  rest = consume(rest, STATE, ([state]) => {
    stats.target_must_be = state ?? 'held';
  });
  rest = consume(rest, SPARED_LINEAGE, ([lineage]) => {
    stats.spares_lineage = lineage;
  });
  // It is tried on every foe, and affects those that are held.
  rest = consume(rest, SLAM, () =>
    Object.assign(stats, { target_must_be: 'held', targets: 10, when: 'held_count >= 2' }),
  );
  rest = consume(rest, FREE_HANDS, () => {
    stats.when = 'held_count == 0';
  });
  return { stats, spares, hasOtherEffects: SIDE_EFFECT.test(rest) };
}
