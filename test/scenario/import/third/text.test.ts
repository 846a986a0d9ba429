import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readThirdJson, readThirdText } from '../../../support/readers.js';
import { computeSwingOdds, createDuel, getStat, simulateScenario } from '../../../support/scenarios.js';
import { ENTRIES, formatBlock, importStrider } from './block-fixture.js';

describe('layouts', () => {
  test('a block becomes a short sheet', () => {
    const { name, at, tags, warnings, sheet } = importStrider();
    expect({ name, at, tags, warnings }).toEqual({
      name: 'Bog Strider',
      at: { file: 'paste.txt', line: 1 },
      tags: { challenge: 0.5, size: 'large', type: 'magical beast' },
      warnings: [],
    });
    const claw = { name: 'claw', count: 2, kind: 'natural', damage: '1d6+4' };
    const bite = { name: 'bite', kind: 'natural', secondary: true, damage: '1d8+2' };
    const attacks = [
      { ...claw, damage_type: 'slashing', bypasses: ['piercing'] },
      { ...bite, damage_type: 'piercing', bypasses: ['bludgeoning', 'slashing'] },
    ];
    const dnd35 = {
      hp: 42,
      level: 5,
      str: 18,
      dex: 13,
      con: 16,
      bab: 5,
      natural_armor: 6,
      fortitude: 'con_mod + 4',
      reflex: 'dex_mod + 4',
      will: 2,
      stable: true,
      attacks,
    };
    expect(sheet).toEqual({ size: 'large', not_modelled: ['poison'], under: { dnd35 } });
  });

  const rows = (write: (label: string, value: string) => string) =>
    ENTRIES.map(([label, value]) => write(label, value)).join('\n');
  test.each(
    Object.entries({
      tabs: `Bog Strider\n${rows((label, value) => `${label}:\t${value}`)}`,
      bullets: `## Bog Strider\n\n${rows((label, value) => `- **${label}:** ${value}`)}`,
      pipes: `| | Bog Strider |\n|---|---|\n${rows((label, value) => `| **${label}** | ${value} |`)}`,
      html: `# Bog Strider\n<table>${rows((label, value) => `<tr>\n<th>${label}:</th>\n<td><a href="x">${value.replace('–', '&ndash;')}</a></td>\n</tr>`)}</table>`,
      'values below labels': `Bog Strider\n${rows((label, value) => `${label}:\n${value}`)}`,
      wrapped: formatBlock().replace(' and bite', '\nand bite').replace('Size/Type: ', ''),
      windows: formatBlock().replaceAll('\n', '\r\n').replaceAll('–', '−').replaceAll(' ', '\u00a0'),
    }),
  )('%s', (_, text) => {
    expect(readThirdText(text, 'paste.txt').creatures).toMatchObject([
      { name: 'Bog Strider', sheet: importStrider().sheet },
    ]);
  });

  test('JSON gives the same sheet', () => {
    const record = Object.fromEntries(
      ENTRIES.map(([label, value]) => [label.toLowerCase().replace(/\W/g, '_'), value]),
    );
    const reading = readThirdJson([{ name: 'Bog Strider', ...record }, 7], (line) => ({ file: 'a.json', line }))!;
    expect(reading.creatures[0]!.sheet).toEqual(importStrider().sheet);
    expect(reading.problems).toMatchObject([{ at: { line: 1 } }]);
    expect(readThirdJson([{ name: 'Imp', hit_dice: '3d4', armor_class: 13 }], () => ({ file: '' }))).toBeNull();
  });

  test('creatures side by side each take their own column', () => {
    const table = rows((label, value) => `${label}:\t${value}\t${value.replace('42 hp', '50 hp')}`);
    const { creatures } = readThirdText(`\tYoung\tOld\n${table}`, 'paste.txt');
    expect(creatures.map(({ name, sheet }) => [name, getStat('dnd35', sheet, 'hp')])).toEqual([
      ['Young', '42'],
      ['Old', '50'],
    ]);
  });

  test('a bad block is reported at its line while the others import', () => {
    const reading = readThirdText([formatBlock({ 'Armor Class': 'thick' }), formatBlock()].join('\n'), 'paste.txt');
    expect(reading.creatures).toMatchObject([{ name: 'Bog Strider', at: { line: 13 } }]);
    expect(reading.problems).toMatchObject([
      { code: 'invalid-field', creature: 'Bog Strider', parameters: { value: 'thick' }, at: { line: 5 } },
    ]);
  });

  test('a fifth-edition block is not claimed, nor mixed into its neighbour', () => {
    const fifth =
      'Mudling\nSmall humanoid, neutral\nArmor Class 13\nHit Points 7 (2d6)\nSpeed 30 ft., fly 30 ft.\nSkills Stealth +4';
    expect(readThirdText(fifth, 'a')).toEqual({ creatures: [], problems: [] });
    const { creatures } = readThirdText([fifth, formatBlock(), fifth].join('\n'), 'a');
    expect(creatures.map(({ sheet }) => sheet)).toEqual([importStrider().sheet]);
  });

  test('another game refuses the sheet', async () => {
    for (const rule of ['dnd5e', 'bx', 'thac0', 'acsx'])
      await expect(
        simulateScenario(createDuel(rule, importStrider().sheet, 'goblin'), { trials: 1 }),
      ).rejects.toThrow();
  });

  test('damaged text and odd JSON never throw', async () => {
    await fc.assert(
      fc.property(fc.nat(450), fc.nat(20), fc.string(), fc.jsonValue(), (from, cut, noise, odd) => {
        const { creatures } = readThirdText(
          formatBlock().slice(0, from) + noise + formatBlock().slice(from + cut),
          'a',
        );
        expect(JSON.stringify(creatures)).not.toMatch(/NaN|:null/);
        expect(readThirdJson([{ full_attack: odd }, odd], () => ({ file: 'a' }))!.problems).toHaveLength(2);
      }),
      { seed: 35, numRuns: 300 },
    );
  });
});

