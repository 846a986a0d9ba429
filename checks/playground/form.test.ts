/** The form is the study: its names and controls agree with what ran. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  addCreature,
  clickButtons,
  expectHitRate,
  getButton,
  getControl,
  getEditorText,
  getFinalAnswer,
  openPage,
  TIMEOUT,
  toggleSection,
  waitForEdits,
} from './driver.js';
import { createLink, createStatBlock, DUEL, HOME } from './server.js';

const MAIN_RULES = ['dnd5e', 'glancing-blows', 'bx', 'acsx', 'thac0', 'maneuver-acs', 'dnd35', 'accuracy-impact'];
const TIES = DUEL.replace(
  '[dnd5e]',
  '\n  - accuracy-impact\n  - { use: accuracy-impact, name: ties miss, options: { ties: miss } }',
)
  .replace(/creatures:.*(?=sides)/s, '')
  .replace('[guard]', '[cat]')
  .replace('[thug]', '[commoner]');

async function listRulesThatRan(page: Page): Promise<string[]> {
  await getFinalAnswer(page);
  return page.locator('.odds > li > span:first-child').allInnerTexts();
}

/** With few trials, so that each run is quick. */
async function openHomePage(): Promise<Page> {
  const page = await openPage(HOME);
  await toggleSection(page, 'Trials, seed');
  await getControl(page, 'Trials').fill('200');
  return page;
}

async function pasteStatBlock(page: Page, side: string, name: string): Promise<void> {
  await getButton(page, `Import a creature to ${side}`).click();
  await getControl(page, 'Stat block').fill(createStatBlock(name));
}

test('the form changes the figures and the text, and keeps its comments', async () => {
  const page = await openPage(await createLink(DUEL));
  await expectHitRate(page, 'dnd5e', 50);
  await toggleSection(page, 'thug');
  await getControl(page, 'thug ac').fill('20');
  await expectHitRate(page, 'dnd5e', 25);
  await addCreature(page, 'red', 'gobl');
  await getControl(page, 'How many: goblin').fill('3');
  await getButton(page, 'Sweep thug hp').click();
  expect(await getFinalAnswer(page)).toContain('thug.hp');
  const text = await getEditorText(page);
  for (const part of ['# a comment to keep', 'ac: 20', 'red: [guard, 3 goblin]', 'thug.hp: 17..23'])
    expect(text).toContain(part);
});

test('six goblins against a knight are named as such, until the user names them', async () => {
  const page = await openHomePage();
  await addCreature(page, 'cat', '6 goblins');
  await getButton(page, 'Remove cat').click();
  await addCreature(page, 'commoner', 'knight');
  await getButton(page, 'Remove commoner').click();
  expect(await getFinalAnswer(page)).toMatch(/^6 goblins win/);
  expect(await page.locator('h1').innerText()).toBe('6 goblins against knight');
  await getControl(page, 'Name of side 1').fill('raiders');
  await toggleSection(page, 'dnd35');
  await getControl(page, 'Name of rule 1').fill('the old way');
  await getControl(page, 'How many: goblin').fill('7');
  expect(await getFinalAnswer(page)).toMatch(/^Raiders win.*the old way/);
  await clickButtons(page, 'Studies', 'New study');
  await page.getByRole('heading', { name: 'Knight against ogre' }).waitFor();
});

test('every rule can be ticked on the opening page', async () => {
  const page = await openHomePage();
  await toggleSection(page, 'Tick other rules');
  for (const rule of MAIN_RULES) await getControl(page, rule).check();
  expect(await listRulesThatRan(page)).toEqual(expect.arrayContaining(MAIN_RULES));
  const boxes = await page.locator('.ticks input').all();
  for (const box of boxes) await box.check();
  // The opening study lists one rule twice.
  expect(await listRulesThatRan(page)).toHaveLength(boxes.length + 1);
});

test("a 5e stat block pasted on the opening page offers that game's rules", async () => {
  const page = await openPage(HOME);
  await pasteStatBlock(page, 'cat', 'Bog Lurker');
  await clickButtons(page, 'Add, and use dnd5e', 'Remove cat');
  expect(await listRulesThatRan(page)).toEqual(['dnd5e']);
  await page.getByText('hp 59').waitFor();
  // +8 hits AC 10 on 2 or more.
  await expectHitRate(page, 'dnd5e', 95);
});

test('a creature that is on both sides is edited on one', async () => {
  const page = await openPage(await createLink(DUEL.replace('[thug]', '[guard]')));
  await toggleSection(page, 'guard', 1);
  await getControl(page, 'guard ac').selectText();
  // The first digit renames the creature, and the second must still reach the same box.
  await page.keyboard.type('20', { delay: 500 });
  await expectHitRate(page, 'dnd5e', 25);
  expect(await page.locator('.member summary').allInnerTexts()).toEqual([
    'guard\nhp 20 · ac 15',
    'guard B\nhp 20 · ac 20',
  ]);
});

