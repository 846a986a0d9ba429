/** A scenario as the form shows it. Plain data, built by a worker. */
import { toName } from '../input/tree.js';

/** An option, a stat or a setting of the scenario. */
export interface Control {
  name: string;
  doc: string;
  /** Empty if it is at its default. The items of a list are separated by commas. */
  value: string;
  placeholder?: string | undefined;
  choices?: string[] | undefined;
  /** It takes any number of words. */
  isList?: boolean;
  /** A feature of the rule, and not a plain stat. */
  isFeature?: boolean;
  /** Each of its words adds an attack, as a spell does. */
  addsAttacks?: boolean;
  /** The sweep that overrides `value`, if any. */
  sweep?: Sweep | undefined;
}

export interface Sweep {
  /** Its key under `sweep`: one path, or several that change together. */
  key: string;
  values: string;
}

/** One list of creatures: a side, one fight of a side's day, or one half of a roster. */
export interface ListAddress {
  side: number;
  fight: number;
}

export interface MemberAddress extends ListAddress {
  index: number;
}

/** A stat of a creature, or of one of its attacks, as the rule at index `rule` reads it. */
export interface StatAddress extends MemberAddress {
  rule: number;
  attack?: number | undefined;
  stat: string;
}

export interface Member {
  name: string;
  count: number;
  /** Its hit points and armor class. */
  summary: string;
  countSweep: Sweep | undefined;
}

export interface CreatureList {
  members: Member[];
  /** The rest before this fight of a day, such as `short rest`, or empty. */
  rest: string;
}

export interface FormSide {
  name: string;
  /** More than one in a day of fights. */
  lists: CreatureList[];
  /** How many times in a row its one list is fought. */
  repeatCount: number;
}

export interface FormSheet {
  /** The index of the rule under which these are its numbers. */
  rule: number;
  stats: Control[];
  /** `listedBy` is the stat, such as `spells`, that lists the attack. */
  attacks: { name: string; stats: Control[]; listedBy: string | undefined }[];
  notModelled: string[];
}

export interface RuleEntry {
  use: string;
  name: string;
  doc: string;
  /** The rule and everything that it extends. */
  lineage: string[];
  options: Control[];
}

export interface Form {
  title: Control;
  settings: Control[];
  /** The names of the scenario's own creatures. */
  creatures: string[];
  isRoster: boolean;
  sides: FormSide[];
  rules: RuleEntry[];
  sweeps: Sweep[];
}

export const BOOLEAN_CHOICES = ['true', 'false'];

/** Whether `entry` uses the rule with the name or path `use`. */
export function isUseOf(use: string, entry: Pick<RuleEntry, 'use'>): boolean {
  const normalize = (name: string): string => toName(name.replace(/^\.\/|\.yaml$/g, ''));
  return normalize(entry.use) === normalize(use);
}
