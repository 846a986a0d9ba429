/** Parses the prose of a Multiattack into clauses of counted parts. It knows actions only by name. */
import { NUMBER_WORDS, parseCount } from '../printed/words.js';
import { createWordSet, splitSentences, toPlainText } from './words.js';

/** "two with its claws or its tail" */
export interface Part {
  count: number;
  /** False where the text names an action and gives no count, as in "uses its Bite". */
  hasCount: boolean;
  /** For each mention, the names of the actions that it may mean. */
  mentions: string[][];
  /** The conjunction between the mentions. */
  mentionConjunction?: Conjunction;
  /** The conjunction before it. */
  conjunction?: Conjunction;
  /** It has the word "attack". */
  isAttack?: boolean;
  range?: 'melee' | 'ranged';
  unknownWords: string[];
}
type Conjunction = 'and' | 'or' | undefined;

export interface Clause {
  parts: Part[];
  /** It adds to the clause before it, and is not an alternative to it. */
  isAddition: boolean;
  /** Its parts name only some of its total, as in "three attacks, one of which is a bite". */
  isPartial: boolean;
  /** Its mentions may be mixed freely. */
  isAnyCombination: boolean;
}

export interface ParsedMultiattack {
  clauses: Clause[];
  /** The maximum number of uses of an action in one turn, by name. */
  limits: Map<string, number>;
  omissions: Set<string>;
}

