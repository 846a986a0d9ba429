/** Compiles a merged rule file into a Rule: first every name is declared, then every formula is linked against them. */
import { ErrorCollector } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { createMapping, getLocation, isLeaf, type Leaf, type Mapping, type Tree, toName } from '../../input/tree.js';
import type { Formula } from '../formula/expression.js';
import { isReservedFunctionName, linkFormula } from '../formula/link.js';
import { joinTests, readCost } from './costs.js';
import { type EffectContext, type RuleDraft, readEffects } from './effects.js';
import { compileWithFeatures, type NamedFeature } from './features.js';
import { CANCELLED, expandMoves, readPossiblyMisspeltMove, readTurn } from './moves.js';
import { requireDeclaredName } from './names.js';
import { readOption } from './options.js';
import { type DamageStep, RESERVED_FACTS, type Rule, type Stat } from './rule.js';
import type { DamageStepFile, MoveFile, RuleBody, StatFile, TurnFile } from './schema.js';
import { readStat, readTable } from './stats.js';
import { createSymbolTable } from './symbol-table.js';
import { addChanges, checkConditionLinks, readCondition, readTrack } from './tracks.js';
import { createRefillTriggers, createSaveTriggers, orderTriggers, readTrigger } from './triggers.js';

const RESERVED = new Set([...RESERVED_FACTS, 'self', 'target', 'attack', 'first_attack', 'inherited']);
/** Keys of a sheet that are not stats. */
export const SHEET_KEYS = [
  'attacks',
  'tactics',
  'features',
  'like',
  'under',
  'doc',
  'estimate',
  'not_modelled',
  'without',
  'from',
  'tags',
];

export interface RuleHeader {
  name: string;
  doc: string;
  file: string;
}

/** An entry with an error is left out, after the error is recorded. */
function readEntries<File, Entry>(
  files: Record<string, File> | undefined,
  errors: ErrorCollector,
  read: (name: string, file: File) => Entry,
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [name, file] of Object.entries(files ?? {})) errors.attempt(() => entries.set(name, read(name, file)));
  return entries;
}

/** Throws an `InputError` with all the errors in the declarations or, if there are none, all those in the rest. */
export function compileRule(merged: RuleBody, header: RuleHeader, parent: Rule | null): Rule {
  return compileWithFeatures(merged, (body, features) => compileExpanded(merged, body, features, header, parent));
}

function compileExpanded(
  unexpanded: RuleBody,
  body: RuleBody,
  features: NamedFeature[],
  { name, doc, file }: RuleHeader,
  parent: Rule | null,
): Rule {
  const errors = new ErrorCollector();
  checkNames(body, errors);
  const moveFiles = errors.attempt(() => expandMoves(body.moves ?? {})) ?? new Map<string, MoveFile>();
  const options = readEntries(body.options, errors, readOption);
  const draft = declareNames(body, options, moveFiles, errors);
  const constants = createSymbolTable(draft, { constant: true });
  draft.tables = readEntries(body.tables, errors, (name, file) => readTable(name, file as Mapping, constants));
  errors.throwIfAny();

  const readStats = (section: 'stats' | 'attackStats', files?: Record<string, StatFile>): Map<string, Stat> => {
    const symbols = createSymbolTable(draft, { attack: section === 'stats' ? undefined : 'own' });
    const declared = unexpanded[section === 'stats' ? 'stats' : 'attack_stats'] ?? {};
    return readEntries(files, errors, (name, file) => {
      const isFromFeature = !Object.hasOwn(declared, name);
      const inherited = parent?.[section].get(name);
      const stat = readStat(name, file, inherited?.isFromFeature && !isFromFeature ? undefined : inherited, symbols);
      return isFromFeature ? { ...stat, isFromFeature } : stat;
    });
  };
  const endings: string[] = [];
  const results: Rule['results'] = [];
  const { errors: _, ...names } = draft;
  const rule: Rule = {
    ...names,
    name,
    doc,
    at: { file },
    lineage: [...(parent?.lineage ?? []), name],
    parent,
    options,
    stats: readStats('stats', body.stats),
    attackStats: readStats('attackStats', body.attack_stats),
    tracks: readEntries(body.tracks, errors, (name, file) => readTrack(name, file, false, draft, endings)),
    attackTracks: readEntries(body.attack_tracks, errors, (name, file) => readTrack(name, file, true, draft, endings)),
    conditions: readEntries(body.conditions, errors, (name, file) => readCondition(name, file, draft, endings)),
    moves: readEntries(Object.fromEntries(moveFiles), errors, (name, file) =>
      readPossiblyMisspeltMove(name, file, draft, results, parent),
    ),
    damageSteps: (body.damage_steps ?? []).flatMap((file) => errors.attempt(() => readDamageStep(file, draft)) ?? []),
    features: new Map(
      features.map(([name, file]) => [
        name,
        {
          doc: file.doc?.value ?? '',
          arguments: Object.keys(file.arguments ?? {}),
          stats: [name, ...Object.keys(file.stats ?? {})],
          isForAll: file.default?.value ?? false,
        },
      ]),
    ),
    omittedFeatures: Object.keys(unexpanded.features ?? {}).filter((name) => !features.some(([kept]) => kept === name)),
    triggers: [...readEntries(body.triggers, errors, (name, file) => readTrigger(name, file, draft)).values()],
    turn: readTurn(body.turn ?? (createMapping(getLocation(body)) as TurnFile), draft),
    results,
    endings,
  };
  rule.triggers = orderTriggers(
    [...rule.triggers, ...createSaveTriggers(body.conditions ?? {}, draft)],
    [...createRefillTriggers(rule.tracks, false), ...createRefillTriggers(rule.attackTracks, true)],
  );
  errors.attempt(() => checkConditionLinks(body.conditions ?? {}));
  for (const [name, file] of features) addChanges(file.default?.value ? {} : { feature: name }, file, rule, draft);
  for (const [condition, file] of Object.entries(body.conditions ?? {})) addChanges({ condition }, file, rule, draft);
  errors.throwIfAny();
  return rule;
}

