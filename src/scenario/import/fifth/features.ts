/** Reads the traits, actions and reactions that are not attacks. */
import { addStats } from './attack-stats.js';
import { addAura } from './auras.js';
import type { Entry } from './block.js';
import { DEFENCES, MOVEMENTS, OFFENCES } from './common-features.js';
import { isInertText } from './inert-traits.js';
import type { Routine } from './routine.js';
import { createPattern, normalizeProse } from './templates.js';
import { UNUSUAL_FEATURES } from './unusual-features.js';

const FEATURES = [...OFFENCES, ...DEFENCES, ...MOVEMENTS, ...UNUSUAL_FEATURES].map(
  ([template, read, limit]) => [createPattern(template), read, limit] as const,
);

/** Returns whether the entry is one of the features. */
function addFeature(routine: Routine, text: string, limit: string): boolean {
  for (const [pattern, read, allowedLimit] of FEATURES) {
    const match = pattern.exec(text);
    if (!match || (limit && !allowedLimit?.test(limit))) continue;
    const stats = read({ ...match.groups }, routine, limit);
    if (!stats) return false;
    const { save_advantages: added, ...others } = stats;
    if (Array.isArray(added))
      routine.stats.save_advantages = [routine.stats.save_advantages ?? [], added].flat() as string[];
    return addStats(routine.stats, others);
  }
  return false;
}

/** `entries` are the traits, actions and reactions that no other reader has claimed. */
export function addFeatures(routine: Routine, entries: Entry[]): void {
  for (const entry of entries) {
    const text = normalizeProse(entry.text);
    const limit = /\((.*)\)/.exec(entry.name.toLowerCase())?.[1] ?? '';
    if (isInertText(text) || addFeature(routine, text, limit)) routine.modelled.set(entry, []);
    else if (entry.section === 'trait' && !limit) addAura(routine, entry, text);
  }
}
