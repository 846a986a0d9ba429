/** Turns one 3.5e stat block into a sheet. */
import { throwInputError } from '../../../input/errors.js';
import { checkLimit } from '../../../input/limits.js';
import type { StatNames } from '../../../input/sources.js';
import { findMainOmissions } from '../main-omissions.js';
import {
  checkEntryLength,
  computeModifier,
  formatSigned,
  type ImportNotes,
  isBlank,
  normalizeText,
  parseLeadingChallenge,
  parseLeadingNumber,
  removeDefaults,
  type Stats,
  splitOutside,
  throwInvalidField,
} from '../printed/words.js';
import type { ImportedCreature } from '../result.js';
import { readAbilities, type Subject } from './abilities.js';
import { readArmor } from './armor.js';
import { inferAttacks } from './attacks.js';
import { type BaseStats, type Block, type Field, LABELS, SIZE_AND_TYPE, SIZES } from './block.js';
import { findNumber } from './figures.js';
import { addReach, isStable, readSpeeds } from './movement.js';
import { findSneakAttack, listOmissions, readDefences, readFeats, splitFeats } from './qualities.js';
import { readRoutines } from './routine.js';
import { findSrdDescriptions } from './srd-descriptions.js';

export function importBlock(block: Block, rules: StatNames): ImportedCreature {
  const { name, at, entries } = block;
  if (block.error) throwInputError(block.error);
  const notes: ImportNotes = { at, warnings: [], notModelled: [] };
  const getNotes = (field: Field): ImportNotes => ({ ...notes, at: entries[field]?.at ?? at });
  const getText = (field: Field): string => {
    const entry = entries[field]?.text ?? '';
    checkEntryLength(`"${LABELS[field]}"`, entry.length, getNotes(field).at);
    return normalizeText(entry);
  };
  const requireText = (field: Field, example: string): string =>
    getText(field) || throwInvalidField(`"${LABELS[field]}"`, '', `${LABELS[field]}: ${example}`, at);

  const kind = requireText('size_type', 'Large Giant');
  const size = /^[a-z]+/.exec(kind)?.[0] ?? '';
  if (!SIZES.includes(size)) throwInvalidField('size and type', kind, 'Large Giant', getNotes('size_type').at);
  const type = SIZE_AND_TYPE.exec(kind)?.groups?.type ?? kind.slice(size.length).split('(')[0]!.trim();
  const { hp, level } = readHitDice(requireText('hit_dice', '4d8+8 (26 hp)'), getNotes('hit_dice'));
  const scores = readScores(requireText('abilities', 'Str 15, Dex 12, Con 14'), getNotes('abilities'));
  const dexMod = computeModifier(scores.dex);
  const line = isBlank(getText('full_attack')) ? 'attack' : 'full_attack';
  if (!entries.attack && !entries.full_attack) requireText('full_attack', '2 claws +5 melee (1d6+2)');
  if (line === 'attack' && !isBlank(getText('attack')))
    notes.warnings.push('It has no Full Attack, so its Attack is used.');
  const routines = readRoutines(getText(line), getNotes(line));
  const [specialAttacks, qualities] = [getText('special_attacks'), getText('special_qualities')];
  const baseStats: BaseStats = {
    bab: readBab(getText('base_attack_grapple'), type, level, getNotes('base_attack_grapple')),
    strMod: computeModifier(scores.str),
    dexMod,
    conMod: computeModifier(scores.con),
    chaMod: computeModifier(findNumber(/\bcha[a-z]*:? ?(\d{1,3})/, getText('abilities'))),
    level,
    size,
    sizeBonus: rules.lookUp('dnd35', 'size_bonus', size),
    feats: splitFeats(getText('feats')),
    sneakAttack: findSneakAttack(specialAttacks),
    throwsRocks: specialAttacks.includes('rock throwing'),
    aligned: kind.match(/\b(?:good|evil|lawful|chaotic)\b/g) ?? [],
    naturally: [
      ...(/reduction \d+\/[^,]*(?:magic|epic)/.test(qualities) ? ['magic'] : []),
      ...(/reduction \d+\/[^,]*epic/.test(qualities) ? ['epic'] : []),
      ...(kind.includes('incorporeal') ? ['incorporeal'] : []),
    ],
  };
  const armor = readArmor(requireText('armor_class', '15 (+1 Dex, +4 natural)'), baseStats, getNotes('armor_class'));
  const { stats, attacks } = inferAttacks(routines, baseStats, notes);
  const subject: Subject = {
    ...baseStats,
    kind,
    stats: {},
    attacks,
    notes: getNotes('special_attacks'),
    findDescription: createDescriptionFinder(block, notes),
  };
  // A ray is listed again among the special attacks.
  const rays = routines.flat().flatMap((attack) => (attack.ranged && attack.touch ? attack.name : []));
  const items = splitOutside(specialAttacks, /[,;]/g).filter((item) => !isBlank(item) && !rays.includes(item));
  const unmapped = readAbilities([...items, ...readDefences(qualities, subject)], subject);
  notes.notModelled.push(...attacks.flatMap(({ riders }) => riders), ...listOmissions(unmapped));
  const featStats = readFeats(baseStats.feats, notes);
  notes.notModelled.push(...(findSrdDescriptions(name)?.omissions ?? []));
  if (attacks.length === 0) notes.warnings.push('It has no attack that takes hit points.');
  addReach(getText('space_reach'), attacks);

  const initiative = parseLeadingNumber(getText('initiative')) ?? dexMod;
  const grapple = parseLeadingNumber(getText('base_attack_grapple').split('/')[1]?.trim());
  const usualGrapple = baseStats.bab + baseStats.strMod + 4 * rules.lookUp('dnd35', 'steps_above_medium', size);
  // A hydra's Attack line has all its bites.
  const standardCount = line === 'full_attack' && findNumber(/^([2-9]|1\d) [a-z]+s\b/, getText('attack'));
  const dnd35: Stats = {
    hp,
    ...(level !== 1 && { level }),
    ...Object.fromEntries(Object.entries(scores).filter(([, score]) => score !== 10)),
    ...removeDefaults({ bab: baseStats.bab }),
    ...(grapple !== undefined && grapple !== usualGrapple && { grapple }),
    ...armor,
    ...(initiative !== dexMod && { initiative }),
    ...readSaves(getText('saves'), baseStats, notes),
    ...(/\bcon[a-z]*:? ?[-ø]/.test(getText('abilities')) && { living: false }),
    ...readSpeeds(getText('speed'), kind),
    ...subject.stats,
    ...featStats,
    ...removeDefaults({
      stable: isStable(getText('space_reach'), kind, getText('speed')),
      standard_attacks: standardCount,
      combat_reflexes_count: featStats.combat_reflexes && standardCount,
      ...stats,
      attacks: attacks.map((attack) => attack.stats),
    }),
  };
  const challenge = parseLeadingChallenge(getText('challenge_rating'));
  return {
    name,
    at,
    // Under its own game alone, so that another game refuses it.
    sheet: removeDefaults({
      size: size !== 'medium' && size,
      without: findMainOmissions(notes.notModelled, attacks.length > 0),
      not_modelled: notes.notModelled,
      under: { dnd35 },
    }),
    tags: { ...(challenge !== undefined && { challenge }), size, type },
    warnings: [...new Set(notes.warnings)],
  };
}

