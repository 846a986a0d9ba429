import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFifthJson } from '../../../../src/scenario/import/fifth/index.js';

const importJson = (data: unknown) => readFifthJson(data, (index) => ({ file: 'imps.json', line: index + 1 }));

const scores = { strength: 10, dexterity: 16, constitution: 10, intelligence: 10, wisdom: 10, charisma: 10 };
const pin = { name: 'Pin', desc: 'Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 5 (1d4 + 3) piercing damage.' };
const puff = {
  name: 'Puff',
  desc: 'Soot fills a 15-foot cone. Foes make a DC 11 Dexterity saving throw, taking 7 (2d6) fire damage, or half on a success.',
};
const imp = { name: 'Soot Imp', size: 'Small', type: 'fiend', hit_points: 9, challenge_rating: 0.5 };
const abilities = Object.fromEntries(
  Object.entries(scores).map(([name, value]) => [name.slice(0, 3), { value, proficient: Number(value === 16) }]),
);
const createActor = (weapon: object, feat: object) => ({
  name: 'Soot Imp',
  system: {
    abilities,
    attributes: { ac: { calc: 'default', flat: 3 }, hp: { max: 9 } },
    details: { cr: 0.5, type: { value: 'fiend' } },
    traits: { size: 'sm', dr: { value: ['bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc'] } },
  },
  items: [
    {
      name: 'Scales',
      type: 'equipment',
      system: { equipped: true, type: { value: 'medium' }, armor: { value: 13, dex: 2 } },
    },
    { name: 'Pin', type: 'weapon', system: { equipped: true, armor: { value: 10 }, properties: ['fin'], ...weapon } },
    { name: 'Puff', type: 'feat', system: feat },
  ],
});
const resisted = 'bludgeoning, piercing, and slashing from nonmagical attacks';
const activation = { type: 'action' };

const FORMATS = {
  '5e-bits': {
    ...imp,
    ...scores,
    armor_class: [
      { type: 'natural', value: 15 },
      { type: 'spell', value: 18 },
    ],
    proficiencies: [{ value: 5, proficiency: { index: 'saving-throw-dex' } }],
    damage_resistances: [resisted],
    actions: [pin, { ...puff, usage: { type: 'recharge on roll', min_value: 6 } }],
  },
  'Open5e v1': {
    ...imp,
    ...scores,
    armor_class: 15,
    challenge_rating: '1/2',
    dexterity_save: 5,
    damage_resistances: resisted,
    actions: [pin, { ...puff, name: 'Puff (Recharge 6)' }],
  },
  'Open5e v2': {
    ...imp,
    size: { name: 'Small' },
    armor_class: 15,
    ability_scores: scores,
    saving_throws: { dexterity: 5 },
    resistances_and_immunities: { damage_resistances_display: resisted },
    actions: [pin, { ...puff, action_type: 'ACTION', usage_limits: { type: 'RECHARGE_ON_ROLL', param: 6 } }],
  },
  'Foundry 3': createActor(
    { actionType: 'mwak', damage: { parts: [['1d4 + @mod', 'piercing']] } },
    { activation, recharge: { value: 6 }, description: { value: `<p>${puff.desc}</p>` } },
  ),
  'Foundry 4': createActor(
    { damage: { base: { number: 1, denomination: 4, types: ['piercing'] } }, activities: { a: { type: 'attack' } } },
    {
      uses: { max: '1', recovery: [{ period: 'recharge', formula: '6' }] },
      activities: {
        a: {
          type: 'save',
          activation,
          target: { template: { type: 'cone', size: '15' } },
          save: { ability: 'dex', dc: { formula: '11' } },
          damage: { onSave: 'half', parts: [{ number: 2, denomination: 6, types: ['fire'] }] },
        },
      },
    },
  ),
};

describe('fifth-edition JSON', () => {
  it.each(Object.entries(FORMATS))('reads %s', (_, data) => {
    const [creature] = importJson(data)!.creatures;
    expect(creature).toMatchObject({ name: 'Soot Imp', tags: { challenge: 0.5, size: 'small', type: 'fiend' } });
    const attacks = [
      { name: 'pin', to_hit: 5, damage: '1d4+3', damage_type: 'piercing' },
      { name: 'puff', damage: '2d6', damage_type: 'fire', targets: 2, range: 15, save_dc: 11, recharge: 6 },
    ];
    expect(creature!.sheet).toEqual({
      size: 'small',
      under: {
        dnd5e: { hp: 9, ac: 15, dex: 16, dex_save: 5, creature_kind: 'fiend', resistances: ['nonmagical'], attacks },
      },
    });
  });

  it('reads the rest of a page when one creature is broken', () => {
    const good = FORMATS['Open5e v1'];
    const { creatures, problems } = importJson({ results: [good, { ...good, hit_points: 'many' }, good] })!;
    expect(creatures.map(({ at }) => at.line)).toEqual([1, 3]);
    expect(problems).toMatchObject([{ at: { line: 2 }, cause: expect.stringContaining('hit points') }]);
  });

  it.each([[null], [7], [[]], [{ results: [] }], [{ name: 'a package' }]])('does not claim %j', (data) => {
    expect(importJson(data)).toBeNull();
  });

  it('accounts for a creature whatever one of its values becomes', async () => {
    const replaceValue = (value: unknown, path: number[], replacement: unknown): unknown => {
      if (path.length === 0 || typeof value !== 'object' || value === null) return replacement;
      const key = Object.keys(value)[path[0]! % Object.keys(value).length]!;
      return Object.assign(structuredClone(value), { [key]: replaceValue(value[key], path.slice(1), replacement) });
    };
    const paths = fc.array(fc.nat(), { minLength: 1, maxLength: 7 });
    await fc.assert(
      fc.property(
        fc.constantFrom<object>(...Object.values(FORMATS)),
        paths,
        fc.jsonValue(),
        (data, path, replacement) => {
          const { creatures, problems } = importJson([data, replaceValue(data, path, replacement)])!;
          expect(creatures.length + problems.length).toBe(2);
        },
      ),
      { seed: 5, numRuns: 150 },
    );
  });
});
