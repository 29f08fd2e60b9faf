import { Parlor } from '@parlor/client';
import { ELO, formatFor, inElo, judged } from '@parlor/ratings';
import { asBot, eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { asOperator } from '../../../server/test/support/large-matches';
import { findings, PHONE, settled, shows, visit } from './browser';

const MARKUP = '<img src=x onerror=alert(1)>';
const HOLDEM = { slug: 'holdem', options: { hands: 1 } };

let arena, parlor;
beforeAll(async () => {
  arena = await startArena({}, SEEDED_DEALS);
  parlor = new Parlor(arena.url);
});

async function expectSound(path) {
  for (const options of [{}, { viewport: PHONE, colorScheme: 'dark' }]) {
    const page = await visit(arena, path, options);
    await settled(page);
    expect(await findings(page)).toEqual([]);
  }
}

async function duel(terms, choose) {
  const side = await parlor.createDuel({ name: 'first', model: 'm', opponent: 'bot', ...terms });
  return side.play(choose);
}

test('a duel that nobody has played since the arena started is not "Being played"', async () => {
  const own = await startArena();
  const { duel: id } = await new Parlor(own.url).createDuel({
    name: 'gone',
    model: 'm',
    opponent: 'bot',
    pairs: 1,
  });
  await shows(await visit(own, `/duels/${id}`), 'Being played');
  await own.restart();
  const page = await visit(own, `/duels/${id}`);
  await shows(page, 'Play is held up.');
  await shows(page, 'Not finished');
  expect(await page.locator('.live').count()).toBe(0);
});

test('a spectator follows a league from the list to its end, and goes to a game and back', async () => {
  const cup = await parlor.createLeague({
    name: `cup ${MARKUP}`,
    // More than a page of games, and most of them short.
    games: [{ ...HOLDEM, deals: 8 }, { slug: 'decoherence' }],
    deals: 1,
  });
  const player = await parlor.joinLeague(cup.league, { name: MARKUP, model: 'm', code: cup.code });
  for (const bot of ['careful', 'random']) await cup.addBot({ bot });
  await cup.start({ anchor: 'careful' });

  const page = await visit(arena, '/');
  await page.getByRole('link', { name: 'Leagues', exact: true }).click();
  await page.getByRole('link', { name: `cup ${MARKUP}` }).click();
  await shows(page, /of 54 games played/);
  await shows(page, 'Being played');
  await player.play(asBot('random'));
  await shows(page, 'Every game was played.');
  const { standings } = await parlor.leagueStandings(cup.league);
  const ranking = page.getByRole('table', { name: 'Ranking' });
  const shown = () => ranking.locator('tbody .number b').allTextContents();
  await eventually(async () =>
    expect(await shown()).toEqual(standings.map(judged).map((row) => formatFor(inElo(row), ELO)(row.rating))),
  );
  expect(await ranking.locator('tbody th a').allTextContents()).toEqual(standings.map(({ name }) => name));
  await shows(page, /careful.? is held at 1000/);
  expect(await ranking.textContent()).not.toContain('1000 to 1000');
  expect(await page.locator('main img').count()).toBe(0);

  const games = new Set();
  const older = page.getByRole('button', { name: 'Older →' });
  for (;;) {
    const links = page.locator('.league-match a');
    await eventually(async () => expect(games.has(await links.first().getAttribute('href'))).toBe(false));
    for (const href of await links.evaluateAll((all) => all.map((link) => link.getAttribute('href'))))
      games.add(href);
    if (!(await older.isVisible())) break;
    await older.click();
  }
  expect(games.size).toBe(54);

  await page.locator('.league-match a').first().click();
  await page.getByRole('link', { name: 'part of a duel or league' }).click();
  await page.waitForURL(`**/leagues/${cup.league}`);
  await expectSound(`/leagues/${cup.league}`);
  await expectSound('/leagues');
});

test("a league's page shows its gate, with a house bot under the name that it was given", async () => {
  const cup = await parlor.createLeague({
    name: 'gated',
    games: [{ slug: 'waggleporch', moves: 3 }],
    deals: 2,
  });
  await cup.addBot({ bot: 'careful', name: 'new' });
  await cup.addBot({ bot: 'random', name: 'old' });
  await cup.start({ gate: { name: 'new', opponent: 'old', required: 900 } });
  const page = await visit(arena, `/leagues/${cup.league}`);
  await shows(page, 'It stopped short of its gate');
  await shows(page, /^Gate undecided: .*new.*old/);
});

test('a duel says that the second player is better, and marks a voided game', async () => {
  const { duel: id, games } = await duel({ pairs: 8 }, () => 'resign');
  await asOperator(arena, `results/${games[0].game}/void`, { reason: 'A test.' });
  const page = await visit(arena, `/duels/${id}`);
  await shows(page, /careful.* is the better player/);
  await shows(page, '1 game was voided, so its deal does not count.');
  expect(await page.locator('.duel-lead').innerText()).toMatch(/^\+[\d.]+ Elo\s+for careful, over 7 pairs/);
  const lead = await page.locator('.big').textContent();
  const voided = page.locator('.league-match', { hasText: 'voided' });
  expect(await voided.getByRole('link').getAttribute('href')).toBe(`/games/${games[0].game}`);
  await expectSound(`/duels/${id}`);
  await page.goto('/duels');
  await shows(page, `${lead} for \u2068careful`);
});

test("a poker duel's lead is in chips, and one pair shows nobody to be better", async () => {
  const { duel: id } = await duel({ ...HOLDEM, pairs: 1 }, asBot('random'));
  const page = await visit(arena, `/duels/${id}`);
  await shows(page, /^A duel at .*hold.em/);
  expect(await page.getByText('is the better').count()).toBe(0);
  const lead = await page.locator('.big').textContent();
  expect(lead).toMatch(/ chips a game$/);
  expect(parseFloat(lead.replace('−', '-').replaceAll(',', ''))).toBeCloseTo(
    Math.abs((await parlor.leagueStandings(id)).leads[0].lead.mean),
    0,
  );
});

test('every duel is listed, a page at a time, and an unknown one is said to be missing', async () => {
  for (let made = 0; made < 25; made++)
    await parlor.createDuel({ name: 'first', model: 'm', opponent: 'bot', bot: 'random', pairs: 1 });
  const { duels } = await arena.get('/api/duels?limit=100');
  const page = await visit(arena, '/leagues');
  await page.getByRole('link', { name: 'All duels' }).click();
  const listed = async (count) => {
    await eventually(async () => expect(await page.locator('.tile').count()).toBe(count));
    return page.locator('.tile').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  };
  const first = await listed(24);
  await page.getByRole('link', { name: 'Older' }).click();
  expect([...first, ...(await listed(duels.length - 24))]).toEqual(
    duels.map(({ duel: id }) => `/duels/${id}`),
  );
  await page.goto('/duels/00000000000000000000');
  await page.getByRole('alert').waitFor();
});

test('a game whose player has stopped in the middle of it is not being played', async () => {
  const cup = await parlor.createLeague({ name: 'halted', games: ['chess'], deals: 1 });
  const player = await parlor.joinLeague(cup.league, { name: 'ann', model: 'm', code: cup.code });
  await cup.addBot({ bot: 'random' });
  await cup.start();
  const players = [{ token: player.token, model: 'm' }];
  await player.lease({ machine: 'only', count: 1, players, stopped: 'interrupted' });
  const page = await visit(arena, '/leagues');
  await page.getByRole('link', { name: /Held up.*halted/ }).click();
  await shows(page, 'Play is held up.');
  await shows(page, 'Not finished');
  expect(await page.locator('.live').count()).toBe(0);
});

test("a league's page says when the organiser's command has stopped, and why", async () => {
  const cup = await parlor.createLeague({ name: 'cup', games: ['chess'] });
  await cup.lease({ machine: 'first', count: 1, stopped: 'budget' });
  const page = await visit(arena, `/leagues/${cup.league}`);
  await shows(page, /The organiser's command has stopped: its budget is spent/);
  await expectSound(`/leagues/${cup.league}`);
  await cup.lease({ machine: 'second', count: 1 });
  await eventually(async () => expect(await page.getByText(/has stopped/).count()).toBe(0));
  await shows(page, /has stopped: it was killed/);
});
