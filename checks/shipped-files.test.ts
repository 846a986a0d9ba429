/** Surveys of every built-in rule and example study. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createLeaf } from '../src/input/tree.js';
import { RuleLoader } from '../src/language/rules/loader.js';
import { check, expandRule, listRules } from '../src/node/authoring.js';
import { disk } from '../src/node/files.js';
import { formatFindings } from '../src/report/authoring/check.js';
import { writeTempFile } from '../test/support/scenarios.js';

describe('check finds nothing in', () => {
  test.each(listRules().map(({ name }) => name))('%s', (name) => {
    expect(formatFindings(check(name))).toBe('');
  });

  test.each(readdirSync('scenarios').filter((file) => file.endsWith('.yaml')))('%s', (file) => {
    expect(formatFindings(check(`scenarios/${file}`))).toBe('');
  });
});

function getComparableRule(name: string) {
  const unread = ['at', 'keyAt', 'doc', 'parent', 'lineage', 'content'];
  const rule = { ...new RuleLoader(disk).loadRule([createLeaf(name, { file: 'test' })]), name: '' };
  return JSON.parse(
    JSON.stringify(rule, (key, value) =>
      unread.includes(key) ? undefined : value instanceof Map ? [...value] : value,
    ),
  );
}

test.each(listRules().map(({ name }) => name))('%s compiles to the same rule when it is expanded', (name) => {
  expect(getComparableRule(writeTempFile(expandRule(name)))).toEqual(getComparableRule(name));
});
