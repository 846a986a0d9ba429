/**
 * The order of play in a round, as a circular linked list of creatures. Finding the next turn, and dropping a creature
 * that has fallen, then take a few loads and no branch, for a fight of any size.
 */
import type { Event } from '../../language/rules/rule.js';
import { createInterval, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { FightContext } from './context.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';
import type { Register } from './state.js';

const MAX_UNROLL_COUNT = 16;

interface Links {
  /** The node that follows the last creature and precedes the first. */
  head: number;
  next: Register;
  previous: Register;
  /** The node whose turn comes after the current one. */
  upcoming: Register;
}

function getLinks({ encounter, state }: FightContext): Links {
  const head = encounter.creatures.length;
  const createRegister = (name: string, length: number): Register =>
    state.getRegister(name, createInterval(0, head), () => Array(length).fill(0));
  return {
    head,
    next: createRegister('next in order', head + 1),
    previous: createRegister('previous in order', head + 1),
    upcoming: createRegister('upcoming', 1),
  };
}

export function hasTriggers({ encounter }: FightContext, event: Event): boolean {
  return encounter.types.some(({ triggers }) => triggers.has(event));
}

function countEntrants({ lineups }: FightContext): number {
  return countCreatures(lineups[0]) + countCreatures(lineups[1]);
}

/** The fallen then still take turns, because conditions that they gave are timed by those. */
function hasSourceClocks({ encounter, state }: FightContext): boolean {
  return state.listConditions(encounter.types).some(({ ends }) => ends?.startsWith('source'));
}

/** Each link is cleared once it has been followed, so that states that differ only in the turns that are past are equal. */
function erasesLinks({ isCanonical, rule }: FightContext): boolean {
  return isCanonical && rule.turn.initiative.eachRound;
}

/** A fall ends a duel, and a side's turn ends at its last position even if that creature has fallen. */
function canUnlink(context: FightContext): boolean {
  const isEligible = context.defenders === undefined && !erasesLinks(context) && countEntrants(context) > 2;
  return isEligible && !hasTriggers(context, 'side_turn_end') && !hasSourceClocks(context);
}

/** By side: the creature that comes last in the order. */
export function getLastInOrder({ encounter, state }: FightContext): Register {
  return state.getRegister('last in order', createInterval(0, encounter.creatures.length - 1), [0, 0]);
}

/** `ranks` has the creatures' indexes in the order that they act. */
export function linkTurnOrder(context: FightContext, ranks: Register): void {
  const { builder, isCanonical, lineups, parties, state } = context;
  const { head, next, previous } = getLinks(context);
  const tail = builder.declare(createInterval(0, head), head);
  const appendNode = (index: Expr): void => {
    next.store(index, readVariable(tail));
    previous.store(readVariable(tail), index);
  };
  const appendCreature = (position: Expr): void => {
    const index = builder.define(ranks.load(position));
    appendNode(index);
    builder.assign(tail, index);
    getLastInOrder(context).store(index, ir.greaterOrEqual(index, lineups[1].start));
    if (isCanonical) ranks.store(0, position);
  };
  builder.forRange(0, countEntrants(context), appendCreature, MAX_UNROLL_COUNT);
  appendNode(toExpr(head));
  if (!canUnlink(context)) return;
  builder.branchRarely(ir.less(ir.add(state.standing.load(0), state.standing.load(1)), countEntrants(context)), () => {
    for (const lineup of lineups)
      parties.forEachCreature(lineup, (party) =>
        builder.branch(ir.not(state.isNotFallen(party)), () => unlinkFallen(context, party)),
      );
  });
}

export function unlinkFallen(context: FightContext, { index }: Party): void {
  if (!canUnlink(context)) return;
  const { builder } = context;
  const { next, previous, upcoming } = getLinks(context);
  const [before, after] = [builder.define(previous.load(index)), builder.define(next.load(index))];
  next.store(after, before);
  previous.store(before, after);
  upcoming.store(ir.select(ir.equal(upcoming.load(), index), after, upcoming.load()));
  if (context.isCanonical) for (const links of [next, previous]) links.store(0, index);
}

/** One round. `lowerAfterTurn` is also for a creature that has fallen, while that keeps its position. */
export function forEachTurn(
  context: FightContext,
  lowerTurn: (actor: Party) => void,
  lowerAfterTurn: (actor: Party) => void,
): void {
  const { builder, lineups, state } = context;
  const { head, next, upcoming } = getLinks(context);
  const squads = lineups.flatMap((lineup) => lineup.squads);
  const isAlwaysPlayed = countEntrants(context) === 2 || canUnlink(context) || hasSourceClocks(context);
  const advanceFrom = (node: Expr | number): void => {
    upcoming.store(next.load(node));
    if (erasesLinks(context)) next.store(0, node);
  };
  const findSquad = (node: number): number => {
    const found = squads.findIndex(({ start, end }) => node >= start && node < end);
    return found < 0 ? squads.length : found;
  };
  advanceFrom(head);
  builder.loop((round) => {
    const turns = squads.map((squad) => (): void => {
      const actor = createParty(squad, builder.define(upcoming.load(), getIndexInterval(squad)), !canUnlink(context));
      advanceFrom(actor.index);
      builder.branch(ir.or(Number(isAlwaysPlayed), state.isNotFallen(actor)), () => lowerTurn(actor));
      lowerAfterTurn(actor);
    });
    const selector = ir.lookup(upcoming.load(), findSquad);
    builder.switch(selector, [...turns, () => builder.breakIf(1, round)], countEntrants(context) > 2);
  });
}
