/** Edits to who fights: the sides, their fights and their creatures. */
import { isMap, type Node, stringify, YAMLSeq } from 'yaml';
import { ignoreInputError, throwInputError } from '../../../input/errors.js';
import { createLeaf } from '../../../input/tree.js';
import { toCreatureKey } from '../../../scenario/plan/creature-index.js';
import { parseWholeNumber } from '../../../scenario/plan/numbers.js';
import type { Creature, Group } from '../../../scenario/sheets/creature.js';
import type { ListAddress, MemberAddress } from '../../form.js';
import { findFreeName, SCENARIO_FILE } from '../../workspace.js';
import { type EditContext, replaceUserLabel } from './edit-context.js';
import type { OutlineList } from './outline.js';
import { deleteNode, ensureList, getNode, getText, listKeys, parseYaml, renameKeys, setNode } from './yaml-edit.js';

const AT = { file: SCENARIO_FILE };

export function formatMember(name: string, count: number): string {
  return count === 1 ? name : `${count} ${name}`;
}

/** Its key under `creatures`: `knight` for a `level 5 knight`. */
export function getDefinitionName({ alias, name }: Creature): string {
  return alias ?? name;
}

export function isSameCreature(first: string, second: string | undefined): boolean {
  return second !== undefined && toCreatureKey(first) === toCreatureKey(second);
}

function getList({ outline }: EditContext, { side, fight }: ListAddress): OutlineList {
  return (
    outline.sides[side]?.lists[fight] ??
    throwInputError({ code: 'stale-form', parameters: { side, fight }, cause: 'That fight is no longer in the study.' })
  );
}

export function getGroup(context: EditContext, address: MemberAddress): Group {
  return (
    getList(context, address).groups[address.index] ??
    throwInputError({
      code: 'stale-form',
      parameters: { ...address },
      cause: 'That creature is no longer in the study.',
    })
  );
}

function listMemberTexts({ groups }: OutlineList): string[] {
  return groups.map(({ creature, count }) => formatMember(creature.name, count));
}

function getMemberNodes({ document }: EditContext, list: OutlineList): unknown[] {
  const texts = listMemberTexts(list);
  const nodes = ensureList(document, list.path, texts);
  // YAML splits an unquoted name that has a comma, and edits address members by index.
  if (nodes.length !== texts.length) nodes.splice(0, Infinity, ...texts.map((text) => document.createNode(text)));
  return nodes;
}

export function writeMember(context: EditContext, list: OutlineList, index: number, name: string, count: number): void {
  getMemberNodes(context, list);
  setNode(context.document, [...list.path, index], formatMember(name, count));
}

/** Makes each member of `lists` that `isRenamed` accepts refer to the definition `newName`. */
export function redirectMembers(
  context: EditContext,
  lists: OutlineList[],
  newName: string,
  isRenamed: (creature: Creature) => boolean,
): void {
  for (const list of lists)
    for (const [index, { creature, count }] of list.groups.entries()) {
      if (!isRenamed(creature)) continue;
      const oldName = getDefinitionName(creature);
      const name = creature.name.slice(0, -oldName.length) + newName;
      writeMember(context, list, index, name, count);
      context.creatureRenames.set(oldName, newName).set(creature.name, name);
    }
}

export function findFreeCreatureName({ outline, document }: EditContext, name: string): string {
  const isTaken = (candidate: string): boolean =>
    outline.resolver.has(candidate) || getNode(document, ['creatures', candidate]) !== undefined;
  return findFreeName(name, isTaken);
}

/** `text` is as in a scenario: `6 goblins`. A creature that is already in the list is added to. */
export function addMember(context: EditContext, address: ListAddress, text: string): void {
  const list = getList(context, address);
  const { creature, count } = context.outline.resolver.parseGroup(createLeaf(text, AT));
  const index = list.groups.findIndex((group) => group.creature.name === creature.name);
  if (index >= 0) writeMember(context, list, index, creature.name, list.groups[index]!.count + count);
  else getMemberNodes(context, list).push(context.document.createNode(formatMember(creature.name, count)));
}

