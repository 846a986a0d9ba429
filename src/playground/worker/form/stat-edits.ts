/** Edits to one creature's stats and attacks. */
import { isMap, isSeq, type YAMLMap, YAMLSeq } from 'yaml';
import { throwInputError } from '../../../input/errors.js';
import { createLeaf, type Leaf, toName } from '../../../input/tree.js';
import type { Rule } from '../../../language/rules/rule.js';
import { parseWholeNumber } from '../../../scenario/plan/numbers.js';
import { type Creature, type CreatureLayer, getRuleLayers } from '../../../scenario/sheets/creature.js';
import type { MemberAddress, StatAddress } from '../../form.js';
import { SCENARIO_FILE } from '../../workspace.js';
import type { EditContext } from './edit-context.js';
import { inlineFeatures } from './feature-lists.js';
import {
  findFreeCreatureName,
  getDefinitionName,
  getGroup,
  isSameCreature,
  redirectMembers,
  writeMember,
} from './member-edits.js';
import { evaluateSheet, findListingStats } from './read-sheet.js';
import { deleteNode, ensureList, getNode, getText, listKeys, type Path, renameKeys, setNode } from './yaml-edit.js';

/** The length of the path of a creature's definition. */
const DEFINITION_DEPTH = 2;
const FIRST_ATTACK = { name: 'attack', damage: '1d6' };

/**
 * Returns the name of a definition that only this member uses. If the other side, another level or another definition
 * shares the member's own, it gets a new one that is `like` that.
 */
function separateCreature(context: EditContext, address: MemberAddress): string {
  const { outline, document } = context;
  const { creature } = getGroup(context, address);
  const name = getDefinitionName(creature);
  const isUsedElsewhere = outline.sides.some(({ lists }, side) =>
    lists
      .flatMap(({ groups }) => groups)
      .some(
        (other) =>
          getDefinitionName(other.creature) === name &&
          (side !== address.side || other.creature.name !== creature.name),
      ),
  );
  const isInherited = listKeys(getNode(document, ['creatures'])).some(
    (own) => !isSameCreature(own, name) && isSameCreature(name, getText(document, ['creatures', own, 'like'])),
  );
  if (!isUsedElsewhere && !isInherited) return name;
  const copyName = findFreeCreatureName(context, `${name} ${address.side === 0 ? 'A' : 'B'}`);
  setNode(document, ['creatures', copyName, 'like'], name);
  redirectMembers(context, outline.sides[address.side]!.lists, copyName, (other) => other.name === creature.name);
  return copyName;
}

/** The path of the member's own definition. A built-in creature gets one that is `like` it. */
function ensureDefinition(context: EditContext, address: MemberAddress): Path {
  const name = separateCreature(context, address);
  const path = ['creatures', name];
  if (!getNode(context.document, path)) setNode(context.document, [...path, 'like'], name);
  return path;
}

function writeValue({ document }: EditContext, path: Path, text: string, isList: boolean, minDepth: number): void {
  // A comma inside parentheses belongs to a formula.
  const items = text.split(/,(?![^(]*\))/).map((item) => item.trim());
  if (!text.trim()) deleteNode(document, path, minDepth);
  else setNode(document, path, isList ? document.createNode(items.filter(Boolean), { flow: true }) : text.trim());
}

function findAttackLayer(creature: Creature, rule: Rule): CreatureLayer | undefined {
  return getRuleLayers(creature, rule).findLast(({ attacks }) => attacks);
}

/** The path of the list of attacks that the rule at `ruleIndex` reads. An inherited list is copied into `definition`. */
function ensureAttackList(context: EditContext, creature: Creature, definition: Path, ruleIndex: number): Path {
  const { outline, document } = context;
  const rule = outline.rules[ruleIndex]!.rule!;
  const layer = findAttackLayer(creature, rule);
  const getPath = (under: string | null): Path => [...definition, ...(under ? ['under', under] : []), 'attacks'];
  if (layer && isSeq(getNode(document, getPath(layer.under)))) return getPath(layer.under);
  // A list for all rules would hide those that the creature has for other games.
  const hasGameLists = creature.layers.some(({ under, attacks }) => under !== null && attacks);
  const path = getPath(layer?.under ?? (hasGameLists ? rule.name : null));
  const used = evaluateSheet(outline, creature, ruleIndex)?.used;
  const list = new YAMLSeq();
  for (const [index, attack] of layer?.attacks?.entries() ?? []) {
    const entries = [...attack].map(([stat, value]) => {
      if (Array.isArray(value)) return [stat, value.map(({ text }) => text)];
      // Earlier edits have moved an inherited total, but do not move one that is stated beside them.
      const isTotal = rule.attackStats.get(stat)?.total && /^[-+\dd ]+$/.test(value.text);
      return [stat, (isTotal && used?.attacks[index]?.stats.find(({ name }) => name === stat)?.value) || value.text];
    });
    list.add(document.createNode(Object.fromEntries(entries), { flow: true }));
  }
  setNode(document, path, list);
  return path;
}

