/** Monsters in the JSON of 5etools and its homebrew files. */
import { type SourceLocation, throwInputError } from '../../../../input/errors.js';
import { computeModifier, formatSigned, parseLeadingChallenge } from '../../printed/words.js';
import { ABILITY_NAMES, type Block, type Entry, mapAbilities, mapSpeeds, type Section, SIZES } from '../block.js';
import { computeProficiencyBonus } from '../cross-checks.js';
import { formatLevelLabel } from '../spells.js';
import { findDice, toPlainText } from '../words.js';
import {
  type FindRecord,
  formatType,
  getList,
  getNames,
  getNumber,
  getText,
  getValue,
  isObject,
} from './json-access.js';

const SECTIONS: Section[] = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic'];
const MAX_TAG_DEPTH = 5;

function formatAttackKind(codes: string): string {
  const ranges = [codes.includes('m') && 'Melee', codes.includes('r') && 'Ranged'].filter(Boolean);
  return `${ranges.join(' or ')}${codes.includes('s') ? ' Spell' : codes.includes('w') ? ' Weapon' : ''} Attack`;
}

/** What a tag such as `{@hit 4}` displays, from its first argument. */
const TAGS = new Map<string, (value: string) => string>(
  Object.entries({
    atk: (codes: string) => `${formatAttackKind(codes)}:`,
    atkr: (codes: string) => `${formatAttackKind(codes)} Roll:`,
    hit: (bonus: string) => (/^\d/.test(bonus) ? formatSigned(Number(bonus)) : bonus),
    h: () => 'Hit: ',
    m: () => 'Miss: ',
    hom: () => 'Hit or Miss: ',
    dc: (dc: string) => `DC ${dc}`,
    recharge: (roll: string) => `(Recharge ${roll || 6})`,
    chance: (percent: string) => `${percent} percent`,
    actSave: (ability: string) => `${ABILITY_NAMES.find((name) => name.startsWith(ability))} Saving Throw:`,
    actSaveFail: (ordinal: string) => (ordinal === '2' ? 'Second Failure:' : 'Failure:'),
    actSaveFailBy: (margin: string) => `Failure by ${margin} or More:`,
    actSaveSuccess: () => 'Success:',
    actSaveSuccessOrFail: () => 'Failure or Success:',
    actTrigger: () => 'Trigger:',
    actResponse: () => 'Response:',
    damage: String,
    dice: String,
    filter: String,
    book: String,
    quickref: String,
  }),
);

function renderTags(text: string): string {
  let rendered = text;
  for (let depth = 0; depth < MAX_TAG_DEPTH && rendered.includes('{@'); depth++)
    rendered = rendered.replace(/\{@(\w+) ?([^{}]{0,1000})\}/g, (_, tag: string, body: string) => {
      // A reference is name|source|displayed text.
      const [first = '', , displayed] = body.split('|');
      return TAGS.get(tag)?.(first) ?? (displayed || first);
    });
  return rendered;
}

/** An entry is text, or an object that nests entries, items or the rows of a table. */
function renderEntry(entry: unknown): string {
  if (Array.isArray(entry)) return entry.map(renderEntry).filter(Boolean).join(' ');
  if (!isObject(entry)) return renderTags(getText({ entry }, 'entry'));
  const name = renderTags(getText(entry, 'name')).replace(/[.:]$/, '');
  return `${name && `${name}. `}${renderEntry([entry.entry, entry.entries, entry.items, entry.rows])}`;
}

/** Prints the lists as a stat block does. */
function parseSpellcasting(casting: unknown): Entry {
  const formatList = (label: string, spells: unknown[]): string[] =>
    spells.length > 0 ? [`${label}: ${spells.map(renderEntry).join(', ')}.`] : [];
  const listPairs = (key: string): [string, unknown][] => Object.entries(Object(getValue(casting, key)));
  const lists = [
    ...formatList('At will', [...getList(casting, 'will'), ...getList(casting, 'constant')]),
    ...['daily', 'rest', 'restLong', 'weekly', 'charges', 'recharge']
      .flatMap(listPairs)
      .flatMap(([uses, spells]) =>
        formatList(`${uses.replace('e', '')}/day${uses.endsWith('e') ? ' each' : ''}`, [spells].flat()),
      ),
    ...listPairs('spells').flatMap(([level, list]) =>
      formatList(formatLevelLabel(Number(level), getNumber(list, 'slots')), getList(list, 'spells')),
    ),
  ];
  const [header, footer] = ['headerEntries', 'footerEntries'].map((key) => renderEntry(getValue(casting, key)));
  return {
    section: SECTIONS.find((section) => section === getText(casting, 'displayAs')) ?? 'trait',
    name: renderTags(getText(casting, 'name')) || 'Spellcasting',
    text: [header, ...lists, footer].join(' ').trim(),
  };
}

