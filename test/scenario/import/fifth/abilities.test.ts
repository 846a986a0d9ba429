/** The stats that a monster's abilities become. The sentences have the SRD 5.1's wording, with other names and numbers. */
import { describe, expect, test } from 'vitest';
import { readPasted } from '../../../support/readers.js';
import { getStats } from '../sheets.js';

const HEAD = `## Fen Beast
*Large monstrosity, unaligned*
**Armor Class** 14
**Hit Points** 60 (8d10 + 16)
**Speed** 20 ft., fly 50 ft.
STR 16 (+3) DEX 12 (+1) CON 14 (+2) INT 6 (-2) WIS 10 (+0) CHA 6 (-2)
**Challenge** 3 (700 XP)
`;
const formatAttack = (name, ending = '') =>
  `***${name}.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d8 + 3) piercing damage${ending}.\n`;
const BITE = { name: 'bite', to_hit: 5, damage: '1d8+3', damage_type: 'piercing' };
const importActions = (actions, traits = '') =>
  getStats(readPasted(`${HEAD}${traits}\n### Actions\n${actions}`, 'a.md').creatures[0]!);
const POISON = ', and the target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute';
const POISONED = { save_dc: 12, rider: 'poisoned', rider_turns: 10 };
const GRAPPLE = ', and the target is grappled (escape DC 13)';

describe('what follows a hit', () => {
  test.each([
    [
      `${POISON}. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success`,
      { ...POISONED, rider_ends: 'save' },
    ],
    [
      `${POISON}. While poisoned in this way, the target can't regain hit points`,
      { ...POISONED, linked_riders: ['unhealable'] },
    ],
    [
      `${GRAPPLE}. Until this grapple ends, the target is restrained, and the beast can't bite another target`,
      { escape_dc: 13, grapple_riders: ['restrained'], grapple_limit: 1, grapple_occupies: true },
    ],
    [
      '. If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 13)',
      { escape_dc: 13, grapple_max_size: 'medium' },
    ],
    [
      '. The target must succeed on a DC 12 Strength saving throw or be pushed up to 15 feet away from the beast and knocked prone',
      { save_dc: 12, push: 15, rider: 'prone' },
    ],
  ])('%j is modelled whole', (ending, expected) => {
    const { attacks, not_modelled } = importActions(formatAttack('Bite', ending));
    expect([attacks, not_modelled]).toEqual([[{ ...BITE, ...expected }], undefined]);
  });

  test.each([
    [`${GRAPPLE}. Until this grapple ends, the target is restrained and its bones soften`, { escape_dc: 13 }],
    [`${POISON}. The poison also dulls its attacks`, POISONED],
    // The rule has one save for an attack, and ties a grapple to the hit.
    [`${POISON}. It must succeed on a DC 9 Wisdom saving throw or be stunned`, POISONED],
    [', and the target must succeed on a DC 12 Strength saving throw or be grappled (escape DC 13)', {}],
    ['. If the target is a humanoid, it is grappled (escape DC 13)', {}],
  ])('%j keeps only its whole sentences, and the rest is named', (ending, expected) => {
    const { attacks, not_modelled } = importActions(formatAttack('Bite', ending));
    expect(attacks).toEqual([{ ...BITE, ...expected }]);
    expect(not_modelled).toContainEqual(expect.stringMatching(/^bite: /));
  });
});

test('a thrown weapon and a weaker one get routines of their own', () => {
  const spear =
    '***Spear.*** *Melee or Ranged Weapon Attack:* +5 to hit, reach 10 ft. or range 20/60 ft., one target. *Hit:* 10 (2d6 + 3) piercing damage.\n';
  const multiattack = '***Multiattack.*** The beast makes three melee attacks or two ranged attacks.\n';
  expect(importActions(multiattack + spear + formatAttack('Bite'))).toMatchObject({
    ...{ speed: 20, flight: true, flight_speed: 50 },
    attacks: [
      { name: 'spear', count: 3, reach: 10 },
      { name: 'bite', count: 0, count_2: 3 },
      { name: 'thrown spear', count: 0, count_3: 2, ranged: true, normal_range: 20, range: 60 },
    ],
  });
});

test('a swallow repeats the bite on a held creature, and adds its digestion', () => {
  const swallow = `***Swallow.*** The beast makes one bite attack against a Small or smaller target it is grappling. If the attack hits, the target is swallowed, and the grapple ends. The swallowed target is blinded and restrained, it has total cover against attacks and other effects outside the beast, and it takes 9 (2d8) acid damage at the start of each of the beast's turns.`;
  const stats = importActions(formatAttack('Bite', GRAPPLE) + swallow);
  expect([stats.swallow_attack, stats.not_modelled]).toEqual(['digestion', undefined]);
  expect(stats.attacks).toMatchObject([
    { name: 'bite', escape_dc: 13 },
    {
      ...BITE,
      name: 'swallow',
      swallows: 'if_held',
      target_must_be: 'held',
      target_max_size: 'small',
      takes_turn: true,
    },
    { name: 'digestion', damage: '2d8', damage_type: 'acid', count: 0, takes_turn: false },
  ]);
});

test('breath weapons share one recharge', () => {
  const breaths = `***Breath Weapons (Recharge 5-6).*** The beast uses one of the following breath weapons. Mud Breath. The beast exhales mud in a 30-foot cone. Each creature in that area must make a DC 13 Dexterity saving throw, taking 21 (6d6) acid damage on a failed save, or half as much damage on a successful one. Numbing Breath. The beast exhales gas in a 20-foot cone. Each creature in that area must succeed on a DC 13 Constitution saving throw or be paralyzed for 1 round.`;
  expect(importActions(formatAttack('Bite') + breaths).attacks).toMatchObject([
    BITE,
    { name: 'numbing breath', rider: 'paralyzed', targets: 2, shares_recharge_of: 'mud breath', when: 'foes >= 2' },
    { name: 'mud breath', recharge: 5, targets: 3, range: 30 },
  ]);
});

describe('a trait is known by its text', () => {
  const HEAT =
    'A creature that touches the beast or hits it with a melee attack while within 5 ft. of it takes 3 (1d6) acid damage.';
  const importTrait = (trait) => importActions(formatAttack('Bite'), trait);

  test('under any name', () => {
    expect(importTrait(`***Caustic Skin.*** ${HEAT}`)).toMatchObject({
      heated_body_damage: '1d6',
      heated_body_type: 'acid',
    });
  });

  test.each([
    ['Heated Body', HEAT.replace('melee attack', 'ranged attack')],
    ['Heated Body (1/Day)', HEAT],
    ['False Appearance', 'While the beast remains motionless, it is invisible.'],
    [
      'False Appearance',
      'While the beast remains motionless, it is indistinguishable from a log, and attacks against it have disadvantage.',
    ],
    [
      'Stench',
      'Any creature that starts its turn within 10 feet of the beast must succeed on a DC 12 Constitution saving throw or retch.',
    ],
  ])('and %s with other text is named', (name, text) => {
    const { attacks, heated_body, not_modelled } = importTrait(`***${name}.*** ${text}`);
    expect([attacks, heated_body, not_modelled]).toEqual([[BITE], undefined, [name.split(' (')[0].toLowerCase()]]);
  });
});
