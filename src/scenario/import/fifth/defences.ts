/** Resistances, vulnerabilities and immunities. */
import { CONDITIONS, DAMAGE_TYPES, WEAPON_DAMAGE } from './block.js';
import { createWordSet, findWords, toPlainText } from './words.js';

const MAX_LINE_LENGTH = 1000;
/** With the conditions that the rule lacks: no attack can apply one, so immunity to it cannot affect a fight. */
const KNOWN_WORDS = createWordSet(
  `and or damage none all ${DAMAGE_TYPES.join(' ')} ${CONDITIONS.join(' ')}
  blinded charmed deafened diseased disease exhaustion exhausted incapacitated invisible petrified unconscious`,
);

interface Defences {
  list: string[];
  /** The material of the weapons that pass its "nonmagical". */
  bypassedBy: string | undefined;
  /** The type of weapon that its "nonmagical" omits. */
  exception: string | undefined;
  notModelled: string[];
}

const IMMUNE_CONDITIONS = [...CONDITIONS, 'blinded', 'petrified', 'charmed', 'unconscious'];

/** From a line such as "cold; bludgeoning, piercing, and slashing from nonmagical attacks". */
export function readDefences(line: string, kind: string): Defences {
  const known = kind === 'immunity' ? [...DAMAGE_TYPES, ...IMMUNE_CONDITIONS] : DAMAGE_TYPES;
  let bypassedBy: string | undefined;
  let exception: string | undefined;
  const list: string[] = [];
  const notModelled: string[] = [];
  for (const clause of toPlainText(line.slice(0, MAX_LINE_LENGTH)).toLowerCase().split(';')) {
    const named = /^ ?all(?: damage)? ?$/.test(clause) ? DAMAGE_TYPES : findWords(clause, known);
    const weapons = named.filter((type) => WEAPON_DAMAGE.includes(type));
    const others = named.slice(weapons.length);
    const isConditional = /\b(?:while|when|if|except|unless|only|during|in)\b|\((?:with|from)/.test(clause);
    if (/non-? ?magic/.test(clause) && !isConditional && (weapons.length > 0 || others.length === 0)) {
      const isExcepting = kind === 'resistance' && weapons.length === 2;
      if (isExcepting) exception = WEAPON_DAMAGE.find((type) => !weapons.includes(type));
      const isPartial = !isExcepting && (weapons.length === 1 || weapons.length === 2);
      list.push(...(isPartial ? named : ['nonmagical', ...others]));
      const bypasses = [
        ...(isPartial ? ['magic'] : []),
        ...findWords(clause, ['silvered', 'silver', 'adamantine', 'iron']),
      ];
      const material = bypasses.join().replace(/^silver$/, 'silvered');
      if (material === 'silvered' || material === 'adamantine') bypassedBy = material;
      else if (bypasses.length > 0) notModelled.push(`${bypasses.join(' or ')} weapons passing its ${kind}`);
    } else if (isConditional || /\b(?:from|wielded|non-? ?magical)\b/.test(clause)) {
      notModelled.push(`${kind} to ${clause.trim()}`);
      // In "cold, and piercing from magic weapons", only the weapons have the proviso.
      if (!isConditional && weapons.length > 0) list.push(...others);
    } else {
      list.push(...named);
      const unknown = (clause.match(/\p{L}+/gu) ?? []).filter((word) => !KNOWN_WORDS.has(word));
      if (unknown.length > 0) notModelled.push(`${kind} to ${unknown.join(' ')}`);
    }
  }
  const sorted = ['nonmagical', ...known].filter((type) => list.includes(type));
  return { list: sorted.map((type) => (type === 'unconscious' ? 'asleep' : type)), bypassedBy, exception, notModelled };
}