/** An item is a word, or a group of words with a note such as "from nonmagical attacks". */
function formatDefences(holder: unknown, key: string, separator = '; '): string {
  const formatItem = (item: unknown): string =>
    isObject(item)
      ? [
          getText(item, 'special'),
          getText(item, 'preNote'),
          formatDefences(item, key, ', '),
          getText(item, 'note'),
        ].join(' ')
      : String(item);
  return renderTags(getList(holder, key).map(formatItem).join(separator));
}

export function isFiveEtoolsMonster(data: unknown): boolean {
  return (
    isObject(getValue(data, '_copy')) || (Array.isArray(getValue(data, 'ac')) && getValue(data, 'hp') !== undefined)
  );
}

function resolveCopy(monster: unknown, at: SourceLocation, findRecord: FindRecord): unknown {
  const copy = getValue(monster, '_copy');
  if (!isObject(copy)) return monster;
  const name = getText(copy, 'name');
  const original = findRecord(name);
  if (isObject(original) && !original._copy && !copy._mod && !copy._templates && !copy._trait)
    return { ...original, ...(monster as object) };
  return throwInputError({
    code: 'unresolved-copy',
    parameters: { original: name },
    at,
    cause: `It is a "_copy" of "${name}", and only an unmodified copy of a creature in the same file can be read.`,
    fix: 'Export its whole stat block from 5etools, as JSON or Markdown.',
  });
}

export function parseFiveEtoolsMonster(record: unknown, at: SourceLocation, findRecord: FindRecord): Block {
  const monster = resolveCopy(record, at, findRecord);
  const scores = mapAbilities((ability) => getNumber(monster, ability));
  const challenge = parseLeadingChallenge(getText(monster, 'cr') || getText(monster, 'cr.cr'));
  const armor = getList(monster, 'ac').map((item) => (isObject(item) ? item : { ac: item }));
  const usualArmor = armor.find((item) => !item.condition) ?? armor[0];
  const expertise = (getNumber(monster, 'initiative.proficiency') ?? 0) * computeProficiencyBonus(challenge ?? 0);
  const sizeCodes = [getValue(monster, 'size')].flat();
  const entries = SECTIONS.flatMap((section) =>
    getList(monster, section).map((entry) => ({
      section,
      name: renderTags(getText(entry, 'name')),
      text: renderEntry(getValue(entry, 'entries') ?? getValue(entry, 'entry')),
    })),
  );
  entries.push(...getList(monster, 'spellcasting').map(parseSpellcasting));
  if (getValue(monster, 'legendaryGroup')) entries.push({ section: 'lair', name: 'lair', text: '' });
  if (getText(monster, 'initiative.advantageMode'))
    entries.push({ section: 'trait', name: 'initiative advantage', text: '' });
  for (const key of ['actionNote', 'actionHeader'])
    if (getValue(monster, key))
      entries.push({ section: 'trait', name: 'the note on its actions', text: renderEntry(getValue(monster, key)) });
  return {
    name: toPlainText(getText(monster, 'name')),
    size: SIZES.filter((size) => sizeCodes.includes(size[0]!.toUpperCase())).join(' '),
    type: getValue(monster, 'type.swarmSize')
      ? 'swarm'
      : formatType(
          getText(monster, 'type') || getText(monster, 'type.type') || getText(monster, 'type.type.choose.0'),
          getList(monster, 'type.tags')
            .map((tag) => (typeof tag === 'string' ? tag : getText(tag, 'tag')))
            .join(', '),
        ),
    challenge,
    ac: getNumber(usualArmor, 'ac') ?? getNumber(usualArmor, 'special'),
    hp: getNumber(monster, 'hp.average') ?? getNumber(monster, 'hp.special'),
    hitDice: findDice(getText(monster, 'hp.formula')),
    initiative:
      getNumber(monster, 'initiative') ??
      getNumber(monster, 'initiative.initiative') ??
      computeModifier(scores.dex) + expertise,
    senses: getNames(monster, 'senses'),
    speeds: mapSpeeds((mode) => {
      // `true` is a speed equal to the walking speed.
      const path = getValue(monster, `speed.${mode}`) === true ? 'speed.walk' : `speed.${mode}`;
      return (
        getNumber(monster, path) ??
        getNumber(monster, `${path}.number`) ??
        (mode === 'walk' ? getNumber(monster, 'speed') : undefined)
      );
    }),
    scores,
    saves: mapAbilities((ability) => getNumber(monster, `save.${ability}`)),
    resistances: formatDefences(monster, 'resist'),
    vulnerabilities: formatDefences(monster, 'vulnerable'),
    immunities: `${formatDefences(monster, 'immune')}; ${formatDefences(monster, 'conditionImmune')}`,
    entries,
  };
}
