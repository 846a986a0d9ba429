/** Maps special attacks and qualities to the features of dnd35. One whose figures cannot be found is left unmapped. */
import { findEnergyType, toSingular } from '../printed/weapons.js';
import {
  formatSigned,
  type ImportNotes,
  NUMBER_WORDS,
  parseCount,
  removeDefaults,
  type Stats,
} from '../printed/words.js';
import { type ImportedAttack, inferGrappleAttack } from './attacks.js';
import type { BaseStats } from './block.js';
import {
  AMOUNT,
  DICE,
  findDc,
  findDuration,
  findNumber,
  findRoll,
  findSizeLimit,
  parseBreath,
  parseVenom,
} from './figures.js';

/** The creature being imported. Readers add to its `stats` and `attacks`. */
export interface Subject extends BaseStats {
  /** Its type, with its size and subtypes. */
  kind: string;
  stats: Stats;
  attacks: ImportedAttack[];
  notes: ImportNotes;
  /** The paragraph of this name, or else the SRD's figures. Null if the SRD's version is not the rule's. */
  findDescription(ability: string): string | null;
}

/** `text` is what follows the ability's name in the block, and then its description. Undefined leaves it unmapped. */
type Reader = (text: string, subject: Subject, ability: string) => Stats | undefined;

const FIRST_DICE = new RegExp(`(${DICE})`);
const CONSTRICTION = new RegExp(`(${DICE})(?: plus (${DICE}) (acid|cold|fire|electricity|sonic))?`);
const CRUSHING = new RegExp(`(${AMOUNT}) (?:points of )?(?:bludgeoning|crushing)`);
const ACID = new RegExp(`(${AMOUNT}) (?:points of )?acid`);
const NEGATIVE_LEVELS = new RegExp(String.raw`\b(\d|${NUMBER_WORDS.join('|')}) negative level`);

function computeUsualDc(ability: string, modifier: number, { level, feats }: Subject): number {
  return 10 + Math.floor(level / 2) + modifier + 2 * Number(feats.includes(`ability focus (${ability})`));
}

function readDc(text: string, ability: string, modifier: number, subject: Subject): number {
  return findDc(text) ?? computeUsualDc(ability, modifier, subject);
}

/** Sets the attack stat `flag` to whether each attack is among `chosen`, wherever that is not its default. */
function setAttackFlags(
  { attacks }: Subject,
  flag: string,
  chosen: ImportedAttack[],
  isDefault: (stats: Stats) => boolean,
): void {
  for (const attack of attacks)
    if (chosen.includes(attack) !== isDefault(attack.stats)) attack.stats[flag] = chosen.includes(attack);
}

function isFirstAttack({ attacks }: Subject): (stats: Stats) => boolean {
  return ({ name }) => name === attacks[0]!.stats.name;
}

function isMelee({ kind, ranged }: Stats): boolean {
  return !ranged && (kind === undefined || kind === 'natural');
}

/** The attacks that are printed with "plus RIDER". That rider is then no longer an omission. */
function takeRider(rider: string, { attacks }: Subject): ImportedAttack[] {
  const carriers = attacks.filter(({ riders }) => riders.includes(rider));
  for (const attack of carriers) attack.riders = attack.riders.filter((each) => each !== rider);
  return carriers;
}

const readImprovedGrab: Reader = (text, subject) => {
  const { attacks, notes, size } = subject;
  const [sentence = ''] = text.split('.');
  const named = attacks.filter(({ stats }) => sentence.includes(toSingular(String(stats.name))));
  if (attacks.length === 0 || /\bboth\b/.test(sentence) || (named.length === 0 && /must hit/.test(sentence)))
    return undefined;
  if (named.length > 0) setAttackFlags(subject, 'grabs', named, isFirstAttack(subject));
  else notes.warnings.push(`Its block does not say which attack grabs. Its ${attacks[0]!.stats.name} is used.`);
  return removeDefaults({ improved_grab: true, improved_grab_size: findSizeLimit(sentence, size) });
};

const readConstrict: Reader = (text, { stats, notes }) => {
  const [, damage, extra, energy = ''] = CONSTRICTION.exec(text) ?? [];
  if (!stats.improved_grab || !damage) return undefined;
  return removeDefaults({
    constrict: true,
    constrict_damage: findRoll(FIRST_DICE, damage, notes),
    constrict_extra_damage: extra && findRoll(FIRST_DICE, extra, notes),
    constrict_extra_type: findEnergyType(energy),
  });
};

