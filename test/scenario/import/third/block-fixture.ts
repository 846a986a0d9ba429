/** One invented 3.5e block, whose entries a test can replace. */
import { expect } from 'vitest';
import { readThirdText } from '../../../support/readers.js';

const STRIDER = {
  'Size/Type': 'Large Magical Beast',
  'Hit Dice': '5d10+15 (42 hp)',
  Initiative: '+1',
  'Armor Class': '16 (–1 size, +1 Dex, +6 natural), touch 10, flat-footed 15',
  'Base Attack/Grapple': '+5/+13',
  'Full Attack': '2 claws +8 melee (1d6+4) and bite +3 melee (1d8+2 plus poison)',
  'Special Attacks': '—',
  'Special Qualities': 'Darkvision 60 ft., scent',
  Saves: 'Fort +7, Ref +5, Will +2',
  Abilities: 'Str 18, Dex 13, Con 16, Int 4, Wis 12, Cha 6',
  'Challenge Rating': '1/2',
};
export const ENTRIES = Object.entries(STRIDER);

export function formatBlock(changes: Record<string, string> = {}): string {
  return ['Bog Strider', ...Object.entries({ ...STRIDER, ...changes }).map((entry) => entry.join(': '))].join('\n');
}

export function importStrider(changes: Record<string, string> = {}, below = '') {
  const { creatures, problems } = readThirdText(`${formatBlock(changes)}\n\n${below}`, 'paste.txt');
  expect(problems).toEqual([]);
  const creature = creatures[0]!;
  const { dnd35 } = creature.sheet.under as { dnd35: { attacks: Record<string, unknown>[] } };
  return { ...creature, stats: dnd35, attacks: dnd35.attacks };
}
