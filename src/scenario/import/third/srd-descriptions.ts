/**
 * Figures that the 3.5 SRD gives in a monster's paragraphs and not in its table, for a block that comes without them.
 * They are written as a block's brackets would hold them. A DC is left out where it follows the general formula.
 */
import { SIZES } from './block.js';

export interface SrdDescriptions {
  /** By ability. Null if the monster's version of it is not the one that the rule has. */
  abilities: Record<string, string | null>;
  /** Abilities that its table does not name, and that are not modelled. */
  omissions: string[];
}

type Entry = [names: string[], abilities: SrdDescriptions['abilities'], omissions?: string[]];

/** One entry for each size from Tiny up. */
function listBySize(kinds: string[], poisons: string[], abilities: SrdDescriptions['abilities'] = {}): Entry[] {
  return poisons.map((poison, index) => [
    kinds.map((kind) => `${SIZES[SIZES.indexOf('tiny') + index]} ${kind}`),
    { poison, ...abilities },
  ]);
}

const HEAD_COUNTS = ['five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

const ENTRIES: Entry[] = [
  ...listBySize(['viper', 'viper snake'], Array(5).fill('1d6 con')),
  ...listBySize(['monstrous centipede'], ['1 dex', '1d2 dex', '1d3 dex', '1d4 dex', '1d6 dex', '1d8 dex', '2d6 dex']),
  ...listBySize(['monstrous scorpion'], ['1 con', '1d2 con', '1d3 con', '1d4 con', '1d6 con', '1d8 con', '1d10 con'], {
    'improved grab': 'claw',
  }),
  ...listBySize(['monstrous spider'], ['1d2 str', '1d3 str', '1d4 str', '1d6 str', '1d8 str', '2d6 str', '2d8 str'], {
    web: 'net, eight a day',
  }),
  [['brown bear', 'polar bear', 'dire bear', 'owlbear'], { 'improved grab': 'claw' }],
  [['crocodile', 'giant crocodile', 'constrictor snake', 'giant constrictor snake'], { 'improved grab': 'bite' }],
  [['giant ant worker', 'giant ant queen', 'rast'], { 'improved grab': 'bite' }],
  [['giant ant soldier'], { 'improved grab': 'bite', 'acid sting': 'sting +3 melee (1d4+1 plus 1d4 acid)' }],
  [['giant praying mantis'], { 'improved grab': 'claw' }, ['biting a foe that it holds']],
  [['octopus', 'squid'], { 'improved grab': null }],
  [['shambling mound'], { 'improved grab': null }, ['gaining Constitution from electricity']],
  [['giant octopus'], { 'improved grab': 'tentacle, any size', constrict: '2d8+6' }],
  [['giant squid'], { 'improved grab': 'tentacle, any size' }],
  [['otyugh'], { 'improved grab': 'tentacle' }],
  [['gray render'], { 'improved grab': 'bite', rend: null }],
  [['leopard'], { 'improved grab': 'bite', rake: '+6 melee' }],
  [['lion'], { 'improved grab': 'bite', rake: '+7 melee' }],
  [['tiger'], { 'improved grab': 'claw or bite', rake: '+9 melee' }],
  [['dire lion'], { 'improved grab': 'bite', rake: '+12 melee' }],
  [['dire tiger'], { 'improved grab': 'bite', rake: '+18 melee' }],
  [['griffon'], { rake: '+8 melee' }],
  [['rhinoceros'], { 'powerful charge': '4d6+24' }],
  [['triceratops'], { 'powerful charge': '4d8+20' }],
  [
    ['tyrannosaurus'],
    { 'improved grab': 'bite', 'swallow whole': 'two sizes smaller, 2d8+8 bludgeoning, 8 acid, ac 12, 25 hp' },
  ],
  [['dire shark'], { 'improved grab': 'bite', 'swallow whole': '2d6+6 bludgeoning, 1d8+4 acid, ac 13, 25 hp' }],
  [
    ['purple worm'],
    { 'improved grab': 'bite', 'swallow whole': '2d8+12 crushing, 8 acid, ac 17, 25 hp', poison: '1d6 str/2d6 str' },
  ],
  [['wyvern'], { 'improved grab': 'talon', poison: '2d6 con' }, ['stinging a foe that it holds']],
  [['giant bee'], { poison: '1d4 con' }, ['dying after it stings']],
  [['giant wasp', 'hellwasp swarm'], { poison: '1d6 dex' }],
  [['centipede swarm'], { poison: '1d4 dex' }],
  [['spider swarm'], { poison: '1d3 str' }],
  [
    ['flamebrother salamander', 'average salamander', 'noble salamander'],
    { 'improved grab': 'tail slap, one size larger', heat: 'extra fire damage' },
  ],
  [['hellhound', 'hell hound'], { 'breath weapon': '10-foot cone, 2d6 fire, every 2d4 rounds' }],
  [['nessian warhound'], { 'breath weapon': '10-foot cone, 3d6 fire, every 2d4 rounds' }],
  [['winter wolf'], { 'breath weapon': '15-foot cone, 4d6 cold, every 1d4 rounds' }],
  [['ghoul'], { paralysis: '1d4+1 rounds' }],
  [['ghast'], { paralysis: '1d4+1 rounds', stench: 'within 10 feet, sickened for 1d6+4 minutes' }],
  [['troglodyte'], { stench: 'within 30 feet, sickened for 10 rounds' }],
  [['wight', 'vampire spawn'], { 'energy drain': 'one negative level' }],
  [['troll', 'troll hunter'], { regeneration: 'lethal damage from fire and acid' }],
  [['cloud giant'], { 'rock throwing': 'range increment 140' }],
  [['fire giant', 'frost giant', 'hill giant'], { 'rock throwing': 'range increment 120' }],
  [HEAD_COUNTS.map((count) => `${count}-headed hydra`), {}, ['losing heads']],
];

/** "Bear, Brown" and "Brown Bear" have one key. */
function toKey(name: string): string {
  return (name.toLowerCase().match(/[a-z]+/g) ?? []).sort().join(' ');
}

const BY_KEY = new Map(
  ENTRIES.flatMap(([names, abilities, omissions = []]) =>
    names.map((name): [string, SrdDescriptions] => [toKey(name), { abilities, omissions }]),
  ),
);

export function findSrdDescriptions(name: string): SrdDescriptions | undefined {
  return BY_KEY.get(toKey(name));
}
