/** Legendary actions: an attack that the creature has, or an area attack of their own. */
import { readAction } from './attack.js';
import { type Attack, NEVER_CHOSEN } from './attack-stats.js';
import type { Entry } from './block.js';
import { OTHER_EFFECTS } from './effect.js';
import { addParsedAction, type Routine, requireAttack } from './routine.js';
import { createPattern, NAME, normalizeProse } from './templates.js';
import { getBaseName } from './words.js';

const USE = `(?:makes (?:an?|one) (?:attack with its )?|uses (?:its )?)`;
const ATTACK = createPattern(`@ ${USE}(?<first>${NAME})(?: attack)?(?: or ${USE}?(?<second>${NAME})(?: attack)?)?`);
const MOVE = createPattern('@ moves up to (?<half>half )?its speed(?: without provoking opportunity attacks)?');
const DETECTION = createPattern(String.raw`@ makes a wisdom \(perception\) check`);
const INTRODUCTION = createPattern(
  `(?:@ can take # legendary actions(?:, choosing from the options below. only one legendary action (?:option )?can be used at a time and only at the end of another creature's turn. @ regains spent legendary actions at the start of its turn)?)?`,
);

/** Whether all of the option is modelled. Undefined if none of it is. */
function addOption(routine: Routine, entry: Entry, text: string): boolean | undefined {
  const cost = Number(/costs (\d) actions/i.exec(entry.name)?.[1] ?? 1);
  const { first, second } = ATTACK.exec(text)?.groups ?? {};
  if (first) {
    const attacks = [first, second].flatMap((name) => (name ? requireAttack(routine, name) : []));
    for (const attack of attacks) if (attack) attack.legendary_cost ??= cost;
    return attacks.some(Boolean) ? attacks.every(Boolean) : undefined;
  }
  const move = cost === 1 && MOVE.exec(text);
  if (move) {
    Object.assign(routine.stats, { legendary_move: true }, !move.groups!.half && { legendary_move_distance: 'speed' });
    return true;
  }
  const action = readAction(entry.name, entry.text);
  const isTaken = routine.attacks.some(({ name }) => name === action?.attack.name);
  if (!action?.attack.targets || action.notModelled.length > 0 || action.situational || isTaken) return undefined;
  const attack: Attack = { ...action.attack, ...NEVER_CHOSEN, legendary_cost: cost };
  if (attack.damage !== 0 && attack.targets! > 1) attack.when ??= 'foes >= 2';
  if (!routine.stats.flight) delete attack.then_moves;
  routine.attacks.push(attack);
  addParsedAction(routine, entry, action);
  return true;
}

/** If no option is modelled, the section is left unclaimed. */
export function addLegendaryActions(routine: Routine, entries: Entry[]): void {
  const texts = entries.map(({ text }) => normalizeProse(text));
  const outcomes = entries.map((entry, index) => addOption(routine, entry, texts[index]!));
  if (outcomes.every((outcome) => outcome === undefined)) return;
  routine.stats.legendary_actions = true;
  for (const [index, entry] of entries.entries()) {
    const text = texts[index]!;
    const count = /can take (\d) legendary action/.exec(text)?.[1];
    if (count && count !== '3') routine.stats.legendary_actions_count = Number(count);
    const isWhole = outcomes[index] || DETECTION.test(text) || INTRODUCTION.test(text);
    const name = count ? OTHER_EFFECTS : getBaseName(entry.name) || OTHER_EFFECTS;
    routine.modelled.set(entry, isWhole ? (routine.modelled.get(entry) ?? []) : [`legendary actions: ${name}`]);
  }
  // The rule takes the first that it can pay for, so a dear option that no routine makes goes before a cheap one.
  const getRank = ({ count, legendary_cost: cost }: Attack): number => (count === 0 && cost ? 10 - cost : 0);
  routine.attacks.sort((a, b) => getRank(a) - getRank(b));
}
