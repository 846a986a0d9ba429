/** Sheets plain enough to work a fight out on paper. */

/** A bonus that reaches any AC in these tests. */
export const ALWAYS_HIT_BONUS = 30;

export const createAttacker = (to_hit: number, damage: string | number, attack = {}, sheet = {}) => ({
  hp: 10,
  ac: 10,
  attacks: [{ to_hit, damage, ...attack }],
  ...sheet,
});
export const createTarget = (hp: number, ac = 10, sheet = {}) => ({ hp, ac, ...sheet });

export const createFighter = (hp: number, ac = 14) => ({ hp, ac, attacks: [{ to_hit: 4, damage: '1d8+1' }] });
export const duel = {
  rules: ['dnd5e', 'glancing-blows'],
  creatures: { a: createFighter(20), b: createFighter(25) },
  sides: { a: ['a'], b: ['b'] },
};

/** A spreadsheet in which Smudge has no AC and Goblin has an error cell. */
export const FOES = `Name,CR,Type,AC,HP,To hit,Damage,Spells
"Imp, Lesser",1/2,fiend,12,9,4,1d4,sleep
Brute,2,giant,11,40,6,2d8+4,
Knight,3,humanoid,10,1,0,1,
Smudge,2,ooze,,20,3,1d6,
Goblin,1,humanoid,12,#REF!,3,1d6,
`;