function createDescriptionFinder({ name, prose }: Block, notes: ImportNotes): Subject['findDescription'] {
  const paragraphs = prose.map(normalizeText);
  return (ability) => {
    const inSrd = findSrdDescriptions(name)?.abilities[ability];
    if (inSrd === null) return null;
    const heading = new RegExp(`^${ability}s?(?: \\d+)?(?: ?\\((?:ex|su|sp)\\))?(?: ?[:.] ?| |$)`);
    const paragraph = paragraphs.find((each) => heading.test(each));
    if (paragraph !== undefined) return paragraph.replace(heading, '');
    if (inSrd)
      notes.warnings.push(`Its block does not describe its ${ability}, so the SRD's figures are used: ${inSrd}.`);
    return inSrd ?? '';
  };
}

/** Fortitude and Reflex are written from their abilities, so that they follow a sweep and ability damage. */
function readSaves(text: string, { conMod, dexMod }: BaseStats, notes: ImportNotes): Stats {
  const [fortitude, reflex, will] = [/\bfort[a-z]*:? ?/, /\bref[a-z]*:? ?/, /\bwill:? ?/].map(
    (label) => /^(?:[+-] ?\d{1,3}|-)/.exec(text.split(label)[1] ?? '')?.[0],
  );
  if (reflex === undefined) notes.warnings.push('It has no Reflex save, which it needs against an area attack.');
  const formatSave = (printed: string, name: string, modifier: number): string =>
    name + formatOffset(parseLeadingNumber(printed)! - modifier);
  return {
    ...(fortitude && fortitude !== '-' && { fortitude: formatSave(fortitude, 'con_mod', conMod) }),
    // One that cannot move fails every save that it can.
    ...(reflex && { reflex: reflex === '-' ? -99 : formatSave(reflex, 'dex_mod', dexMod) }),
    ...(will && will !== '-' && { will: parseLeadingNumber(will) }),
  };
}

