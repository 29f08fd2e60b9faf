// One league in which much goes wrong, as someone who was not there reads it: in its report, and on its live page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jsonOf, parlorIn } from '../../../cli/test/support/contest';
import { failing, mockModel, playing, saying } from '../../../cli/test/support/mock-model';
import { startArena, tempFolder } from '../../../server/test/support/arena';
import { parseLines } from '../../../server/test/support/ledger';
import { findings, PHONE, settled, shows, visit } from './browser';

const FAILURES = { locked: 401, broke: 402, flaky: 500 };

let folder, arena, text, results;

const read = (name) => readFileSync(join(folder, 'out', name), 'utf8');
const cents = (written) => Math.round(100 * Number(written.replace('$', '')));
const sum = (amounts) => amounts.reduce((all, amount) => all + amount, 0);

async function open(path, options) {
  const url = pathToFileURL(join(folder, 'out')).href;
  const page = await visit({ url }, `${url}/index.html#${path}`, { offline: true, ...options });
  await settled(page);
  return page;
}

/** By the name in each row, its cells under their labels. A cell that cannot be seen is left out. */
const tableOn = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .locator(':is(tbody, tfoot) tr')
    .evaluateAll((rows) =>
      Object.fromEntries(
        rows.map((row) => [
          row.querySelector('th bdi').textContent,
          Object.fromEntries(
            [...row.querySelectorAll('[data-label]')]
              .filter((cell) => cell.checkVisibility())
              .map((cell) => [cell.dataset.label, cell.textContent]),
          ),
        ]),
      ),
    );

beforeAll(async () => {
  folder = tempFolder();
  const chatting = saying('I would rather chat.');
  // `broke` is paid for one answer, which finishes no game since it is a bad one.
  const broke = [chatting];
  const mock = await mockModel([], (request, response) => {
    const { model } = request;
    const usual = model in FAILURES ? failing(FAILURES[model]) : model === 'mute' ? chatting : playing;
    ((model === 'broke' && broke.shift()) || usual)(request, response);
  });
  const models = ['sound', 'mute', ...Object.keys(FAILURES)].map((name) => ({
    ...{ name, player: `model:${name}`, baseUrl: mock.url, price: { input: 1100, output: 0 } },
    ...(name in FAILURES && { games: ['holdem'], retries: 1, concurrency: 1 }),
  }));
  const players = [...models, { name: 'steady', player: 'bot:careful' }];
  const games = [
    { slug: 'holdem', options: { hands: 2 } },
    { slug: 'waggleporch', moves: 2 },
  ];
  writeFileSync(join(folder, 'cup.json'), JSON.stringify({ players, games, deals: 3, seed: 'troubles' }));
  const { code, stdout, stderr } = await parlorIn(folder, 'league cup.json --out out --port 0'.split(' '));
  if (code !== 3) throw new Error(`The command exited with ${code}:\n${stderr}`);
  [text, results] = [stdout, JSON.parse(read('results.json'))];
  arena = await startArena({ PARLOR_DATA_DIR: join(folder, 'out-private/arena') });
}, 300_000);

async function expectTroublesTold(page) {
  const [notice, ...others] = await page.locator('.league-notice:not(.league-warning)').allTextContents();
  expect(others).toEqual([]);
  expect(await page.locator('.league-warning').textContent()).toMatch(/^.?mute.? ran out of attempts[^:]*$/);
  for (const [name, status] of Object.entries(FAILURES))
    expect(notice).toMatch(
      new RegExp(`endpoint of .?${name}.? failed \\(HTTP ${status}[^.]*\\. \\S+ lost no game`),
    );
  const { mute, sound } = await tableOn(page, 'Bad answers and games given up');
  expect(mute).toMatchObject({ 'Games finished': String(results.conduct[1].matches), Resigned: '0' });
  expect(Number(mute['Out of attempts'])).toBe(results.conduct[1].forfeits['no-legal-move']);
  expect(sound).toMatchObject({ 'Bad answers': '0', 'Out of attempts': '0' });
  const ranking = await tableOn(page, 'Ranking');
  expect(Object.keys(ranking)).toEqual(results.standings.map(({ name }) => name));
  expect(ranking.sound).toMatchObject({
    Record: expect.stringMatching(/^\d+–\d+–\d+$/),
    Cost: expect.stringMatching(/^\$/),
  });
  expect(ranking.steady.Cost).toBe('free');
  const words = await page.locator('main').innerText();
  expect(words).toMatch(/Time for a move\s+no limit/);
  expect(words).not.toMatch(
    /could not go on|Being played|Under way|\bblocks?\b|moveSeconds|31536000|careful.*house bot/i,
  );
  expect(await page.locator('.live').count()).toBe(0);
  expect(await findings(page)).toEqual([]);
}

