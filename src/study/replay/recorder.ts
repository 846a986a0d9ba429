/** Supplies the interpreter's dice, and records what is rolled and what comes of it. It decides nothing. */
import type { Encounter } from '../../compiler/encounter/encounter.js';
import type { Occasion } from '../../compiler/lowering/recorder.js';
import { type FightState, UP } from '../../compiler/lowering/state.js';
import type { DiceSource, DrawFunction, LazyDraw } from '../../engine/interpreter/interpret.js';
import type { Machine } from '../../engine/interpreter/machine.js';
import { toWords } from '../../input/text.js';
import { type Amount, makeDice } from '../../language/dice/roll.js';
import { rollAmount } from '../../language/dice/throw.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { getAttackName, StateObserver } from './changes.js';
import type { FaceSource } from './dice-source.js';
import { findPurposes } from './purposes.js';
import type { ActionRecord, Moment, RollRecord, Verdict } from './records.js';
import { type Face, RollRecorder } from './roll-recorder.js';

/** Of at most one attack each. Counting these, and not seconds, gives every machine the same answer. */
export const MAX_STEP_COUNT = 40_000;

export class ReplayRecorder implements DiceSource {
  readonly moments: Moment[] = [];
  readonly rolls: RollRecorder;
  readonly observer: StateObserver;
  stepCount = 0;
  private winner = -1;
  /** The action whose changes are not known yet, and those whose effects are still being applied. */
  private open: ActionRecord | undefined;
  private readonly unfinished: ActionRecord[] = [];
  /** Actions that only carry out the one before, such as the area of a spell that has been cast. */
  private readonly hidden = new WeakSet<ActionRecord>();
  private currentActor = 0;
  /** The initiative rolls so far, and the name of the entrant that is rolling. */
  private initiative: { rolls: RollRecord[]; entrant: string } | undefined;

  constructor(
    private readonly encounter: Encounter,
    private readonly state: FightState,
    machine: Machine,
    private readonly sideNames: string[],
    private readonly faces: FaceSource,
    readonly getDraw?: DrawFunction,
  ) {
    this.rolls = new RollRecorder(findPurposes(encounter.rule));
    this.observer = new StateObserver(encounter, state, machine);
  }

  roll(amount: Amount, draw: LazyDraw): number {
    const rollDie = this.faces.beginRoll(amount, draw, this.rolls.getPurpose());
    const { pendingFaces } = this.rolls;
    return rollAmount(amount, (sides) => pendingFaces[pendingFaces.push(rollDie(sides)) - 1]!.face);
  }

  private recordChoice(face: Face, name: string): number {
    this.rolls.pendingFaces.push(face);
    return this.rolls.recordAmount(makeDice(1, face.sides), name).total - 1;
  }

  pick(count: number, draw: LazyDraw): number {
    const name = 'choice of target';
    return this.recordChoice(this.faces.pick(count, draw, name), name);
  }

  private getEntrantName(id: number): string {
    return (this.encounter.rule.turn.initiative.bySide ? this.sideNames : this.observer.names)[id]!;
  }

  private collectInitiativeRolls(nextEntrant: string): RollRecord[] {
    const { rolls = [], entrant } = this.initiative ?? {};
    rolls.push(...this.rolls.takeRolls().map((roll) => (entrant ? { ...dropNegation(roll), name: entrant } : roll)));
    this.initiative = { rolls, entrant: nextEntrant };
    return rolls;
  }

  breakTie(tied: { id: number; draw: LazyDraw }[]): number {
    this.collectInitiativeRolls('');
    const name = `tie of ${tied.map(({ id }) => this.getEntrantName(id)).join(', ')}`;
    return this.recordChoice(
      this.faces.breakTie(
        tied.map(({ draw }) => draw),
        name,
      ),
      name,
    );
  }

  noteOrder(ids: number[]): void {
    this.moments.push({
      kind: 'initiative',
      rolls: this.collectInitiativeRolls(''),
      order: ids.map((id) => this.getEntrantName(id)),
    });
    this.initiative = undefined;
  }

  shouldStop(): boolean {
    this.flushChanges();
    this.flushRolls();
    return ++this.stepCount >= MAX_STEP_COUNT;
  }

  private createRecord(actor: number, fields: Partial<ActionRecord>): ActionRecord {
    const empty = { target: null, move: null, attack: null, occasion: null, provokes: false, result: null, damage: 0 };
    return { kind: 'action', actor: this.observer.names[actor]!, ...empty, rolls: [], changes: [], ...fields };
  }

  /** Rolls that led to no action. */
  private flushRolls(): void {
    const rolls = this.rolls.takeRolls();
    if (rolls.length > 0)
      this.moments.push(this.createRecord(this.currentActor, { occasion: 'choice of move', rolls }));
  }

  /** An action's changes are known only once something else begins. */
  flushChanges(): void {
    const { open } = this;
    const changes = this.observer.takeChanges();
    this.open = undefined;
    if (!open) {
      if (changes.length > 0) this.moments.push({ kind: 'changes', changes });
      return;
    }
    open.rolls.push(...this.rolls.takeRolls());
    if (!open.occasion?.startsWith('starting')) open.changes = changes;
    if (this.hidden.has(open)) this.addHiddenAction(open);
    else if (open.move || open.rolls.length > 0 || changes.length > 0) this.moments.push(open);
  }