describe('figures', () => {
  test('AC is split for Accuracy/Impact', () => {
    const { sheet, warnings } = importStrider({
      'Armor Class': '25 (–1 size, +2 natural, +9 +1 full plate, +2 heavy shield, ring of protection +1, +2 sacred)',
    });
    expect(warnings).toEqual([]);
    expect(getStat('accuracy-impact', sheet, 'accuracy_ac')).toBe(String(8 - 1 + 2 + 1 + 2));
    expect(getStat('accuracy-impact', sheet, 'impact_ac')).toBe(String(2 + 2 + 9 + 1));
  });

  test('the printed figures are used whatever the parts give, and a difference is reported', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 12, max: 20 }), fc.integer({ min: 5, max: 12 }), (ac, bonus) => {
        const { sheet, warnings } = importStrider({
          'Armor Class': `${ac} (–1 size, +1 Dex, +6 natural)`,
          'Full Attack': `Bite +${bonus} melee (1d8+6)`,
        });
        expect([getStat('dnd35', sheet, 'ac'), getStat('accuracy-impact', sheet, 'to_hit', 0)]).toEqual([
          `${ac}`,
          `${bonus}`,
        ]);
        expect(warnings).toHaveLength(Number(ac !== 16) + Number(bonus !== 8));
      }),
      { seed: 35, numRuns: 15 },
    );
  });

  test('two weapons, with iteratives, criticals and extra damage', () => {
    const { sheet, attacks, warnings } = importStrider({
      'Base Attack/Grapple': '+6/+14',
      Feats: 'Two-Weapon Fighting, Weapon Focus (battleaxe), Cleave',
      'Full Attack':
        '+1 battleaxe +9/+4 melee (2d6+5/19–20/×3 plus 1d6 electricity) and dagger +7 melee (1d6+2); or sling +6 ranged (1d6)',
    });
    expect(warnings).toEqual([]);
    expect(attacks).toMatchObject([
      { enhancement: 1, focus: 1, threat: 19, multiplier: 3, extra_damage: '1d6', extra_type: 'lightning' },
      { off_hand: true, grip: 'light' },
      { name: 'sling', routine: 2 },
    ]);
    expect(computeSwingOdds('dnd35', sheet, { hp: 9, ac: 15 }, { swing: 2 }).hit).toBeCloseTo(10 / 20);
    expect(sheet.not_modelled).toBeUndefined();
  });

  test('an extra attack at the full bonus is kept', () => {
    const { sheet } = importStrider({ 'Base Attack/Grapple': '+6/+14', 'Full Attack': 'Club +9/+9/+4 melee (1d8+4)' });
    expect([0, 1].map((attack) => getStat('dnd35', sheet, 'iteratives', attack))).toEqual(['1', '2']);
  });

  test('defences carry over, and the rest is named', () => {
    const { stats, sheet } = importStrider(
      {
        'Special Attacks': 'Rend 2d6+6, breath weapon',
        'Special Qualities':
          'Damage reduction 5/cold iron, immunity to acid, sleep, and cold, regeneration 3, resistance to fire 10 and sonic 5, spell resistance 14',
      },
      'Breath Weapon (Su): 30-foot cone, once every 2d4 rounds,\ndamage 4d6 acid, Reflex DC 15 half.\n\nRegeneration (Ex): Fire deals normal damage to it.',
    );
    expect(stats).toMatchObject({
      damage_reduction: 5,
      reduction_bypass: 'cold_iron',
      immunities: ['acid', 'cold'],
      regeneration: 3,
      regeneration_stopped_by: ['fire'],
      fire_resistance: 10,
      thunder_resistance: 5,
    });
    expect(stats.attacks[2]).toEqual({
      name: 'breath',
      damage: '4d6',
      damage_type: 'acid',
      targets: 3,
      range: 30,
      save_dc: 15,
      cooldown: '2d4',
    });
    expect(sheet.not_modelled).toEqual(['rising again after it falls', 'poison']);
  });

  test('damage to an ability is not taken for hit points', () => {
    const { attacks, sheet } = importStrider({ 'Full Attack': 'Touch +8 melee (1d6 Str)' });
    expect(attacks).toBeUndefined();
    expect(sheet.not_modelled).toEqual(['touch (1d6 str)']);
  });
});

