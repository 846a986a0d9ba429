/** A block's defences and feats, and which of its other abilities cannot affect a fight. */
import { findEnergyType, findEnergyTypes } from '../printed/weapons.js';
import {
  type ImportNotes,
  isBlank,
  parseLeadingNumber,
  removeDefaults,
  type Stats,
  splitOutside,
} from '../printed/words.js';
import type { Subject } from './abilities.js';

/** Senses, speech and the like, which cannot affect a fight. */
const NON_COMBAT_QUALITY =
  /vision|^scent|keen scent|blindsense|tremorsense|electricity sense|trap sense|see in darkness|telepathy|tongues|speak with|empathy|^detect |hold breath|amphibious|water breathing|aquatic subtype|dependent$|tracking|^mindless$|^(?:undead|construct|plant|ooze|elemental|vermin) traits$/;

/** Defences against effects that no attack has under dnd35. */
const IDLE_DEFENCE = /turn resistance|^immunity to (?:sleep|charm|compulsion|petrification|disease|polymorph)/;

/** Qualities that are already in the printed figures, or that follow from the creature's subtype. */
const ACCOUNTED_QUALITY = /^(?:superior two-? ?weapon|oversized? weapon|(?:incorporeal|swarm) traits$|flight$)/;

/** Feats that are already in the printed figures, or that cannot affect a fight. */
const ACCOUNTED_FEATS =
  /^(?:alertness|toughness|track|endurance|run|wingover|ability focus|stealthy|persuasive|negotiator|acrobatic|agile|athletic|leadership|iron will|great fortitude|lightning reflexes|multiattack|eschew materials|scribe scroll|(?:greater )?weapon (?:finesse|focus|specialization)|skill focus|improved (?:initiative|critical|natural)|(?:improved |greater )?(?:two-|multi)weapon fighting|craft|item creation|\()|proficiency/;

const BYPASSES = [
  ...['magic', 'epic', 'silver', 'cold iron', 'adamantine', 'good', 'evil', 'lawful', 'chaotic'],
  ...['bludgeoning', 'piercing', 'slashing'],
];
const CRITICAL_IMMUNE_TYPE = /\b(?:undead|construct|plant|ooze|elemental|swarm)\b/;

/** The entries of `immunities` that a type or subtype has. */
const TYPE_IMMUNITIES: [RegExp, string[]][] = [
  [/\b(?:elemental|ooze|plant)\b/, ['poison', 'paralyzed']],
  [/\bdragon\b/, ['paralyzed']],
  [/\b(?:ooze|plant|vermin)\b/, ['frightened']],
  [/swarm|incorporeal/, ['grappled', 'prone']],
];
const IMMUNITY_NAMES = new Map([
  ['poison', 'poison'],
  ['weapon damage', 'physical'],
  ['paralysis', 'paralyzed'],
  ['fear', 'frightened'],
]);

const FEAT_STATS = new Map<string, Stats>([
  ['power attack', { power_attack: 'best' }],
  ['cleave', { cleave: true }],
  ['great cleave', { great_cleave: true }],
  ['dodge', { dodge_feat: true }],
  ['mobility', { mobility: true }],
  ['spring attack', { spring_attack: true }],
  ['combat reflexes', { combat_reflexes: true }],
  ['blind-fight', { blind_fight: true }],
  ['diehard', { diehard: true }],
]);

export function splitFeats(text: string): string[] {
  return splitOutside(text.replace(/\.$/, ''), /[,;] ?(?:and )?/g)
    .map((feat) => feat.replace(/ ?\(b\)$/, '').replace(/^blind ?fight(?:ing)?$/, 'blind-fight'))
    .filter((feat) => !isBlank(feat));
}

export function readFeats(feats: string[], notes: ImportNotes): Stats {
  notes.notModelled.push(...feats.filter((feat) => !FEAT_STATS.has(feat) && !ACCOUNTED_FEATS.test(feat)));
  return Object.assign({}, ...feats.map((feat) => FEAT_STATS.get(feat)));
}

/** The names for `not_modelled` of the special attacks and qualities that no stat accounts for. */
export function listOmissions(items: string[]): string[] {
  return items
    .filter(
      (item) => ![NON_COMBAT_QUALITY, IDLE_DEFENCE, ACCOUNTED_QUALITY, SNEAK_ATTACK].some((each) => each.test(item)),
    )
    .map((item) => (item.endsWith('see text') ? 'abilities described in its text' : item.replace(/ \d+d\d.*/, '')));
}

/** Adds the defences in a Special Qualities entry to the subject, and returns the entry's other items. */
export function readDefences(text: string, subject: Subject): string[] {
  const { kind, notes } = subject;
  const others: string[] = [];
  const stats: Stats = { immune_to_criticals: CRITICAL_IMMUNE_TYPE.test(kind) };
  const lists = { immunities: [] as string[], resistances: [] as string[], vulnerabilities: [] as string[] };
  for (const [subtype, weakness] of [
    ['fire', 'cold'],
    ['cold', 'fire'],
  ] as const) {
    if (!kind.includes(subtype)) continue;
    lists.immunities.push(subtype);
    lists.vulnerabilities.push(weakness);
  }
  lists.immunities.push(...TYPE_IMMUNITIES.flatMap(([pattern, names]) => (pattern.test(kind) ? names : [])));
  if (kind.includes('swarm')) {
    stats.swarm = true;
    if (kind.startsWith('tiny')) lists.resistances.push('slashing', 'piercing');
    else lists.immunities.push('physical');
  }
  if (/incorporeal/.test(kind + text)) {
    lists.immunities.push('nonmagical');
    stats.incorporeal = true;
  }

  for (const item of splitQualities(text)) {
    const [, heading, object = ''] = /^(immunity|resistance|vulnerability) to (.*)/.exec(item) ?? [];
    const energy = findEnergyType(object.replace(/ \d+$/, ''));
    const amount = parseLeadingNumber(/\d+/.exec(item)?.[0]);
    if (/^(?:damage reduction|dr) \d/.test(item) && !stats.damage_reduction)
      Object.assign(stats, parseReduction(item, notes));
    else if (/^(?:fast healing|regeneration) \d/.test(item)) {
      stats.regeneration = Number(stats.regeneration ?? 0) + (amount ?? 0);
      if (item.startsWith('regeneration')) stats.regeneration_stopped_by = readRegeneration(item, subject);
    } else if (heading === 'immunity' && (energy || IMMUNITY_NAMES.has(object)))
      lists.immunities.push(energy ?? IMMUNITY_NAMES.get(object)!);
    else if (item === 'immunity to critical hits' || item === 'amorphous') stats.immune_to_criticals = true;
    else if (heading === 'resistance' && energy && energy !== 'force' && amount) stats[`${energy}_resistance`] = amount;
    else if (heading === 'vulnerability' && energy) lists.vulnerabilities.push(energy);
    else if (item === 'half damage from slashing and piercing') lists.resistances.push('slashing', 'piercing');
    else others.push(item);
  }
  Object.assign(subject.stats, removeDefaults({ ...stats, ...lists }));
  return others;
}

/** One item for each thing named, so that "immunity to acid, cold, and poison" is three. */
function splitQualities(text: string): string[] {
  const spaced = text
    .replace(/\bimmune to/g, 'immunity to')
    .replace(/\b(acid|cold|fire|electricity|sonic) resistance/g, 'resistance to $1')
    .replace(/(?<=\d) (?=immunity|vulnerability|spell resistance)/g, ', ')
    .replace(/ to ?,/g, ' to');
  const items: string[] = [];
  let heading: string | undefined;
  for (const item of splitOutside(spaced, /[,;]/g).filter((words) => !isBlank(words))) {
    const opening = /^(?:immunity|resistance|vulnerability) to /.exec(item)?.[0];
    const continuation =
      /^(?:and |(?:acid|cold|fire|electricity|sonic|poison|disease|sleep|charm|fear|paralysis|petrification|energy drain|critical hits)(?: \d+)?(?:$| and ))/;
    heading = opening ?? (continuation.test(item) ? heading : undefined);
    if (!heading) items.push(item);
    else items.push(...splitOutside(item.slice(opening?.length), /(?:^| )and /g).map((subject) => heading + subject));
  }
  return items;
}

function parseReduction(item: string, notes: ImportNotes): Stats {
  const [, amount, by = ''] = /(\d+) ?(?:\/ ?(.*))?/.exec(item)!;
  const ways = isBlank(by) ? [] : by.replace(/^\+\d$/, 'magic').split(' or ');
  const bypass = ways.find((way) => BYPASSES.includes(way));
  for (const way of ways) if (way !== bypass) notes.notModelled.push(`${way} weapons passing its damage reduction`);
  return { damage_reduction: Number(amount), reduction_bypass: bypass?.replace(' ', '_') };
}

/** Returns the types of damage that it does not regenerate. */
function readRegeneration(item: string, { findDescription, notes }: Subject): string[] {
  notes.notModelled.push('rising again after it falls');
  const sentence = findDescription('regeneration')
    ?.split('.')
    .find((words) => /(?:normal|lethal) damage/.test(words));
  const description = sentence ?? item;
  const types = findEnergyTypes(description.replaceAll('cold iron', ''));
  if (types.length === 0 || /weapon/.test(description)) notes.notModelled.push('what stops its regeneration');
  return types;
}

const SNEAK_ATTACK = /\bsneak attack \+?(\d{1,2}d\d{1,2})\b/;

export function findSneakAttack(text: string): string | undefined {
  return SNEAK_ATTACK.exec(text)?.[1];
}
