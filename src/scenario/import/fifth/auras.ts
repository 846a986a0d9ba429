/** Traits that are area attacks which take no action: auras, gazes and bursts on death. */
import { getAttackName, readAction } from './attack.js';
import { type Attack, type CreatureStats, removeUndefined } from './attack-stats.js';
import type { Entry } from './block.js';
import { addParsedAction, type Routine } from './routine.js';
import { createPattern, type Groups } from './templates.js';

interface Aura {
  pattern: RegExp;
  /** The same effect in the words of an action. */
  toAction(groups: Groups): string;
  stats: Partial<Attack>;
  creature?(name: string): CreatureStats;
}

const REST = '(?<rest>[^]{1,900})';
const SAVE = 'a dc (?<dc>#) (?<ability>[a-z]{6,12}) saving throw';
const GAZE = { made_on: 'round_start', is_gaze: true, magical_effect: true } as const;
const AVERTING = `(?:a creature that isn't surprised|unless surprised, a creature) can avert its eyes to avoid the saving throw at the start of its turn. if ~ does so, it can't see @ until the start of its next turn, when it can avert its eyes again. if ~ looks at @ in the meantime, it must immediately make the save`;

function formatGaze({ feet, dc, ability }: Groups): string {
  return `each creature within ${feet} feet must make a dc ${dc} ${ability} saving throw. on a failed save, it begins to turn to stone and is restrained. it must repeat the saving throw at the end of its next turn. on a success, the effect ends. on a failure, it is petrified for 24 hours`;
}

const AURAS: Aura[] = [
  {
    pattern: createPattern(
      `when @ dies, it explodes(?: in a (?:burst|cloud) of [a-z ]{1,30}.|, and) each creature within (?<feet>#) feet of @ ${REST}`,
    ),
    toAction: ({ feet, rest }) => `each creature within ${feet} feet ${rest}`,
    stats: {},
    creature: (name) => ({ death_burst: true, ...(name !== 'death burst' && { death_burst_attack: name }) }),
  },
  {
    pattern: createPattern(
      `any creature hostile to @ that starts its turn within (?<feet>#) feet of @ must make ${SAVE}, unless @ is incapacitated${REST}`,
    ),
    toAction: ({ feet, dc, ability, rest }) =>
      `each creature within ${feet} feet must make a dc ${dc} ${ability} saving throw${rest}`,
    stats: { made_on: 'round_start' },
  },
  {
    // Looking away gives the same disadvantage as the fear, so no creature does.
    pattern: createPattern(
      `any (?<who>creature|humanoid) that starts its turn within (?<feet>#) feet of @(?: and can see @'s true form)? (?<rest>must [^]{1,900}?)(?:. unless the target is surprised or the revelation of @'s true form is sudden, the target can avert its eyes and avoid making the initial saving throw. until the start of its next turn, a creature that averts its eyes has disadvantage on attack rolls against @)?`,
    ),
    toAction: ({ who, feet, rest }) => `each ${who} that is within ${feet} feet ${rest}`,
    stats: { made_on: 'round_start' },
  },
  {
    pattern: createPattern(
      `if a creature starts its turn within (?<feet>#) feet of @ and the two of them can see each other, @ can force the creature to make ${SAVE} if @ isn't incapacitated. on a failed save, the creature magically begins to turn to stone and is restrained. it must repeat the saving throw at the end of its next turn. on a success, the effect ends. on a failure, the creature is petrified until freed by the greater restoration spell or other magic. ${AVERTING}. if @ sees its reflection within # feet of it in bright light, it mistakes itself for a rival and targets itself with its gaze`,
    ),
    toAction: formatGaze,
    stats: GAZE,
  },
  {
    pattern: createPattern(
      `when a creature that can see @'s eyes starts its turn within (?<feet>#) feet of @, @ can force it to make ${SAVE} if @ isn't incapacitated and can see the creature. if the saving throw fails by 5 or more, the creature is instantly petrified. otherwise, a creature that fails the save begins to turn to stone and is restrained. ~ must repeat the saving throw at the end of its next turn, becoming petrified on a failure or ending the effect on a success. the petrification lasts until the creature is freed by the greater restoration spell or other magic. ${AVERTING}. if @ sees itself reflected on a polished surface within # feet of it and in an area of bright light, @ is, due to its curse, affected by its own gaze`,
    ),
    toAction: formatGaze,
    stats: { ...GAZE, linked_riders: ['petrified'], linked_margin: 5 },
  },
];

/** Claims `entry` only if all of `text`, which is from `normalizeProse`, is modelled. */
export function addAura(routine: Routine, entry: Entry, text: string): void {
  if (!text.includes('saving throw')) return;
  const aura = AURAS.find(({ pattern }) => pattern.test(text));
  const action = aura && readAction(entry.name, aura.toAction(aura.pattern.exec(text)!.groups!));
  const name = getAttackName(entry.name);
  if (!action || action.notModelled.length > 0 || routine.attacks.some((attack) => attack.name === name)) return;
  routine.attacks.push(removeUndefined<Attack>({ ...action.attack, ...aura.stats }));
  addParsedAction(routine, entry, { ...action, creature: { ...action.creature, ...aura.creature?.(name) } });
}
