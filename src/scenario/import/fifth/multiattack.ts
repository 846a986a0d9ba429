/** The turns that a Multiattack allows. None exceeds a stated total, or takes both sides of an "or". */
import { THROWN_PREFIX } from './attack.js';
import type { Attack } from './attack-stats.js';
import { type Clause, hasUnrelatedMentions, type ParsedMultiattack, type Part } from './multiattack-text.js';

/** How many times each attack is made. */
export type Turn = Map<Attack, number>;

export interface MultiattackTurns {
  turns: Turn[];
  omissions: string[];
  warnings: string[];
}

/** Additions multiply the alternatives, so their number is bounded. */
const MAX_ALTERNATIVE_COUNT = 32;

function sumCounts(parts: Part[]): number {
  return parts.reduce((sum, { count, hasCount, mentions, mentionConjunction }) => {
    return sum + (!hasCount && mentionConjunction === 'and' ? count * mentions.length : count);
  }, 0);
}

/** In "three attacks: one with its bite and two with its claws", the first part is only the total. */
function isTotal([first, second]: Part[]): boolean {
  return first!.mentions.length === 0 && second !== undefined && second.conjunction === undefined;
}

/** The alternatives of one clause, each checked against its total. */
function listAlternatives({ parts, isPartial }: Clause, result: MultiattackTurns): Part[][] {
  const groups: Part[][] = [];
  for (const part of parts) {
    if (part.conjunction === 'or' || groups.length === 0) groups.push([]);
    groups.at(-1)!.push(part);
  }
  const alternatives: Part[][] = [];
  let total: Part | undefined;
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index]!;
    const hasOwnTotal = isTotal(group);
    if (hasOwnTotal) total = group.shift();
    else if (group[0]!.isAttack || !group[0]!.hasCount) total = undefined;
    // "Uses its gaze" is in addition to the attacks that a total counts.
    const counted = group.filter(({ hasCount }, position) => hasCount || position === 0);
    const [stated, listed] = [total?.count ?? 0, sumCounts(counted)];
    const next = groups[index + 1] ?? [];
    // In "four attacks: two claws, one bite or one gore, and one tail", the "or" joins only its neighbours.
    const local = [
      [...group, ...next.slice(1)],
      [...group.slice(0, -1), ...next],
    ];
    if (!total || listed === stated || (listed < stated && !hasOwnTotal)) alternatives.push(group);
    else if (listed < stated && local.some((option) => sumCounts(option) === stated)) {
      alternatives.push(...local.filter((option) => sumCounts(option) === stated));
      index++;
    } else if (listed < stated && isPartial) alternatives.push([...group, { ...total, count: stated - listed }]);
    else {
      const used = Math.min(stated, listed);
      result.warnings.push(`Its Multiattack states ${stated} attacks and lists ${listed}. It makes ${used}.`);
      result.omissions.push(`a disagreement over its number of attacks (${used} are made)`);
      alternatives.push(truncateParts(group, stated));
    }
  }
  return alternatives;
}

function truncateParts(parts: Part[], total: number): Part[] {
  let remaining = total;
  return parts.map((part) => {
    const count = Math.min(part.count, remaining);
    remaining -= count;
    return { ...part, count };
  });
}

/** Adds `count` attacks to `turn`, each the first of `allowed` that is below its limit. */
function addAttacks(turn: Turn, allowed: Attack[], count: number, limits: ParsedMultiattack['limits']): void {
  let remaining = count;
  for (const attack of allowed) {
    const added = Math.min(remaining, (limits.get(attack.name) ?? Infinity) - (turn.get(attack) ?? 0));
    if (added > 0) turn.set(attack, (turn.get(attack) ?? 0) + added);
    remaining -= Math.max(0, added);
  }
}

/** `attacks` has the best first. Wherever the text leaves a choice, the best is taken. */
export function listTurns({ clauses, limits, omissions }: ParsedMultiattack, attacks: Attack[]): MultiattackTurns {
  const result: MultiattackTurns = { turns: [], omissions: [...omissions], warnings: [] };
  const findAttacks = (names: string[]): Attack[] =>
    attacks.filter(({ name }) => names.includes(name) || names.includes(name.replace(THROWN_PREFIX, '')));

  const addPart = (turn: Turn, part: Part, { isAnyCombination, isPartial }: Clause): void => {
    const { count, hasCount, mentions, mentionConjunction, range, isAttack, unknownWords } = part;
    if (mentionConjunction === 'and' && !isAnyCombination && (!hasCount || count >= mentions.length)) {
      // "Three attacks with its bite and claws" is at least one of each. The rest go to the last.
      for (const names of mentions) addAttacks(turn, findAttacks(names), hasCount ? 1 : count, limits);
      if (hasCount && count > mentions.length) {
        addAttacks(turn, findAttacks(mentions.at(-1)!), count - mentions.length, limits);
        result.warnings.push(
          `Its Multiattack does not say how ${count} attacks are divided. The spare ones are "${mentions.at(-1)![0]}".`,
        );
      }
    } else if (mentions.length > 0) {
      const named = findAttacks(mentions.flat());
      if (hasUnrelatedMentions(part)) named.reverse();
      const inRange = named.filter(({ ranged }) => range && !ranged === (range === 'melee'));
      addAttacks(turn, inRange.length > 0 ? inRange : named, count, limits);
    } else if (unknownWords.length > 0 && !/^(?:against|at|during|every)$/.test(unknownWords[0]!)) {
      result.warnings.push(`Its Multiattack names "${unknownWords.join(' ')}", which is not one of its actions.`);
    } else if (isAttack || range || clauses.length === 1) {
      const isAllowed = (attack: Attack): boolean =>
        !attack.recharge &&
        !attack.uses &&
        (!range || !attack.ranged === (range === 'melee')) &&
        !(isPartial && turn.has(attack));
      addAttacks(turn, attacks.filter(isAllowed), count, limits);
    }
  };

  let previous: Turn[] = [];
  for (const clause of clauses) {
    const bases = clause.isAddition && previous.length > 0 ? result.turns.splice(-previous.length) : [new Map()];
    previous = listAlternatives(clause, result)
      .flatMap((parts) => bases.map((base) => ({ parts, turn: new Map(base) as Turn })))
      .slice(0, MAX_ALTERNATIVE_COUNT)
      .map(({ parts, turn }) => {
        for (const part of parts) addPart(turn, part, clause);
        return turn;
      });
    result.turns.push(...previous);
  }
  return { ...result, turns: result.turns.filter(({ size }) => size > 0), warnings: [...new Set(result.warnings)] };
}
