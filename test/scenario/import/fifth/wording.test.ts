/** The wording of homebrew Multiattacks, attacks and traits. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPasted } from '../../../support/readers.js';
import { formatRoutine, getStats } from '../sheets.js';

const HEAD = `## Fen Beast
*Large monstrosity, unaligned*
**Armor Class** 14
**Hit Points** 60 (8d10 + 16)
**Speed** 30 ft.
STR 16 (+3) DEX 12 (+1) CON 14 (+2) INT 6 (-2) WIS 10 (+0) CHA 6 (-2)
**Challenge** 3 (700 XP)
`;
const ROLL = '*Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d8 + 3) slashing damage';
const CLAW = `### Actions\n***Claw.*** ${ROLL}`;
const importBody = (body: string, head = HEAD) => readPasted(head + body, 'a.md').creatures[0]!;

/** From the most damage to the least: bite, claw, tail, and a ranged dart. */
function importMultiattack(text: string) {
  return importBody(`### Actions
***Multiattack.*** The beast ${text}.
***Bite.*** ${ROLL.replace('7 (1d8', '12 (2d8')}.
***Claw.*** ${ROLL}.
***Tail.*** ${ROLL.replace('7 (1d8', '6 (1d6')}.
***Dart.*** ${ROLL.replace('7 (1d8', '5 (1d4').replace('Melee', 'Ranged')}.
***Roar.*** Its foes are frightened.`);
}

describe('Multiattack', () => {
  test.each([
    ['makes three attacks, one with its bite and two with its claws', '1 bite, 2 claw'],
    ['makes three attacks. One with its bite and two with its claws', '1 bite, 2 claw'],
    ['makes 3 attacks (1 bite, 2 claws)', '1 bite, 2 claw'],
    [
      'makes four attacks: two with its claws, one with its bite or one with its dart, and one with its tail',
      '2 claw, 1 bite, 1 tail',
    ],
    ['makes three attacks, one of which is with its tail', '1 tail, 2 bite'],
    ['makes three attacks. Only one of these attacks can be a bite attack', '1 bite, 2 claw'],
    ['makes three melee attacks. It can only use its bite once per turn', '1 bite, 2 claw'],
    ["makes three melee attacks but can't use its bite more than once", '1 bite, 2 claw'],
    ['makes three attacks, no more than two of which can be bites', '2 bite, 1 claw'],
    ['makes two different attacks', '1 bite, 1 claw'],
    ['makes two claw attacks or a bite attack', '2 claw'],
    ['makes one bite attack and either two claw attacks or two tail attacks', '1 bite, 2 claw'],
    ['attacks twice with its claws and once with its bite', '2 claw, 1 bite'],
    ['bites once and claws twice', '1 bite, 2 claw'],
    ['can use its Roar. It then makes two attacks with its claws', '2 claw'],
    ['makes two Claw attacks and can use Bite', '2 claw, 1 bite'],
    ['makes two attacks with its bite and claws', '1 bite, 1 claw'],
    ['makes three attacks using any combination of Claw and Tail', '3 claw'],
    ['makes one attack with each of its two claws', '2 claw'],
    ['makes two claw attacks; alternatively, it makes three dart attacks', '2 claw'],
  ])('%s', (text, expected) => {
    const creature = importMultiattack(text);
    expect([formatRoutine(creature), creature.warnings]).toEqual([expected, []]);
    expect(getStats(creature).not_modelled?.filter((name) => name.startsWith('multiattack'))).toEqual([]);
  });

  test.each([
    ['makes two claw attacks and, if both hit, one bite attack', '2 claw', 'conditions'],
    ['makes two claw attacks and one bite attack if both claws hit', '2 claw', 'conditions'],
    ['makes three Claw attacks, one of which it can replace with a Bite attack', '3 claw', 'substitutions'],
    ['makes two claw attacks and moves up to 10 feet', '2 claw', 'other wording'],
    ['makes 1d4 + 1 claw attacks', '3 claw', 'rolled number'],
    ['makes three attacks: one with its bite and three with its claws', '1 bite, 2 claw', 'a disagreement'],
    ['makes four attacks: one with its bite and two with its claws', '1 bite, 2 claw', 'a disagreement'],
  ])('%s, with a part that is named', (text, expected, omission) => {
    const creature = importMultiattack(text);
    expect(formatRoutine(creature)).toBe(expected);
    expect(getStats(creature).not_modelled).toContainEqual(expect.stringContaining(`multiattack: ${omission}`));
  });

  test('never makes more attacks than it states, whatever the punctuation and the parts', async () => {
    const count = fc.integer({ min: 1, max: 4 });
    const part = fc
      .tuple(
        fc.constantFrom(' and ', ', ', ', and ', ' or ', '; '),
        count,
        fc.constantFrom('bite', 'claws', 'tail', 'horn'),
      )
      .map(([conjunction, times, name]) => `${conjunction}${times} with its ${name}`);
    const separator = fc.constantFrom(': ', '; ', ', ', ' - ', '\u2014', ' (', '. ');
    await fc.assert(
      fc.property(count, separator, count, fc.array(part, { maxLength: 3 }), (total, mark, first, parts) => {
        const { attacks } = getStats(
          importMultiattack(`makes ${total} attacks${mark}${first} with its claws${parts.join('')}`),
        );
        expect(attacks.reduce((sum, { count = 1 }) => sum + count, 0)).toBeLessThanOrEqual(total);
      }),
      { seed: 15, numRuns: 200 },
    );
  });
});

