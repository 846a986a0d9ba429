/** Converts a block to a sheet. Every 5e format goes through here. */
import { type SourceLocation, throwInputError } from '../../../input/errors.js';
import { computeModifier, throwInvalidField } from '../printed/words.js';
import type { ImportedCreature } from '../result.js';
import { MAX_ACTION_LENGTH } from './attack.js';
import { type CreatureStats, removeUndefined } from './attack-stats.js';
import { ABILITIES, type Block, CREATURE_TYPES, type Entry, type Section, SIZES, WEAPON_DAMAGE } from './block.js';
import { listDisagreements } from './cross-checks.js';
import { readDefences } from './defences.js';
import { addFeatures } from './features.js';
import { resolveHybridForm } from './hybrid-form.js';
import { addLegendaryActions } from './legendary.js';
import { findFifthMainOmissions } from './main-omissions.js';
import { chooseRoutine } from './routine.js';
import { readSpellcasting } from './spellcasting.js';
import { isSpellcasting } from './spells.js';
import { readTraits } from './traits.js';
import { findWords, getBaseName } from './words.js';

const MAX_ENTRY_COUNT = 200;
const DEFENCES = { resistances: 'resistance', vulnerabilities: 'vulnerability', immunities: 'immunity' } as const;
/** The kinds of creature, finer than a type, that some ability names. */
const LINEAGES = ['elf', 'demon', 'ghoul'];
const FROM_STONESKIN = /bludgeoning, piercing,? and slashing from nonmagical (?:attacks|weapons) \(from stoneskin\)/i;
const SECTION_NAMES: Partial<Record<Section, string>> = {
  legendary: 'legendary actions',
  mythic: 'mythic actions',
  lair: 'lair actions',
};

function validateBlock({ name, ac, hp, scores, entries }: Block, at: SourceLocation): void {
  if (!name)
    throwInputError({
      code: 'missing-name',
      at,
      cause: 'This stat block has no name.',
      fix: 'Put its name at its top.',
    });
  if (ac === undefined) throwInvalidField('armour class that is a number', '', 'Armor Class 15', at);
  if (hp === undefined || hp < 1)
    throwInvalidField('hit points that are a number above 0', '', 'Hit Points 7 (2d6)', at);
  const missing = ABILITIES.filter((ability) => !((scores[ability] ?? -1) >= 0));
  if (missing.length > 0) throwInvalidField(`ability scores for ${missing.join(', ')}`, '', 'STR 8 (-1)', at);
  if (entries.length > MAX_ENTRY_COUNT)
    throwInputError({
      code: 'too-many-entries',
      parameters: { count: entries.length, limit: MAX_ENTRY_COUNT },
      at,
      cause: `It has ${entries.length} traits and actions: the limit is ${MAX_ENTRY_COUNT}.`,
    });
}

/** The options of "Breath Weapons (Recharge 5-6)" become actions with that limit, whether printed inside it or after it. */
function splitBreathWeapons(entries: Entry[]): Entry[] {
  let limit = '';
  return entries.flatMap((entry) => {
    if (entry.section !== 'action') return entry;
    if (getBaseName(entry.name) !== 'breath weapons')
      return /breath$/i.test(entry.name) ? { ...entry, name: entry.name + limit, isBreathOption: limit !== '' } : entry;
    limit = entry.name.slice('breath weapons'.length);
    const [introduction, ...pieces] = entry.text
      .slice(0, MAX_ACTION_LENGTH)
      .split(/\b([A-Z][a-z]{1,20} Breath)[*_]{0,3}\./);
    const options = pieces.flatMap((name, index) =>
      index % 2 ? [] : { ...entry, name: name + limit, text: pieces[index + 1]!, isBreathOption: true },
    );
    return /\d/.test(introduction!) ? [{ ...entry, text: introduction! }, ...options] : options;
  });
}

/** In plain text, the "First Roar" and "Second Roar" of a Roar look like entries of their own. */
function joinNumberedParts(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const [whole, previous] = [/^(?:first|second|third) (.*)/i.exec(entry.name)?.[1], joined.at(-1)];
    if (whole && previous && getBaseName(previous.name) === getBaseName(whole))
      joined[joined.length - 1] = { ...previous, text: `${previous.text} ${entry.name}. ${entry.text}` };
    else joined.push(entry);
  }
  return joined;
}

/** A creature that cannot walk or fly is taken to be in water. */
function readMovement({ speeds }: Block): CreatureStats {
  const { walk, fly, swim } = speeds;
  const isUnstated = Object.keys(speeds).length === 0;
  const speed = walk ?? (fly ? 0 : (swim ?? 0));
  return { ...(speed !== 30 && !isUnstated && { speed }), ...(fly && { flight: true, flight_speed: fly }) };
}

