/** The answer comes first, fits a phone and uses the game's words; and every question can be asked. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clickButtons, getButton, getControl, getFinalAnswer, openPage, PHONE, TIMEOUT } from './driver.js';
import { createLink, DUEL } from './server.js';

const EXAMPLE_FILES = readdirSync('scenarios').filter((file) => file.endsWith('.yaml'));
const ENGINE_WORDS = /lone blast|shared blast|against 99|--[a-z]|-<1/;

/** Each attack hits half the time and kills, and the guard always acts first: it wins 1/2 + 1/8 + ... = 2/3. */
const SUDDEN_DEATH = DUEL.replaceAll('hp: 20', 'hp: 1').replace('guard: {', 'guard: { initiative: 100,');

function getVisibleControl(page: Page, label: string): Locator {
  return getControl(page, label).filter({ visible: true });
}

async function askQuestion(page: Page, action: string): Promise<string> {
  await getButton(page, action).click();
  return page.locator('.analysis .answer').innerText();
}

async function getReplayText(page: Page): Promise<string> {
  await page.waitForTimeout(200);
  return page.locator('.replay:not(.stale)').innerText();
}

function openExampleFile(file: string, options = {}): Promise<Page> {
  const scenario = readFileSync(`scenarios/${file}`, 'utf8').replace(/^trials:.*\n/m, '');
  return createLink(`${scenario}trials: 1000\n`).then((link) => openPage(link, options));
}

test.each(['manoeuvres.yaml', 'manoeuvres-shove.yaml', 'weapon-styles.yaml'])(
  'the answer to %s names a choice, and its first chart covers every case',
  async (file) => {
    const page = await openExampleFile(file);
    await page.locator('[data-state=final] figure svg').first().waitFor();
    const answer = await page.locator('.answer').innerText();
    const cases = new Set(
      await page.locator('.table').first().locator('tbody th', { hasText: ' = ' }).allTextContents(),
    );
    const choices = [...cases].map((text) => text.split(' = ')[1]!.split(', ')[0]!);
    expect(
      choices.some((choice) => answer.includes(choice)),
      answer,
    ).toBe(true);
    const chartText = (await page.locator('figure svg').first().textContent())!;
    for (const choice of choices) expect(chartText.replaceAll(' ', '')).toContain(choice.replaceAll(' ', ''));
  },
);

test('the answer to the "+4" example is the hit rate at +4', async () => {
  const page = await openExampleFile('fifty-five-percent.yaml');
  await page.getByRole('checkbox', { name: 'Exact' }).check();
  await page.getByText('Done: exact').waitFor();
  // +4 hits AC 18 on 14 or more, and reaches 10 on 6 or more.
  expect(await getFinalAnswer(page)).toMatch(/= 4\b.*\b35(\.0+)?%.*\b75(\.0+)?%/);
});

test.each(EXAMPLE_FILES)(
  'on a phone, %s shows its answer first, and no figure is off the screen or split',
  async (file) => {
    const page = await openExampleFile(file, PHONE);
    await getFinalAnswer(page);
    expect((await page.locator('.answer').boundingBox())!.y).toBeLessThan(PHONE.viewport.height / 3);
    const rightEdge = await page
      .locator('html, .top > *, .results :is(td, th, .bar > *)')
      .evaluateAll((elements) => Math.max(...elements.map((element) => element.getBoundingClientRect().right)));
    expect(rightEdge).toBeLessThanOrEqual(PHONE.viewport.width);
    const splitCells = await page.locator('.results :is(td, th)').evaluateAll((cells) =>
      cells
        // A word that does not fit either overflows its cell or is allowed to break.
        .filter((cell) => cell.scrollWidth > cell.clientWidth + 1 || getComputedStyle(cell).overflowWrap !== 'normal')
        .map((cell) => cell.textContent),
    );
    expect(splitCells).toEqual([]);
  },
);

test("on a phone, each panel of a sweep's chart has its x labels", async () => {
  const page = await openPage(await createLink(`${DUEL}sweep: { thug.hp: 101..103 }\n`), PHONE);
  const chart = page.locator('[data-state=final] figure:has(button:enabled) svg').first();
  await chart.waitFor();
  const panelCount = await chart.locator('text', { hasText: /^(Red|Blue): / }).count();
  expect(panelCount).toBeGreaterThan(1);
  expect(await chart.locator('text', { hasText: /^102$/ }).count()).toBe(panelCount);
  expect(Number(await chart.getAttribute('width'))).toBeLessThanOrEqual(PHONE.viewport.width + 20);
});

test("replay shows any case of a sweep, and it and the charts use no word of the engine's", async () => {
  const scenario = `rules: [dnd5e, glancing-blows]
sides: { party: [level 5 wizard, level 5 paladin], ogre: [ogre] }
sweep: { ogre.hp: [61, 83], ogre.ac: [11, 12] }
trials: 2000
`;
  const page = await openPage(await createLink(scenario));
  await getFinalAnswer(page);
  await page.locator('figure button:enabled').first().waitFor();
  expect((await page.locator('figure svg').allTextContents()).join()).not.toMatch(ENGINE_WORDS);
  await getButton(page, 'Replay').click();
  expect(await getReplayText(page)).toContain('(61 hp)');
  await getControl(page, 'Case').selectOption({ label: 'ogre.hp = 83, ogre.ac = 12' });
  await getControl(page, 'Rule').selectOption('glancing-blows');
  const fights = new Set<string>();
  for (const _ of [1, 2, 3]) {
    await getButton(page, 'Another fight').click();
    const text = await getReplayText(page);
    expect(text).toMatch(/glancing-blows.*\(83 hp\)/s);
    expect(text).not.toMatch(ENGINE_WORDS);
    fights.add(text);
  }
  expect(fights.size).toBe(3);
});

