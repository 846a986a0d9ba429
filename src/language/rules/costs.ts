/** A `cost`: a test that its tracks hold enough, and the effects that take it from them. */
import { createLeaf, getKeyLocation, type Leaf } from '../../input/tree.js';
import type { Expression, Formula, Reference } from '../formula/expression.js';
import { linkFormula } from '../formula/link.js';
import { requireDeclaredName } from './names.js';
import type { Effect, Names } from './rule.js';
import { createSymbolTable, type FormulaContext } from './symbol-table.js';

export interface Cost {
  /** Whether the payer has the feature, if the entry is part of one, and can pay. */
  test: Formula | undefined;
  payments: Effect[];
}

export interface CostFile {
  cost?: Record<string, Leaf>;
  /** Set by the expansion of features, and not by users. */
  feature?: Leaf;
}

/** Absent tests hold. An error is reported at the last, which is the one that its author wrote as a test. */
export function joinTests(...tests: (Formula | undefined)[]): Formula | undefined {
  const present = tests.filter((test) => test !== undefined);
  const joinPair = (first: Formula, second: Formula): Formula => ({
    expression: { kind: 'call', name: 'and', args: [first.expression, second.expression] },
    at: second.at,
  });
  return present.length > 0 ? present.reduce(joinPair) : undefined;
}

export function readCost(
  { cost, feature }: CostFile,
  names: Names,
  context: FormulaContext,
  payer: 'self' | 'target',
): Cost {
  const owner = payer === 'target' ? { target: true } : {};
  const gate: Formula | undefined = feature && {
    expression: { kind: 'reference', space: 'stat', name: feature.text, ...owner },
    at: feature.at,
  };
  const attackTracks = payer === 'self' && context.attack ? [names.attackTracks] : [];
  const entries = Object.entries(cost ?? {}).map(([key, written]): [Formula, Effect] => {
    const track = requireDeclaredName(
      createLeaf(key.replace(/^attack\./, ''), getKeyLocation(written)),
      'track',
      names.tracks,
      ...attackTracks,
    );
    const ofAttack = !names.tracks.has(track);
    const { expression: amount, at } = linkFormula(written, createSymbolTable(names, context));
    const held: Reference = {
      kind: 'reference',
      space: 'track',
      name: track,
      ...(ofAttack ? { attack: 'this' } : owner),
    };
    const negated: Expression = { kind: 'call', name: 'negate', args: [amount] };
    return [
      { expression: { kind: 'call', name: '>=', args: [held, amount] }, at },
      { kind: 'change', who: payer, track, ofAttack, amount: { expression: negated, at }, at },
    ];
  });
  return { test: joinTests(gate, ...entries.map(([test]) => test)), payments: entries.map(([, payment]) => payment) };
}
