/** Decides whether what a 5e sheet omits is the creature's main offence or defence. */
import { toWithout } from '../main-omissions.js';
import { computeAverage } from '../printed/words.js';
import type { Block, Entry } from './block.js';
import type { Routine } from './routine.js';
import { isSpellcasting, parseSpellLists } from './spells.js';
import { DICE, getBaseName, toPlainText } from './words.js';

/** Spells that deal heavy damage or remove a foe from the fight. */
const DECISIVE_SPELL =
  /fireball|lightning|cone of cold|storm|flame strike|blight|disintegrate|of death|power word|meteor|cloudkill|scorching ray|magic missile|eldritch blast|guiding bolt|guardians|barrier|plague|wall of fire|^harm|^hold |^dominate|flesh to stone/;
const DECISIVE_EFFECT = /petrified|\bor die\b|drops? to 0 hit points(?! or)|possessed by/;
const DECISIVE_DEFENCE = /^(?:superior )?invisibility$|^displacement$/;
const DAMAGE_DICE = new RegExp(`(${DICE})\\)? (?:[a-z]+ )?damage`);

/** A third of the SRD's typical damage in a turn, which is about 6 for each point of challenge rating. */
function isWeak({ challenge = 0 }: Block, turnDamage: number): boolean {
  return turnDamage < 2 * challenge;
}

function needsSpells(block: Block, { turnDamage }: Routine, omitted: Entry[], notModelled: string[]): boolean {
  const hasWeakAttacks = isWeak(block, turnDamage);
  return block.entries.filter(isSpellcasting).some((entry) => {
    const lists = parseSpellLists(entry);
    const decisiveSpells = lists.flatMap(({ spells }) => spells.filter((spell) => DECISIVE_SPELL.test(spell)));
    // Some of its spells are modelled, but none of those that could make up for weak attacks.
    if (!omitted.includes(entry))
      return (
        hasWeakAttacks && decisiveSpells.length > 0 && decisiveSpells.every((spell) => notModelled.includes(spell))
      );
    const hasSlots = lists.length === 0 ? !/innate/i.test(entry.name) : lists.some(({ level }) => level);
    return hasWeakAttacks || hasSlots || decisiveSpells.length > 0;
  });
}

function isMainAbility(entry: Entry, { turnDamage, parsed }: Routine): boolean {
  const text = toPlainText(entry.text).toLowerCase();
  const isTrait = entry.section === 'trait';
  if (isTrait && DECISIVE_DEFENCE.test(getBaseName(entry.name))) return true;
  if (/saving throw/.test(text) && DECISIVE_EFFECT.test(text) && !/reduce[sd] \w+ (?:\w+ )?to 0/.test(text))
    return true;
  // A trait counts only if it adds to ordinary hits, unlike a charge or an explosion on death.
  if (isTrait ? !/\bextra\b/.test(text) || /\bmove|\bsurprise/.test(text) : entry.section !== 'action') return false;
  const isAttackRoll = parsed.get(entry)?.attack.to_hit !== undefined;
  return computeAverage(DAMAGE_DICE.exec(text)?.[1]) > turnDamage * (isAttackRoll ? 2 : 1);
}

/** `omitted` are the entries that are not modelled at all, and `notModelled` is the sheet's whole list. */
export function findFifthMainOmissions(
  block: Block,
  routine: Routine,
  omitted: Entry[],
  notModelled: string[],
): string[] | undefined {
  const abilities = omitted.filter((entry) => !isSpellcasting(entry));
  const names = [
    ...(needsSpells(block, routine, omitted, notModelled) ? ['spells'] : []),
    ...(omitted.some(({ section }) => section === 'legendary') ? ['legendary actions'] : []),
    ...abilities.filter((entry) => isMainAbility(entry, routine)).map(({ name }) => getBaseName(name)),
    ...notModelled.flatMap((name) => /: (petrification|instant death)$/.exec(name)?.[1] ?? []),
    ...notModelled.filter((name) => name === 'multiattack' && !routine.attacks.some(({ count }) => count)),
  ];
  const firstAction = omitted.find(({ section }) => section === 'action');
  if (names.length === 0 && routine.attacks.length === 0 && firstAction) names.push(getBaseName(firstAction.name));
  return toWithout(names);
}
