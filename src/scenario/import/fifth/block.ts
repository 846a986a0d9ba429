/** A fifth-edition stat block, whatever format it came in. Its actions and traits are still prose, kept whole. */

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const ABILITY_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
export type Ability = (typeof ABILITIES)[number];

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'];
export const CREATURE_TYPES =
  'aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead'.split(
    ' ',
  );
export const WEAPON_DAMAGE = ['bludgeoning', 'piercing', 'slashing'];
export const DAMAGE_TYPES = [
  ...WEAPON_DAMAGE,
  ...'acid cold fire force lightning necrotic poison psychic radiant thunder'.split(' '),
];
/** Those that the rule models, the most severe first. */
export const CONDITIONS = ['paralyzed', 'stunned', 'restrained', 'poisoned', 'frightened', 'prone', 'grappled'];

export type Section = 'trait' | 'action' | 'bonus' | 'reaction' | 'legendary' | 'mythic' | 'lair';

/** The keys under which JSON and YAML formats list a section's entries. */
export const SECTIONS_BY_KEY: Record<string, Section> = {
  special_abilities: 'trait',
  traits: 'trait',
  actions: 'action',
  bonus_actions: 'bonus',
  reactions: 'reaction',
  legendary_actions: 'legendary',
  mythic_actions: 'mythic',
  lair_actions: 'lair',
};

export interface Entry {
  section: Section;
  /** With any limit on its use, as in "Fire Breath (Recharge 5-6)". */
  name: string;
  text: string;
  /** The attack bonus, where the source stores it beside the text too. */
  storedToHit?: number | undefined;
  /** It is one of the options of "Breath Weapons", which share a limit on their use. */
  isBreathOption?: boolean;
}

export const MOVEMENT_MODES = ['walk', 'fly', 'swim', 'climb', 'burrow'] as const;
/** In feet. */
export type Speeds = Partial<Record<(typeof MOVEMENT_MODES)[number], number>>;

export function mapSpeeds(getSpeed: (mode: keyof Speeds) => number | undefined): Speeds {
  return Object.fromEntries(MOVEMENT_MODES.map((mode) => [mode, getSpeed(mode)]).filter(([, feet]) => feet));
}

export interface Block {
  name: string;
  size: string;
  type: string;
  challenge: number | undefined;
  ac: number | undefined;
  hp: number | undefined;
  /** Such as 8d10+16. */
  hitDice?: string | undefined;
  initiative?: number | undefined;
  speeds: Speeds;
  /** As printed, such as "blindsight 60 ft., darkvision 120 ft.". */
  senses?: string;
  scores: AbilityValues;
  saves: AbilityValues;
  resistances: string;
  vulnerabilities: string;
  /** To damage and to conditions. */
  immunities: string;
  entries: Entry[];
  warnings?: string[];
}

export type AbilityValues = Record<Ability, number | undefined>;

export function mapAbilities(getValue: (ability: Ability, index: number) => number | undefined): AbilityValues {
  const [str, dex, con, int, wis, cha] = ABILITIES.map(getValue);
  return { str, dex, con, int, wis, cha };
}