function listAttackNames(creature: Creature, rule: Rule): (string | undefined)[] {
  return findAttackLayer(creature, rule)?.attacks?.map((stats) => (stats.get('name') as Leaf | undefined)?.text) ?? [];
}

/**
 * It also changes the attack of the same name under the study's other rules. An attack that is only listed, such as a
 * spell, gets an entry under `attacks` that overrides its stats.
 */
function setAttackStat(context: EditContext, address: StatAddress, attack: number, text: string): void {
  const { outline, document } = context;
  const { creature } = getGroup(context, address);
  const definition = ensureDefinition(context, address);
  const shownRule = outline.rules[address.rule]!.rule!;
  const name = evaluateSheet(outline, creature, address.rule)?.used.attacks[attack]?.name;
  if (name === undefined)
    throwInputError({ code: 'stale-form', parameters: { attack }, cause: 'That attack is no longer on the sheet.' });
  const isOwn = attack < listAttackNames(creature, shownRule).length;
  for (const [ruleIndex, { rule }] of outline.rules.entries()) {
    const stat = rule?.attackStats.get(address.stat);
    if (!rule || !stat) continue;
    const names = listAttackNames(creature, rule);
    const isSameList = findAttackLayer(creature, rule) === findAttackLayer(creature, shownRule);
    const ownIndex = isSameList && isOwn ? attack : names.indexOf(name);
    if (ownIndex < 0 && !findListingStats(creature, rule).has(toName(name))) continue;
    const path = [
      ...ensureAttackList(context, creature, definition, ruleIndex),
      ownIndex < 0 ? names.length : ownIndex,
    ];
    if (!getNode(document, path)) setNode(document, path, document.createNode({ name }, { flow: true }));
    writeValue(context, [...path, address.stat], text, stat.type === 'words', path.length);
  }
}

/** An entry under `attacks` that overrides a spell would be a weapon once the spell is not listed, so it goes too. */
function removeUnlistedAttacks(context: EditContext, address: StatAddress, definition: Path, text: string): void {
  const { creature } = getGroup(context, address);
  const rule = context.outline.rules[address.rule]?.rule;
  if (!rule) return;
  const listed = findListingStats(creature, rule);
  const keptNames = text.split(',').map(toName);
  for (const [index, name = ''] of [...listAttackNames(creature, rule).entries()].reverse())
    if (listed.get(toName(name)) === address.stat && !keptNames.includes(toName(name)))
      deleteAttack(context, creature, ensureAttackList(context, creature, definition, address.rule), index);
}

/**
 * Some games read another stat in place of this one, as `bx` does for `ac`, and refuse an override that they would
 * ignore. Such a stat is written under each of the games that do read it.
 */
function listGamesForSplitStat({ outline }: EditContext, creature: Creature, stat: string): string[] {
  if (creature.layers.every(({ under }) => under === null)) return [];
  const { ruleLoader } = outline;
  const rules = [
    ...outline.rules.flatMap(({ rule }) => rule ?? []),
    ...ruleLoader.listDefaultNames().map(({ value }) => ruleLoader.loadBuiltInRule(value)),
  ];
  if (!rules.some(({ stats }) => stats.values().some(({ insteadOf }) => insteadOf === stat))) return [];
  const findDeclaringRule = (rule: Rule): Rule =>
    rule.parent?.stats.has(stat) ? findDeclaringRule(rule.parent) : rule;
  return [...new Set(rules.filter(({ stats }) => stats.has(stat)).map((rule) => findDeclaringRule(rule).name))];
}

/** In `level 5 knight` the level is part of the member's name. */
function setNamedLevel(context: EditContext, address: MemberAddress, text: string): void {
  const { creature, count } = getGroup(context, address);
  const name = `level ${parseWholeNumber('A level', createLeaf(text, { file: SCENARIO_FILE }))} ${creature.alias}`;
  context.creatureRenames.set(creature.name, name);
  writeMember(context, context.outline.sides[address.side]!.lists[address.fight]!, address.index, name, count);
}

