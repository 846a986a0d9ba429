import type { Attack } from '../../../../src/scenario/import/fifth/attack-stats.js';

export type FifthSheet = { not_modelled?: string[]; under: { dnd5e: { attacks: Attack[] } } };
