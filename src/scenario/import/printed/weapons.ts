/** What a weapon's name tells, which a stat block leaves unsaid. */

export interface Weapon {
  kind: string;
  /** The first is its damage type. It counts as the others against damage reduction. */
  types: string[];
  grip?: 'two_handed' | 'light';
}

const [B, P, S] = ['bludgeoning', 'piercing', 'slashing'] as const;

/** The first row that fits wins. */
const ROWS: [names: string, kind: string, types: string[], grip?: Weapon['grip']][] = [
  ['hand crossbow', 'hand_crossbow', [P]],
  ['heavy crossbow', 'heavy_crossbow', [P]],
  ['crossbow', 'light_crossbow', [P]],
  ['composite', 'composite_bow', [P]],
  ['greatbow', 'greatbow', [P]],
  ['long ?bow', 'longbow', [P]],
  ['short ?bow|bow|arrow', 'shortbow', [P]],
  ['sling', 'sling', [B]],
  ['javelin|dart|shuriken', 'thrown', [P]],
  ['rock|boulder', 'thrown', [B]],
  ['dagger|knife', 'melee', [P, S], 'light'],
  ['short ?sword|light pick', 'melee', [P], 'light'],
  ['hand ?axe|throwing axe|kukri|sickle|kama', 'melee', [S], 'light'],
  ['light mace|light hammer|sap|unarmed|gauntlet|flurry|nunchaku', 'melee', [B], 'light'],
  ['great ?sword|two-handed sword|great ?axe|falchion|glaive|guisarme|pole ?arm', 'melee', [S], 'two_handed'],
  ['halberd|scythe', 'melee', [S, P], 'two_handed'],
  ['great ?club|heavy flail|quarterstaff|staff|maul', 'melee', [B], 'two_handed'],
  ['short ?spear|rapier|trident|pick|lance', 'melee', [P]],
  ['long ?spear|spear|ranseur|spiked chain|chain|pike', 'melee', [P], 'two_handed'],
  ['morning ?star', 'melee', [B, P]],
  ['(?:long|broad)?sword|scimitar|(?:battle|war)?axe|whip', 'melee', [S]],
  ['club|mace|(?:war)?hammer|flail|shield', 'melee', [B]],
  ['bite|beak|snake|jaw|mandible', 'natural', [P, B, S]],
  ['claw|talon|rake|foreclaw', 'natural', [S, P]],
  ['gore|horn|tusk|sting|stinger|quill|spike|spine', 'natural', [P]],
  ['slam|slap|tail|tentacle|tendril|arm|wing|hoof|stamp|butt|ram|pincer|fist|kick|vine|trample', 'natural', [B]],
  ['swarm', 'natural', ['physical']],
];

const WEAPONS = ROWS.map(([names, kind, types, grip]) => ({
  pattern: new RegExp(`\\b(?:${names})s?\\b`),
  weapon: { kind, types, grip },
}));

/** A bestiary uses a few names many times. The cache is emptied at this size. */
const MAX_CACHED_NAME_COUNT = 1000;
const weaponsByName = new Map<string, Weapon | undefined>();

export function findWeapon(name: string): Weapon | undefined {
  if (weaponsByName.size > MAX_CACHED_NAME_COUNT) weaponsByName.clear();
  return weaponsByName.getOrInsertComputed(name, () => WEAPONS.find(({ pattern }) => pattern.test(name))?.weapon);
}

export function toSingular(name: string): string {
  if (!name.endsWith('s')) return name;
  return name.replace(/hooves$/, 'hoof').replace(/(?<=ch)es$|(?<![su])s$/, '');
}

/** The third edition's words for energy, and the damage types that the rules know them by. */
const ENERGY = new Map([
  ['acid', 'acid'],
  ['cold', 'cold'],
  ['fire', 'fire'],
  ['electricity', 'lightning'],
  ['electrical', 'lightning'],
  ['lightning', 'lightning'],
  ['sonic', 'thunder'],
  ['force', 'force'],
]);

export function findEnergyType(word: string): string | undefined {
  return ENERGY.get(word);
}

export function findEnergyTypes(text: string): string[] {
  return text.split(/[^a-z]+/).flatMap((word) => findEnergyType(word) ?? []);
}