test.each([
  '***Claw*** ',
  '**Claw:** ',
  '*Claw.* ',
  '#### Claw\n',
  '- **claw**. ',
  'Claw - ',
  '***Claw.***',
  '<p><strong>Claw.</strong> ',
])('the title %j opens an attack', (title) => {
  expect(getStats(importBody(`### Actions\n${title}${ROLL}.`)).attacks).toEqual([
    { name: 'claw', to_hit: 5, damage: '1d8+3', damage_type: 'slashing' },
  ]);
});

test.each([
  [`${CLAW} plus 3 (1d6) fire damage against undead.`, ['claw: damage against undead']],
  [
    `${CLAW}, and the target is grappled (escape DC 13) and takes 7 (2d6) acid damage.`,
    ['claw: grapple', 'claw: other damage'],
  ],
  [`${CLAW}, and the target can't be frightened.`, ['claw: other effects']],
  [`${CLAW}, and the beast is knocked prone.`, ['claw: other effects']],
  [`${CLAW}. *Miss:* Half damage.`, ['claw: other effects']],
  [`${CLAW.replace('Claw', 'Claw (Wolf Form Only)')}.`, ['claw: wolf form only']],
  [`It explodes as it dies, dealing 3d6 fire damage.\n${CLAW}.`, ['untitled text']],
  [`***Keen Smell.*** It has advantage on attack rolls against bleeding foes.\n${CLAW}.`, ['keen smell']],
  [
    `***Spines.*** Whoever hits it takes 3 damage, and its claws deal 3 extra damage (included in the attack).\n${CLAW}.`,
    ['spines'],
  ],
  [`${CLAW}.\n### Bloodied\nAt half hit points it makes an extra attack.\n### Lore\nIt is shy.`, ['bloodied']],
])('%j changes no figure, and is named', (body, expected) => {
  const { attacks, not_modelled } = getStats(importBody(body));
  expect(attacks).toEqual([{ name: 'claw', to_hit: 5, damage: '1d8+3', damage_type: 'slashing' }]);
  expect(not_modelled).toEqual(expected);
});

test('unknown labels and defences in the head are named, and a conditional defence is not applied', () => {
  const labels = '**Damage Threshold** 10\n**Damage Resistances** fire, sonic; cold while in snow\n**Challenge**';
  expect(getStats(importBody(`${CLAW}.`, HEAD.replace('**Challenge**', labels)))).toMatchObject({
    resistances: ['fire'],
    not_modelled: ['damage threshold', 'resistance to sonic', 'resistance to cold while in snow'],
  });
});

test.each([
  ['60 (8d10', '90 (8d10', 'does not average the printed 90'],
  ['Class** 14', 'Class** 14 + PB', '"14 + PB" is a formula'],
  ['16 (+3)', '16 (+4)', 'A score of 16 gives +3'],
  ['+5 to hit', '+15 to hit', 'gives +15 to hit'],
])('%s typed as %s is a warning', (right, typed, warning) => {
  expect(importBody(`${CLAW}.`).warnings).toEqual([]);
  expect(importBody('', `${HEAD}${CLAW}.`.replace(right, typed)).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  ['***Spellcasting.*** It knows: 1st level (2 slots): color spray', ['spells']],
  ['***Spellcasting.*** It knows: 1st level (2 slots): bless', undefined],
  ['***Innate Spellcasting.*** At will: light, druidcraft', undefined],
  ['***Stony Gaze.*** A foe must make a DC 12 Constitution saving throw or be petrified.', ['stony gaze']],
  ['***Sneak Attack.*** It deals an extra 14 (4d6) damage to a flanked foe.', ['sneak attack']],
  ['***Invisibility.*** It is invisible in dim light.', ['invisibility']],
  ['***Magic Resistance.*** It has advantage on saving throws against spells.', undefined],
  ['### Legendary Actions\n***Swipe.*** It moves and makes a claw attack.', ['legendary actions']],
])('with %j, its name is without %j', (entry, expected) => {
  expect(importBody(`${entry}\n${CLAW}.`).sheet.without).toEqual(expected);
});
