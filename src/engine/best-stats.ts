/** Resolves the stats that a sheet gives as `best`: the values that deal the most damage per round to the first foe. */
import { createEncounter, type Encounter } from '../compiler/encounter/encounter.js';
import { checkLimit } from '../input/limits.js';
import { createLeaf } from '../input/tree.js';
import { evaluateAs, resolveNumber } from '../language/formula/evaluate.js';
import type { Variant } from '../language/rules/rule.js';
import type { Creature, CreatureLayer, Sides } from '../scenario/sheets/creature.js';
import { OWN, type Sheet } from '../scenario/sheets/sheet.js';
import { createInitialStatEvaluator } from '../scenario/sheets/stat-evaluator.js';
import {
  type AttackOutcome,
  type AttackProbe,
  computeMeanDamage,
  enumerateAttack,
  listSwings,
  rollAttack,
} from './attack-probe.js';
import { WorkLimitExceeded } from './exact/work.js';
import { createDie } from './random/streams.js';

/** Of an attack that has too many outcomes to enumerate. Every candidate meets the same dice. */
const SAMPLE_COUNT = 4000;
/** About 20 ms, for an attack with all that it sets off. Each candidate takes that for each swing. */
const MAX_FOLLOW_UP_WORK = 2e7;

type AttackMeasure = (encounter: Encounter, probe: AttackProbe) => AttackOutcome;

/** For each stat given as `best`, one layer for each value that it may take. */
function listChoices(sheet: Sheet): CreatureLayer[][] {
  const choices: CreatureLayer[][] = [];
  for (let attack = OWN; attack < sheet.attacks; attack++) {
    for (const [stat, { best, generation, formula }] of sheet.block(attack)!.stated) {
      if (!best) continue;
      const declared = sheet.declared(attack).get(stat)!;
      const [min, max] = [declared.min!, declared.max!].map((bound) =>
        evaluateAs(bound, createInitialStatEvaluator(sheet).scope(attack), resolveNumber),
      ) as [number, number];
      const length = Math.max(1, Math.floor(max) - Math.ceil(min) + 1);
      checkLimit(
        'combinations to try for "best"',
        length * choices.reduce((count, { length }) => count * length, 1),
        sheet.creature.at,
      );
      const createLayer = (_: unknown, index: number): CreatureLayer => {
        const value = createLeaf(Math.ceil(min) + index, formula!.at);
        const layer = { under: null, generation, stats: new Map() };
        return attack === OWN
          ? { ...layer, stats: new Map([[stat, value]]) }
          : { ...layer, attackChange: { attack: String(attack + 1), stat, value } };
      };
      choices.push(Array.from({ length }, createLayer));
    }
  }
  return choices;
}

/** A study resolves its first case twice: to describe it, and to play it. Keeping every foe would fill the memory in a roster. */
const latestResults = new WeakMap<Sheet, { foe: Creature; resolved: Sheet }>();

export function resolveBestStats(sheet: Sheet, variant: Variant, foe: Creature): Sheet {
  if (latestResults.get(sheet)?.foe !== foe)
    latestResults.set(sheet, { foe, resolved: searchBestStats(sheet, variant, foe) });
  return latestResults.get(sheet)!.resolved;
}

function searchBestStats(sheet: Sheet, variant: Variant, foe: Creature): Sheet {
  const choices = listChoices(sheet);
  if (choices.length === 0) return sheet;
  const combinations = choices.reduce<CreatureLayer[][]>(
    (all, layers) => all.flatMap((chosen) => layers.map((layer) => [...chosen, layer])),
    [[]],
  );
  const findBest = (measure: AttackMeasure): Sheet => {
    let best = { sheet, damage: -1 };
    for (const layers of combinations) {
      const candidate = sheet.addLayers(layers);
      const damage = computeDamagePerTurn(candidate.creature, foe, variant, measure);
      // The lowest value wins a tie, whatever the rounding.
      if (damage > best.damage + 1e-9) best = { sheet: candidate, damage };
    }
    return best.sheet;
  };
  return runWithinWorkLimit(
    () => findBest((encounter, probe) => enumerateAttack(encounter, probe, MAX_FOLLOW_UP_WORK)),
    () => findBest(measureIsolatedAttack),
  );
}

function runWithinWorkLimit<Result>(run: () => Result, runFallback: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof WorkLimitExceeded)) throw error;
    return runFallback();
  }
}

function measureIsolatedAttack(encounter: Encounter, probe: AttackProbe): AttackOutcome {
  return runWithinWorkLimit(
    () => enumerateAttack(encounter, { ...probe, isIsolated: true }),
    () => rollAttack(encounter, probe, createDie(0), SAMPLE_COUNT),
  );
}

/** One full routine, with both creatures at rest and the foe in a drill. */
function computeDamagePerTurn(creature: Creature, foe: Creature, variant: Variant, measure: AttackMeasure): number {
  const sides = [creature, foe].map((one) => ({ name: one.name, fights: [[{ creature: one, count: 1 }]] })) as Sides;
  const encounter = createEncounter(variant, sides);
  return listSwings(encounter.types[0]!).reduce((damage, swing) => {
    const probe = { ...swing, actor: 0, target: 1, defenders: 1 } as const;
    return damage + computeMeanDamage(measure(encounter, probe));
  }, 0);
}
