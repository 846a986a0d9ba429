/** What has changed between two states of a fight. */
import type { CombatantType, Encounter } from '../../compiler/encounter/encounter.js';
import type { Field } from '../../compiler/ir/expression.js';
import { DOWN, FALLEN, type FightState, UP } from '../../compiler/lowering/state.js';
import type { Machine } from '../../engine/interpreter/machine.js';
import { toWords } from '../../input/text.js';
import type { Condition } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import type { ChangeRecord } from './records.js';

/** Creatures that share a name are numbered. */
export function listCreatureNames({ creatures }: Encounter): string[] {
  const names = creatures.map(({ sheet }) => sheet.creature.name);
  const counts = new Map<string, number>();
  return names.map((name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${counts.get(name)}`;
  });
}

/** With no `attack`, as for a creature that acts out of turn, it is the first. */
export function getAttackName({ attacks, sheet }: CombatantType, attack: number): string | null {
  return sheet.block(attack === OWN ? (attacks[0] ?? 0) : attack)?.name ?? null;
}

/** Reads the machine's memory in the terms of the game, and compares it with what was last reported. */
export class StateObserver {
  readonly names: string[];
  private readonly reported: Int32Array;
  /** For each address in a field that has a cell for every creature, that creature. */
  private readonly owners: number[] = [];

  constructor(
    private readonly encounter: Encounter,
    private readonly state: FightState,
    private readonly machine: Machine,
  ) {
    this.names = listCreatureNames(encounter);
    this.reported = machine.memory.slice();
    for (const field of state.fields.filter(({ initial }) => initial.length === encounter.creatures.length))
      for (const creature of field.initial.keys()) this.owners[machine.getAddress(field, creature)!] = creature;
  }

  /** A field that the program never mentions has its initial values. */
  read(field: Field, index = 0, memory: Int32Array = this.machine.memory): number {
    return memory[this.machine.getAddress(field, index) ?? -1] ?? field.initial[index]!;
  }

  listConditions(creature: number, memory?: Int32Array): Condition[] {
    return [...this.encounter.rule.conditions.values()].filter(
      (each) => this.read(this.state.getDurations(each).field, creature, memory) > 0,
    );
  }

  /** Since the last call. */
  takeChanges(): ChangeRecord[] {
    const { memory } = this.machine;
    const changed = new Set<number>();
    for (let address = 0; address < memory.length; address++)
      if (memory[address] !== this.reported[address] && address in this.owners) changed.add(this.owners[address]!);
    const changes = [...changed].sort((a, b) => a - b).flatMap((creature) => this.listChanges(creature));
    this.reported.set(memory);
    return changes;
  }

  private listChanges(creature: number): ChangeRecord[] {
    const { encounter, reported, state } = this;
    const { rule } = encounter;
    const type = encounter.creatures[creature]!;
    const who = this.names[creature]!;
    const readBoth = (field: Field): [number, number] => [
      this.read(field, creature, reported),
      this.read(field, creature),
    ];
    const [before, after] = readBoth(state.status.field);
    const changes: ChangeRecord[] = [];
    for (const [key, { name, attack }] of type.tracks) {
      const [from, to] = readBoth(state.getTrackField(key));
      const { refill, isShared, isHidden } = (attack === OWN ? rule.tracks : rule.attackTracks).get(name)!;
      // A budget that is refilled every turn would only be clutter. A side's first creature holds its shared tracks.
      if (from === to || refill === 'turn' || isHidden || (before === FALLEN && !isShared)) continue;
      if (key === rule.pool)
        changes.push({
          kind: 'hit_points',
          who,
          from,
          to,
          full: this.read(state.getTrackField(key, 'full'), creature),
        });
      else
        changes.push({
          kind: 'track',
          who: isShared ? `the ${type.side === 0 ? 'first' : 'second'} side` : who,
          track: toWords(attack === OWN ? name : `${getAttackName(type, attack)} ${name}`),
          from,
          to,
        });
    }
    if (before === FALLEN) return changes;
    const [had, has] = [this.listConditions(creature, reported), this.listConditions(creature)];
    for (const condition of rule.conditions.values()) {
      if (condition.isHidden) continue;
      const isGained = has.includes(condition);
      const isShownAsFall = isGained && condition.ending !== undefined && before === UP;
      if (isGained !== had.includes(condition) && after !== FALLEN && !isShownAsFall)
        changes.push({ kind: isGained ? 'gains' : 'loses', who, condition: toWords(condition.name) });
      if (!isGained || !condition.stacks || after === FALLEN) continue;
      const [earlierValue, to] = readBoth(state.getValues(condition).field);
      const from = had.includes(condition) ? earlierValue : 0;
      if (from !== to) changes.push({ kind: 'track', who, track: toWords(condition.name), from, to });
    }
    if (after === before) return changes;
    if (after === UP) return [...changes, { kind: 'rises', who }];
    const isSpent = ({ name, safeLow, safeHigh }: CombatantType['vitals'][number]): boolean => {
      const value = this.read(state.getTrackField(name), creature);
      return value < safeLow || value > safeHigh;
    };
    const cause = after === DOWN ? has.find(({ ending }) => ending !== undefined) : type.vitals.find(isSpent);
    // A condition may share its ending with a death, and its bearer is still alive.
    const isMisleading = after === DOWN && type.vitals.some(({ ending }) => ending === cause?.ending);
    const ending = isMisleading ? toWords(cause!.name) : rule.endings[cause?.ending ?? -1];
    return [...changes, { kind: 'falls', who, ending: ending ?? 'out' }];
  }
}
