/** A replay as plain text, in game terms. */

import measureColumns from 'fast-string-width';
import { formatCount, formatList, formatQuantity, toSentenceCase, wrapToLines } from '../input/text.js';
import { formatValue } from '../language/formula/value.js';
import type { ActionRecord, ChangeRecord, Moment, Replay, RollRecord, RollThreshold } from '../study/replay/records.js';
import { formatSettings } from './cases.js';
import { listWarnings } from './notes.js';

/** A longer list of faces is truncated. The `Replay` data has them all. */
const MAX_FACE_COUNT = 30;
const WIDTH = 98;
/** Moves of `common.yaml` that only implement an attack or ability, so the text names that instead. */
const DELIVERY_MOVES = ['use', 'area', 'cure'];
/** Moves of `common.yaml` that apply an area attack to one target. */
const AREA_EFFECT_MOVES = ['lone blast', 'shared blast'];

/** The game's words for the names that the built-in rules give their rolls. */
const ROLL_LABELS = new Map([
  ['harm', 'damage'],
  ['blast', 'damage'],
  ['save roll', 'save'],
]);
/** The track in which `common.yaml` keeps an area attack's damage roll, which the text has already shown. */
const AREA_DAMAGE_TRACK = 'blast';
/** The track in which `common.yaml` keeps how far a creature has come. */
const ADVANCE_TRACK = 'advance';

export interface ReplayTextOptions {
  /** False omits the hints that name command-line flags. */
  flags: boolean;
  /** The column at which lines wrap. A page that wraps them itself gives `Infinity`. */
  width?: number;
}

/** Ends without a line break. */
export function showReplay(replay: Replay): string {
  return formatReplay(replay, { flags: true });
}

export function formatReplay(replay: Replay, options: ReplayTextOptions): string {
  const { title, rule, seed, sides, fights_searched: searchCount, unused_dice: unusedDice } = replay;
  const searchNote = searchCount === 1 ? 'one try' : `${formatCount(searchCount ?? 0)} tries`;
  const lines = [
    `${toSentenceCase(title)}${/[?!.]$/.test(title) ? ' Under' : ', under'} ${rule}`,
    ...describeCase(replay.case, options),
    searchCount === null ? `Seed: ${seed}` : `Seed: ${seed} (found in ${searchNote})`,
    ...listWarnings(replay),
    '',
    ...sides.map(describeSide),
    ...replay.moments.flatMap((moment) => describeMoment(moment, options)),
    '',
    describeOutcome(replay),
    ...(unusedDice.length > 0 ? [`The fight ended before these dice were needed: ${unusedDice.join(', ')}.`] : []),
  ];
  return lines.map((line) => wrapLine(line, options.width)).join('\n');
}

/** Wraps with a hanging indent, and removes control characters. */
function wrapLine(line: string, width = WIDTH): string {
  const margin = /^ */.exec(line)![0];
  return margin + wrapToLines(line.trim(), width - margin.length, measureColumns).join(`\n${margin}  `);
}

export function describeCase(values: Replay['case'], { flags }: ReplayTextOptions = { flags: true }): string[] {
  const settings = formatSettings(values);
  return settings ? [`With ${settings}.${flags ? ' --set changes a swept value.' : ''}`] : [];
}

function describeSide({ name, creatures }: Replay['sides'][number]): string {
  const names = creatures.map((one) => (one.hit_points === null ? one.name : `${one.name} (${one.hit_points} hp)`));
  return toSentenceCase(
    creatures.length === 1 && creatures[0]!.name === name ? names[0]! : `${name}: ${names.join(', ')}`,
  );
}

function describeEnding(ending: string): string {
  return `${ending === 'collapsed' ? 'has' : 'is'} ${ending}`;
}

function describeOutcome({ winner, ending, rounds, abandoned }: Replay): string {
  const length = formatQuantity(rounds, 'round');
  if (abandoned) return `Nobody has won after ${length}. The fight is too long to tell, and stops here.`;
  if (winner !== null) return `Victory for ${winner} after ${length}: the last foe ${describeEnding(ending!)}.`;
  return `A draw after ${length}: ${ending ? 'nobody is left standing' : 'that is the limit, and both sides still stand'}.`;
}

