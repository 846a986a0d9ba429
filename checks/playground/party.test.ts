/** Spells and features in the form, and the rules that need creatures of their own. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  clickButtons,
  getButton,
  getControl,
  getEditorText,
  getFinalAnswer,
  openPage,
  PHONE,
  TIMEOUT,
  toggleSection,
  waitForEdits,
} from './driver.js';
import { createLink, HOME } from './server.js';

/** The post never does harm, so the first round's damage decides. */
const CASTER = `rules: [dnd5e]
creatures:
  adept: { level: 1, hp: 10, ac: 10 }
  post: { hp: 6, ac: 10, attacks: [{ name: creak, to_hit: 0, damage: 0 }] }
sides: { adept: [adept], post: [post] }
max_rounds: 1
trials: 20000
`;

async function expectWinRate(page: Page, percent: number): Promise<void> {
  await getFinalAnswer(page);
  const text = await page.locator('.odds b').innerText();
  expect(Math.abs(Number.parseFloat(text.replace(/^[<>]/, '')) - percent), text).toBeLessThan(1.5);
}

test('a spell is added, changed and removed in the form', async () => {
  const page = await openPage(await createLink(CASTER));
  await toggleSection(page, 'adept');
  await getControl(page, 'Add to adept spells').selectOption('magic missile');
  // Three darts of 1d4+1 always deal 6 or more.
  await expectWinRate(page, 100);

  await getControl(page, 'Show one of adept spells').selectOption('magic missile');
  await getControl(page, 'adept magic missile damage').fill('1d10');
  await expectWinRate(page, 50);

  await getButton(page, 'Remove magic missile from adept spells').click();
  await waitForEdits(page);
  expect(await getEditorText(page)).not.toContain('magic missile');
});

test('a feature is added and turned off in the form', async () => {
  const attack = 'attacks: [{ name: jab, to_hit: 0, damage: 6 }]';
  const page = await openPage(await createLink(CASTER.replace('ac: 10 }', `ac: 10, ${attack} }`)));
  await expectWinRate(page, 55);
  await toggleSection(page, 'adept');
  await getControl(page, 'Add a feature to adept').selectOption('action_surge');
  // One of two attacks hits.
  await expectWinRate(page, 100 * (1 - 0.45 ** 2));
  await getControl(page, 'adept action surge').uncheck();
  await expectWinRate(page, 55);
});

test("a party's long tables start collapsed, and its charts follow the window's width", async () => {
  const scenario = 'rules: [dnd5e, flanking]\nsides: { a: [knight, archer], b: [owlbear, wolf] }\ntrials: 500\n';
  const page = await openPage(await createLink(scenario));
  const getChartWidth = async () => Number(await page.locator('figure svg').first().getAttribute('width'));
  expect(await getChartWidth()).toBeGreaterThan(600);
  const heading = page.getByText('Owlbear: beak');
  expect(await heading.count()).toBe(0);
  await toggleSection(page, 'Each attack and ability');
  await heading.waitFor();
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(getChartWidth, TIMEOUT).toBeLessThan(500);
});

test('a rule that needs its own creatures opens an example from the list of rules', async () => {
  const page = await openPage(HOME);
  await toggleSection(page, 'Tick other rules');
  await clickButtons(page, 'Open an example of wild-die');
  await page.locator('[data-state=final] h1', { hasText: 'three thugs' }).waitFor();
  expect(await getFinalAnswer(page)).toContain('under wild-die');
});