function checkNames(body: RuleBody, errors: ErrorCollector): void {
  const { options, stats, attack_stats, tracks, attack_tracks, conditions, tables } = body;
  checkLimit('conditions in a rule', Object.keys(conditions ?? {}).length, conditions && getLocation(conditions));
  const sections = { options, stats, attack_stats, tracks, attack_tracks, conditions, tables };
  for (const [section, files] of Object.entries(sections)) {
    for (const [name, file] of Object.entries<object>(files ?? {})) {
      const addError = (code: string, problem: string, fix: string): void =>
        errors.add({ code, parameters: { name }, at: getLocation(file), cause: `"${name}" ${problem}.`, fix });
      if (!/^[a-z_][a-z0-9_]*$/.test(name) || /^d\d+$/.test(name))
        addError('invalid-name', 'cannot be used in a formula', 'Use letters, digits and _ only.');
      const isReserved =
        section === 'tables'
          ? isReservedFunctionName(name)
          : RESERVED.has(name) || (section === 'stats' && SHEET_KEYS.includes(name));
      if (isReserved) addError('reserved-name', 'already has a meaning', 'Choose another name.');
      if (section === 'options' || section === 'tables') continue;
      const isCondition = conditions?.[name] && (section === 'stats' || section === 'tracks');
      if (options?.[name] || isCondition)
        addError(
          'name-conflict',
          `is also the name of ${isCondition ? 'a condition' : 'an option'}`,
          'Rename one of the two.',
        );
    }
  }
}

function declareNames(
  body: RuleBody,
  options: Rule['options'],
  moves: Map<string, MoveFile>,
  errors: ErrorCollector,
): RuleDraft {
  const readChoices = (_: string, { choices }: StatFile): { choices?: string[] } => ({
    choices: choices?.map(({ text }) => toName(text)),
  });
  const stats = readEntries(body.stats, errors, readChoices);
  const attackStats = readEntries(body.attack_stats, errors, readChoices);
  const resultNames = [...moves.values()].flatMap((move) => (move.results ?? []).map(({ name }) => toName(name.text)));
  resultNames.push(CANCELLED);
  const listKeys = (node: Tree): string[] =>
    isLeaf(node) ? [] : Object.entries(node).flatMap(([key, row]) => [key, ...listKeys(row)]);
  const drained = (body.damage_steps ?? []).map(({ into }) => into && toName(into.text));
  return {
    options,
    stats,
    attackStats,
    tracks: readEntries(body.tracks, errors, () => null),
    attackTracks: readEntries(body.attack_tracks, errors, () => null),
    conditions: readEntries(body.conditions, errors, () => null),
    moves,
    tables: new Map(),
    resultNames,
    words: new Set([
      ...[...stats.values(), ...attackStats.values()].flatMap(({ choices }) => choices ?? []),
      ...[...options.values()].flatMap(({ choices }) => [...(choices?.keys() ?? [])]),
      ...Object.values(body.tables ?? {}).flatMap((table) => listKeys(table as Mapping)),
      ...resultNames,
      ...moves.keys(),
      'none',
    ]),
    counts: [],
    errors,
    pool: Object.keys(body.tracks ?? {}).find((track) => drained.includes(track)) ?? null,
  };
}

function readDamageStep(file: DamageStepFile, draft: RuleDraft): DamageStep {
  const locals = ['amount', 'damage_type', 'result', 'hit'];
  const context: EffectContext = { attack: 'made', target: true, locals, who: 'target', noDamage: true };
  const link = (written?: Leaf): Formula | undefined =>
    written && linkFormula(written, createSymbolTable(draft, context));
  const { test, payments } = readCost(file, draft, context, 'target');
  return {
    when: joinTests(test, link(file.when)),
    amount: link(file.amount),
    into: file.into && requireDeclaredName(file.into, 'track', draft.tracks),
    effects: [...payments, ...readEffects(file.effects, draft, context)],
  };
}
