/** What the headings of a spreadsheet mean. */
import type { StatKind, StatNames } from '../../../input/sources.js';

export type Cell = string | number | boolean;

export interface Table {
  /** With the sheet's name, if a workbook has several. */
  file: string;
  /** A date is text, such as 2024-01-04. */
  rows: { line: number; cells: Cell[]; hasOpenQuote?: boolean }[];
}

export interface Column {
  heading: string;
  /** The heading in lower case, with underscores for its spaces and punctuation. */
  key: string;
  /** `metadata` is not a stat, such as the name. An `ignored` column cannot affect a fight. */
  kind: StatKind | 'metadata' | 'ignored' | 'head count' | 'ambiguous count' | 'unknown';
  /** The stat or the sheet key that it sets. */
  name: string;
  /** The number of the attack, for an attack's stat. */
  attack: number;
}

function createAliasMap(table: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(table).flatMap(([name, others]) =>
      [name, ...others.split(' ')].map((other) => [other, name] as const),
    ),
  );
}

const METADATA = createAliasMap({
  name: 'creature monster creature_name monster_name npc',
  challenge: 'cr challenge_rating',
  type: 'creature_type monster_type',
  rule: 'rules under',
  like: 'based_on',
  doc: 'description notes note comment comments',
  estimate: 'estimated',
  tactics: 'tactic',
  features: 'feature',
  without: 'without',
  not_modelled: 'not_modeled traits special special_abilities abilities special_attacks special_qualities spells',
});
/** The headings of the stats whose own names are headings of `METADATA`. */
export const STAT_HEADINGS: Record<string, string> = { spells: 'spell_list', challenge_rating: 'undead_challenge' };
const STATS = createAliasMap({
  ...STAT_HEADINGS,
  ac: 'armor_class ascending_ac aac',
  descending_ac: 'dac descending_armor_class',
  hp: 'hit_points hitpoints health max_hp hp_max average_hp avg_hp',
  size: 'size_category',
  level: 'lvl',
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  int: 'intelligence',
  wis: 'wisdom',
  cha: 'charisma',
  ...Object.fromEntries(
    ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((name) => [`${name}_mod`, `${name}_modifier ${name}_bonus`]),
  ),
  initiative: 'init',
  morale_score: 'morale ml',
  proficiency_bonus: 'pb prof prof_bonus',
  bab: 'base_attack base_attack_bonus',
  thac0: 'thaco',
  reflex: 'ref reflex_save',
  regeneration: 'regen',
  damage_reduction: 'dr',
  immunities: 'immune damage_immunities condition_immunities',
  resistances: 'resist damage_resistances',
  vulnerabilities: 'vulnerable damage_vulnerabilities',
});
const ATTACK_STATS = createAliasMap({
  name: 'attack attacks atk weapon attack_name weapon_name',
  to_hit: 'hit tohit attack_bonus atk_bonus attack_modifier attack_mod to_hit_bonus',
  damage: 'dmg',
  dice: 'damage_dice',
  damage_type: 'dmg_type type',
  count: 'number_of_attacks no_of_attacks num_attacks of_attacks multiattack',
  save_dc: 'dc',
  threat: 'crit_range threat_range',
});
const IGNORED_HEADING =
  /^(|id|no|index|alignment|xp|exp|experience|source|book|page|url|link|environment|habitat|terrain|languages?|senses|skills|movement|treasure|qty|quantity|number|(?:no|number)_appearing)$/;
const NUMBERED = [
  /^(?:attack|atk|att|weapon)_?(?<attack>\d{1,2})(?:_(?<rest>.+))?$/,
  /^(?<rest>.*?[a-z])_?(?<attack>\d{1,2})$/,
];

export function normalizeHeading(heading: string): string {
  return heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/\((?!\d+\))[^()]*\)/g, '')
    .replaceAll('armour', 'armor')
    .replace(/^\s*# ?(?:of )?att?(?:acks|ks?)?\b/, 'number of attacks')
    .replace(/[^\p{L}\d]+/gu, '_')
    .replace(/^_|_$/g, '');
}

function parseColumn(cell: Cell, stats: StatNames): Column {
  const heading = String(cell).trim();
  const name = normalizeHeading(heading);
  const createColumn = (kind: Column['kind'], stat = name, attack = 1): Column => ({
    heading,
    key: name,
    kind,
    name: stat,
    attack,
  });
  const findAttackStat = (word: string): string | undefined =>
    ATTACK_STATS.get(word) ?? (stats.has('attack stat', word) ? word : undefined);
  if (METADATA.has(name)) return createColumn('metadata', METADATA.get(name));
  if (STATS.has(name)) return createColumn('stat', STATS.get(name));
  if (ATTACK_STATS.has(name)) return createColumn('attack stat', ATTACK_STATS.get(name));
  if (IGNORED_HEADING.test(name)) return createColumn(heading === '' ? 'unknown' : 'ignored');
  for (const pattern of NUMBERED) {
    const { attack, rest = 'name' } = pattern.exec(name)?.groups ?? {};
    const stat = attack && findAttackStat(rest === 'bonus' ? 'to_hit' : rest);
    if (stat) return createColumn('attack stat', stat, Number(attack));
  }
  if (stats.has('stat', name)) return createColumn('stat');
  const stat = findAttackStat(name) ?? findAttackStat(name.replace(/^attack_/, ''));
  return stat ? createColumn('attack stat', stat) : createColumn('unknown');
}

/** Elsewhere, "Count" could be a number of creatures. */
function isAmongAttackColumns(columns: Column[], index: number): boolean {
  const [previous, next] = [columns[index - 1], columns[index + 1]];
  if (previous?.kind === 'attack stat') return true;
  return previous?.name !== 'name' && next?.kind === 'attack stat' && next.name !== 'name';
}

export function parseColumns(header: Cell[], stats: StatNames): Column[] {
  const columns = header.map((cell) => parseColumn(cell, stats));
  const hasName = columns.some(({ key }) => key === 'name');
  return columns.map((column, index) => {
    // Beside "Name", a column called "Monster" is the stat of that name.
    if (hasName && column.key === 'monster') return { ...column, kind: 'stat', name: 'monster' };
    if (column.key !== 'count' || isAmongAttackColumns(columns, index)) return column;
    const isBesideName = [columns[index - 1], columns[index + 1]].some(
      (other) => other?.kind === 'metadata' && other.name === 'name',
    );
    return { ...column, kind: isBesideName ? 'head count' : 'ambiguous count' };
  });
}

/** A header has a heading for the name, another for a stat, and no figures. Titles and notes may precede it. */
export function isHeader(cells: Cell[]): boolean {
  if (!cells.some((cell) => /name|creature|monster|npc/i.test(String(cell)))) return false;
  if (cells.filter((cell) => /^\s*[-+]?\d/.test(String(cell))).length * 3 > cells.length) return false;
  const names = cells.slice(0, 2000).map((cell) => normalizeHeading(String(cell)));
  const isStat = (name: string): boolean =>
    STATS.has(name) ||
    (name !== 'name' && ATTACK_STATS.has(name)) ||
    ['challenge', 'like', 'rule'].includes(METADATA.get(name)!);
  return names.some((name) => METADATA.get(name) === 'name') && names.some(isStat);
}