test('the longest fight of a run is replayed, also by its trial number', async () => {
  const page = await openPage(await createLink(SUDDEN_DEATH));
  await getFinalAnswer(page);
  await clickButtons(page, 'Replay', 'The longest');
  const longest = await getReplayText(page);
  // One fight in 4^4 lasts five rounds or more, and there are 20,000.
  expect(longest).toContain('Round 5');
  const trial = await page.getByRole('spinbutton', { name: 'Trial' }).inputValue();
  await getButton(page, 'Another fight').click();
  expect(await getReplayText(page)).not.toBe(longest);
  await page.getByRole('spinbutton', { name: 'Trial' }).fill(trial);
  expect(await getReplayText(page)).toBe(longest);
});

test('an exact answer, and the odds of an attack and of a roll', async () => {
  const page = await openPage(await createLink(SUDDEN_DEATH));
  await page.getByRole('checkbox', { name: 'Exact' }).check();
  await page.getByText('Done: exact').waitFor();
  expect(await page.locator('.odds b').innerText()).toMatch(/^66\.6*7%$/);
  await clickButtons(page, 'Ask', 'Odds');
  expect(await page.locator('td[data-label=Hits]').first().innerText()).toBe('50.0%');
  await getControl(page, 'Roll').fill('2d6');
  await page.getByText('Average 7,').waitFor();
  expect(await page.getByRole('row', { name: /^7 / }).innerText()).toMatch(/16\.67%\s+58\.33%/);
});

test('solve, worth and optimize answer with a sentence and a chart', async () => {
  const page = await openPage(await createLink(SUDDEN_DEATH));
  await page.getByRole('checkbox', { name: 'Exact' }).check();
  await getButton(page, 'Ask').click();
  await getControl(page, 'What to vary').selectOption('thug.ac');
  await getVisibleControl(page, 'Metric').selectOption('hit_rate');
  await getVisibleControl(page, 'Target').fill('25%');
  // +4 hits AC 20 on 16 or more.
  expect(await askQuestion(page, 'Find it')).toMatch(/\b20 under dnd5e/);
  await page.locator('.analysis figure svg').first().waitFor();

  await getButton(page, 'Worth').click();
  // A hit rate of 55% wins 0.55 / (1 - 0.45 * 0.5) = 70.97%, which is 4.30 points more.
  await askQuestion(page, 'Rank them');
  expect(await page.getByRole('row', { name: /\+1 to_hit/ }).innerText()).toMatch(/\+4\.30?\b/);

  await getButton(page, 'Optimize').click();
  await getControl(page, 'Variable 1').selectOption('guard.ac');
  await getButton(page, 'Vary another').click();
  await getControl(page, 'Variable 2').selectOption('guard.to_hit');
  await getControl(page, 'Constraint').fill('guard.ac + guard.to_hit <= 19');
  // Of (12, 7) to (18, 1), the first wins 0.65 / (1 - 0.35 * 0.35) = 74.07%, and the last 0.35 / (1 - 0.65 * 0.65).
  expect(await askQuestion(page, 'Search')).toMatch(/guard\.ac\D+12.*guard\.to_hit\D+7.*74\.(07|1)/);
  await getButton(page, 'Add a constraint').click();
  await getControl(page, 'Constraint 2').fill('guard.ac >= 18');
  // Only (18, 1) is left, which wins 0.35 / (1 - 0.65 * 0.65) = 60.61%.
  await getButton(page, 'Search').click();
  await page
    .getByText(/guard\.ac\D+18.*guard\.to_hit\D+1.*60\.6/)
    .first()
    .waitFor();

  await getButton(page, 'Remove constraint 2').click();
  await getVisibleControl(page, 'Goal').selectOption('target');
  await getButton(page, 'Add a target').click();
  await getControl(page, 'Metric 2').selectOption('hit_rate');
  await getVisibleControl(page, 'Target').fill('66.7%');
  await getControl(page, 'Target 2').fill('50%');
  // +4 hits half the time, and with AC 15 wins 0.5 / (1 - 0.5 * 0.5) = 66.67%.
  await getButton(page, 'Search').click();
  await page
    .getByText(/guard\.ac\D+15.*guard\.to_hit\D+4/)
    .first()
    .waitFor();
  await getControl(page, 'How many: thug').fill('2');
  await page.getByText('The study has changed').waitFor(TIMEOUT);
});

test("a party's results have each creature's figures and the study's own measures", async () => {
  const scenario = `${DUEL.replace('[guard]', '[guard, wolf]')}measures: { clean_win: { mean: fallen == 0, given: won } }\n`;
  const page = await openPage(await createLink(scenario));
  await getFinalAnswer(page);
  const text = (await page.locator('.table').allInnerTexts()).join('\n');
  for (const pattern of [/damage dealt/i, /wolf/i, /clean.win/i]) expect(text).toMatch(pattern);
});
