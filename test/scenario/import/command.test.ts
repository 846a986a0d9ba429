import { dirname } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { importCreatures } from '../../../src/node/import.js';
import { deduplicateNames } from '../../../src/scenario/import/creature-file.js';
import { formatCreatureYaml } from '../../../src/scenario/import/creature-text.js';
import { readPasted } from '../../support/readers.js';
import { writeTempFile } from '../../support/scenarios.js';

const FOES =
  'Name,CR,Size,AC,HP,To hit,Damage\nRat King,1/4,small,12,9,4,1d4\nRat,0,tiny,10,1,0,1\nRat,2,large,11,40,6,2d8\n';

test.each([
  [{ name: 'rat' }, ['Rat', 'Rat (2)']],
  [{ name: '* king' }, ['Rat King']],
  [{ cr: '1/4' }, ['Rat King']],
  [{ cr: '0.25+' }, ['Rat King', 'Rat (2)']],
  [{ cr: '0-1', size: 'Tiny,large' }, ['Rat']],
])('selects %o, from the source and from the file written', async (options, names) => {
  const source = writeTempFile(FOES, 'foes.csv');
  const { file } = await importCreatures(source, { out: dirname(source) });
  for (const path of [source, file!])
    expect(Object.keys((await importCreatures(path, options)).creatures)).toEqual(names);
  await expect(importCreatures(file!, { out: file, force: true })).rejects.toThrow(/being read/);
});

test('any names and warnings are written as text, and nobody is lost', async () => {
  const name = fc.oneof(
    fc.constantFrom('a', 'A', 'a (2)', 'null', '1', '__proto__', '#x', 'a: b'),
    fc.string().map((text) => `x${text}x`),
  );
  await fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const creatures = deduplicateNames(
        names.map((name, hp) => ({ name, at: { file: '' }, sheet: { hp }, tags: {}, warnings: ['a\nb: 1'] })),
      );
      const read = readPasted(formatCreatureYaml(creatures), 'a.yaml').creatures;
      expect(Object.fromEntries(read.map(({ name, sheet }) => [name, sheet.hp]))).toEqual(
        Object.fromEntries(creatures.map(({ name }, hp) => [name, hp])),
      );
      expect(read).toHaveLength(names.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('any sheet is written as YAML that reads back the same', async () => {
  const awkward = fc.constantFrom(
    '',
    ' a',
    'a, b',
    'a #b',
    'a: b',
    '- a',
    '[a',
    'true',
    '1e3',
    '~',
    '---',
    'a\n\nb',
    '"',
  );
  const word = fc.oneof(awkward, fc.string(), fc.string({ unit: 'binary' }));
  const value = fc.oneof(word, fc.integer(), fc.boolean(), fc.array(word));
  const block = fc.dictionary(fc.constantFrom('a', 'null', 'b c', '1'), value, { noNullPrototype: true });
  const sheets = fc.record({ doc: word, attacks: fc.array(block), under: fc.record({ bx: block }) });
  await fc.assert(
    fc.property(fc.oneof(word, fc.constant('long'.repeat(300))), sheets, (name, sheet) => {
      const text = formatCreatureYaml([{ name, at: { file: '' }, sheet, tags: {}, warnings: [] }]);
      expect(parse(text)).toEqual({ format: 1, creatures: { [name]: sheet } });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a terminal's colours and full-width digits are read through", () => {
  const block = (trait: string) =>
    `Imp\nTiny fiend\nAC 13\nHP 10\nSTR 6 DEX 17 CON 13 INT 11 WIS 12 CHA 14\n${trait} It has advantage.`;
  expect(readPasted(block('\x1b[1;31mPack Tactics.\x1b[0m'), 'a').creatures[0].sheet).toMatchObject({
    under: { dnd5e: { pack_tactics: true } },
  });
  expect(readPasted('Name,AC\nImp,\uff11\uff13', 'a.csv').creatures[0].sheet).toEqual({ ac: 13 });
});
