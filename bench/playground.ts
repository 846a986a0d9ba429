/** The playground in headless Chromium: how soon it answers an edit, and its workers' rate against Node's threads. */
import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { median } from 'simple-statistics';
import { CHROMIUM, launchChromium } from '../checks/playground/browsers.js';
import { encodeFragment } from '../src/playground/link.js';
import { importLibrary } from './command-and-call.js';
import { formatMillions, formatRatio, printRow } from './timing.js';

const TRIALS = { duel: 40_000_000, skirmish: 4_000_000, party: 2_000_000, brawl: 100_000 };
/** Each edit changes the hit points of the scenario's first creature, in the form. */
const EDITED_FIGHTS = { party: 200_000, duel: 1_000_000, skirmish: 200_000, brawl: 20_000 };
const WARM_UP_TRIAL_COUNT = 10_000;
const EDIT_COUNT = 7;
const REPEAT_COUNT = 3;

/** Types `text` in `input`, and times in the page until the frame after the results reach one of `states`. */
function timeEdit(input: Locator, text: string, states: string[]): Promise<number> {
  return input.evaluate(
    (element: HTMLInputElement, edit) =>
      new Promise<number>((resolve) => {
        const results = document.querySelector<HTMLElement>('.results')!;
        const observer = new MutationObserver(() => {
          if (!edit.states.includes(results.dataset.state!)) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - start));
        });
        observer.observe(results, { attributeFilter: ['data-state'] });
        const start = performance.now();
        element.value = edit.text;
        element.dispatchEvent(new Event('input'));
      }),
    { text, states },
  );
}

/** Until the last run's charts are drawn, they would take a core from the next. */
async function waitForCharts(page: Page): Promise<void> {
  const error = page.locator('.results [role=alert]').first();
  await page.locator('[data-state=final] figure button:enabled').or(error).first().waitFor({ timeout: 300_000 });
  if (await error.isVisible()) throw new Error(`The playground shows an error: ${await error.innerText()}`);
}

type FightOpener = (fight: string, trials: number) => Promise<Page>;

async function measureInBrowser(measure: (openFight: FightOpener) => Promise<void>): Promise<void> {
  if (!CHROMIUM) return printRow('skipped', 'there is no chromium on the PATH');
  const { servePlayground } = await importLibrary();
  const [server, browser] = await Promise.all([servePlayground({ port: 0 }), launchChromium()]);
  try {
    await measure(async (fight, trials) => {
      const scenario = `${readFileSync(`bench/${fight}.yaml`, 'utf8')}trials: ${trials}\n`;
      const page = await browser.newPage();
      await page.goto(`${server.url}#${await encodeFragment({ scenario, rules: [] })}`);
      await page.getByText('Trials, seed').click();
      await waitForCharts(page);
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export function measurePlaygroundEdits(): Promise<void> {
  return measureInBrowser(async (openFight) => {
    for (const [fight, trials] of Object.entries(EDITED_FIGHTS)) {
      const page = await openFight(fight, trials);
      await page.locator('.member summary').first().click();
      const hitPoints = page.getByLabel(/ hp$/).first();
      const latencies = [];
      for (let edit = 0; edit < EDIT_COUNT; edit++) {
        latencies.push(await timeEdit(hitPoints, String(30 + edit), ['rough', 'final']));
        await waitForCharts(page);
      }
      printRow(
        `win rates after an edit to the ${fight}`,
        `${median(latencies).toFixed(0)} ms`,
        `at worst ${Math.max(...latencies).toFixed(0)} ms`,
      );
      await page.close();
    }
  });
}

export function measurePlaygroundRate(): Promise<void> {
  return measureInBrowser(async (openFight) => {
    const { run } = await importLibrary();
    for (const [fight, trials] of Object.entries(TRIALS)) {
      const page = await openFight(fight, WARM_UP_TRIAL_COUNT);
      const threads = await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 8));
      const [rates, ratios]: [number[], number[]] = [[], []];
      for (let repeat = 0; repeat < REPEAT_COUNT; repeat++) {
        // The page's time includes its preliminary runs and their charts, and Node's the start of its threads.
        const trialsBox = page.getByLabel('Trials', { exact: true });
        const pageMilliseconds = await timeEdit(trialsBox, String(trials + repeat), ['final']);
        await waitForCharts(page);
        const start = performance.now();
        await run(`bench/${fight}.yaml`, { trials: trials + repeat, threads });
        ratios.push((performance.now() - start) / pageMilliseconds);
        rates.push((1000 * trials) / pageMilliseconds);
      }
      printRow(
        `${fight}, fights and drills, ${threads} workers`,
        formatMillions(median(rates), 'trials'),
        formatRatio(median(ratios), 'Node'),
      );
      await page.close();
    }
  });
}