test("an edit to a built-in creature's attack outlasts a sweep of it", async () => {
  const page = await openPage(await createLink(DUEL.replace('[guard]', '[goblin]')));
  await toggleSection(page, 'goblin');
  await getControl(page, 'Add a stat to goblin scimitar').waitFor();
  await getControl(page, 'goblin scimitar to hit').fill('9');
  await expectHitRate(page, 'dnd5e', 75);
  await getButton(page, 'Sweep goblin scimitar to hit').click();
  await expect.poll(() => getControl(page, 'goblin scimitar to hit').inputValue(), TIMEOUT).toBe('6..12');
  await getButton(page, 'Sweep goblin scimitar to hit').click();
  await expectHitRate(page, 'dnd5e', 75);
  await expect.poll(() => getControl(page, 'goblin scimitar to hit').inputValue(), TIMEOUT).toBe('9');
});

test('after a pasted Goblin, the built-in goblin is still the built-in one', async () => {
  const page = await openPage(await createLink(DUEL));
  await pasteStatBlock(page, 'red', 'Goblin');
  await getButton(page, 'Add').click();
  await getControl(page, 'How many: imported Goblin').waitFor();
  await addCreature(page, 'blue', 'goblin');
  const summaries = await page.locator('.member summary').allInnerTexts();
  expect([summaries[1], summaries[3]]).toEqual(['imported Goblin\nhp 59 · ac 13', 'goblin\nhp 7 · ac 15']);
});

test('labels and boxes agree with what ran', async () => {
  const page = await openPage(await createLink(TIES));
  await toggleSection(page, 'ties miss');
  await getControl(page, 'accuracy-impact ties').selectOption('hit');
  expect(await listRulesThatRan(page)).toEqual(['accuracy-impact', 'accuracy-impact 2']);

  const count = getControl(page, 'How many: cat');
  await count.fill('0');
  await page.getByRole('alert').getByText('The study still has 1').waitFor();
  await count.blur();
  await expect.poll(() => count.inputValue(), TIMEOUT).toBe('1');

  await toggleSection(page, 'Tick other rules');
  await getControl(page, 'accuracy-impact').click();
  await page.getByRole('alert').getByText('needs at least one rule').waitFor();
  await expect.poll(() => getControl(page, 'accuracy-impact').isChecked(), TIMEOUT).toBe(true);

  // All in one task, so that no edit has finished before the next begins.
  await page.evaluate(() => {
    for (const rule of ['dnd5e', 'bx', 'accuracy-impact', 'thac0'])
      document.querySelector<HTMLElement>(`input[aria-label="${rule}"]`)!.click();
  });
  expect(await listRulesThatRan(page)).toEqual(['dnd5e', 'bx', 'thac0']);
  const ticked = await page.locator('.ticks input:checked').evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  expect(ticked.sort()).toEqual(['bx', 'dnd5e', 'thac0']);
});

test("a sweep on a rule's second listing reaches only that one, and is removed with it", async () => {
  const page = await openPage(await createLink(TIES));
  await toggleSection(page, 'ties miss');
  await getButton(page, 'Sweep accuracy-impact ties').click();
  await waitForEdits(page);
  await toggleSection(page, 'baseline');
  const buttons = getButton(page, 'Sweep accuracy-impact ties');
  await buttons.nth(1).waitFor();
  expect(await buttons.evaluateAll((all) => all.map((button) => button.ariaPressed))).toEqual(['false', 'true']);
  await getButton(page, 'Remove accuracy-impact 2').click();
  expect(await listRulesThatRan(page)).toEqual(['accuracy-impact']);
  expect(await getEditorText(page)).not.toContain('sweep');
});

test('a sweep of 14,16,18 and searches with plurals, counts and levels are accepted', async () => {
  const page = await openPage(await createLink(`${DUEL}sweep: { thug.ac: 10..11 }\n`));
  await getControl(page, 'Values of thug.ac').fill('14,16,18');
  for (const query of ['wolves', '6 goblins', 'level 5 knight']) await addCreature(page, 'red', query);
  await getFinalAnswer(page);
  const cases = await page.locator('.table').first().getByRole('rowheader').allInnerTexts();
  expect(cases).toEqual(['thug.ac = 14', 'thug.ac = 16', 'thug.ac = 18']);
  expect(await getEditorText(page)).toContain('red: [guard, wolf, 6 goblin, level 5 knight]');
});

test('a distance is set in the form, and an archer shoots before a knight arrives', async () => {
  const page = await openPage(
    await createLink('rules: [dnd5e]\nsides: { archer: [archer], knight: [knight] }\ntrials: 5000\n'),
  );
  const getWinRate = async (): Promise<number> => {
    await getFinalAnswer(page);
    return Number.parseFloat(await page.locator('.odds b').innerText());
  };
  const adjacentWinRate = await getWinRate();
  await toggleSection(page, 'Trials, seed');
  await getControl(page, 'Distance').fill('150');
  expect(await getWinRate()).toBeGreaterThan(adjacentWinRate + 5);
});

test('a day of fights is built in the form', async () => {
  const page = await openPage(await createLink(DUEL));
  await getButton(page, 'Add a later fight').click();
  await addCreature(page, 'blue, fight 2', 'wolf');
  await getControl(page, 'Rest before blue, fight 2').selectOption('short rest');
  await getFinalAnswer(page);
  expect(await getEditorText(page)).toContain(
    '  blue:\n    fights:\n      - [thug]\n      - short rest\n      - [thug, wolf]\n',
  );
});