test('the command tells an endpoint from a model, and has every dollar in a row', () => {
  expect(text).toContain('The endpoint of broke failed (HTTP 402: payment is required). broke lost no game');
  expect(text.match(/^Warning: .*/gm)).toEqual([expect.stringContaining('mute ran out of attempts')]);
  expect(text).toMatch(/^\d +steady .* free +none/m);
  expect(text).toMatch(/^broke .* \$0\.00 +\$0\.11 +\$0\.11$/m);
  expect(text).toMatch(new RegExp(`^Total .* \\$${results.spent.toFixed(2)}$`, 'm'));
  expect(text).not.toMatch(/\bblocks?\b/i);
  expect(sum(results.players.map(({ totals }) => totals.cost))).toBeCloseTo(results.spent, 9);
  expect(results.league.players.map(({ fault }) => fault?.status ?? null)).toEqual([
    null,
    null,
    401,
    402,
    500,
    null,
  ]);
  // It sent no move, so there is none to train on.
  expect(parseLines(read('decisions.jsonl')).filter(({ name }) => name === 'mute')).toEqual([]);
});

test("a report's results, on a phone", async () => {
  const page = await open('/', { viewport: PHONE, colorScheme: 'dark' });
  await expectTroublesTold(page);
  const { Total: total, ...rows } = await tableOn(page, 'Costs');
  expect(Object.keys(rows)).toEqual(['sound', 'mute', 'broke']);
  expect(rows.broke).toMatchObject({ Finished: '$0.00', Unfinished: '$0.11', 'In all': '$0.11' });
  expect(sum(Object.values(rows).map((row) => cents(row['In all'])))).toBe(cents(total['In all']));
  expect(cents(total['In all'])).toBe(Math.round(100 * results.spent));
  expect(await page.locator('.lead').textContent()).toContain(`for ${total['In all']}`);
  const endings = await page.getByRole('list', { name: 'How the games ended' }).innerText();
  expect(endings).toMatch(/Waggleporch[^]*Out of attempts\s+3/);
  expect(endings).not.toMatch(/Resigned|Banked/);
});

test("a report's games: those that are not finished, and a player's own bad answers", async () => {
  const page = await open('/games?name=broke');
  const rows = page.locator('.league-match');
  expect(await rows.locator('.league-ending').allTextContents()).toContain('Not finished');
  expect(await page.locator('.live').count()).toBe(0);
  await page.getByLabel('Player').selectOption('sound');
  await page.getByLabel('Show').selectOption('bad');
  await shows(page, 'No game fits these choices');
  await page.getByLabel('Player').selectOption('mute');
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('waggleporch');
  await shows(page, /^3 games$/);
  expect(await rows.first().textContent()).toMatch(/mute 3 bad answers.*Out of attempts/);
  expect(await findings(page)).toEqual([]);
});

test('a solo game that was given up shows no move that the model never sent', async () => {
  const { game } = results.matches.find(({ slug, sides }) => slug === 'waggleporch' && sides[0] === 1);
  for (const page of [await open(`/games/${game}?move=1`), await visit(arena, `/games/${game}?move=1`)]) {
    await page.getByRole('heading', { name: 'Out of attempts' }).waitFor();
    await shows(page, /Final score 0 · Out of attempts/);
    await shows(page, /^Earned 0 hearts/);
    const parts = await page.locator('.match-head, .replay, .review').allInnerTexts();
    expect(parts.join(' ')).not.toMatch(/bank/i);
  }
});

test("the ledger's filter and a player's page do not say that it resigned or banked", async () => {
  const page = await visit(arena, '/players?name=mute');
  await shows(page, 'Solo games by ending');
  expect(await page.locator('.facts dt').allTextContents()).toEqual(['Out of attempts', 'Out of attempts']);
  for (const ending of ['out-of-attempts', 'resigned', 'banked']) {
    await page.goto(`/games/?name=mute&reason=${ending}`);
    await settled(page);
    expect((await page.locator('.result').count()) > 0).toBe(ending === 'out-of-attempts');
  }
});

test('its live page and parlor ratings say the same, under the same names', async () => {
  const page = await visit(arena, `/leagues/${results.league.league}`);
  await settled(page);
  await shows(page, 'Play is held up.');
  await expectTroublesTold(page);
  await shows(page, 'Not finished');
  await page.getByRole('link', { name: 'steady' }).first().click();
  await page.getByRole('heading', { name: 'steady', level: 1 }).waitFor();
  await settled(page);
  expect(await page.getByText(/No game is this player/).count()).toBe(0);
  const { duels } = jsonOf(await parlorIn(folder, ['ratings', 'out/games.ndjson', '--duels', '--json']));
  expect(duels.standings.map(({ name }) => name)).toEqual(results.standings.map(({ name }) => name));
});