/** A creature of the scenario's that hides the built-in `name` is first renamed. `prefix` is a count or a level. */
export function addBuiltInMember(context: EditContext, address: ListAddress, prefix: string, name: string): void {
  const { outline, document } = context;
  const ownNames = listKeys(getNode(document, ['creatures']));
  const hiding = ownNames.find((own) => isSameCreature(own, name));
  if (hiding === undefined) {
    addMember(context, address, prefix + name);
    return;
  }
  const newName = findFreeCreatureName(context, `my ${hiding}`);
  const lists = outline.sides.flatMap((side) => side.lists);
  redirectMembers(context, lists, newName, (creature) => isSameCreature(hiding, getDefinitionName(creature)));
  for (const own of ownNames)
    if (own !== hiding && isSameCreature(hiding, getText(document, ['creatures', own, 'like'])))
      setNode(document, ['creatures', own, 'like'], newName);
  renameKeys(document, ['creatures'], (key) => (key === hiding ? newName : key));
  getMemberNodes(context, getList(context, address)).push(document.createNode(prefix + name));
}

/** It never replaces or hides another creature. */
export function addImportedCreature(context: EditContext, address: ListAddress, name: string, sheet: object): void {
  const { outline, document } = context;
  const isTaken = ignoreInputError(() => outline.resolver.has(name));
  const freeName = findFreeCreatureName(context, isTaken ? `imported ${name}` : name);
  setNode(
    document,
    ['creatures', freeName],
    parseYaml(stringify(sheet, { aliasDuplicateObjects: false })).contents as Node,
  );
  getMemberNodes(context, getList(context, address)).push(document.createNode(freeName));
}

export function setMemberCount(context: EditContext, address: MemberAddress, text: string): void {
  const count = parseWholeNumber('A count', createLeaf(text, AT));
  writeMember(context, getList(context, address), address.index, getGroup(context, address).creature.name, count);
}

/** `name` makes a second click, on a form that has not been redrawn yet, do nothing. */
export function removeMember(context: EditContext, address: MemberAddress, name: string): void {
  const list = getList(context, address);
  if (list.groups.length > 1 && list.groups[address.index]?.creature.name === name)
    getMemberNodes(context, list).splice(address.index, 1);
}

export function renameSide(context: EditContext, side: number, text: string): void {
  const { outline, sideNames } = context;
  const name = text.trim();
  if (outline.sides.some((other, index) => index !== side && isSameCreature(other.name, name)))
    throwInputError({ code: 'duplicate-side', parameters: { name }, cause: `The other side is called "${name}".` });
  sideNames.set(side, name);
  replaceUserLabel(context, `side:${outline.sides[side]?.name}`, `side:${name}`);
}

/** Rewrites a side as a mapping with a list of `fights`, and returns that list's items. */
function getFightNodes({ outline, document }: EditContext, sideIndex: number): unknown[] {
  const { name, lists, repeatCount } = outline.sides[sideIndex]!;
  const path = ['sides', name];
  if (!lists[0]!.path.includes('fights', path.length)) {
    const fights = new YAMLSeq();
    for (let index = 0; index < repeatCount; index++)
      fights.add(document.createNode(listMemberTexts(lists[0]!), { flow: true }));
    if (!isMap(getNode(document, path))) setNode(document, path, document.createNode({}));
    setNode(document, [...path, 'fights'], fights);
    deleteNode(document, [...path, 'creatures']);
  }
  return ensureList(document, [...path, 'fights'], []);
}

/** Appends a copy of the side's last fight, which makes the study a day of fights. */
export function addFight(context: EditContext, side: number): void {
  const last = context.outline.sides[side]!.lists.at(-1)!;
  getFightNodes(context, side).push(context.document.createNode(listMemberTexts(last), { flow: true }));
}

/** Replaces the rest before a fight with `text`, or with nothing if that is empty. */
export function setRest(context: EditContext, address: ListAddress, text: string): void {
  const { path, rest } = getList(context, address);
  const restCount = rest ? 1 : 0;
  const nodes = text ? [context.document.createNode(text)] : [];
  getFightNodes(context, address.side).splice(Number(path.at(-1)) - restCount, restCount, ...nodes);
}

/** `listCount` is as the form showed it, so that a second click does nothing. */
export function removeFight(context: EditContext, { side, fight }: ListAddress, listCount: number): void {
  const { lists } = context.outline.sides[side]!;
  if (lists.length !== listCount || listCount < 2) return;
  // The rest before it goes too. A day cannot start with a rest, so the first fight takes the one after it.
  const index = Number(lists[fight]!.path.at(-1));
  const restCount = lists[Math.max(1, fight)]!.rest ? 1 : 0;
  getFightNodes(context, side).splice(fight === 0 ? 0 : index - restCount, 1 + restCount);
}

export function setRepeatCount({ outline, document }: EditContext, side: number, text: string): void {
  const count = parseWholeNumber('The number of fights', createLeaf(text, AT));
  setNode(document, ['sides', outline.sides[side]!.name, 'fights'], String(count));
}
