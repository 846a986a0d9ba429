/** The mutable state of a creature: its tracks and conditions. */
import { throwInputError } from '../../input/errors.js';
import { createLeaf, getKeyLocation, getLocation, type Leaf, toName } from '../../input/tree.js';
import type { Expression, Formula } from '../formula/expression.js';
import { linkFormula } from '../formula/link.js';
import { getOrAddIndex, type RuleDraft, readEffects } from './effects.js';
import { requireDeclaredName } from './names.js';
import type { Condition, Names, Rule, Track } from './rule.js';
import type { ConditionFile, TrackFile } from './schema.js';
import { INHERITED } from './stats.js';
import { createSymbolTable } from './symbol-table.js';

export function readTrack(name: string, file: TrackFile, ofAttack: boolean, names: Names, endings: string[]): Track {
  const symbols = createSymbolTable(names, { attack: ofAttack ? 'own' : undefined, noTracks: true });
  const link = (written?: Leaf): Formula | undefined => written && linkFormula(written, symbols);
  const hasStat = (ofAttack ? names.attackStats : names.stats).has(name);
  const track: Track = {
    name,
    start: link(file.start ?? createLeaf(hasStat ? name : 0, getLocation(file)))!,
    min: link(file.min),
    max: file.max?.text === 'full' ? 'full' : link(file.max),
    ceiling:
      file.ceiling && linkFormula(file.ceiling, createSymbolTable(names, { attack: ofAttack ? 'own' : undefined })),
    refill: file.refill?.value,
    isShared: file.shared?.value,
    isHidden: file.show?.value === false,
  };
  if (track.isShared && (ofAttack || file.out_when))
    throwInputError({
      code: 'incompatible-keys',
      parameters: { key: 'shared', name },
      at: file.shared!.at,
      cause: `"${name}" ${ofAttack ? 'belongs to an attack' : 'puts one creature out'}, so a side cannot share it.`,
      fix: ofAttack ? 'Declare it under "tracks".' : 'Use a trigger that gives an "out" condition to "allies".',
    });
  if (!file.out_when) return track;
  const { expression, at } = linkFormula(file.out_when, { ...createSymbolTable(names, {}), errors: undefined });
  const [left, bound] = expression.kind === 'call' && /^[<>]=?$/.test(expression.name) ? expression.args : [];
  if (ofAttack || expression.kind !== 'call' || left?.kind !== 'reference' || left.name !== name) {
    throwInputError({
      code: 'invalid-out-when',
      parameters: { name },
      at,
      cause: `"out_when" must compare a creature's track with a limit.`,
      fix: `Write it like "${name} <= 0" or "${name} >= 3".`,
    });
  }
  track.out = {
    falling: expression.name.startsWith('<'),
    inclusive: expression.name.endsWith('='),
    bound: { expression: bound!, at },
    ending: getOrAddIndex(endings, file.ending?.value ?? 'killed'),
  };
  return track;
}

export function checkConditionLinks(files: Record<string, ConditionFile>): void {
  for (const [name, { linked_to: link }] of Object.entries(files)) {
    if (!link || !files[toName(link.text)]?.linked_to) continue;
    const cause = `"${name}" is linked to "${link.text}", which is itself linked.`;
    throwInputError({
      code: 'chained-link',
      parameters: { name },
      at: link.at,
      cause,
      fix: 'Link both to one condition.',
    });
  }
}

export function readCondition(name: string, file: ConditionFile, draft: RuleDraft, endings: string[]): Condition {
  return {
    name,
    ends: file.ends?.value,
    losesTurn: file.loses_turn?.value ?? false,
    ending: file.out && getOrAddIndex(endings, file.out.value),
    endsWithSource: file.ends_with_source?.value ?? false,
    linkedTo: file.linked_to && requireDeclaredName(file.linked_to, 'condition', draft.conditions),
    stacks: file.stacks?.value,
    isHidden: file.show?.value === false,
    onEnd: readEffects(file.on_end, draft, { target: true, who: 'self' }),
  };
}

/** Appends each of the `changes` of a condition or a feature to the stat that it changes. */
export function addChanges(
  { condition = null, feature }: { condition?: string | null; feature?: string },
  file: Pick<ConditionFile, 'changes'>,
  rule: Rule,
  draft: RuleDraft,
): void {
  for (const [key, written] of Object.entries(file.changes ?? {})) {
    const name = toName(key).replace(/^attack\./, '');
    const ofAttack = name !== key || (!draft.stats.has(name) && draft.attackStats.has(name));
    const section = ofAttack ? 'attackStats' : 'stats';
    const nameLeaf = createLeaf(name, getKeyLocation(written));
    if (!draft.errors.attempt(() => requireDeclaredName(nameLeaf, 'stat', draft[section]))) continue;
    const symbols = createSymbolTable(draft, { attack: ofAttack ? 'own' : undefined });
    const find: typeof symbols.find = (path) => {
      const found = symbols.find(path);
      const isItself = found?.name === name && (found.attack === 'this') === ofAttack;
      return isItself ? INHERITED : found;
    };
    const formula = linkFormula(written, { ...symbols, find });
    const gate: Expression | undefined =
      feature === undefined ? undefined : { kind: 'reference', space: 'stat', name: feature };
    if (gate) formula.expression = { kind: 'call', name: 'if', args: [gate, formula.expression, INHERITED] };
    // The stat is absent if its own declaration has an error.
    rule[section].get(name)?.changes.push({ condition, formula });
  }
}