const readSwallowWhole: Reader = (text, { stats, size, notes }) => {
  const damage = findRoll(CRUSHING, text, notes);
  if (!stats.improved_grab || !damage || /\b(?:fire|cold|paraly)/.test(text)) return undefined;
  return removeDefaults({
    swallow_whole: true,
    swallow_whole_damage: damage,
    swallow_whole_acid: findRoll(ACID, text, notes),
    swallow_whole_ac: findNumber(/\bac (\d{1,3})/, text),
    swallow_whole_hp: findNumber(/deal(?:ing)? (\d{1,4}) points of damage|(\d{1,4}) hp/, text),
    swallow_whole_size: findSizeLimit(text.split('.')[0]!, size),
  });
};

const readRake: Reader = (text, subject) => {
  const { attacks, stats, notes } = subject;
  const damage = findRoll(FIRST_DICE, text, notes);
  const bonus = findNumber(/([+-]\d{1,3}) melee|attack bonus ([+-]\d{1,3})/, text) ?? attacks[0]?.bonus;
  if (!(stats.improved_grab || stats.pounce) || !damage || bonus === undefined) return undefined;
  if (!/melee|attack bonus/.test(text))
    notes.warnings.push(`Its rakes have no attack bonus. That of its first attack, ${formatSigned(bonus)}, is used.`);
  attacks.push(...inferGrappleAttack(`2 rakes ${formatSigned(bonus)} melee (${damage})`, subject, notes));
  return {};
};

/** An attack on a held foe, described as a Full Attack line would print it. */
const readAttackInGrapple: Reader = (text, subject) => {
  if (!subject.stats.improved_grab || !/^[a-z]+ [+-]\d+ melee \([^()]+\)$/.test(text)) return undefined;
  subject.attacks.push(...inferGrappleAttack(text, subject, subject.notes));
  return {};
};

const readRend: Reader = (text, { attacks, notes }) => {
  const damage = findRoll(FIRST_DICE, text, notes);
  const hasPair = attacks.some(({ stats }) => stats.kind === 'natural' && Number(stats.count) >= 2);
  return damage && hasPair && !/grapple/.test(text) ? { rend: true, rend_damage: damage } : undefined;
};

const readTrample: Reader = (text, subject, ability) => {
  const damage = findRoll(FIRST_DICE, text, subject.notes);
  const dc = readDc(text, ability, subject.strMod, subject);
  return damage ? { trample: true, trample_damage: damage, trample_dc: dc } : undefined;
};

const readPowerfulCharge: Reader = (text, { notes }) => {
  const damage = findRoll(FIRST_DICE, text, notes);
  return damage ? { powerful_charge: true, powerful_charge_damage: damage } : undefined;
};

const readPoison: Reader = (text, subject, ability) => {
  const losses = parseVenom(text, subject.notes);
  const carriers = losses ? takeRider(ability, subject) : [];
  if (carriers.length === 0) return undefined;
  setAttackFlags(subject, 'venomous', carriers, isFirstAttack(subject));
  return { venom: true, venom_dc: readDc(text, ability, subject.conMod, subject), ...losses };
};

const readParalysis: Reader = (text, subject) => {
  const rounds = findDuration(text, subject.notes);
  const carriers = rounds ? takeRider('paralysis', subject) : [];
  if (carriers.length === 0) return undefined;
  setAttackFlags(subject, 'paralyzes', carriers, isMelee);
  return {
    paralysis: true,
    paralysis_dc: readDc(text, 'paralysis', subject.chaMod, subject),
    paralysis_rounds: rounds,
  };
};

const readEnergyDrain: Reader = (text, subject, ability) => {
  const count = NEGATIVE_LEVELS.exec(text)?.[1];
  const carriers = count ? takeRider(ability, subject) : [];
  if (carriers.length === 0) return undefined;
  setAttackFlags(subject, 'drains', carriers, isMelee);
  return { energy_drain: true, energy_drain_levels: parseCount(count!) };
};

/** Every disease of the SRD but mummy rot incubates for a day or more, which is past the last fight. */
const readDisease: Reader = (text, subject) => {
  if (/incubation[^,;.]*(?:round|minute|hour|instant)/.test(text)) return undefined;
  takeRider('disease', subject);
  return {};
};

const readBreath: Reader = (text, subject, ability) => {
  const stats = parseBreath(text, computeUsualDc(ability, subject.conMod, subject), subject.notes);
  if (stats) subject.attacks.push({ stats, riders: [] });
  return stats && {};
};

const readBurn: Reader = (text, subject, ability) => {
  const slam = subject.attacks.find(({ stats }) => stats.extra_type === 'fire')?.stats;
  if (!slam) return undefined;
  return { burn: true, burn_dc: readDc(text, ability, subject.conMod, subject), burn_damage: slam.extra_damage };
};

