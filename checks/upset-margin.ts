/** A cautious estimate of how one-sided a duel is, by which the survey of upsets leaves out those that need no simulation. */
import type { Attack } from '../src/scenario/import/fifth/attack-stats.js';
import { computeAverage } from '../src/scenario/import/printed/words.js';
import type { ImportedCreature } from '../src/scenario/import/result.js';

interface Stats extends Record<string, unknown> {
  hp: number;
  ac: number;
  attacks: Attack[];
  regeneration?: number;
  resistances?: string[];
  immunities?: string[];
}

const WEAPON_TYPES = ['bludgeoning', 'piercing', 'slashing'];
const DISABLING_RIDERS = ['paralyzed', 'stunned', 'asleep', 'petrifying'];
/** The weaker can win with these whatever the damage says. */
const DECISIVE_STATS = ['spells', 'luring_song', 'gibbering', 'death_burst', 'heated_body', 'absorption'];

export const getStats = ({ sheet }: ImportedCreature): Stats => (sheet.under as { dnd5e: Stats }).dnd5e;

function computeHitChance({ to_hit: toHit }: Attack, { ac }: Stats): number {
  return toHit === undefined ? 1 : Math.min(0.95, Math.max(0.05, (21 + toHit - ac) / 20));
}

/** Of the first routine alone, always with disadvantage, and after the target's defences and regeneration. */
function computeLowDamage({ attacks }: Stats, target: Stats): number {
  const isIn = (list: string[] | undefined, { damage_type: type = '', magical }: Attack): boolean =>
    Boolean(list?.includes(type) || (list?.includes('nonmagical') && WEAPON_TYPES.includes(type) && !magical));
  const routine = attacks.filter((each) => each.to_hit !== undefined && !each.takes_turn && !each.target_must_be);
  const damages = routine.map((attack) => {
    const share = isIn(target.immunities, attack) ? 0 : isIn(target.resistances, attack) ? 0.5 : 1;
    const mean = computeAverage(`${attack.bloodied_damage ?? attack.damage}`);
    return (attack.count ?? 1) * computeHitChance(attack, target) ** 2 * Math.floor(mean * share);
  });
  return damages.reduce((sum, damage) => sum + damage, 0) - (target.regeneration ?? 0);
}

/** Of every attack that it has in every turn, always with advantage, with every save failed and no defences. */
function computeHighDamage({ attacks, ongoing_damage_amount: ongoing = 0 }: Stats, target: Stats): number {
  const damages = attacks.map((attack) => {
    const { count = 1, count_2: second = 0, damage, extra_damage: extra = 0, rider_damage: onFailure = 0 } = attack;
    const chance = 1 - (1 - computeHitChance(attack, target)) ** 2;
    return Math.max(1, count, second) * chance * computeAverage(`${damage}+${extra}+${onFailure}+${attack.burst ?? 0}`);
  });
  return damages.reduce((sum, damage) => sum + damage, computeAverage(`${ongoing}`));
}

/** The rounds that the weaker needs at best, over those that the stronger needs at worst. 0 if that is no guide. */
export function computeMargin(first: ImportedCreature, second: ImportedCreature): number {
  const [stronger, weaker] = [getStats(first), getStats(second)];
  const isDisabling = ({ rider = '', linked_riders: linked, swallows, drops_to_zero: drops }: Attack): boolean =>
    DISABLING_RIDERS.includes(rider) || Boolean(linked ?? swallows ?? drops);
  const strongerRounds = Math.ceil(weaker.hp / computeLowDamage(stronger, weaker));
  if (!(strongerRounds > 0 && strongerRounds < 25)) return 0;
  const margin = stronger.hp / computeHighDamage(weaker, stronger) / strongerRounds;
  return DECISIVE_STATS.some((stat) => weaker[stat]) || weaker.attacks.some(isDisabling) ? margin / 5 : margin;
}
