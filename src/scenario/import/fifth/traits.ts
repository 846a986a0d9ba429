/** The traits that the rule models, and those that cannot affect a fight. */
import { findThreat, isThreatOnly } from './attack.js';
import { DAMAGE_TYPES, type Entry } from './block.js';
import { OTHER_EFFECTS } from './effect.js';
import { createPattern } from './templates.js';
import { findWords, getBaseName, hasCombatTerm, splitSentences, toPlainText } from './words.js';

export interface Traits {
  stats: { regeneration?: number; regeneration_stopped_by?: string[]; pack_tactics?: boolean; rises_again?: boolean };
  magical: boolean;
  threat?: number | undefined;
  /** The traits that are modelled or cannot affect a fight, each with the names of its parts that are not modelled. */
  modelled: Map<Entry, string[]>;
}

/** Senses, speech, breathing and travel. Such a trait is still named if its text uses a term of combat. */
const NON_COMBAT_TRAIT = new RegExp(
  `^(?:keen .*|(?:limited |probing |shark )?telepath.*|(?:limited )?amphibious(?:ness)?|(?:variable )?illumination|${[
    'hold breath|water breathing|echolocation|blind senses|devil.s sight|ethereal sight|web sense|web walker|iron scent',
    'treasure sense|sense magic|divine awareness|faultless tracker|labyrinthine recall|mimicry|speak with .*|inscrutable',
    'shielded mind|wakeful|beast of burden|ice walk|spider climb|standing leap|running leap|tunneler|siege monster',
  ].join('|')})$`,
);
const NON_COMBAT_PHRASE =
  /double damage to objects|immune to (?:any effect that would sense|scrying)|radius as a bonus action|while (?:deafened|blinded)/g;
/** A second clause, or a condition, in a sentence that is otherwise modelled. */
const EXTRA_CLAUSE =
  /(?:,? and|;|, but) (?:also |any |each |an? (?:creature|target)|the target|it (?:can|has|gains|takes|deals)|has |can |gains |takes )/;

/** Extra damage that the attacks already show, in a sentence that does nothing else. */
const INCLUDED_DAMAGE =
  /^(?!.*\b(?:takes?|must|regains?|(?:dis)?advantage|resistance)\b).*included (?:in (?:the|its) attacks?|below)\)?$/;

const RISING = createPattern("@ dies only if it starts its turn with 0 hit points and doesn't regenerate");

export function readTraits(entries: Entry[]): Traits {
  const traits: Traits = { stats: {}, magical: false, modelled: new Map() };
  for (const entry of entries.filter(({ section }) => section === 'trait')) {
    const name = getBaseName(entry.name);
    const text = toPlainText(entry.text).toLowerCase().replace('hit. point', 'hit point');
    if (NON_COMBAT_TRAIT.test(name)) {
      if (!hasCombatTerm(text.replace(NON_COMBAT_PHRASE, ''))) traits.modelled.set(entry, []);
      continue;
    }
    // A trait with a limit, such as "(3/Day)", is not always in effect.
    if (/\(.*(?:\d|only|recharge)/i.test(entry.name)) continue;
    const sentences = splitSentences(text);
    if (name === 'pack tactics' && sentences.length === 0) sentences.push('advantage');
    const outcomes = sentences.map((sentence) => applySentence(traits, name, sentence));
    if (outcomes.every((outcome) => outcome === undefined)) continue;
    const omissions = outcomes.flatMap((outcome, index) =>
      outcome === undefined || EXTRA_CLAUSE.test(sentences[index]!) ? [`${name}: ${OTHER_EFFECTS}`] : outcome,
    );
    traits.modelled.set(entry, omissions);
  }
  return traits;
}

/** The names of what is omitted from a sentence that is modelled, or undefined for one that is not. */
function applySentence(traits: Traits, name: string, sentence: string): string[] | undefined {
  const { stats } = traits;
  if (name === 'regeneration') return applyRegeneration(stats, sentence);
  if (name === 'pack tactics' && !stats.pack_tactics) stats.pack_tactics = true;
  else if (isThreatOnly(sentence)) traits.threat = findThreat(sentence);
  else if (/attacks are magical(?:$| and| \()/.test(sentence)) traits.magical = true;
  else if (!INCLUDED_DAMAGE.test(sentence)) return undefined;
  return [];
}

function applyRegeneration(stats: Traits['stats'], sentence: string): string[] | undefined {
  const amount = stats.regeneration ? undefined : /regains (\d{1,4}) (?:hit points?|hp)/.exec(sentence)?.[1];
  if (amount) stats.regeneration = Number(amount);
  if (!stats.regeneration) return undefined;
  const isStopper = amount || /function|regenerat|trait/.test(sentence);
  const types = isStopper
    ? findWords(/\b(?:takes|taken|took) ([^.]{1,120})/.exec(sentence)?.[1] ?? '', DAMAGE_TYPES)
    : [];
  if (types.length > 0) stats.regeneration_stopped_by = types;
  if (RISING.test(sentence)) {
    stats.rises_again = true;
    return [];
  }
  if (/dies only if/.test(sentence)) return ['regeneration from 0 hit points'];
  if (!amount && types.length === 0) return undefined;
  const hasCondition = /\b(?:sunlight|water|silver|while|in contact|isn't|is in)/.test(sentence);
  return hasCondition ? ['regeneration: other conditions'] : [];
}
