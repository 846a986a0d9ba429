/** Drives the playground in Chromium. A test fails if the page logs an error or requests anything but its own files. */
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { launchChromium } from './browsers.js';
import { HOME } from './server.js';

export const TIMEOUT = { timeout: 120_000 };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const browser = await launchChromium();
const pageErrors: string[] = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(pageErrors.splice(0)).toEqual([]);
});
afterAll(() => browser.close());

/** As a new user, with empty storage. */
export async function openPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(TIMEOUT.timeout);
  context.on('weberror', (error) => pageErrors.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
  context.on('request', (request) => request.url().startsWith(HOME) || pageErrors.push(request.url()));
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export function getButton(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function getControl(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

export async function clickButtons(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await getButton(page, name).click();
}

export function toggleSection(page: Page, summary: string, index = 0): Promise<void> {
  return page.locator('summary', { hasText: summary }).nth(index).click();
}

/** Waits until every edit is applied and saved, and the form shows the result. */
export async function waitForEdits(page: Page): Promise<void> {
  await page.locator('.setup[aria-busy=false]:not(:has-text("Saving…"))').waitFor({ state: 'attached' });
}

export async function getFinalAnswer(page: Page): Promise<string> {
  await waitForEdits(page);
  return page.locator('[data-state=final] article > .answer').innerText();
}

/** The first side's hit rate under a rule is within one point of `percent`. */
export async function expectHitRate(page: Page, rule: string, percent: number): Promise<void> {
  await getFinalAnswer(page);
  const row = page.locator('tr', { has: page.getByRole('rowheader', { name: rule, exact: true }) }).first();
  const hitRate = Number.parseFloat(await row.locator('td[data-label="Hit rate"]').innerText());
  expect(Math.abs(hitRate - percent), `hit rate ${hitRate}`).toBeLessThan(1);
}

export async function addCreature(page: Page, side: string, query: string): Promise<void> {
  await getControl(page, `Add a creature to ${side}`).fill(query);
  await page.getByRole('listbox').getByRole('option').first().waitFor();
  await page.keyboard.press('Enter');
  await waitForEdits(page);
}

export async function getEditorText(page: Page, file = 'scenario.yaml'): Promise<string> {
  await getButton(page, 'Text').click();
  await getControl(page, file).waitFor();
  return (await getControl(page, file).locator('.cm-line').allTextContents()).join('\n');
}

export async function replaceEditorText(page: Page, text: string, file = 'scenario.yaml'): Promise<void> {
  await getButton(page, 'Text').click();
  await getControl(page, file).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function openExample(page: Page, title: string | RegExp): Promise<void> {
  await getButton(page, 'Examples').click();
  const card = page.locator('.gallery button', { has: page.locator('b', { hasText: title }) }).first();
  const fullTitle = await card.locator('b').innerText();
  await card.click();
  await page.locator('.results:not([data-state=stale]) h1', { hasText: fullTitle }).waitFor();
}

export async function dropFiles(page: Page, files: Record<string, string | Uint8Array>): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}
