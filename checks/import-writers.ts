/** Writes monsters of the 5e-bits API in the other 5e formats, independently of the readers. */
import { stringify } from 'yaml';

const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
const SECTIONS = [
  ['special_abilities', '', 'trait', 'traits'],
  ['actions', 'Actions', 'action', 'actions'],
  ['reactions', 'Reactions', 'reaction', 'reactions'],
  ['legendary_actions', 'Legendary Actions', 'legendary', 'legendary_actions'],
];

function listEntries(monster, key: string): { name: string; desc: string }[] {
  return (monster[key] ?? []).map(({ name, desc, usage }) => {
    const limit = usage?.min_value
      ? `Recharge ${usage.min_value}–6`
      : usage?.times
        ? `${usage.times}/Day`
        : 'Recharges after a Short or Long Rest';
    return { name: usage ? `${name} (${limit})` : name, desc: desc.trim() };
  });
}

function getAc({ armor_class }): number {
  return (armor_class.find(({ type }) => type === 'armor') ?? armor_class[0]).value;
}

function listSaves({ proficiencies }): [string, number][] {
  return proficiencies
    .filter(({ proficiency }) => proficiency.index.startsWith('saving'))
    .map(({ proficiency, value }) => [proficiency.index.slice(-3), value]);
}

function listConditions(monster): string[] {
  return monster.condition_immunities.map(({ index }) => index);
}

function formatSpeed({ speed }): string {
  return Object.entries(speed).flat().join(' ');
}

function listSenses({ senses }): string[] {
  return Object.entries(senses).map(([sense, range]) => `${sense.replace('_', ' ')} ${range}`);
}

/** `markup` formats a labelled line, a heading and an entry. */
function listLines(monster, markup): string[] {
  const { label, heading, entry } = markup;
  return [
    heading(monster.name, 2),
    `${monster.size} ${monster.type}${monster.subtype ? ` (${monster.subtype})` : ''}, ${monster.alignment}`,
    label('Armor Class', getAc(monster)),
    label('Hit Points', `${monster.hit_points} (${monster.hit_points_roll})`),
    label('Speed', formatSpeed(monster)),
    'STR DEX CON INT WIS CHA',
    ABILITIES.map((key) => monster[key]).join(' '),
    label(
      'Saving Throws',
      listSaves(monster)
        .map(([ability, bonus]) => `${ability} +${bonus}`)
        .join(', '),
    ),
    label('Damage Vulnerabilities', monster.damage_vulnerabilities.join('; ')),
    label('Damage Resistances', monster.damage_resistances.join('; ')),
    label('Damage Immunities', monster.damage_immunities.join('; ')),
    label('Condition Immunities', listConditions(monster).join(', ')),
    label('Senses', listSenses(monster).join(', ')),
    label('Languages', monster.languages),
    label('Challenge', monster.challenge_rating),
    ...SECTIONS.flatMap(([key, title]) => {
      const entries = listEntries(monster, key!).map(({ name, desc }) => entry(name, desc));
      return entries.length > 0 ? [title && heading(title, 3), ...entries] : [];
    }),
  ];
}

export function formatPlainText(monster): string {
  const markup = {
    label: (name, value) => `${name} ${value}`,
    heading: String,
    entry: (name, text) => `${name}. ${text}`,
  };
  return listLines(monster, markup).join('\n');
}

function formatMarkdown(monster, separator: string): string {
  return listLines(monster, {
    label: (name, value) => `**${name}**${separator}${value}`,
    heading: (title, level) => `${'#'.repeat(level)} ${title} <!-- ${'checked '.repeat(20)}-->`,
    entry: (name, text) =>
      `***${name}.*** ${text.replace(/\s+/g, ' ').replace(/(?:Melee|Ranged)[\w ]+:|Hit:/g, '*$&*')}\n`,
  }).join('\n');
}

function addTags(text: string): string {
  return text
    .replace(/Melee Weapon Attack: \+(\d+)/, '{@atk mw} {@hit $1}')
    .replace('Hit: ', '{@h}')
    .replace(/\((\d+d\d+[\d +-]*)\)/g, '({@damage $1})')
    .replace(/DC (\d+)/g, '{@dc $1}')
    .replace(/\(Recharge (\d)–6\)/, '{@recharge $1}');
}

function toFiveEtools(monster): object {
  const sections = SECTIONS.map(([key, , name]) => [
    name,
    listEntries(monster, key!).map((entry) => ({
      name: addTags(entry.name),
      entries: addTags(entry.desc).split('\n'),
    })),
  ]);
  return {
    name: monster.name,
    size: [monster.size[0]],
    type: monster.subtype ? { type: monster.type, tags: [monster.subtype] } : monster.type,
    ac: [getAc(monster)],
    hp: { average: monster.hit_points, formula: monster.hit_points_roll },
    speed: Object.fromEntries(
      Object.entries(monster.speed).map(([mode, feet]) => [mode, Number.parseInt(`${feet}`, 10)]),
    ),
    senses: listSenses(monster),
    ...Object.fromEntries(ABILITIES.map((key) => [key.slice(0, 3), monster[key]])),
    save: Object.fromEntries(listSaves(monster).map(([ability, bonus]) => [ability, `+${bonus}`])),
    resist: monster.damage_resistances,
    immune: monster.damage_immunities,
    vulnerable: monster.damage_vulnerabilities,
    conditionImmune: listConditions(monster),
    cr: String(monster.challenge_rating),
    ...Object.fromEntries(sections),
  };
}

function toStatblock(monster): object {
  return {
    name: monster.name,
    size: monster.size,
    type: monster.type,
    subtype: monster.subtype,
    ac: getAc(monster),
    hp: monster.hit_points,
    speed: formatSpeed(monster),
    senses: listSenses(monster).join(', '),
    stats: ABILITIES.map((key) => monster[key]),
    saves: listSaves(monster).map(([ability, bonus]) => ({ [ability]: bonus })),
    damage_resistances: monster.damage_resistances.join('; '),
    damage_immunities: monster.damage_immunities.join('; '),
    damage_vulnerabilities: monster.damage_vulnerabilities.join('; '),
    condition_immunities: listConditions(monster).join(', '),
    cr: monster.challenge_rating,
    ...Object.fromEntries(SECTIONS.map(([key, , , name]) => [name, listEntries(monster, key!)])),
  };
}

const LORE = 'Its attack is feared in every village.';

/** By file name. */
export const FORMAT_WRITERS: Record<string, (monsters: object[]) => string> = {
  'gm-binder.md': (monsters) =>
    monsters
      .map((monster) => `___\n${formatMarkdown(monster, ' ').replace(/^/gm, '> ')}\n\n${LORE}\n\n\\pagebreak\n`)
      .join('\n'),
  'homebrewery.md': (monsters) =>
    monsters
      .map((monster) => `{{monster,frame\n${formatMarkdown(monster, ' :: ')}\n}}\n\n${LORE}\n\\page\n`)
      .join('\n'),
  'five-etools.json': (monsters) => JSON.stringify({ monster: monsters.map(toFiveEtools) }),
  'obsidian.md': (monsters) =>
    monsters.map((monster) => `\`\`\`statblock\n${stringify(toStatblock(monster))}\`\`\`\n`).join('\n'),
};
