/** Expands a rule's `features` into its ordinary sections, as one more layer on top of it. */
import { InputError, mapCollectingErrors, type SourceLocation } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import {
  createLeaf,
  createMapping,
  getLocation,
  isLeaf,
  type Mapping,
  setLocation,
  type Tree,
} from '../../input/tree.js';
import { mergeMappings } from './merge.js';
import type { Rule } from './rule.js';
import type { ActionFile, FeatureFile, RuleBody, TrackFile } from './schema.js';

export type NamedFeature = [string, FeatureFile];

export function getArgumentStat(feature: string, argument: string): string {
  return `${feature}_${argument}`;
}

function hasLeafAt(tree: Tree, isMatch: (at: SourceLocation) => boolean): boolean {
  if (isLeaf(tree)) return (tree.lines ?? [tree]).some(({ at }) => isMatch(at));
  return Object.values(tree).some((child) => hasLeafAt(child, isMatch));
}

/** A built-in feature that restates a track's `out_when` depends on that limit, so a user's own limit disables it. */
function listActiveFeatures({ features = {}, tracks }: RuleBody): NamedFeature[] {
  const hasUserLimit = ([name, track]: [string, TrackFile]): boolean => {
    const limit = tracks?.[name]?.out_when;
    return track.out_when !== undefined && limit !== undefined && !isBuiltInLocation(limit.at);
  };
  return Object.entries(features).filter(
    ([, file]) => !isBuiltInLocation(getLocation(file)) || !Object.entries(file.tracks ?? {}).some(hasUserLimit),
  );
}

/** A user's rule may have removed the action that a built-in one goes `before`. It then goes before the rule's first. */
function reanchorAction(action: ActionFile, body: RuleBody, features: NamedFeature[]): ActionFile {
  const { before, ...rest } = action;
  if (!before || !isBuiltInLocation(before.at)) return action;
  const listed = body.turn?.actions ?? [];
  const isAnchor = ({ name }: ActionFile): boolean => name?.text === before.text;
  if (listed.some(isAnchor) || features.some(([, file]) => file.actions?.some(isAnchor))) return action;
  const first = listed.find(({ name }) => name)?.name;
  return createMapping(getLocation(action), rest, first ? { before: first } : {}) as ActionFile;
}

function toLayer(name: string, file: FeatureFile, body: RuleBody, features: NamedFeature[]): Mapping {
  const at = getLocation(file);
  const {
    doc,
    default: isForAll,
    arguments: parameters,
    actions,
    triggers,
    damage_steps: steps,
    changes: _,
    ...sections
  } = file;
  const gate = isForAll?.value ? {} : { feature: createLeaf(name, at) };
  const addGate = (entry: object): Mapping => createMapping(getLocation(entry), entry, gate);
  const mapKeys = (entries: object | undefined, mapEntry: (key: string, entry: Mapping) => [string, Tree]): object =>
    Object.fromEntries(Object.entries(entries ?? {}).map(([key, entry]) => mapEntry(key, entry)));
  const ownStat = isForAll?.value
    ? {}
    : { [name]: createMapping(at, { default: createLeaf(false, at) }, doc ? { doc } : {}) };
  const argumentStats = mapKeys(parameters, (key, entry) => [getArgumentStat(name, key), entry]);
  return createMapping(at, sections, {
    stats: createMapping(at, ownStat, argumentStats, sections.stats ?? {}),
    triggers: createMapping(
      at,
      mapKeys(triggers, (key, entry) => [getArgumentStat(name, key), addGate(entry)]),
    ),
    damage_steps: setLocation((steps ?? []).map(addGate), at),
    turn: createMapping(at, sections.turn ?? {}, {
      actions: setLocation(
        [
          ...(sections.turn?.actions ?? []).map((action) => reanchorAction(action, body, features)),
          ...(actions ?? []).map((action) => addGate(reanchorAction(action, body, features))),
        ],
        at,
      ),
    }),
  });
}

/** The features that `rule` was compiled with, each action placed by an entry that `body` has. */
export function listCompiledFeatures(body: RuleBody, rule: Rule): NamedFeature[] {
  const features = [...rule.features.keys()].map((name): NamedFeature => [name, body.features![name]!]);
  return features.map(([name, file]) => {
    const actions = file.actions?.map((action) => reanchorAction(action, body, features));
    return [name, createMapping(getLocation(file), file, actions ? { actions } : {}) as FeatureFile];
  });
}

export function expandFeatures(body: RuleBody, features: NamedFeature[]): RuleBody {
  let expanded = body as Mapping;
  const copies = new Set<Mapping>();
  mapCollectingErrors(features, ([name, file]) => {
    expanded = mergeMappings(expanded, toLayer(name, file, body, features), { copies });
  });
  return expanded as RuleBody;
}

/**
 * A user's rule may have removed what a built-in feature reads. It is then compiled again without every feature that
 * had an error. Only the linker knows what resolves, and a rule that removes nothing is compiled once.
 */
export function compileWithFeatures<Result>(
  body: RuleBody,
  compile: (expanded: RuleBody, features: NamedFeature[]) => Result,
  features: NamedFeature[] = listActiveFeatures(body),
): Result {
  try {
    return compile(expandFeatures(body, features), features);
  } catch (error) {
    // A rule that only removes entries leaves no leaf of its own in the body.
    const isUsers = (at: SourceLocation): boolean => !isBuiltInLocation(at);
    if (!(error instanceof InputError) || !(isUsers(getLocation(body)) || hasLeafAt(body as Tree, isUsers)))
      throw error;
    const isFaulty = (at: SourceLocation): boolean =>
      isBuiltInLocation(at) && error.faults.some((fault) => fault.at?.file === at.file && fault.at.line === at.line);
    const remaining = features.filter(([, file]) => !hasLeafAt(file as Tree, isFaulty));
    if (remaining.length === features.length) throw error;
    return compileWithFeatures(body, compile, remaining);
  }
}
