/** The built-in cast as a table that reads back as it was. */
import { readDocument } from '../../../input/document.js';
import type { Sources } from '../../../input/sources.js';
import { toLocatedTree, toName, toPlainValue } from '../../../input/tree.js';
import type { Rule } from '../../../language/rules/rule.js';
import { readFeatureStats } from '../../sheets/features.js';
import { type Cell, STAT_HEADINGS } from './columns.js';

type Block = Record<string, unknown>;

const FIRST = ['name', 'rule', 'size', 'level', 'hp', 'ac', 'str', 'dex', 'con', 'int', 'wis', 'cha'];
const FIRST_OF_ATTACK = ['name', 'count', 'to_hit', 'damage', 'dice', 'damage_type'];
const LAST = ['estimate', 'without', 'not_modelled', 'doc'];

/** A cell cannot hold a feature's arguments, so each feature and argument gets a column. */
function expandFeatures({ features = [], ...block }: Block): Block {
  const featureStats = readFeatureStats(toLocatedTree(features, { file: '' }));
  return { ...block, ...Object.fromEntries(featureStats.map(({ stat, value }) => [stat, toPlainValue(value)])) };
}

/** A row for what all games share and one for each game, or just one row if the rule is given. */
function splitByRule(name: string, { under = {}, ...sheet }: Block, rule?: Rule): Block[] {
  const shared = expandFeatures(sheet);
  const sections = Object.entries(under as Record<string, Block>).map(
    ([game, block]): Block => ({ rule: game, ...expandFeatures(block) }),
  );
  if (!rule) return [shared, ...sections].map((block) => ({ name, ...block }));
  const blocks = [shared, ...sections.filter((block) => rule.lineage.map(toName).includes(block.rule as string))];
  return [Object.assign({ name }, ...blocks, { not_modelled: blocks.flatMap((block) => block.not_modelled ?? []) })];
}

function flattenBlock({ attacks = [], ...stats }: Block): Map<string, Cell> {
  const entries = [
    ...Object.entries(stats),
    ...(attacks as Block[]).flatMap((attack, index) =>
      Object.entries(attack).map(([key, value]) => [`attack ${index + 1} ${key}`, value] as const),
    ),
  ];
  const toCell = (key: string, value: unknown): Cell =>
    Array.isArray(value) ? value.join(/^(not_modelled|without|tactics)$/.test(key) ? '; ' : ', ') : (value as Cell);
  return new Map(entries.map(([key, value]) => [STAT_HEADINGS[key] ?? key, toCell(key, value)]));
}

/** The usual stats, the first attack, the rarer stats, the other attacks, and then the words. */
function rankHeading(heading: string): number {
  const [, attack, stat] = /^attack (\d+) (.*)/.exec(heading) ?? [];
  if (stat) return 100 * Number(attack) + (FIRST_OF_ATTACK.includes(stat) ? FIRST_OF_ATTACK.indexOf(stat) : 60);
  return FIRST.includes(heading) ? FIRST.indexOf(heading) : LAST.includes(heading) ? 1e5 + LAST.indexOf(heading) : 150;
}

/** The first row is the header. */
export function buildCastTable(sources: Sources, rule?: Rule): Cell[][] {
  const rows = sources.list('creatures').flatMap((name) => {
    const { text, file } = sources.readBuiltIn('creatures', name);
    return splitByRule(name.replaceAll('-', ' '), toPlainValue(readDocument(text, file)) as Block, rule).map(
      flattenBlock,
    );
  });
  const headings = [...new Set(rows.flatMap((row) => [...row.keys()]))]
    .sort()
    .sort((a, b) => rankHeading(a) - rankHeading(b));
  return [headings, ...rows.map((row) => headings.map((heading) => row.get(heading) ?? ''))];
}