function padLines(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function describeMoment(moment: Moment, { flags }: ReplayTextOptions): string[] {
  switch (moment.kind) {
    case 'fight':
      return ['', `Fight ${moment.number} of the day${moment.rest ? `, after a ${moment.rest} rest` : ''}`];
    case 'round':
      return ['', `Round ${formatCount(moment.number)}`];
    case 'gap':
      return [
        '',
        `... ${formatQuantity(moment.moments, 'more event')} left out.${flags ? ' Add --all to see them.' : ''}`,
      ];
    case 'initiative': {
      const order = `Order of play: ${moment.order.join(moment.order.length === 2 ? ', then ' : ', ')}.`;
      return padLines(
        moment.rolls.length > 0
          ? ['Initiative.', ...padLines([...moment.rolls.flatMap(describeRoll), order])]
          : [order],
      );
    }
    case 'lost_turn':
      return padLines([`${toSentenceCase(moment.who)} loses its turn: ${formatList(moment.conditions)}.`]);
    case 'changes':
      return padLines(describeChanges(moment.changes));
    case 'action':
      return padLines(describeAction(moment));
  }
}

function describeAction(action: ActionRecord): string[] {
  const { actor, move, occasion, provokes, rolls, result, damage, changes } = action;
  const outcome = [result, damage > 0 && `${damage} damage`].filter(Boolean).join(': ');
  const details = [
    ...describeRolls(rolls),
    ...(outcome ? [`${toSentenceCase(outcome)}.`] : []),
    ...describeChanges(changes),
  ];
  if (move === null) {
    if (rolls.length === 0 && damage === 0) return details;
    const heading = `${toSentenceCase(actor)}, ${occasion}:`;
    return details.length === 1 ? [`${heading} ${details[0]}`] : [heading, ...padLines(details)];
  }
  const heading = toSentenceCase(describeMove(action, move));
  return [`${heading}${provokes ? ', which provokes an attack first' : ''}.`, ...padLines(details)];
}

function describeMove({ actor, target, attack, result, provokes }: ActionRecord, move: string): string {
  const weapon = attack === 'attack' ? null : attack;
  const onTarget = target ? ` on ${target}` : '';
  const withWeapon = weapon && weapon !== move ? ` with ${weapon}` : '';
  if (move === 'attack') return `${actor} attacks ${target ?? 'itself'}${withWeapon}`;
  if (move === 'cast spell') return `${actor} casts ${attack}${onTarget}`;
  if (move === 'cast counterspell') return `${actor} casts counterspell${onTarget}`;
  if (move === 'close in') return `${actor} moves towards ${target}`;
  if (move === 'fall back') return `${actor} moves away from ${target}`;
  if (move === 'lose turn') return `${actor} loses its turn`;
  if (AREA_EFFECT_MOVES.includes(move)) return `${actor}'s ${weapon ?? 'attack'} reaches ${target ?? actor}`;
  if (DELIVERY_MOVES.includes(move)) return `${actor} uses ${weapon ?? 'an ability'}${move === 'area' ? '' : onTarget}`;
  if (move.endsWith(' attack'))
    return `${actor} makes ${/^[aeiou]/.test(move) ? 'an' : 'a'} ${move}${onTarget}${withWeapon}`;
  return `${actor} ${result === null && !provokes ? 'uses' : 'tries'} ${move}${onTarget}${withWeapon}`;
}

/** The dice of a pool are rolled one at a time, and shown on one line. */
function describeRolls(rolls: RollRecord[]): string[] {
  const getPoolKey = ({ name, working, against }: RollRecord): string | undefined =>
    name && against.length === 0 && /^d\d+ \[\d+\]$/.test(working) ? `${name} ${working.split(' ')[0]}` : undefined;
  const runs: RollRecord[][] = [];
  for (const roll of rolls) {
    const run = runs.at(-1);
    if (run && !roll.first_from_seed && getPoolKey(roll) && getPoolKey(roll) === getPoolKey(run[0]!)) run.push(roll);
    else runs.push([roll]);
  }
  return runs.flatMap((run) => {
    const lines = describeRoll(run[0]!);
    const faces = run.map(({ total }) => total).join(', ');
    return run.length === 1
      ? lines
      : lines.map((line) => line.replace(/(d\d+) \[\d+\]$/, `${run.length}$1 [${faces}]`));
  });
}

function describeRoll({ name, working, total, against, first_from_seed }: RollRecord): string[] {
  const shortened = working.replace(new RegExp(`(\\[(?:-?\\d+, ){${MAX_FACE_COUNT}})[^\\]]+`, 'g'), '$1...');
  const sum = !working
    ? formatValue(total)
    : /^d\d+ \[\d+\]$/.test(working)
      ? working
      : `${shortened} = ${formatValue(total)}`;
  const thresholds = against.length > 0 ? ` against ${formatList(against.map(describeThreshold))}` : '';
  const line = `${name ? `${ROLL_LABELS.get(name) ?? name}: ` : ''}${sum}${thresholds}`;
  return first_from_seed ? ['(The given dice have run out. The rest come from the seed.)', line] : [line];
}

function describeThreshold({ value, name, working }: RollThreshold): string {
  return `${formatValue(value)}${(name ?? working) ? ` (${name ?? working})` : ''}`;
}

function describeChanges(changes: ChangeRecord[]): string[] {
  // One line for each condition, listing every creature that gains or loses it.
  const bearers = new Map<string, string[]>();
  const lines = changes.flatMap((change) => {
    if (change.kind === 'track' && change.track === AREA_DAMAGE_TRACK) return [];
    if (change.kind !== 'gains' && change.kind !== 'loses') return describeChange(change);
    const heading = `${change.kind === 'gains' ? 'Now' : 'No longer'} ${change.condition}`;
    if (bearers.get(heading)?.push(change.who)) return [];
    bearers.set(heading, [change.who]);
    return heading;
  });
  return lines.map((line) => (bearers.has(line) ? `${line}: ${formatList(bearers.get(line)!)}.` : line));
}

function describeChange(change: ChangeRecord): string {
  const who = toSentenceCase(change.who);
  if (change.kind === 'track' && change.track.endsWith(' uses'))
    return `${who} has ${formatQuantity(change.to, 'use')} of ${change.track.replace(/ uses$/, '')} left.`;
  if (change.kind === 'track' && /^slots \d$/.test(change.track))
    return `${who} has ${formatQuantity(change.to, 'slot')} of level ${change.track.at(-1)} left.`;
  if (change.kind === 'track' && change.track === ADVANCE_TRACK) {
    const offset = `${Math.abs(change.to)} feet ${change.to > 0 ? 'ahead of' : 'behind'}`;
    return `${who} is ${change.to === 0 ? 'back' : offset} where it started.`;
  }
  if (change.kind === 'track') return `${who}'s ${change.track}: ${change.from} to ${change.to}.`;
  if (change.kind === 'falls') return `${who} ${describeEnding(change.ending)}.`;
  if (change.kind !== 'hit_points') return `${who} is back in the fight.`;
  const { from, to, full } = change;
  if (to <= 0 && to < from) return `${who} is down to ${to} hit points.`;
  return `${who} ${to > from ? `regains ${to - from}, and has` : 'is down to'} ${to} of ${full} hit points.`;
}