/** Sets a stat of the creature itself, for every rule that reads it. */
function setOwnStat(context: EditContext, address: StatAddress, text: string, isList: boolean): void {
  const { document } = context;
  const { stat } = address;
  const games = text.trim() ? listGamesForSplitStat(context, getGroup(context, address).creature, stat) : [];
  const definition = ensureDefinition(context, address);
  removeUnlistedAttacks(context, address, definition, text);
  inlineFeatures(document, definition, stat);
  for (const rule of listKeys(getNode(document, [...definition, 'under']))) {
    inlineFeatures(document, [...definition, 'under', rule], stat);
    deleteNode(document, [...definition, 'under', rule, stat], DEFINITION_DEPTH);
  }
  for (const game of games) setNode(document, [...definition, 'under', game, stat], text.trim());
  // An inherited list is emptied by an empty list, not by leaving it out.
  if (isList && !text.trim()) setNode(document, [...definition, stat], document.createNode([], { flow: true }));
  else writeValue(context, [...definition, stat], games.length > 0 ? '' : text, isList, DEFINITION_DEPTH);
}

/** Empty `text` removes the stat. */
export function setStat(context: EditContext, address: StatAddress, text: string): void {
  const { outline, document } = context;
  const { stat, attack } = address;
  const isList = stat === 'tactics' || outline.rules[address.rule]?.rule?.stats.get(stat)?.type === 'words';
  const sidePath = ['sides', outline.sides[address.side]?.name ?? ''];
  inlineFeatures(document, sidePath, stat);
  // A value that the side gives to all its creatures would override the creature's own.
  const isSideStat = isMap(getNode(document, sidePath)) && getNode(document, [...sidePath, stat]);
  if (attack !== undefined) setAttackStat(context, address, attack, text);
  else if (stat === 'level' && getGroup(context, address).creature.alias) setNamedLevel(context, address, text);
  else if (isSideStat) writeValue(context, [...sidePath, stat], text, isList, sidePath.length);
  else setOwnStat(context, address, text, isList);
}

function getAttackNodes(context: EditContext, address: MemberAddress, ruleIndex: number): unknown[] {
  const { creature } = getGroup(context, address);
  const path = ensureAttackList(context, creature, ensureDefinition(context, address), ruleIndex);
  return ensureList(context.document, path, []);
}

/** Appends a copy of the last attack that is not a spell. */
export function addAttack(context: EditContext, address: MemberAddress, ruleIndex: number): void {
  const attacks = getAttackNodes(context, address, ruleIndex);
  const listed = findListingStats(getGroup(context, address).creature, context.outline.rules[ruleIndex]!.rule!);
  const last = attacks.findLast((node) => isMap(node) && !listed.has(toName(String(node.get('name')))));
  const attack = isMap(last) ? last.clone() : context.document.createNode(FIRST_ATTACK, { flow: true });
  (attack as YAMLMap).set('name', `attack ${attacks.length + 1}`);
  attacks.push(attack);
}

/** `attackCount` is as the form showed it, so that a second click does nothing. */
export function removeAttack(
  context: EditContext,
  address: MemberAddress,
  ruleIndex: number,
  attack: number,
  attackCount: number,
): void {
  const { creature } = getGroup(context, address);
  if (evaluateSheet(context.outline, creature, ruleIndex)?.used.attacks.length !== attackCount) return;
  deleteAttack(
    context,
    creature,
    ensureAttackList(context, creature, ensureDefinition(context, address), ruleIndex),
    attack,
  );
}

function deleteAttack({ outline, document }: EditContext, creature: Creature, listPath: Path, attack: number): void {
  ensureList(document, listPath, []).splice(attack, 1);
  // A sweep names an attack by its position, which may have changed.
  renameKeys(document, ['sweep'], (key) =>
    outline
      .resolveSweepKey(key)
      .some(({ target }) => target?.kind === 'stat' && target.attack && target.creature === creature.name)
      ? null
      : key,
  );
}

/** Sweeps a stat, or with `count` as the stat the number of creatures, for this member alone. */
export function startStatSweep(context: EditContext, address: StatAddress, values: string): void {
  const { creature } = getGroup(context, address);
  separateCreature(context, address);
  const name = context.creatureRenames.get(creature.name) ?? creature.name;
  const attack = address.attack === undefined ? '' : `attacks.${address.attack + 1}.`;
  setNode(context.document, ['sweep', `${name}.${attack}${address.stat}`], values);
}
