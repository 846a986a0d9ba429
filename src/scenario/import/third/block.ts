/** A 3.5e stat block as text, whichever format it came in. */
import type { ErrorDetails, SourceLocation } from '../../../input/errors.js';

/** The entries that are read, and how a block labels them. The keys are those of the JSON format. */
export const LABELS = {
  size_type: 'Size/Type',
  hit_dice: 'Hit Dice',
  initiative: 'Initiative',
  speed: 'Speed',
  armor_class: 'Armor Class',
  base_attack_grapple: 'Base Attack/Grapple',
  attack: 'Attack',
  full_attack: 'Full Attack',
  space_reach: 'Space/Reach',
  special_attacks: 'Special Attacks',
  special_qualities: 'Special Qualities',
  saves: 'Saves',
  abilities: 'Abilities',
  feats: 'Feats',
  challenge_rating: 'Challenge Rating',
} as const;

export type Field = keyof typeof LABELS;

export interface Block {
  name: string;
  at: SourceLocation;
  entries: Partial<Record<Field, { text: string; at: SourceLocation }>>;
  /** The paragraphs below it that describe an ability, each starting with the ability's name. */
  prose: string[];
  /** Why its table could not be split into creatures. */
  error?: ErrorDetails;
}

export const SIZES = ['fine', 'diminutive', 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan', 'colossal'];

const TYPES =
  'aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical beast|beast|monstrous humanoid|ooze|outsider|plant|undead|vermin';

/** `large giant (fire)`, in normalized text. */
export const SIZE_AND_TYPE = new RegExp(
  `^(?<size>${SIZES.join('|')})(?:-sized?)? (?<type>${TYPES}) ?(?<subtypes>[(,].*)?$`,
);

/** The figures that its armour class, attack bonuses and save DCs are made from. */
export interface BaseStats {
  bab: number;
  strMod: number;
  dexMod: number;
  conMod: number;
  chaMod: number;
  level: number;
  size: string;
  sizeBonus: number;
  feats: string[];
  sneakAttack: string | undefined;
  /** A giant's rock throwing is +1 to hit. */
  throwsRocks: boolean;
  /** What its attacks count as against damage reduction: all of them, and its natural weapons. */
  aligned: string[];
  naturally: string[];
}
