import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/input/errors.js';
import { createLeaf } from '../../../src/input/tree.js';
import { computeAmountOdds } from '../../../src/language/dice/odds.js';
import { evaluateFormula, type Scope } from '../../../src/language/formula/evaluate.js';
import { linkFormula, type SymbolTable } from '../../../src/language/formula/link.js';
import { formatValue } from '../../../src/language/formula/value.js';
import { showRollOdds } from '../../../src/report/odds.js';
import { rollOdds } from '../../../src/study/odds/roll-odds.js';

const vocabulary: SymbolTable = {
  find: ([name]) => (name === 'level' ? { kind: 'reference', space: 'stat', name } : undefined),
  listPaths: () => ['level'],
  getChoices: () => undefined,
  isWord: (name) => name === 'tiny',
  tables: new Map(),
};
const scope: Scope = { read: () => 3, roll: (roll) => computeAmountOdds(roll).values[0]!, eachAttack: () => [scope] };

function evaluateText(text: string) {
  return formatValue(evaluateFormula(linkFormula(createLeaf(text, { file: 'test' }), vocabulary), scope));
}

function expectAnswerOrRefusal(text: string) {
  const asRoll = () => {
    const odds = rollOdds(text);
    expect(odds.distribution.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
    expect(showRollOdds(odds).split('\n').slice(-20).join()).not.toMatch(/NaN|undefined/);
  };
  for (const read of [() => evaluateText(text), asRoll]) {
    const start = performance.now();
    try {
      read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    // Well above the second that is promised, because the machine may be busy.
    expect(performance.now() - start).toBeLessThan(4000);
  }
}

const createWordArbitrary = (text: string) => fc.constantFrom(...text.split(' '));
const MODIFIERS = 'k kh2 kl0 d1 dh9 ! !! !p x xo !>2 r r<2 ro1 rr>1 min2 max3 cs>=3 cf df f1 >3 <2 s';
const FUNCTIONS = 'min max floor round repeat highest lowest_dice explode maximum average dice_of flat_of each_attack';
const atom = createWordArbitrary('0 1 2 7 0.5 1000 99999999999999999999 level tiny true "a" [1,2] []');
const modifiers = fc.array(createWordArbitrary(MODIFIERS), { maxLength: 3 }).map((list) => list.join(''));
const { formula } = fc.letrec<{ formula: string }>((tie) => {
  const list = fc.array(tie('formula'), { minLength: 1, maxLength: 2 });
  const joined = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((all) => all.join(''));
  const text = fc.constant;
  return {
    formula: fc.oneof(
      { maxDepth: 3 },
      joined(createWordArbitrary(' 0 1 3 (d3) (-1)'), createWordArbitrary('d1 d2 d6 dF d0 d(1.5)'), modifiers),
      atom,
      joined(
        text('('),
        tie('formula'),
        text(' '),
        createWordArbitrary('+ - * / % < >= == != in and or'),
        text(' '),
        tie('formula'),
        text(')'),
      ),
      joined(createWordArbitrary(FUNCTIONS), text('('), list, text(')')),
      joined(text('{'), list, text('}'), modifiers),
      joined(text('(if '), tie('formula'), text(' then '), tie('formula'), text(' else -'), tie('formula'), text(')')),
    ),
  };
});

describe('any text gives a value or a refusal, quickly', () => {
  it('for text of no shape', async () => {
    const pieces = fc.array(createWordArbitrary(`${MODIFIERS} d 6 2d6 ( ) { } [ ] [[ ]] , + - * / # " . if not /r`), {
      maxLength: 12,
    });
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      pieces.map((list) => list.join('')),
      pieces.map((list) => list.join(' ')),
    );
    await fc.assert(fc.property(text, expectAnswerOrRefusal), { seed: 3, numRuns: 1500 });
  });

  it('for formulas that are well formed', async () => {
    await fc.assert(fc.property(formula, expectAnswerOrRefusal), { seed: 4, numRuns: 1500 });
  });

  it.each([
    ['nested sides', `${'d('.repeat(39)}1${')z'.repeat(39)}`],
    ['nested braces', `${'{'.repeat(39)}1${'}z'.repeat(39)}`],
    ['nested inline rolls', `${'[['.repeat(19)}1${']z'.repeat(38)}`],
    ['signs', `${'-'.repeat(1990)}d6`],
    ['negations', `${'not '.repeat(490)}d6`],
    ['tests', 'if '.repeat(660)],
    ['terms', `${'1*'.repeat(990)}d6`],
    ['rolled terms', `d2${'*1'.repeat(990)}`],
    ['digits', '9'.repeat(400)],
    ['an overflow', `${'9'.repeat(300)}*${'9'.repeat(300)}*d6-d6`],
  ])('for %s by the dozen', (_, text) => expectAnswerOrRefusal(text));
});

describe('a formula in a file', () => {
  it.each([
    ['2d6 >= 7', '(2d6 >= 7)'],
    ['2d6>=5', '(2d6 >= 5)'],
    ['d6!=3', '(1d6 != 3)'],
    ['2d6ro<3', '2d6ro<3'],
    ['4d6!kh3', '4d6!!kh3'],
    ['explode(4d6kh3)', '4d6!!kh3'],
    ['4d6dl1', '4d6kh3'],
    ['(level)d6x', '3d6!'],
    ['/r 2d6ro<2', '2d6ro<=2'],
  ])('reads %s as %s', (text, meaning) => expect(evaluateText(text)).toBe(meaning));
});
