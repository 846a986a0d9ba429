/** What a study records of its inputs: each rule's options, and the sheets as that rule read them. */

export interface StatUsed {
  name: string;
  /** As a person would write it: `14`, `1d6+2`, `tiny`, `true`. */
  value: string;
  origin: 'stated' | 'derived';
}

/** A creature at rest, as one rule sees it. In a sweep, that of the first case. */
export interface SheetUsed {
  creature: string;
  /** True when these numbers are our estimate, because the edition prints none. */
  estimate: boolean;
  /** What it has that affects a fight but is left out here, such as its spells. */
  not_modelled: string[];
  stats: StatUsed[];
  attacks: { name: string; stats: StatUsed[] }[];
}

/** The values that were chosen for the stats that a sheet gives as `best`. */
export interface BestUsed {
  creature: string;
  stats: { name: string; value: string }[];
  /** What they maximise, as a noun phrase. */
  objective: string;
}

/** The policies that one side's creatures follow. */
export interface TargetingUsed {
  side: string;
  targeting: string[];
  area_targeting: string[];
}

export interface RuleUsed {
  name: string;
  doc: string;
  baseline: string | null;
  options: { name: string; value: string; changed: boolean }[];
  sheets: SheetUsed[];
  /** For each of the two sides, in the first case. */
  targeting: TargetingUsed[];
  best: BestUsed[];
  /** Paths that were set, swept or stated on the user's sheets, but that this rule never reads. */
  not_used: string[];
  /** What `check` would refuse in the rule, such as a result that can never happen. Absent if there is nothing. */
  warnings?: string[];
}
