/** A rule's triggers: those that it states, and those that `refill` and `save_ends` stand for. */
import { throwInputError } from '../../input/errors.js';
import { createLeaf, getLocation } from '../../input/tree.js';
import { linkFormula } from '../formula/link.js';
import { joinTests, readCost } from './costs.js';
import { type EffectContext, type RuleDraft, readEffects } from './effects.js';
import { requireDeclaredName } from './names.js';
import type { Event, Refill, Track, Trigger } from './rule.js';
import type { ConditionFile, MoveFile, TriggerFile } from './schema.js';
import { createSymbolTable } from './symbol-table.js';

/** Events that happen within another creature's move. */
const REACTIONS: Event[] = ['damaged', 'attacked'];
const EVENTS_WITH_TARGET: Event[] = [...REACTIONS, 'kill', 'ally_falls', 'other_turn_end', 'healed'];

const REFILL_EVENTS: Record<Refill, Event[]> = {
  turn: ['turn_start'],
  round: ['round_start'],
  fight: ['fight_start'],
  short_rest: ['short_rest', 'long_rest'],
  long_rest: ['long_rest'],
};

function checkKeys(file: TriggerFile, event: Event): void {
  const isAllowed = {
    each: (file.each?.value ?? 'creature') === 'creature' || ![...REACTIONS, 'kill'].includes(event),
    of: !EVENTS_WITH_TARGET.includes(event),
    repeats: !REACTIONS.includes(event),
    move: event === 'attacked',
  };
  for (const key of Object.keys(isAllowed) as (keyof typeof isAllowed)[]) {
    if (!file[key] || isAllowed[key]) continue;
    const cause = `"${key}" does not go with "${event}".`;
    throwInputError({ code: 'incompatible-keys', parameters: { key, event }, at: file[key].at, cause });
  }
}

export function readTrigger(name: string, file: TriggerFile, draft: RuleDraft): Trigger {
  const event =
    file.on?.value ??
    throwInputError({
      code: 'missing-key',
      parameters: { key: 'on', name },
      at: getLocation(file),
      cause: `The trigger "${name}" needs an "on".`,
      fix: 'Name its event, such as "on: turn_start".',
    });
  checkKeys(file, event);
  const each = file.each?.value ?? 'creature';
  const move =
    event === 'attacked'
      ? requireDeclaredName(file.move ?? createLeaf('attack', file.on!.at), 'move', draft.moves)
      : undefined;
  const context: EffectContext = {
    attack: each === 'attack' || event === 'kill' || event === 'attacked' ? 'made' : undefined,
    target: EVENTS_WITH_TARGET.includes(event) || file.of !== undefined,
    locals: event === 'damaged' ? ['amount', 'result', 'hit'] : event === 'attacked' ? ['result', 'hit'] : [],
    rolls: move ? Object.keys((draft.moves.get(move) as MoveFile).rolls ?? {}) : undefined,
    who: 'self',
  };
  const { test, payments } = readCost(file, draft, context, 'self');
  return {
    event,
    each,
    move,
    of: file.of && requireDeclaredName(file.of, 'condition', draft.conditions),
    repeats: file.repeats?.value,
    when: joinTests(test, file.when && linkFormula(file.when, createSymbolTable(draft, context))),
    effects: [...payments, ...readEffects(file.effects, draft, context)],
  };
}

export function createSaveTriggers(conditions: Record<string, ConditionFile>, draft: RuleDraft): Trigger[] {
  return Object.entries(conditions).flatMap(([name, { save_ends: save }]): Trigger | [] => {
    if (!save) return [];
    const { at } = save;
    return {
      event: 'turn_end',
      each: 'creature',
      of: name,
      when: linkFormula(save, createSymbolTable(draft, { target: true })),
      effects: [{ kind: 'lift', who: 'self', condition: { expression: { kind: 'constant', value: name }, at }, at }],
    };
  });
}

export function createRefillTriggers(tracks: Map<string, Track>, ofAttack: boolean): Trigger[] {
  return [...tracks.values()].flatMap(({ name, refill, start, isShared }) =>
    (refill ? REFILL_EVENTS[refill] : []).map(
      (event): Trigger => ({
        event,
        each: ofAttack ? 'attack' : isShared && refill !== 'turn' ? 'side' : 'creature',
        effects: [{ kind: 'set', who: 'self', track: name, ofAttack, amount: start, at: start.at }],
      }),
    ),
  );
}

/** A turn's budget is refilled last, so that it sees the conditions that the turn's start gives. All else is first. */
export function orderTriggers(stated: Trigger[], refills: Trigger[]): Trigger[] {
  const { early = [], late = [] } = Object.groupBy(refills, ({ event }) => (event === 'turn_start' ? 'late' : 'early'));
  return [...early, ...stated, ...late];
}
