import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { findProgram } from '../../../../scripts/processes.cjs';
import { eventually } from '../../../server/test/support/api';
import { atEnd } from '../../../server/test/support/arena';

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { width: 360, height: 740 };

let browser;
let contexts = [];
let faults = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findProgram('chromium'), args: OFFLINE });
  atEnd(() => browser.close());
});

afterEach(async () => {
  await Promise.all(contexts.map((context) => context.close()));
  const found = faults;
  [contexts, faults] = [[], []];
  expect(found).toEqual([]);
});

/** A new visitor. The test fails if the page throws, opens a dialog, breaks its policy or calls another host. */
export async function visit(arena, path, options = {}) {
  const context = await browser.newContext({ baseURL: arena.url, reducedMotion: 'reduce', ...options });
  contexts.push(context);
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => (faults.push(`Dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on('request', (request) => request.url().startsWith(`${arena.url}/`) || faults.push(request.url()));
  // A breach of the Content-Security-Policy is an error here, and so is one that React caught.
  page.on('console', (message) => {
    if (message.type() === 'error' && !/^Failed to load resource/.test(message.text()))
      faults.push(message.text());
  });
  if (path) await page.goto(path);
  return page;
}

/** The options of a browser that already holds these seats. */
export function holding(arena, seats, options = {}) {
  const localStorage = seats.map(({ game, token }) => ({ name: `parlor:seat:${game}`, value: token }));
  return { storageState: { cookies: [], origins: [{ origin: arena.url, localStorage }] }, ...options };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const shows = (page, text) => page.getByText(text).visible().first().waitFor();

/** Resolves once a page has its heading and nothing on it is still loading. */
export const settled = (page) =>
  page.locator('#main:has(h1):not(:has(.skeleton))').waitFor({ state: 'attached' });

/** Whether all of it is on the screen. */
export async function inView(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= locator.page().viewportSize().height;
}

/** The words on the face-up cards of a Decoherence seat's hand, sorted. */
export const handOn = async (page, seat) =>
  (await page.locator(`.side.seat-${seat} .hand .word-card`).allTextContents()).sort();

/** What is wrong with the page as it stands: serious findings of axe, and anything wider than the screen. */
export async function findings(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // To preload is to fetch the style sheets again, which a report's policy forbids.
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...(scrollWidth > clientWidth ? [`${scrollWidth} wide`] : []),
    ];
  });
}

/** Fills in the form that gives a seat, and returns the seat. */
export async function sitDown(page, name, verb = 'Start the game') {
  await page.getByLabel('Your name').fill(name);
  await button(page, verb).press('Enter');
  await page.locator('.board').waitFor();
  const game = new URL(page.url()).pathname.split('/').at(-1);
  const token = await eventually(async () => {
    const kept = await page.evaluate((key) => localStorage.getItem(key), `parlor:seat:${game}`);
    expect(kept).toBeTruthy();
    return kept;
  });
  return { game, token };
}