const readStench: Reader = (text, subject, ability) => {
  const rounds = /nauseat/.test(text) ? undefined : findDuration(/sickened.*/.exec(text)?.[0] ?? '', subject.notes);
  if (!rounds) return undefined;
  const dc = readDc(text, ability, /undead/.test(subject.kind) ? subject.chaMod : subject.conMod, subject);
  return removeDefaults({
    stench: true,
    stench_dc: dc,
    stench_rounds: rounds,
    stench_range: findNumber(/within (\d{1,3}) f/, text),
  });
};

const readRockThrowing: Reader = (text, { attacks }) => {
  const increment = findNumber(/range increment\D{0,12}(\d{1,4})/, text);
  const rocks = attacks.filter(({ stats }) => /rock|boulder/.test(String(stats.name)));
  if (!increment || rocks.length === 0) return undefined;
  for (const { stats } of rocks) stats.range_increment = increment;
  return {};
};

/** For an ability that is only the energy damage which its attacks already print. */
function createExtraDamageReader(type: string): Reader {
  return (_, { attacks }) => (attacks.some(({ stats }) => stats.extra_type === type) ? {} : undefined);
}

/** In order: some readers depend on the stats of earlier ones. The pattern matches the start of an item. */
const READERS: [ability: string, read: Reader | Stats, pattern?: string][] = [
  ['improved grab', readImprovedGrab],
  ['pounce', { pounce: true }],
  ['constrict', readConstrict],
  ['swallow whole', readSwallowWhole],
  ['rend', readRend, 'rend(?! armor)'],
  ['trample', readTrample],
  ['powerful charge', readPowerfulCharge],
  ['poison', readPoison, 'poison(?! use)'],
  ['paralysis', readParalysis, 'paralys?is'],
  ['energy drain', readEnergyDrain],
  ['disease', readDisease, 'disease|ghoul fever'],
  ['rake', readRake],
  ['acid sting', readAttackInGrapple],
  ['breath weapon', readBreath, 'breath(?: weapon)?'],
  ['burn', readBurn],
  ['stench', readStench],
  ['rock throwing', readRockThrowing],
  ['fiery bite', createExtraDamageReader('fire')],
  ['freezing bite', createExtraDamageReader('cold')],
  [
    'heat',
    (text, ...rest) =>
      /(?:extra|additional) fire/.test(text) ? createExtraDamageReader('fire')(text, ...rest) : undefined,
  ],
  ['web', (text) => (/\bnet\b/.test(text) ? { web: true } : undefined)],
  [
    'frightful presence',
    (text, subject, ability) =>
      /dragon/.test(subject.kind)
        ? { frightful_presence: true, frightful_presence_dc: readDc(text, ability, subject.chaMod, subject) }
        : undefined,
  ],
  [
    'distraction',
    (text, subject, ability) =>
      /swarm/.test(subject.kind) ? { swarm_dc: readDc(text, ability, subject.conMod, subject) } : undefined,
  ],
  [
    'spell resistance',
    (text) => (/^\d/.test(text) ? { spell_resistance: findNumber(/^(\d{1,3})/, text) } : undefined),
    'spell resistance|sr',
  ],
  ['trip', { trip: true }],
  ['rage', { wounded_rage: true }, 'rage$'],
  ['ferocity', { ferocity: true }],
  ['sprint', { sprint: true }],
  ['evasion', { evasion: true }],
  ['improved evasion', { improved_evasion: true }],
  ['uncanny dodge', { uncanny_dodge: true }, 'uncanny dodge|natural cunning'],
  ['single actions only', { single_actions_only: true }],
  ['light sensitivity', { light_sensitivity: true }],
  ['greater invisibility', { invisibility: true }],
  ['blindsight', { blindsight: true }, 'blindsight|true seeing|lifesense'],
];

const ABILITY_NAME = new RegExp(
  `^(?:${READERS.map(([ability, , pattern]) => `(${pattern ?? ability})`).join('|')})\\b`,
);

/** Adds the features among `items` to the subject, and returns the other items. */
export function readAbilities(items: string[], subject: Subject): string[] {
  const known = items.flatMap((item) => {
    const match = ABILITY_NAME.exec(item);
    return match ? { item, index: match.slice(1).findIndex(Boolean), figures: item.slice(match[0].length) } : [];
  });
  const mapped = new Set<string>();
  for (const { item, index, figures } of known.sort((a, b) => a.index - b.index)) {
    if (mapped.has(item)) continue;
    const [ability, read] = READERS[index]!;
    const description = typeof read === 'function' ? subject.findDescription(ability) : '';
    if (description === null) continue;
    const stats = typeof read === 'function' ? read(`${figures} ${description}`.trim(), subject, ability) : read;
    if (stats) mapped.add(item);
    Object.assign(subject.stats, stats);
  }
  return items.filter((item) => !mapped.has(item));
}
