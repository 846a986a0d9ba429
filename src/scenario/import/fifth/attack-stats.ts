/** The stats that the importer writes under dnd5e. docs/monsters.md describes them. */

export type CreatureStats = Record<string, string | number | boolean | string[]>;

export interface Attack {
  name: string;
  count?: number;
  count_2?: number;
  count_3?: number;
  count_4?: number;
  rolled_count?: string;
  to_hit?: number;
  damage: string | number;
  damage_type?: string;
  bloodied_damage?: string | number;
  critical_dice?: string;
  critical_extra?: string;
  ranged?: boolean;
  reach?: number;
  range?: number;
  normal_range?: number;
  magical?: boolean;
  magical_effect?: boolean;
  threat?: number;
  extra_damage?: string | number;
  extra_type?: string;
  burst?: string | number;
  burst_when?: 'sneak_attack';
  rider?: string;
  rider_turns?: number;
  rider_ends?: 'save' | 'hard_save' | 'action';
  rider_max_size?: string;
  rider_spares?: string[];
  spares_lineage?: string;
  rider_damage?: string | number;
  rider_type?: string;
  removal_dc?: number;
  removal_ability?: string;
  linked_riders?: string[];
  linked_margin?: number;
  immune_after?: 'success' | 'any_save';
  drains?: 'failed_save';
  stops_healing?: true;
  push?: number;
  slays_below?: number;
  drops_to_zero?: true;
  escape_dc?: number;
  grapple_max_size?: string;
  grapple_limit?: number;
  grapple_occupies?: true;
  grapple_riders?: string[];
  against_held?: 'advantage' | 'hits';
  blinds_with_advantage?: true;
  swallows?: 'if_held' | 'failed_save';
  target_must_be?: string;
  target_max_size?: string;
  targets?: number;
  /** A formula for a contest. */
  save_dc?: number | string;
  allows_save?: false;
  save_ability?: string;
  on_save?: 'none';
  recharge?: number;
  shares_recharge_of?: string;
  legendary_cost?: number;
  then_moves?: string;
  made_on?: 'round_start' | 'turn_start';
  is_gaze?: true;
  charges?: false;
  replaces_attack?: true;
  replaceable?: true;
  heals?: string;
  uses?: number;
  takes_turn?: boolean;
  when?: string;
}

/** For an attack that only a feature or a legendary action makes. */
export const NEVER_CHOSEN = { count: 0, takes_turn: false } as const;

export type Loose<T> = { [K in keyof T]?: T[K] | undefined };

export function removeUndefined<T extends object>(stats: Loose<T>): T {
  const kept: Loose<T> = {};
  for (const key in stats) if (stats[key] !== undefined) kept[key] = stats[key];
  return kept as T;
}

/** Adds `added` to `stats`. Returns false, and adds nothing, if one of them already has another value. */
export function addStats<T extends object>(stats: Loose<T>, added: Loose<T>): boolean {
  const defined = removeUndefined(added);
  const isConflict = (key: keyof T): boolean => stats[key] !== undefined && `${stats[key]}` !== `${defined[key]}`;
  if ((Object.keys(defined) as (keyof T)[]).some(isConflict)) return false;
  Object.assign(stats, defined);
  return true;
}
