/** What the compiler needs from a sheet that no fight can change: the limits of its tracks, and its policies. */
import { throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { suggestName } from '../../input/suggest.js';
import type { Amount } from '../../language/dice/roll.js';
import { evaluateAs, resolveNumber, type Scope } from '../../language/formula/evaluate.js';
import type { Formula } from '../../language/formula/expression.js';
import { toAmount, toWord } from '../../language/formula/value.js';
import {
  AREA_TARGETING,
  type AreaTargeting,
  TARGETING,
  type Tactic,
  type Targeting,
  type Track,
} from '../../language/rules/rule.js';
import { OWN, type Sheet } from '../../scenario/sheets/sheet.js';
import { createInitialStatEvaluator, getAttackOrder } from '../../scenario/sheets/stat-evaluator.js';
import { computeAmountBounds } from '../ir/amounts.js';
import { createInterval, type Interval } from '../ir/expression.js';
import { listRepertoire, type Repertoire } from './repertoire.js';

/** Tracks stay within this of zero, so that the sum of two fits in 32 bits. */
export const MAX_TRACK_VALUE = 1e9;

export interface TrackLimits {
  name: string;
  attack: number;
  start: Amount;
  startInterval: Interval;
  min: number;
  /** Null if its maximum is the value that it started with. */
  max: number | null;
  /** The creature can fight while the track is within these. */
  safeLow: number;
  safeHigh: number;
  /** Index into the rule's endings, or -1 if the track cannot put its owner out. */
  ending: number;
}

export interface Profile extends Repertoire {
  sheet: Sheet;
  /** Its attacks' indexes, in the order that they are made. */
  attacks: number[];
  /** By `getTrackKey`. */
  tracks: Map<string, TrackLimits>;
  /** The tracks that can put it out. */
  vitals: TrackLimits[];
  tactics: Tactic[];
  targeting: Targeting;
  areaTargeting: AreaTargeting;
}

export function getTrackKey(name: string, attack: number): string {
  return attack === OWN ? name : `${name}.${attack}`;
}

const profiles = new WeakMap<Sheet, Profile>();

export function getProfile(sheet: Sheet): Profile {
  return profiles.getOrInsertComputed(sheet, createProfile);
}

function createProfile(sheet: Sheet): Profile {
  const { rule } = sheet;
  const evaluator = createInitialStatEvaluator(sheet);
  const attacks = getAttackOrder(sheet);
  const tracks = new Map<string, TrackLimits>();
  for (const attack of [OWN, ...attacks]) {
    for (const track of (attack === OWN ? rule.tracks : rule.attackTracks).values())
      tracks.set(getTrackKey(track.name, attack), computeLimits(track, attack, evaluator.scope(attack), sheet));
  }
  if (sheet.isForOtherGames)
    evaluator.throwMissingStat(
      'attacks',
      OWN,
      `Its attacks are under other games. Add a section for ${rule.lineage[1]}.`,
    );
  const targeting = readPolicy(rule.turn.targeting, TARGETING, evaluator.scope(OWN)) ?? 'focus';
  return {
    ...listRepertoire(sheet, attacks),
    sheet,
    attacks,
    tracks,
    vitals: [...tracks.values()].filter(({ ending }) => ending >= 0),
    tactics: [...sheet.tactics(), ...rule.turn.tactics],
    targeting,
    areaTargeting:
      readPolicy(rule.turn.areaTargeting, AREA_TARGETING, evaluator.scope(OWN)) ??
      (targeting === 'first' ? 'first' : 'random'),
  };
}

function readPolicy<Policy extends string>(
  formula: Formula | undefined,
  policies: readonly Policy[],
  scope: Scope,
): Policy | undefined {
  if (!formula) return undefined;
  return evaluateAs(formula, scope, (value) => {
    const word = toWord(value);
    return (
      policies.find((policy) => policy === word) ??
      throwInputError({
        code: 'unknown-targeting',
        parameters: { word, policies },
        cause: `"${word}" is not a way to pick targets.`,
        fix: suggestName(word, policies),
      })
    );
  });
}

export function computeDanger({ sheet }: Profile): number {
  const { name, turn } = sheet.rule;
  if (turn.danger) return evaluateAs(turn.danger, createInitialStatEvaluator(sheet).scope(OWN), resolveNumber);
  return throwInputError({
    code: 'missing-danger',
    parameters: { rule: name },
    at: sheet.creature.at,
    cause: `${name} does not say which creature is the most dangerous.`,
    fix: 'Add "danger" under "turn" in the rule.',
  });
}

function computeLimits(track: Track, attack: number, scope: Scope, { creature }: Sheet): TrackLimits {
  const evaluateLimit = (formula: Formula): number =>
    Math.max(-MAX_TRACK_VALUE, Math.min(MAX_TRACK_VALUE, evaluateAs(formula, scope, resolveNumber)));
  const { name, out } = track;
  const start = evaluateAs(track.start, scope, toAmount);
  const { low, high } = computeAmountBounds(start);
  const limits: TrackLimits = {
    name,
    attack,
    start,
    startInterval: createInterval(Math.floor(low), Math.floor(high)),
    min: track.min ? Math.ceil(evaluateLimit(track.min)) : out?.falling ? -MAX_TRACK_VALUE : 0,
    max: track.max === 'full' ? null : track.max ? Math.floor(evaluateLimit(track.max)) : MAX_TRACK_VALUE,
    safeLow: -Infinity,
    safeHigh: Infinity,
    ending: out?.ending ?? -1,
  };
  if (out) {
    const bound = evaluateLimit(out.bound);
    if (out.falling) limits.safeLow = out.inclusive ? Math.floor(bound) + 1 : Math.ceil(bound);
    else limits.safeHigh = out.inclusive ? Math.ceil(bound) - 1 : Math.floor(bound);
  }
  checkLimit('points in one amount', Math.max(high, -low), creature.at);
  if (Math.floor(low) < limits.safeLow || Math.floor(high) > limits.safeHigh) {
    throwInputError({
      code: 'out-before-fight',
      parameters: { creature: creature.name, track: name },
      at: creature.at,
      cause: `${creature.name} could be out before the fight starts, because of its "${name}".`,
    });
  }
  return limits;
}
