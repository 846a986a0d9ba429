/** The links and limits in the manual. checks/docs-*.test.ts run its examples. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../src/input/limits.js';
import { PAGES } from './support/docs.js';

/** The anchors that GitHub gives to the headings of a page. */
function listAnchors(page: string) {
  const prose = readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function isValidLink(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || listAnchors(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  test('links only to files and headings that exist', () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !isValidLink(page, link))).toEqual([]);
  });
});

test('the table of limits is the one in force', () => {
  const page = readFileSync('docs/scenarios.md', 'utf8');
  for (const [name, limit] of Object.entries(LIMITS))
    expect(page).toContain(`| ${name} | ${limit.toLocaleString('en-US')} |`);
});