describe.each(['dnd35', 'accuracy-impact'])('what %s plays for imported creatures', (rule) => {
  const sure = (damage_type: string) => ({ hp: 1, attacks: [{ automatic: true, damage: 11, damage_type }] });

  test('an automatic attack always hits, and never critically', () => {
    const odds = computeSwingOdds(rule, sure('slashing'), { hp: 99, armor: 30 });
    expect([odds.chanceOf('hit'), odds.damage]).toEqual([1, 11]);
  });

  test('resistance and vulnerability', () => {
    const taken = (type: string, target: object) => computeSwingOdds(rule, sure(type), { hp: 99, ...target }).damage;
    expect(taken('fire', { fire_resistance: 10 })).toBe(1);
    expect(taken('cold', { fire_resistance: 10 })).toBe(11);
    expect(taken('acid', { acid_resistance: 20 })).toBe(0);
    expect(taken('cold', { vulnerabilities: ['cold'] })).toBe(16);
    expect(taken('slashing', { resistances: ['slashing'] })).toBe(5);
  });

  test('immunity to criticals stops them, and sneak attacks too', () => {
    const rogue = { hp: 1, flanking: true, attacks: [{ damage: 4, sneak_attack: '2d6' }] };
    const odds = computeSwingOdds(rule, rogue, { hp: 99, immune_to_criticals: true });
    expect(odds.chanceOf('critical')).toBe(0);
    expect(odds.damageOn('hit')).toBeCloseTo(4);
  });
});