function formatOmittedName(entry: Entry): string {
  return (
    SECTION_NAMES[entry.section] ?? (isSpellcasting(entry) ? 'spells' : getBaseName(entry.name) || 'an unnamed feature')
  );
}

/**
 * An entry is named under `not_modelled` unless a reader claims it, and a reader that claims one names the parts that it
 * omits. So text that no reader understands cannot be lost.
 */
export function convertBlock(source: Block, at: SourceLocation): ImportedCreature {
  validateBlock(source, at);
  const block = { ...source, entries: splitBreathWeapons(joinNumberedParts(resolveHybridForm(source))) };
  const traits = readTraits(block.entries);
  const routine = chooseRoutine(block);
  const casting = readSpellcasting(block);
  Object.assign(routine.stats, readMovement(block));
  const { legendary = [], trait, action, reaction } = Object.groupBy(block.entries, ({ section }) => section);
  const isUnread = (entry: Entry): boolean => !routine.modelled.has(entry) && traits.modelled.get(entry)?.length !== 0;
  addFeatures(
    routine,
    [trait, action, reaction].flatMap((list) => list?.filter(isUnread) ?? []),
  );
  addLegendaryActions(routine, legendary);
  const claimed = new Map([...traits.modelled, ...routine.modelled, ...casting.modelled]);
  const entries = block.entries.toSorted((a, b) => Number(a.section === 'action') - Number(b.section === 'action'));
  const notModelled = entries.flatMap((entry) => claimed.get(entry) ?? formatOmittedName(entry));

  const stats: Record<string, unknown> = { hp: block.hp, ac: block.ac };
  for (const ability of ABILITIES) if (block.scores[ability] !== 10) stats[ability] = block.scores[ability];
  for (const ability of ABILITIES)
    if (block.saves[ability] !== computeModifier(block.scores[ability]))
      stats[`${ability}_save`] = block.saves[ability];
  if (block.initiative !== computeModifier(block.scores.dex)) stats.initiative = block.initiative;
  const isPrecast = FROM_STONESKIN.test(block.resistances) && [casting.stats.spells].flat().includes('stoneskin');
  if (isPrecast) stats.stoneskin_before_combat = true;
  for (const stat of Object.keys(DEFENCES) as (keyof typeof DEFENCES)[]) {
    const defences = readDefences(isPrecast ? block[stat].replace(FROM_STONESKIN, '') : block[stat], DEFENCES[stat]);
    if (defences.list.length > 0) stats[stat] = defences.list;
    if (defences.exception) stats.nonmagical_exception = defences.exception;
    if (defences.bypassedBy) stats.bypassed_by = defences.bypassedBy;
    notModelled.push(...defences.notModelled);
  }
  Object.assign(stats, routine.stats);
  if (/blindsight|truesight/i.test(block.senses ?? '')) stats.blindsight = true;
  if (!stats.swarm)
    notModelled.push(
      ...routine.attacks.flatMap(({ name, bloodied_damage: damage }) =>
        damage ? `${name}: damage at half its hit points` : [],
      ),
    );
  const attacks = routine.attacks.map(({ bloodied_damage: bloodied, ...others }) => {
    const attack = stats.swarm && bloodied ? { ...others, bloodied_damage: bloodied } : others;
    if (attack.targets) return attack;
    const magical = attack.magical || (traits.magical && WEAPON_DAMAGE.includes(attack.damage_type ?? '')) || undefined;
    return removeUndefined({ ...attack, magical, threat: attack.threat ?? traits.threat });
  });

  const size = findWords(block.size, SIZES).at(-1);
  const type = /swarm/i.test(block.type) ? 'swarm' : /\p{L}+/u.exec(block.type.toLowerCase())?.[0];
  const creatureKind = CREATURE_TYPES.find((kind) => kind === type && kind !== 'humanoid');
  const omitted = entries.filter((entry) => !claimed.has(entry));
  return {
    name: block.name,
    at,
    // Even the hit points are kept under the rule, so that another game refuses the creature and does not guess.
    sheet: removeUndefined<ImportedCreature['sheet']>({
      size: size === 'medium' ? undefined : size,
      without: findFifthMainOmissions(block, routine, omitted, notModelled),
      not_modelled: notModelled.length > 0 ? [...new Set(notModelled)] : undefined,
      under: {
        dnd5e: removeUndefined({
          ...stats,
          creature_kind: creatureKind,
          lineage: findWords(`${block.type} ${block.name}`, LINEAGES)[0],
          challenge_rating: creatureKind === 'undead' ? block.challenge : undefined,
          ...traits.stats,
          ...casting.stats,
          attacks: [...attacks, ...casting.attacks],
        }),
      },
    }),
    tags: removeUndefined<ImportedCreature['tags']>({ challenge: block.challenge, size, type }),
    warnings: [...new Set([...(block.warnings ?? []), ...routine.warnings, ...listDisagreements(block, routine)])],
  };
}
