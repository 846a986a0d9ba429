/** Converts a block's spell lists to the stats of the feature "spellcasting". */
import { computeModifier } from '../printed/words.js';
import { ABILITIES, ABILITY_NAMES, type Block, type Entry } from './block.js';
import { computeProficiencyBonus } from './cross-checks.js';
import { isSpellcasting, parseSpellLists, type SpellList } from './spells.js';
import { getBaseName, toPlainText } from './words.js';

/** The rule's spells that are attacks, in its order of priority. A test compares the two. */
export const ATTACK_SPELLS = `heal, mass cure wounds, mass healing word, healing word, cure wounds, haste, bless,
greater invisibility, stoneskin, blur, barkskin, shield of faith, power word kill, meteor swarm,
power word stun, incendiary cloud, disintegrate, finger of death, harm, plane shift, chain lightning, fire storm,
blade barrier, hold monster, banishment, cone of cold, freezing sphere, circle of death, cloudkill,
insect plague, wall of fire, spirit guardians, blight, fireball, lightning bolt, flame strike,
ice storm, hold person, moonbeam, spiritual weapon, scorching ray, shatter,
blindness/deafness, sleep, entangle, faerie fire, inflict wounds,
guiding bolt, burning hands, thunderwave, magic missile, command,
eldritch blast, fire bolt, poison spray,
sacred flame, chill touch, ray of frost, produce flame, shocking grasp, acid splash, vicious mockery`.split(/,\s+/);
/** The rule casts these only from slots. */
export const TRIGGER_SPELLS = ['counterspell', 'shield', 'mage armor'];
/** Spells that cannot affect a fight, or take longer than one to cast. */
export const NON_COMBAT_SPELLS =
  `animal messenger, animate dead, arcane lock, clairvoyance, commune, comprehend languages, control weather,
create food and water, creation, dancing lights, detect evil and good, detect magic,
detect thoughts, disguise self, divination, dream, druidcraft, feather fall, geas, heroes' feast, identify, legend lore, light,
locate object, mage hand, mending, minor illusion, nondetection, pass without trace, prestidigitation, raise dead,
resurrection, scrying, sending, speak with animals, thaumaturgy, tongues, water breathing,
wind walk, zone of truth`.split(/,\s+/);

/** The words of a plain introduction and of the lists' labels. Any other word may state a rule of its own. */
const KNOWN_WORDS = new Set(
  `a an the and or is it its his her he she has have can as of to at with from using uses no only one these following s st nd rd th e
  level spell spells spellcaster spellcasting casting cast casts ability innate innately save dc hit attack attacks requiring requires
  needs verbal somatic material components prepared knows cantrip cantrips will slot slots day each self version bard cleric druid
  paladin ranger sorcerer warlock wizard ${ABILITY_NAMES.join(' ')}`.split(/\s+/),
);

export interface Spellcasting {
  /** The entries that were read, each with the names of what it omits. */
  modelled: Map<Entry, string[]>;
  stats: Record<string, unknown>;
  /** The spells that need no slot. */
  attacks: { name: string; innate: true; casts_per_day?: number }[];
}

function isModelled(spell: string, { level }: SpellList): boolean {
  return ATTACK_SPELLS.includes(spell) || (level !== undefined && TRIGGER_SPELLS.includes(spell));
}

function findNumber(pattern: RegExp, text: string): number | undefined {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function hasUnknownWords(text: string, names: string[]): boolean {
  const ownWords = new Set(
    names
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  return (text.match(/\p{L}+/gu) ?? []).some((word) => !KNOWN_WORDS.has(word) && !ownWords.has(word));
}

function readCasterStats(block: Block, text: string, lists: SpellList[]): Record<string, unknown> {
  const ability = ABILITIES[ABILITY_NAMES.indexOf(new RegExp(ABILITY_NAMES.join('|')).exec(text)?.[0] ?? '')];
  const { int, wis, cha } = block.scores;
  const modifier = computeModifier(ability ? block.scores[ability] : Math.max(int!, wis!, cha!))!;
  const saveDc = findNumber(/\bdc (\d+)/, text) ?? 8 + computeProficiencyBonus(block.challenge ?? 0) + modifier;
  // A monster with no caster level casts its cantrips at its challenge rating.
  const level = findNumber(/(\d+)\w\w.level spellcaster/, text) ?? Math.floor(block.challenge ?? 0);
  const stats: Record<string, unknown> = {
    caster_level: level,
    spell_modifier: modifier,
    spell_save_dc: saveDc,
    spell_attack_bonus: findNumber(/\+(\d+) to hit/, text) ?? saveDc - 8,
  };
  for (let slotLevel = 1; slotLevel <= 9; slotLevel++) {
    const slotCount = lists.find((list) => list.level === slotLevel)?.slotCount;
    // The rule would give a full caster's slots where none are stated.
    if (slotCount || 2 * slotLevel - 1 <= level) stats[`slots_${slotLevel}`] = slotCount ?? 0;
  }
  return stats;
}

export function readSpellcasting(block: Block): Spellcasting {
  const modelled = new Map<Entry, string[]>();
  const lists: SpellList[] = [];
  const texts: string[] = [];
  for (const entry of block.entries.filter(isSpellcasting)) {
    const ownLists = parseSpellLists(entry);
    const hasModelled = ownLists.some((list) => list.spells.some((spell) => isModelled(spell, list)));
    const omitted = ownLists.flatMap((list) =>
      list.spells.filter((spell) => !isModelled(spell, list) && !NON_COMBAT_SPELLS.includes(spell)),
    );
    if (!['trait', 'action'].includes(entry.section) || ownLists.length === 0) continue;
    if (!hasModelled && omitted.length > 0) continue;
    const text = toPlainText(entry.text).toLowerCase();
    if (hasModelled && /level(?: \d)? version/.test(text)) omitted.push('spells at higher levels');
    if (hasUnknownWords(text, [block.name, ...ownLists.flatMap(({ spells }) => spells)]))
      omitted.push(`${getBaseName(entry.name)}: other effects`);
    modelled.set(entry, omitted);
    lists.push(...ownLists);
    if (hasModelled) texts.push(text);
  }
  const spells = new Set(lists.flatMap((list) => list.spells.filter((spell) => isModelled(spell, list))));
  if (spells.size === 0) return { modelled, stats: {}, attacks: [] };
  const attacks = ATTACK_SPELLS.flatMap((name): Spellcasting['attacks'] => {
    const holders = lists.filter((list) => list.spells.includes(name));
    if (holders.length === 0 || holders.some(({ level }) => level !== undefined)) return [];
    const { usesPerDay } = holders[0]!;
    return [{ name, innate: true, ...(usesPerDay ? { casts_per_day: usesPerDay } : {}) }];
  });
  return { modelled, stats: { spells: [...spells], ...readCasterStats(block, texts.join(' '), lists) }, attacks };
}
