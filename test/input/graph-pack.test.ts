import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGraphUnpacker, packGraphs } from '../../src/input/graph-pack.js';

test('any plain data is unpacked as it was packed', () => {
  const values = fc.anything({ withMap: true, withSet: true, key: fc.stringMatching(/^[a-c1]{0,2}$/) });
  fc.assert(
    fc.property(values, values, (first, second) => {
      const unpack = createGraphUnpacker(packGraphs({ first, second }));
      expect([unpack('second'), unpack('first'), unpack('toString')]).toStrictEqual([second, first, undefined]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('objects are identical after unpacking only if they were before, and never between roots', () => {
  const [first, second] = [{ sides: 6 }, { sides: 6 }];
  const root = [first, first, second, second, { sides: 6 }, { sides: 6 }];
  const unpack = createGraphUnpacker(packGraphs({ root, other: root }));
  const objects = [...unpack('root'), ...unpack('other')];
  expect(objects.map((object) => objects.indexOf(object))).toEqual([0, 0, 2, 2, 4, 5, 6, 6, 8, 8, 10, 11]);
});

test('equal subtrees of different roots are stored once', () => {
  const createList = () => Array.from({ length: 1000 }, (_, index) => ({ index }));
  const singleSize = packGraphs({ a: createList() }).length;
  expect(packGraphs({ a: createList(), b: { list: createList() } }).length).toBeLessThan(singleSize + 100);
});

test.each([
  [new Date(0), 'Cannot pack an instance of Date.'],
  [Math.abs, 'Cannot pack the function "abs".'],
])('%s is refused', (value, message) => {
  expect(() => packGraphs({ root: [value] })).toThrow(message);
});