const MAX_TEXT_LENGTH = 600;
const MAX_NAME_WORD_COUNT = 6;
const COUNT = `(?:${NUMBER_WORDS.join('|')}|eleven|twelve|\\d{1,2}(?:d\\d{1,2}(?:\\+\\d)?)?)`;
const COUNT_WORD = new RegExp(`^${COUNT}$`);
const TIMES: Record<string, string> = { once: 'one', twice: 'two', thrice: 'three', eleven: '11', twelve: '12' };
const GRAMMAR_WORDS = createWordSet(
  `a an another the it its his her their he she they can may make makes making attack attacks melee ranged weapon weapons
  spell with use uses using cast casts and or then also either alternatively instead in any combination of each times up to
  which them these those is are must be followed by plus per turn round on as action throws fires shoots total additional
  including different choice order s separate`,
);
const MENTIONS = '((?:@\\d+(?: or | and )?(?:its )?)+)';
const UPPER_BOUND = '(?:only|(?:no |not )?more than|at most|up to)';
const LIMIT_BEFORE = new RegExp(`(?:${UPPER_BOUND} (?:make |use )?(${COUNT}) |(${COUNT}) of )[^@]{0,50}${MENTIONS}`);
const LIMIT_AFTER = new RegExp(`${MENTIONS}[^@]{0,30}?(${COUNT}) times`);
const CLAUSE_START = new RegExp(
  `(?=\\b(?:but|although|though) )|; (?=it |or |alternatively|can |makes )|(?=\\b(?:and|or),? (?:it )?(?:can|may)\\b|\\beach of which)|` +
    `(?<!${UPPER_BOUND} |\\bnot? )(?=\\b(?:${UPPER_BOUND} )?${COUNT} of (?:which|them|these|those|its|the)\\b(?! (?:attacks )?(?:is|are|must)))|` +
    `(?<=[,;(] ?(?:with |of which )?)(?=(?:only|no more than|at most) )`,
);
const SUBJECT =
  /(?:^|\bthe )(?:(?!(?:and|or|then|but|if|when|while|with|in|only|no) )[\p{L}'-]+ ){1,4}?(?=(?:can|may|makes?|uses?|attacks (?:with|once|twice|three))\b)/gu;

/** As in "two claws, bite", where no conjunction says whether the count covers both. */
export function hasUnrelatedMentions({ mentions, mentionConjunction }: Part): boolean {
  return !mentionConjunction && new Set(mentions.map(String)).size > 1;
}

const STOP_BEFORE_COUNT = new RegExp(`\\. (?=${COUNT} with )`, 'g');
const LIMIT_CLAUSE = new RegExp(`\\b${UPPER_BOUND}\\b|^${COUNT} of |^(?:but|although|though) `);

/** Singular and plural have one stem. */
function getStem(word: string): string {
  if (!word.endsWith('s')) return word.endsWith('e') ? word.slice(0, -1) : word;
  return word.replace(/ves$/, 'f').replace(/e?s$|e$/, '');
}

/** Replaces each mention of an action by `@INDEX`, an index into `mentions`. */
function markMentions(text: string, actionNames: string[], mentions: string[][]): string {
  const actions = actionNames
    .map((name) => ({ name, words: name.split(/[^\p{L}\d]+/u).filter(Boolean) }))
    .filter(({ words }) => words.some((word) => !GRAMMAR_WORDS.has(word)))
    .map(({ name, words }) => ({ name, stems: words.slice(0, MAX_NAME_WORD_COUNT).map(getStem) }));
  // Words are at the even indexes, and separators at the odd ones.
  const pieces = text.split(/([^\p{L}\d]+)/u);
  for (let index = 0; index < pieces.length; index += 2) {
    const word = pieces[index]!;
    const stem = getStem(word);
    // Most words are in no name.
    if (!actions.some(({ stems }) => stems.includes(stem) || stems.at(-1)!.endsWith(stem))) continue;
    const whole = actions.filter(({ stems }) =>
      stems.every((part, offset) => part === getStem(pieces[index + 2 * offset] ?? '')),
    );
    const wordCount = Math.max(1, ...whole.map(({ stems }) => stems.length));
    const isName = stem.length > 1 && !GRAMMAR_WORDS.has(word) && !COUNT_WORD.test(word);
    // "Its stinger" is the Tail Stinger, "its tentacles" the Tentacle Slam, and "its sword" the Longsword.
    const candidates = [
      whole.filter(({ stems }) => stems.length === wordCount),
      actions.filter(({ stems }) => isName && stems.at(-1) === stem),
      actions.filter(({ stems }) => isName && stems.includes(stem)),
      actions.filter(({ stems }) => isName && word.length > 2 && stems.at(-1)!.endsWith(stem)),
    ].find(({ length }) => length > 0);
    if (!candidates) continue;
    pieces.splice(index, 2 * wordCount - 1, `@${mentions.push(candidates.map(({ name }) => name)) - 1}`);
  }
  return pieces.join('');
}

function parseParts(clause: string, mentions: string[][], unknownWords: string[]): Part[] {
  const parts: Part[] = [];
  const words = clause.match(/@\d+|[\p{L}\d]+(?:\+\d)?/gu) ?? [];
  let conjunction: Conjunction;
  let isAfterVerb = true;
  const startPart = (count: number, hasCount: boolean): void => {
    parts.push({ count, hasCount, mentions: [], conjunction, unknownWords: [] });
    [conjunction, isAfterVerb] = [undefined, false];
  };
  for (const [index, word] of words.entries()) {
    const [previous = '', next = ''] = [words[index - 1], words[index + 1]];
    const part = parts.at(-1);
    const isArticle = /^(?:an?|another)$/.test(word) && !/^(?:with|using|of|as|like|targets?|deals)$/.test(previous);
    if (isArticle && !COUNT_WORD.test(next)) startPart(1, true);
    else if (
      COUNT_WORD.test(word) &&
      !/^(?:feet|foot|ft|hit|targets?|creatures?)$/.test(next) &&
      !/^(?:level|extra|against)$/.test(previous)
    ) {
      // In "uses its bite twice", the count follows the name.
      const isPostfix = next === 'times' && words[index + 2] !== 'with' && part && !part.hasCount;
      if (isPostfix) Object.assign(part, { count: parseCount(TIMES[word] ?? word), hasCount: true });
      else startPart(parseCount(TIMES[word] ?? word), true);
    } else if (word.startsWith('@')) {
      const isNextCounted = conjunction && words[index + 2] === 'times' && words[index + 3] !== 'with';
      if (isAfterVerb || isNextCounted) startPart(1, false);
      const current = parts.at(-1)!;
      if (current.mentions.push(mentions[Number(word.slice(1))]!) > 1) current.mentionConjunction ??= conjunction;
      conjunction = undefined;
    } else if (word === 'or' || word === 'alternatively') conjunction = 'or';
    else if (/^(?:and|then|plus|followed)$/.test(word)) conjunction ??= 'and';
    else if (/^(?:uses?|casts?)$/.test(word))
      isAfterVerb ||= conjunction !== undefined || !part || part.mentions.length > 0;
    else if (!GRAMMAR_WORDS.has(word)) for (const list of [unknownWords, part?.unknownWords]) list?.push(word);
    else if (part && !conjunction && (word === 'melee' || word === 'ranged')) part.range = word;
    else if (part && word.startsWith('attack')) part.isAttack = true;
    if (word === 'each' && previous === 'with' && part) part.hasCount = false;
  }
  return parts;
}

/** `subjectWords` are the words of the creature's name. `headCount` is for "as many bite attacks as it has heads". */
export function parseMultiattack(
  prose: string,
  actionNames: string[],
  subjectWords: string[],
  headCount?: string,
): ParsedMultiattack {
  const parsed: ParsedMultiattack = { clauses: [], limits: new Map(), omissions: new Set() };
  const text = toPlainText(prose.slice(0, MAX_TEXT_LENGTH))
    .toLowerCase()
    .replace(/as many ([a-z ]{1,30}) as it has heads/, (whole, attacks) =>
      headCount ? `${headCount} ${attacks}` : whole,
    )
    .replace(/(?<=\dd\d{1,2}) \+ (?=\d)/g, '+')
    .replace(/one attack with each of (?:its|his|her|their) (\w{1,6}) (?=[a-z]{1,20}s\b)/, (whole, count) =>
      COUNT_WORD.test(count) ? `${count} attacks with its ` : whole,
    )
    .replace(/\b(?:once|twice|thrice)\b/g, (word) => `${TIMES[word]} times`)
    .replace(/,? if (?:it can|able|available|it(?:'s| is) available),?|\+\d\b(?<!d\d+\+\d)/g, '')
    .replace(/^if it has an? [a-z ]{1,30} drawn, |(?<=\. )if it has an? [a-z ]{1,30} drawn, /g, '')
    .replace(STOP_BEFORE_COUNT, ': ');
  if (/\dd\d/.test(text)) parsed.omissions.add('rolled number of attacks (the average, rounded down)');
  if (prose.length > MAX_TEXT_LENGTH) parsed.omissions.add('the end of its text');
  const mentions: string[][] = [];
  for (const sentence of splitSentences(text)) {
    const isAlternative = /^(?:alternatively|or)\b|\binstead\b/.test(sentence);
    const isAddition = !isAlternative && /^(?:[^,:]{0,40} )?(?:also|then|additionally|in addition)\b/.test(sentence);
    const marked = markMentions(sentence.replace(SUBJECT, ''), actionNames, mentions);
    for (const [index, clause] of marked.split(CLAUSE_START).entries()) {
      const adds = index === 0 ? isAddition : clause.startsWith('and');
      if (
        /\w/.test(clause.replace(/^(?:but|although|though) (?:no |not )?/, '')) &&
        !addClause(parsed, clause, adds, mentions, subjectWords)
      )
        break;
    }
    if (/different (?:melee )?(?:weapon|attack)|the same (?:attack|weapon) (?:two times|more)/.test(sentence))
      for (const name of actionNames) parsed.limits.set(name, 1);
  }
  return parsed;
}

/** False if the rest of the sentence depends on a condition. */
function addClause(
  parsed: ParsedMultiattack,
  text: string,
  isAddition: boolean,
  mentions: string[][],
  subjectWords: string[],
): boolean {
  const { clauses, limits, omissions } = parsed;
  const condition = /(^\W*|\b(?:and|then),? |, )?\b(?:if|when|while|unless|provided|against an?)\b/.exec(text);
  const clause = text.slice(0, condition?.index).replace(/each (?:one )?with a different weapon/, '');
  if (/in place of|instead of|replace|substitut|forgo/.test(condition?.index === 0 ? text : clause)) {
    omissions.add('substitutions');
    return true;
  }
  if (condition) omissions.add('conditions');
  const isRestriction = clauses.length > 0 && LIMIT_CLAUSE.test(clause) && !/makes? up to/.test(clause);
  const [after, before] = [LIMIT_AFTER.exec(clause), LIMIT_BEFORE.exec(clause)];
  const [count, mentioned] = before ? [before[1] ?? before[2], before[3]] : [after?.[2], after?.[1]];
  if (isRestriction && mentioned) {
    for (const index of mentioned.match(/\d+/g)!)
      for (const name of mentions[Number(index)]!) limits.set(name, parseCount(count!));
  } else if (isRestriction || /can't|cannot|\bnot\b/.test(clause)) omissions.add('conditions');
  else {
    const unknownWords: string[] = [];
    const parts = parseParts(clause, mentions, unknownWords);
    // In "two claw attacks and one bite attack if both hit", the condition is on the last part.
    if (condition && condition[1] === undefined && parts.length + clauses.length > 1) parts.pop();
    if (unknownWords.some((word) => !subjectWords.includes(word))) omissions.add('other wording');
    const isPartial = / of (?:which|them|these|those)|including/.test(clause);
    if (parts.some(hasUnrelatedMentions)) omissions.add('other wording');
    if (parts.length > 0)
      clauses.push({ parts, isAddition, isPartial, isAnyCombination: /any combination/.test(clause) });
  }
  return !condition;
}
