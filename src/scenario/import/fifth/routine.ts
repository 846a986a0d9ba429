/** Chooses what a creature does with its turn. */
import { ATTACK_ROLL, getAttackName, type ParsedAttack, readAction } from './attack.js';
import { type Attack, addStats, type CreatureStats, NEVER_CHOSEN } from './attack-stats.js';
import type { Block, Entry } from './block.js';
import { OTHER_EFFECTS, TARGET_LIMITS } from './effect.js';
import { listTurns, type Turn } from './multiattack.js';
import { extractPhrases, listSubstitutedTurns, type Phrases } from './multiattack-phrases.js';
import { parseMultiattack } from './multiattack-text.js';
import { computeDamage, hasMelee, sortTurns, sumTurn } from './scores.js';
import { addGrappleAndBite, applyPhrases, applySharedRecharge, COUNT_STATS, selectRoutines } from './selection.js';
import { isLimited, planSpecialAction, readEngulf, readSwallow } from './special-actions.js';
import { getBaseName, toPlainText } from './words.js';

/** The sheet as it is being built. The readers of traits and legendary actions add to it. */
export interface Routine {
  attacks: Attack[];
  stats: CreatureStats;
  /** The entries that are modelled, each with the names of its parts that are not. */
  modelled: Map<Entry, string[]>;
  /** Every action that could be parsed, used or not. */
  parsed: Map<Entry, ParsedAttack>;
  /** The average damage of an ordinary turn in which every attack hits. */
  turnDamage: number;
  warnings: string[];
}

interface Multiattack {
  /** The turns that it allows. Wherever there is a choice, the earlier of `attacks` is taken. */
  listTurns(attacks: Attack[]): Turn[];
  phrases: Phrases;
  mentioned: string[];
  limits: Map<string, number>;
  omissions: string[];
  warnings: string[];
}

function readMultiattack({ text }: Entry, block: Block, others: Entry[], all: Attack[], rolled: Attack[]): Multiattack {
  const headCount = block.entries.map((entry) => /has (\w{1,5}) heads/.exec(entry.text)?.[1]).find(Boolean);
  const subjectWords = block.name.toLowerCase().split(/[^\p{L}\d]+/u);
  const phrases = extractPhrases(text, all);
  const names = others.map(({ name }) => getAttackName(name));
  const parsed = parseMultiattack(phrases.text, names, subjectWords, headCount);
  const { substitution, afterHit } = phrases;
  const expandTurn = (turn: Turn): Turn[] => {
    if (afterHit) return [new Map(turn).set(afterHit, 1)];
    return substitution && rolled.includes(substitution.attack) && !isLimited(substitution.attack)
      ? [turn, ...listSubstitutedTurns(turn, substitution)]
      : [turn];
  };
  const { turns, omissions, warnings } = listTurns(parsed, rolled);
  return {
    listTurns: (attacks) => (attacks === rolled ? turns : listTurns(parsed, attacks).turns).flatMap(expandTurn),
    phrases,
    limits: parsed.limits,
    mentioned: parsed.clauses.flatMap(({ parts }) => parts.flatMap(({ mentions }) => mentions.flat())),
    omissions,
    warnings,
  };
}

/** The best turn, and then the best for each attack that no earlier one makes. `rolled` has the best attack first. */
function listRoutines(rolled: Attack[], multiattack: Multiattack | undefined): Turn[] {
  const atWill = rolled.filter((attack) => !isLimited(attack));
  const createSingle = (attack: Attack): Turn => new Map([[attack, 1]]);
  const [first] = sortTurns([...(multiattack?.listTurns(rolled) ?? []), ...atWill.map(createSingle)]);
  if (!first) return [];
  const others: Turn[] = [];
  // Ranged attacks claim the routines first, because they are the ones that a distance calls for.
  for (const attack of atWill.toSorted((a, b) => Number(!a.ranged) - Number(!b.ranged))) {
    if (others.length + 1 === COUNT_STATS.length) break;
    const isMade = (turn: Turn): boolean => turn.has(attack) && !(attack.ranged && hasMelee(turn));
    if ([first, ...others].some(isMade)) continue;
    const preferred = [attack, ...rolled.filter((other) => other !== attack && (other.ranged || !attack.ranged))];
    others.push(sortTurns([...(multiattack?.listTurns(preferred) ?? []), createSingle(attack)].filter(isMade))[0]!);
  }
  return [first, ...sortTurns(others)];
}

/** Adds what `action` needs besides its attack, and marks `entry` as modelled. */
export function addParsedAction(routine: Routine, entry: Entry, action: ParsedAttack): void {
  const { attack, creature, heldAttack, notModelled, situational, warnings } = action;
  const omissions = [...notModelled];
  if (situational && !attack.target_must_be) omissions.push(`${attack.name}: ${TARGET_LIMITS}`);
  const isSecond = heldAttack && routine.attacks.some(({ name }) => name === heldAttack.name);
  if (isSecond || !addStats(routine.stats, creature)) omissions.push(`${attack.name}: ${OTHER_EFFECTS}`);
  else if (heldAttack) routine.attacks.push(heldAttack);
  routine.modelled.set(entry, omissions);
  routine.warnings.push(...warnings);
}