function formatOffset(amount: number): string {
  return amount === 0 ? '' : ` ${formatSigned(amount)[0]} ${Math.abs(amount)}`;
}

function readHitDice(text: string, notes: ImportNotes): { hp: number; level: number } {
  const dice = [...text.matchAll(/\b(\d{1,6}(?:\/[1-9])?) ?d(\d{1,4})(?: ?([+-] ?\d{1,6})(?![\dd]))?/g)];
  const level = dice.reduce((sum, [, count]) => sum + parseLeadingNumber(count)!, 0);
  const printed = /\( ?(\d[\d,]{0,12}) ?(?:hp|hit points)? ?\)/.exec(text)?.[1];
  if (dice.length === 0) throwInvalidField('hit dice', text, '4d8+8 (26 hp)', notes.at);
  const average = dice.reduce(
    (sum, [, count, sides, bonus]) =>
      sum + (parseLeadingNumber(count)! * (Number(sides) + 1)) / 2 + (parseLeadingNumber(bonus) ?? 0),
    0,
  );
  const hp = Math.max(1, printed ? Number(printed.replaceAll(',', '')) : Math.floor(average));
  checkLimit('points in one amount', hp, notes.at);
  if (printed && Math.abs(hp - average) > Math.max(1, dice.length))
    notes.warnings.push(`Its hit dice average ${Math.floor(average)}, not the printed ${hp}. ${hp} is used.`);
  if (!printed) notes.warnings.push(`Its hit points are not printed. The average, ${hp}, is used.`);
  return { hp, level };
}

/** A score that it lacks, printed as a dash, has no modifier, and so is left at 10. */
function readScores(text: string, notes: ImportNotes): { str?: number; dex?: number; con?: number } {
  const parseScore = (ability: string): number | undefined => {
    const printed = new RegExp(`\\b${ability}[a-z]*:? ?(\\d{1,3}|-|ø)`).exec(text)?.[1];
    if (printed === undefined && ability !== 'con')
      throwInvalidField('Str and Dex', text, 'Str 15, Dex 12, Con 14', notes.at);
    return parseLeadingNumber(printed);
  };
  return { str: parseScore('str') ?? 10, dex: parseScore('dex') ?? 10, con: parseScore('con') ?? 10 };
}

function readBab(text: string, type: string, level: number, notes: ImportNotes): number {
  const printed = parseLeadingNumber(text.split('/')[0]);
  if (printed !== undefined && printed >= 0) return printed;
  if (text) throwInvalidField('base attack bonus', text, '+3/+7', notes.at);
  const share = /dragon|magical beast|monstrous|outsider/.test(type) ? 1 : /fey|undead/.test(type) ? 0.5 : 0.75;
  const bab = Math.floor(level * share);
  notes.warnings.push(`Its base attack bonus is not printed. Its type and hit dice give +${bab}.`);
  return bab;
}
