/** The effects of a result, trigger, damage step or condition. */
import { type ErrorCollector, throwInputError } from '../../input/errors.js';
import { getKeyLocation, getLocation, type Leaf, toName } from '../../input/tree.js';
import type { Formula } from '../formula/expression.js';
import { linkFormula } from '../formula/link.js';
import { joinTests, readCost } from './costs.js';
import { requireDeclaredName } from './names.js';
import type { Effect, Names, Party } from './rule.js';
import type { EffectFile } from './schema.js';
import { createSymbolTable, type FormulaContext } from './symbol-table.js';

/** The declarations of a rule while it is compiled. Counts are declared by being used. */
export interface RuleDraft extends Names {
  counts: string[];
  pool: string | null;
  errors: ErrorCollector;
}

export interface EffectContext extends FormulaContext {
  /** The default of an effect's `who`. */
  who: Party;
  /** Set inside the damage steps, where a damage effect would recurse. */
  noDamage?: boolean;
}

/** Each kind of effect, and the keys that may go with it. */
const EFFECT_KEYS = {
  damage: ['type'],
  heal: [],
  change: ['by', 'attack'],
  set: ['to', 'attack'],
  give: ['for', 'value'],
  lift: [],
  try: ['by', 'up_to', 'attack'],
  count: ['by'],
  effects: ['rolls'],
} satisfies Partial<Record<keyof EffectFile, (keyof EffectFile)[]>>;
const COMMON_KEYS = ['name', 'doc', 'before', 'after', 'when', 'who', 'cost'];

export function getOrAddIndex(list: string[], name: string): number {
  return list.includes(name) ? list.indexOf(name) : list.push(name) - 1;
}

/** The name of a condition or move, or a formula that evaluates to one. */
export function linkNameFormula(
  written: Leaf,
  kind: 'condition' | 'move',
  names: Names,
  context: FormulaContext,
): Formula {
  const declared = kind === 'move' ? names.moves : names.conditions;
  const symbols = createSymbolTable(names, context);
  const name = toName(written.text);
  const isPlain = declared.has(name) || (/^\w+$/.test(written.text) && !symbols.find([name]));
  if (isPlain)
    return { expression: { kind: 'constant', value: requireDeclaredName(written, kind, declared) }, at: written.at };
  const find = (path: string[]): ReturnType<typeof symbols.find> =>
    declared.has(path.join('.')) && kind === 'move' ? undefined : symbols.find(path);
  return linkFormula(written, { ...symbols, find });
}

export function readEffects(files: EffectFile[] | undefined, draft: RuleDraft, context: EffectContext): Effect[] {
  return (files ?? []).flatMap((file) => draft.errors.attempt(() => readPaidEffect(file, draft, context)) ?? []);
}

function readPaidEffect(file: EffectFile, draft: RuleDraft, context: EffectContext): Effect {
  const effect = readEffect(file, draft, context);
  if (!file.cost) return effect;
  const { test, payments } = readCost(file, draft, context, context.noDamage ? 'target' : 'self');
  const effects = [...payments, { ...effect, when: undefined }];
  return {
    kind: 'group',
    who: effect.who,
    at: effect.at,
    when: joinTests(test, effect.when),
    rolls: new Map(),
    effects,
  };
}

function getEffectKind(file: EffectFile): keyof typeof EFFECT_KEYS {
  const kinds = Object.keys(file).filter((key): key is keyof typeof EFFECT_KEYS => key in EFFECT_KEYS);
  const [kind] = kinds;
  if (!kind || kinds.length > 1) {
    const cause = kind
      ? `An effect does one thing, but this has both "${kind}" and "${kinds[1]}".`
      : 'This effect does nothing.';
    throwInputError({
      code: 'invalid-effect-kind',
      parameters: { kinds },
      at: getLocation(file),
      cause,
      fix: `Give each entry in the list one of: ${Object.keys(EFFECT_KEYS).join(', ')}.`,
    });
  }
  const allowed: string[] = [kind, ...EFFECT_KEYS[kind], ...COMMON_KEYS];
  const invalidKey = Object.keys(file).find((key) => !allowed.includes(key));
  if (invalidKey)
    throwInputError({
      code: 'incompatible-keys',
      parameters: { key: invalidKey, effect: kind },
      at: getKeyLocation(file[invalidKey as keyof EffectFile]!),
      cause: `"${invalidKey}" does not go with "${kind}".`,
      fix: `It takes: ${[...EFFECT_KEYS[kind], 'when', 'who'].join(', ')}.`,
    });
  return kind;
}

