import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getRuleError } from '../test/language/rules/support.js';

const createRule = (text: string) => `extends: dnd5e\n${text}\n`;
test('however a formula is broken over lines, an error points at the name', async () => {
  const gaps = fc.array(fc.constantFrom(' ', '  ', '\n    ', ' \n      ', '\n\n    '), { minLength: 4, maxLength: 4 });
  const styles = fc.constantFrom(['>-\n    ', ''], ['| # why\n    ', ''], ['', ''], ['"', '"']);
  await fc.assert(
    fc.property(gaps, styles, fc.constantFrom('\n', '\r\n'), ([a, b, c, d], [open, close], newline) => {
      const text = createRule(`stats:\n  x: ${open}level${a}+${b}levle${c}*${d}2${close}`);
      const above = text.slice(0, text.indexOf('levle')).split('\n');
      const { at } = getRuleError({ 'a.yaml': text.replaceAll('\n', newline) });
      expect(at).toMatchObject({ file: 'a.yaml', line: above.length, column: above.at(-1)!.length + 1 });
    }),
    { seed: 1, numRuns: 40 },
  );
});
