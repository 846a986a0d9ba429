/** Emits the counting of what each type of creature, and each of its abilities, does in a fight. */
import type { CombatantType, Encounter } from '../../compiler/encounter/encounter.js';
import { getTrackKey } from '../../compiler/encounter/profile.js';
import { BOOLEAN, type Expr, type Operand } from '../../compiler/ir/expression.js';
import { ir } from '../../compiler/ir/fold.js';
import type { FightContext } from '../../compiler/lowering/context.js';
import { countCreatures, type Party } from '../../compiler/lowering/party.js';
import type { ActionOutcome, ActionSummary, Recorder } from '../../compiler/lowering/recorder.js';
import { toWords } from '../../input/text.js';
import { findReferences } from '../../language/formula/expression.js';
import type { Move } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { ABILITY_SUM, CREATURE_SUM, type CreatureLayout, type NamedIndex } from '../runner.js';
import type { CounterMap } from './counters.js';

const movesWithAttack = new WeakMap<Move, boolean>();

function isMadeWithAttack(move: Move): boolean {
  return movesWithAttack.getOrInsertComputed(move, () => findReferences(move).some(({ attack }) => attack === 'this'));
}

export class CreatureRecorder implements Recorder {
  /** By fight, and then by type. */
  private readonly layoutsByFight: Map<CombatantType, CreatureLayout>[];

  constructor(
    protected readonly getContext: () => FightContext,
    { fights }: Encounter,
    readonly counters: CounterMap,
  ) {
    this.layoutsByFight = fights.map((lineups, fight) => {
      const squadsByType = Map.groupBy(
        lineups.flatMap(({ squads }) => squads),
        ({ type }) => type,
      );
      const createLayout = (type: CombatantType, count: number): CreatureLayout => {
        const index = counters.allocateSums(CREATURE_SUM.length);
        return { name: type.sheet.creature.name, index, side: type.side, fight, count, abilities: [], resources: [] };
      };
      return new Map(
        [...squadsByType].map(([type, squads]) => [
          type,
          createLayout(
            type,
            squads.reduce((count, squad) => count + countCreatures(squad), 0),
          ),
        ]),
      );
    });
  }

  listLayouts(): CreatureLayout[] {
    return this.layoutsByFight.flatMap((layouts) => [...layouts.values()]);
  }

  private getLayout(type: CombatantType): CreatureLayout {
    return this.layoutsByFight[this.getContext().fight]!.get(type)!;
  }

  /** `listSums` gives the sums that the value adds to, for a creature of one type. */
  private count(
    party: Party,
    value: Operand,
    listSums: (layout: CreatureLayout, type: CombatantType) => number[],
  ): void {
    const { builder, parties } = this.getContext();
    builder.count(
      parties.lookupByType(party, (type) => this.counters.getCounter(...listSums(this.getLayout(type), type))),
      value,
    );
  }

  private getNamedSum(list: NamedIndex[], name: string, length: number): number {
    const known = list.find((entry) => entry.name === name);
    if (!known) list.push({ name, index: this.counters.allocateSums(length) });
    return (known ?? list.at(-1)!).index;
  }

  /** The index of the sums of the attack that a move is made with, or else of the move itself. */
  private getAbility({ actor, attack, occasion }: ActionSummary): number | undefined {
    if (occasion.kind !== 'move') return undefined;
    const type = actor.types[0]!;
    const used = attack === OWN && isMadeWithAttack(occasion.move) ? (type.attacks[0] ?? OWN) : attack;
    const name = used === OWN ? toWords(occasion.move.name) : type.sheet.block(used)!.name;
    return this.getNamedSum(this.getLayout(type).abilities, name, ABILITY_SUM.length);
  }

  endAction(action: ActionSummary, { result }: ActionOutcome): void {
    const { builder, rule } = this.getContext();
    const { occasion } = action;
    if (occasion.kind !== 'move' || !(occasion.isUse || result)) return;
    const ability = this.getAbility(action)!;
    const uses = occasion.isUse ? [ability + ABILITY_SUM.uses] : [];
    if (!result) {
      builder.count(this.counters.getCounter(...uses));
      return;
    }
    const attacks = [...uses, ability + ABILITY_SUM.attacks];
    const first = this.counters.getCounters(attacks, [...attacks, ability + ABILITY_SUM.hits]);
    builder.count(
      ir.add(
        ir.lookup(result, (index) => Number(rule.results[index]!.hit)),
        first,
      ),
    );
  }

  /** One counter for each pair of types serves the dealer, its ability and the victim. */
  recordDamage(action: ActionSummary, dealer: Party | undefined, victim: Party, amount: Expr): void {
    if (!dealer) return;
    const listTaken = ({ index }: CreatureLayout): number[] => [index + CREATURE_SUM.damageTaken];
    if (dealer.types.length > 1) {
      this.count(dealer, amount, ({ index }) => [index + CREATURE_SUM.damageDealt]);
      this.count(victim, amount, listTaken);
      return;
    }
    const ability = dealer === action.actor ? this.getAbility(action) : undefined;
    const dealt = [this.getLayout(dealer.types[0]!).index + CREATURE_SUM.damageDealt];
    if (ability !== undefined) dealt.push(ability + ABILITY_SUM.damage);
    this.count(victim, amount, (layout) => [...dealt, ...listTaken(layout)]);
  }

  recordHealing(healer: Party, amount: Expr): void {
    this.count(healer, amount, ({ index }) => [index + CREATURE_SUM.healingDone]);
  }

  /** A resource is a track that starts above 0, outlasts a turn, and has nothing to do with going out. */
  recordSpending(owner: Party, track: string, attack: number, amount: Expr): void {
    const { rule } = this.getContext();
    const { refill, isHidden } = (attack === OWN ? rule.tracks : rule.attackTracks).get(track)!;
    const isExcluded = refill === 'turn' || isHidden || rule.damageSteps.some(({ into }) => into === track);
    const isResource = ({ tracks }: CombatantType): boolean => {
      const { startInterval, ending } = tracks.get(getTrackKey(track, attack))!;
      return !isExcluded && ending < 0 && startInterval.high > 0;
    };
    if (!owner.types.some(isResource)) return;
    this.count(owner, amount, ({ resources }, type) => {
      const name = attack === OWN ? toWords(track) : `${type.sheet.block(attack)!.name} ${toWords(track)}`;
      return isResource(type) ? [this.getNamedSum(resources, name, 1)] : [];
    });
  }

  recordFall(victim: Party, killer: Party | undefined, wasUp: Expr, isDead: boolean): void {
    const { builder, fight, state } = this.getContext();
    const listDeaths = ({ index }: CreatureLayout): number[] => (isDead ? [index + CREATURE_SUM.deaths] : []);
    if (!state.canBeDown(victim) && (!killer || killer.types.length === 1)) {
      const kills = killer ? [this.getLayout(killer.types[0]!).index + CREATURE_SUM.kills] : [];
      this.count(victim, 1, (layout) => [layout.index + CREATURE_SUM.falls, ...listDeaths(layout), ...kills]);
      return;
    }
    const hasFallen = state.getCreatureRegister(`has fallen in fight ${fight}`, BOOLEAN);
    this.count(victim, builder.define(ir.not(hasFallen.load(victim.index))), ({ index }) => [
      index + CREATURE_SUM.falls,
    ]);
    hasFallen.store(1, victim.index);
    if (isDead) this.count(victim, 1, listDeaths);
    if (killer) this.count(killer, wasUp, ({ index }) => [index + CREATURE_SUM.kills]);
  }
}
