/** Reads the Speed and Space/Reach entries. */
import { toSingular } from '../printed/weapons.js';
import { removeDefaults, type Stats } from '../printed/words.js';
import type { ImportedAttack } from './attacks.js';
import { findNumber } from './figures.js';

const DEFAULT_SPEED = 30;
const DEFAULT_REACH = 5;

/** A creature that is aquatic, or has no other speed, moves at its swim speed. */
export function readSpeeds(text: string, kind: string): Stats {
  const land = findNumber(/^(\d{1,4})/, text);
  const swim = findNumber(/swim (\d{1,4})/, text);
  const fly = findNumber(/fly (\d{1,4})/, text);
  const speed = (/aquatic/.test(kind) ? (swim ?? land) : (land ?? swim)) ?? (fly ? 0 : DEFAULT_SPEED);
  return { ...(speed !== DEFAULT_SPEED && { speed }), ...removeDefaults({ fly_speed: fly }) };
}

/** `text` is such as `10 ft./10 ft. (15 ft. with tentacle)`. A reach of 0 is left to the option `tiny_provokes`. */
export function addReach(text: string, attacks: ImportedAttack[]): void {
  const usual = findNumber(/\/ ?(\d{1,3}) ?(?:f|'|$)/, text.replace(/^\d-1\/2|^1\/2/, ''));
  const exceptions = [...text.matchAll(/(\d{1,3}) ?(?:ft|feet|')\.? with ([a-z ]+)/g)];
  for (const { stats } of attacks) {
    if (stats.ranged || (stats.kind !== undefined && stats.kind !== 'natural') || stats.targets) continue;
    const words = String(stats.name).split(' ').map(toSingular);
    const exception = exceptions.find(([, , names]) =>
      names!.split(' ').some((word) => words.includes(toSingular(word))),
    );
    const reach = Number(exception?.[1] ?? usual ?? DEFAULT_REACH);
    if (reach > DEFAULT_REACH) stats.reach = reach;
  }
}

/** A block does not count legs. A long body, or a beast's type with no flight, is taken for more than two. */
export function isStable(spaceAndReach: string, kind: string, speed: string): boolean {
  const [, space, reach] = /^(\d\d) ?ft[^/]*\/ ?(\d+)/.exec(spaceAndReach) ?? [];
  if (space) return Number(space) > Number(reach);
  return /vermin|ooze/.test(kind) || (/animal|beast/.test(kind) && !/fly/.test(speed));
}