/** The sheet's attack of this name. An action that no routine makes is added, for a feature to make. */
export function requireAttack(routine: Routine, name: string): Attack | undefined {
  const isNamed = (attack: Attack): boolean => attack.name.replace(/s$/, '') === name.replace(/s$/, '');
  const listed = routine.attacks.find(isNamed);
  const unused = [...routine.parsed].find(
    ([, { attack, situational }]) => isNamed(attack) && (!situational || attack.target_must_be === 'prone'),
  );
  if (listed || !unused) return listed;
  const attack = { ...unused[1].attack, ...NEVER_CHOSEN };
  routine.attacks.push(attack);
  addParsedAction(routine, ...unused);
  return attack;
}

function parseActions(entries: Entry[], warnings: string[]): Map<Entry, ParsedAttack> {
  const parsed = new Map<Entry, ParsedAttack>();
  for (const entry of entries) {
    // It is a feature, and as an attack it would count towards the hit rate.
    if (getBaseName(entry.name) === 'frightful presence') continue;
    const earlier = [...parsed.values()].map(({ attack }) => attack);
    const name = getAttackName(entry.name);
    const action =
      readSwallow(name, entry.text, earlier) ?? readEngulf(name, entry.text) ?? readAction(entry.name, entry.text);
    if (action) parsed.set(entry, action);
    else if (hasDamagingAttackText(entry)) warnings.push(`The attack "${getBaseName(entry.name)}" could not be read.`);
  }
  return parsed;
}

export function chooseRoutine(block: Block): Routine {
  const actions = block.entries.filter(({ section }) => section === 'action');
  const multiattackEntry = actions.find(({ name }) => /^multi[- ]?attacks?$/.test(getBaseName(name)));
  const others = actions.filter((entry) => entry !== multiattackEntry);
  const warnings: string[] = [];
  const parsed = parseActions(others, warnings);
  const unconditional = [...parsed.values()].filter(({ situational }) => !situational);
  const usable = unconditional.length > 0 ? unconditional : [...parsed.values()];
  // With nothing else to attack with, the limit is named and not applied.
  if (unconditional.length === 0) for (const { attack } of usable) delete attack.target_must_be;
  const singles = usable.flatMap(({ attack, thrown }) => (attack.targets ? [] : thrown ? [attack, thrown] : [attack]));
  const rolled = sortTurns(singles.map((attack) => new Map([[attack, 1]]))).flatMap((turn) => [...turn.keys()]);
  const all = [...parsed.values()].flatMap((action) =>
    usable.includes(action) || action.attack.target_must_be ? action.attack : [],
  );
  const multiattack = multiattackEntry && readMultiattack(multiattackEntry, block, others, all, rolled);
  const routines = listRoutines(rolled, multiattack);
  const [turn = new Map()] = routines;
  const selected = selectRoutines(routines);
  const unapplied = multiattack ? applyPhrases(multiattack, turn, all, selected) : [];
  const grappler = parsed.values().find(({ attack, optionalEscapeDc }) => optionalEscapeDc && turn.get(attack)! > 1);
  const bite =
    grappler &&
    all.find(({ name, target_must_be: state }) => state === 'helpless' && multiattack?.limits.get(name) === 1);
  if (bite) addGrappleAndBite(selected, grappler.attack, grappler.optionalEscapeDc!, bite);
  for (const attack of all) {
    const planned = !selected.has(attack) && planSpecialAction(attack, turn);
    if (planned) selected.set(attack, planned);
  }

  const attacks = [...selected.values()];
  const turnDamage = turn.size > 0 ? sumTurn(turn, computeDamage) : Math.max(0, ...attacks.map(computeDamage));
  const routine: Routine = { attacks, stats: {}, modelled: new Map(), parsed, turnDamage, warnings };
  const recharging = [...parsed].filter(([, { attack }]) => attack.recharge && selected.has(attack));
  if (recharging.length > 1 && recharging.every(([{ isBreathOption }]) => isBreathOption))
    applySharedRecharge(
      attacks,
      recharging.map(([, { attack }]) => selected.get(attack)!),
    );
  for (const [entry, action] of parsed) {
    if (selected.has(action.attack)) addParsedAction(routine, entry, action);
    if (action.optionalEscapeDc && !(bite && action === grappler))
      routine.modelled.get(entry)?.push(`${action.attack.name}: grapple`);
    if (action.thrown && selected.has(action.attack) !== selected.has(action.thrown))
      routine.modelled.set(entry, [...(routine.modelled.get(entry) ?? []), `${action.attack.name}: melee or thrown`]);
  }
  if (multiattack?.listTurns(rolled).length === 0)
    warnings.push('Its Multiattack names no attack that could be read. Set "count" on its attacks.');
  else if (multiattack) {
    const omissions = [...multiattack.omissions, ...unapplied].map((omission) => `multiattack: ${omission}`);
    routine.modelled.set(multiattackEntry, omissions);
    warnings.push(...multiattack.warnings);
  }
  if (selected.size === 0) warnings.push('It has no attack that can be modelled.');
  return routine;
}

function hasDamagingAttackText({ text }: Entry): boolean {
  const plainText = toPlainText(text).toLowerCase();
  return (ATTACK_ROLL.test(plainText) || /^(?:melee|ranged) /.test(plainText)) && /\bhit\W{1,3}\d/.test(plainText);
}
