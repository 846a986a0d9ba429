/** Views of an imported creature, for assertions. */
import type { ImportedCreature } from '../../../src/scenario/import/result.js';

interface Stats extends Record<string, unknown> {
  not_modelled?: string[];
  attacks: { name: string; count?: number; targets?: number }[];
}

/** Its name, and its sheet with the section of its own game merged in. */
export function getStats({ name, sheet: { under, ...shared } }: ImportedCreature): Stats {
  return { name, ...shared, ...Object.values(under ?? {})[0] };
}

/** Such as "1 bite, 2 claw", without area attacks or those of its other routines. */
export function formatRoutine(creature: ImportedCreature): string {
  const attacks = getStats(creature).attacks.filter(({ count, targets }) => !targets && count !== 0);
  return attacks.map(({ count = 1, name }) => `${count} ${name}`).join(', ');
}
