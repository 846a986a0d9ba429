/** Every built-in creature, exported and imported again. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { exportCast } from '../src/node/export-cast.js';
import { disk } from '../src/node/files.js';
import { importCreatures } from '../src/node/import.js';
import { createTempDirectory } from '../test/support/scenarios.js';

describe('the exported cast', () => {
  const toStat = (...words: string[]) => words.join(' ').replaceAll(' ', '_');
  /** A feature is a name, a name with a test, or a name with arguments. */
  const listFeatureStats = (features: unknown) =>
    [features]
      .flat()
      .flatMap((item) => (typeof item === 'string' ? [[item, true]] : Object.entries(item)))
      .flatMap(([name, value]) =>
        typeof value === 'object'
          ? [[toStat(name), true], ...Object.entries(value).map(([key, given]) => [toStat(name, key), given])]
          : [[toStat(name), value]],
      );

  /** A list of words may be one text with commas, an empty list says nothing, and each feature is a stat. */
  const normalizeSheet = (sheet: unknown) =>
    JSON.parse(JSON.stringify(sheet), (key, value) => {
      if (key === 'tags') return undefined;
      if (key === 'features') return value;
      if (Array.isArray(value) && typeof value[0] !== 'object') return value.join(', ') || undefined;
      if (!value?.features) return value;
      const { features, ...stats } = value;
      return { ...stats, ...Object.fromEntries(listFeatureStats(features)) };
    });

  test.each(['xlsx', 'csv'])('reads back from %s as it was', async (kind) => {
    const file = join(createTempDirectory(), `cast.${kind}`);
    await exportCast(file);
    const { creatures, problems, warnings } = await importCreatures(file);
    expect([problems, warnings]).toEqual([[], []]);
    const written = disk
      .list('creatures')
      .map((name) => [name.replaceAll('-', ' '), parse(readFileSync(`scenarios/creatures/${name}.yaml`, 'utf8'))]);
    expect(normalizeSheet(creatures)).toEqual(normalizeSheet(Object.fromEntries(written)));
    await expect(exportCast(file)).rejects.toThrow(/already exists/);
  });
});
