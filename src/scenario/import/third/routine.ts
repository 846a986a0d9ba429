/** Reads a Full Attack line as it is printed. */
import { checkLimit } from '../../../input/limits.js';
import { findEnergyType, findEnergyTypes, toSingular } from '../printed/weapons.js';
import {
  type ImportNotes,
  isBlank,
  NUMBER_WORDS,
  parseCount,
  parseLeadingNumber,
  parseLeadingRoll,
  splitOutside,
  throwInvalidField,
} from '../printed/words.js';

export interface Damage {
  roll: string | number;
  energy?: string | undefined;
  threat?: number | undefined;
  multiplier?: number | undefined;
  extra?: { roll: string | number; energy: string | undefined };
}

export interface PrintedAttack {
  name: string;
  count: number;
  enhancement: number;
  /** One for each iterative attack. A swarm has none. */
  bonuses: number[];
  ranged: boolean;
  touch: boolean;
  /** Absent if it takes no hit points. */
  damage?: Damage | undefined;
  /** The damage of all but the first of them, where that is printed apart. */
  laterDamage?: Damage | undefined;
  /** Whatever else it does. */
  riders: string[];
}

const ABILITY = /^(?:points? of )?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/;

/** The most alternatives that the rule's `routine` can number. */
const MAX_ROUTINE_COUNT = 4;

/** The alternatives that "or" joins, each with its attacks that deal damage. The rest are named as not modelled. */
export function readRoutines(text: string, notes: ImportNotes): PrintedAttack[][] {
  if (isBlank(text)) return [];
  const routines = splitOutside(text.replace(/, ?\(/g, ' ('), /(?:[;, ]|(?<=\))) ?or /g).map((routine) =>
    splitOutside(routine, /[;,] ?(?:and )?|(?: |(?<=\)))and | plus (?=[^()]{1,40}(?:melee|ranged))/g).map((attack) =>
      readAttack(attack, notes),
    ),
  );
  const kept = routines
    .map((routine) => routine.filter(({ damage }) => damage))
    .filter(({ length }) => length > 0)
    .slice(0, MAX_ROUTINE_COUNT);
  const used = kept.flat();
  for (const attack of routines.flat()) {
    if (!used.some(({ name }) => name === attack.name))
      notes.notModelled.push(attack.riders.length > 0 ? `${attack.name} (${attack.riders.join(', ')})` : attack.name);
  }
  const rollCount = used.reduce((sum, { count, bonuses }) => sum + count * Math.max(1, bonuses.length), 0);
  checkLimit('attacks in one turn', rollCount, notes.at);
  return kept;
}

function readAttack(text: string, notes: ImportNotes): PrintedAttack {
  // A bow's "(+4 Str bonus)" is already in its damage.
  const plain = text.replace(/ ?\([^()]{0,12}str(?: bonus)?\)(?= ?[+-])/, '').replace(/([+-]) (?=\d)/g, '$1');
  const open = plain.includes('(') ? plain.indexOf('(') : plain.length;
  const head = plain.slice(0, open).trim();
  const found = /([+-]\d{1,3}(?: ?\/ ?[+-]\d{1,3}){0,11}) ?(melee|ranged)? ?(touch)?(?: attack)?$/.exec(head);
  if (!(found && found.index > 0) && head !== 'swarm')
    throwInvalidField('attack', text, '2 claws +5 melee (1d6+2)', notes.at);

  const label = head.slice(0, found?.index).trim();
  const [counted = '', printedCount] =
    new RegExp(`^(\\d{1,9}(?:d\\d{1,3})?|${NUMBER_WORDS.join('|')}) `).exec(label) ?? [];
  const name = label.slice(counted.length).replace(/\+\d+ |^primary /g, '');
  const count = readAttackCount(printedCount, name, notes);
  const [first = '', second] = splitOutside(plain.slice(open).replace(/[()]/g, ''), /, ?(?=\d+d\d[^a-z]*(?:x\d)?$)/g);
  const riders: string[] = [];
  const damage = readDamage(first, riders, notes);
  if (!printedCount && toSingular(name) !== name && /^(?:slam|claw|bite)s$/.test(name))
    notes.warnings.push(`"${name}" has no number before it, and is read as one attack.`);
  return {
    name: count > 1 ? toSingular(name) : name,
    count,
    enhancement: parseLeadingNumber(/\+\d+/.exec(label)?.[0]) ?? 0,
    bonuses: found?.[1]?.split('/').map((bonus) => parseLeadingNumber(bonus.trim())!) ?? [],
    ranged: found?.[2] === 'ranged',
    touch: found?.[3] !== undefined || /\btouch$/.test(name),
    damage,
    laterDamage: second ? readDamage(second, riders, notes) : undefined,
    riders,
  };
}

function readAttackCount(printedCount: string | undefined, name: string, notes: ImportNotes): number {
  if (printedCount === undefined) return 1;
  const count = parseCount(printedCount);
  if (/\dd/.test(printedCount)) notes.warnings.push(`${printedCount} ${name} are read as ${count}.`);
  return count;
}

function readDamage(text: string, riders: string[], notes: ImportNotes): Damage | undefined {
  const threat = parseLeadingNumber(/[/,] ?(?:crit )?(1\d) ?- ?20/.exec(text)?.[1]);
  const withoutThreat = text.replace(/ ?[/,] ?(?:crit )?(?:1\d ?- ?)?20\b/, '');
  const multiplier = parseLeadingNumber(/[/, ] ?x([2-9])\b|\/([2-9])\b/.exec(withoutThreat)?.slice(1).join(''));
  const [main = '', ...more] = withoutThreat
    .replace(/ ?(?:[/, ] ?x|\/)[2-9]\b/, '')
    .split(/ plus | and |, | ?\+(?=\d{0,4}d\d| ?[a-z])/);
  const base = parseLeadingRoll(main, notes.at);
  let damage: Damage | undefined;
  if (base && base.roll !== 0 && !ABILITY.test(base.rest)) {
    damage = { roll: base.roll, energy: findEnergyType(base.rest), threat, multiplier };
    if (base.rest && !damage.energy) riders.push(base.rest);
  } else if (main && base?.roll !== 0) riders.push(main);

  for (const part of more.map((words) => words.trim()).filter(Boolean)) {
    const extra = parseLeadingRoll(part, notes.at);
    const energy = findEnergyTypes(part)[0];
    if (!damage || damage.extra || !extra || (extra.rest && !energy)) riders.push(part);
    else {
      damage.extra = { roll: extra.roll, energy };
      if (part.includes(' or ')) riders.push(part.slice(part.indexOf(' or ') + 4));
    }
  }
  return damage;
}