  /** The last moment, if it is a move with no result that has the actor and the attack of `record`. */
  private findEnclosingAction({ actor, attack }: ActionRecord): ActionRecord | undefined {
    const last = this.moments.at(-1);
    if (last?.kind !== 'action' || !last.move || last.result) return undefined;
    return last.actor === actor && last.attack === attack ? last : undefined;
  }

  private addHiddenAction(record: ActionRecord): void {
    const enclosing = this.findEnclosingAction(record);
    if (enclosing) {
      enclosing.rolls.push(...record.rolls);
      enclosing.changes.push(...record.changes);
    } else if (record.rolls.length + record.changes.length > 0)
      this.moments.push(Object.assign(record, { move: null, occasion: record.attack ?? record.move }));
  }

  private describeOccasion(occasion: Occasion): string {
    if (occasion.kind === 'event') return toWords(occasion.event);
    if (occasion.kind === 'conditionEnd') return `end of ${toWords(occasion.condition.name)}`;
    if (occasion.kind !== 'start') return 'choice of move';
    return `starting ${occasion.track.name === this.encounter.rule.pool ? 'hit points' : toWords(occasion.track.name)}`;
  }

  beginAction(occasion: Occasion, actor: number, target: number, attack: number, provokes: boolean): void {
    const { names } = this.observer;
    const type = this.encounter.creatures[actor]!;
    if (occasion.kind === 'initiative') {
      if (!this.initiative) this.flushChanges();
      this.collectInitiativeRolls(this.getEntrantName(this.encounter.rule.turn.initiative.bySide ? type.side : actor));
      return;
    }
    // The rolls that chose this action are its own.
    const rolls = this.open && this.unfinished.includes(this.open) ? [] : this.rolls.takeRolls();
    this.flushChanges();
    // In its own turn, a move that is tied to no attack uses a weapon only if it is an attack, or part of one.
    const hasNoWeapon =
      occasion.kind === 'move' &&
      attack === OWN &&
      actor === this.currentActor &&
      (occasion.isUse ? occasion.move.name !== 'attack' : occasion.move.resultClauses.length === 0);
    this.open = this.createRecord(
      actor,
      occasion.kind === 'move'
        ? {
            target: actor === target ? null : names[target]!,
            move: toWords(occasion.move.name),
            attack: hasNoWeapon ? null : getAttackName(type, attack),
            provokes,
            rolls,
          }
        : { occasion: this.describeOccasion(occasion), rolls },
    );
    if (occasion.kind === 'move') {
      const areaUse = !occasion.isUse && occasion.move.name === 'area' && this.findEnclosingAction(this.open);
      // An area has no single target.
      if (areaUse) areaUse.target = null;
      if (areaUse || (occasion.move.isHidden && occasion.move.resultClauses.length === 0)) this.hidden.add(this.open);
    }
    if (!provokes && occasion.kind !== 'start') this.unfinished.push(this.open);
  }

  endAction(result: number | undefined, damage: number): void {
    const record = this.unfinished.pop()!;
    record.rolls.push(...this.rolls.takeRolls());
    record.result = result === undefined ? null : toWords(this.encounter.rule.results[result]!.name);
    record.damage = damage;
  }

  beginTurn(actor: number): void {
    this.currentActor = actor;
  }

  recordLostTurn(actor: number): void {
    const { observer } = this;
    const conditions = observer
      .listConditions(actor)
      .flatMap(({ losesTurn, name }) => (losesTurn ? toWords(name) : []));
    this.flushChanges();
    if (observer.read(this.state.status.field, actor) === UP)
      this.moments.push({ kind: 'lost_turn', who: observer.names[actor]!, conditions });
  }

  beginFight(fight: number): void {
    this.observer.takeChanges();
    const rest = this.encounter.rests[fight];
    if (this.encounter.fights.length > 1)
      this.moments.push({ kind: 'fight', number: fight + 1, ...(rest && { rest }) });
  }

  beginRound(): void {
    this.flushChanges();
    this.moments.push({ kind: 'round', number: this.observer.read(this.state.round.field) });
  }

  endTrial(winner: number): void {
    this.flushChanges();
    this.winner = winner;
  }

  getVerdict(abandoned: boolean): Verdict {
    const { encounter, observer, state } = this;
    const isDecided = [0, 1].some((side) => observer.read(state.standing.field, side) === 0);
    return {
      winner: this.sideNames[this.winner] ?? null,
      ending: isDecided ? encounter.rule.endings[observer.read(state.ending.field)]! : null,
      rounds: observer.read(state.earlierRounds.field) + observer.read(state.round.field),
      abandoned,
    };
  }
}

/** A rule makes the lowest roll go first by putting a minus before it, which a player does not say. */
function dropNegation(roll: RollRecord): RollRecord {
  const [, bracketed, bare] = /^-(?:\(([^()]*)\)|([^ ]+ \[[^\]]*\]))$/.exec(roll.working) ?? [];
  const working = bracketed ?? bare;
  return working ? { ...roll, working, total: -roll.total } : roll;
}