function readEffect(file: EffectFile, draft: RuleDraft, context: EffectContext): Effect {
  const at = getLocation(file);
  const kind = getEffectKind(file);
  const symbols = createSymbolTable(draft, context);
  const link = (written?: Leaf): Formula | undefined => written && linkFormula(written, symbols);
  // A count in a move, such as of critical hits, is about the one who makes it.
  const who = file.who?.value ?? (kind === 'count' ? 'self' : context.who);
  const common = { when: link(file.when), who, at };
  if (who === 'target' && !context.target)
    throwInputError({ code: 'no-target', at, cause: 'There is no target here.', fix: 'Use self, allies or foes.' });
  if (who === 'foe' && kind !== 'try')
    throwInputError({
      code: 'invalid-party',
      parameters: { who, effect: kind },
      at,
      cause: 'Only "try" can pick a foe.',
      fix: 'Use self, target, allies or foes.',
    });
  switch (kind) {
    case 'damage':
      if (context.noDamage)
        throwInputError({
          code: 'recursive-damage',
          at,
          cause: 'Damage cannot be dealt from inside the damage steps.',
          fix: 'Use a trigger on "damaged", or "change" a track.',
        });
      if (who !== 'self' && who !== 'target')
        throwInputError({
          code: 'invalid-party',
          parameters: { who, effect: kind },
          at,
          cause: `Damage cannot be dealt to all ${who} at once.`,
          fix: `Put it in a move, and "try" that move with "who: ${who}".`,
        });
      if (!draft.pool)
        throwInputError({
          code: 'no-hit-point-track',
          at,
          cause: 'This rule has no track for damage to drain.',
          fix: 'Add a damage step with "into".',
        });
      return { ...common, kind, amount: link(file.damage)!, type: link(file.type) };
    case 'heal': {
      const track =
        draft.pool ??
        throwInputError({ code: 'no-hit-point-track', at, cause: 'This rule has no hit points to heal.' });
      const { expression, at: amountAt } = link(file.heal)!;
      const amount: Formula = {
        expression: { kind: 'call', name: 'max', args: [{ kind: 'constant', value: 0 }, expression] },
        at: amountAt,
      };
      return { ...common, kind: 'change', track, amount, ofAttack: false };
    }
    case 'change':
    case 'set': {
      const written = file[kind]!;
      const bare = { ...written, text: written.text.replace(/^attack\./, '') };
      const track = requireDeclaredName(bare, 'track', draft.tracks, draft.attackTracks);
      const key = kind === 'change' ? 'by' : 'to';
      const amount =
        link(file[key]) ??
        throwInputError({
          code: 'missing-key',
          parameters: { key, effect: kind },
          at,
          cause: `"${kind}" needs "${key}" beside it.`,
        });
      const ofAttack = draft.attackTracks.has(track);
      const party = ofAttack && !file.attack ? (file.who?.value ?? 'self') : who;
      if (ofAttack && party !== 'self' && !(party === 'target' && file.attack)) {
        throwInputError({
          code: 'invalid-party',
          parameters: { who: party, name: track },
          at,
          cause: `"${track}" belongs to an attack.`,
          fix: `Use "who: self", or "who: target" with the attack's name as "attack".`,
        });
      }
      return { ...common, who: party, kind, track, amount, ofAttack, attackName: link(file.attack) };
    }
    case 'give':
      return {
        ...common,
        kind,
        condition: linkNameFormula(file.give!, 'condition', draft, context),
        duration: link(file.for),
        value: link(file.value),
      };
    case 'lift':
      return { ...common, kind, condition: linkNameFormula(file.lift!, 'condition', draft, context) };
    case 'try': {
      const by = toName(file.by?.text ?? 'self');
      if (by !== 'self' && !(by === 'target' && context.target))
        throwInputError({
          code: 'invalid-party',
          parameters: { who: by, effect: kind },
          at: file.by!.at,
          cause: 'A move is tried by self or, where there is one, by target.',
        });
      return {
        ...common,
        kind,
        move: requireDeclaredName(file.try!, 'move', draft.moves),
        byTarget: by === 'target',
        upTo: link(file.up_to),
        attackName: link(file.attack),
      };
    }
    case 'count':
      return { ...common, kind, count: getOrAddIndex(draft.counts, toName(file.count!.text)), amount: link(file.by) };
    case 'effects': {
      const rolls = new Map<string, Formula>();
      const createInnerContext = (): EffectContext => ({
        ...context,
        who,
        locals: [...(context.locals ?? []), ...rolls.keys()],
      });
      for (const [name, roll] of Object.entries(file.rolls ?? {})) {
        if (symbols.find([name]) || ['result', 'hit', 'dealt', 'amount', 'damage_type'].includes(name))
          throwInputError({
            code: 'name-conflict',
            parameters: { name },
            at: getKeyLocation(roll),
            cause: `"${name}" already has a meaning here.`,
            fix: 'Choose another name.',
          });
        rolls.set(name, linkFormula(roll, createSymbolTable(draft, createInnerContext())));
      }
      return { ...common, kind: 'group', rolls, effects: readEffects(file.effects, draft, createInnerContext()) };
    }
  }
}
