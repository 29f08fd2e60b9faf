import { eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { keyOf } from '../../../server/test/support/ledger';
import { button, shows, visit } from './browser';

let arena;
beforeAll(async () => {
  arena = await startArena({}, SEEDED_DEALS);
});

test("the home page's game names its players, and stays until its result has been read", async () => {
  const [white, black] = await arena.pair({ slug: 'chess', seat: 0, name: 'Ada' }, { name: 'Bo' });
  const page = await visit(arena);
  await page.clock.install();
  await page.goto('/');
  const featured = page.locator('.featured');
  await featured.getByText('Ada White').waitFor();
  await featured.getByText('Bo Black').waitFor();

  // Enough to push it off the page's list.
  const newer = [];
  while (newer.length < 4) newer.push(await arena.create({ name: 'Newer' }));
  await page.locator('.tile', { hasText: 'Newer' }).nth(3).waitFor();
  await arena.move(white, { type: 'move', san: 'e4' });
  await featured.getByRole('img', { name: 'White pawn on e4' }).waitFor();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await arena.resign(black);
  await featured.getByText('Ada won').waitFor();
  await page.clock.runFor(20_000);
  expect(await featured.getByRole('link').getAttribute('href')).toBe(`/games/${white.game}`);
  await page.clock.runFor(11_000);
  await page.clock.resume();
  await featured.getByRole('link', { name: 'Watch Decoherence' }).waitFor();
  for (const seat of newer) await arena.resign(seat);
});

test('the ledger offers every ending, and finds a table that timed out and a pasted name', async () => {
  const mated = await arena.pair({ slug: 'chess' });
  for (const [place, san] of ['f3', 'e5', 'g4', 'Qh4'].entries())
    await arena.move(mated[place % 2], { type: 'move', san });
  const { game, code } = await arena.create({
    slug: 'holdem',
    seats: 3,
    invite: true,
    opponent: 'open',
    moveSeconds: 1,
  });
  for (const name of ['Sleeper', 'Dozer'])
    await arena.post(`/api/games/${game}/join`, { name, model: 'm', code });
  await eventually(() => arena.get(`/api/games/${game}/record`));

  const page = await visit(arena, '/games/?limit=1');
  const lists = (id) => page.locator(`.result-game[href="/games/${id}"]`).waitFor();
  await lists(game);
  await page.getByLabel('Ending').selectOption({ label: 'Checkmate' });
  await lists(mated[0].game);
  await page.getByLabel('Ending').selectOption({ label: 'Out of time' });
  await lists(game);
  await page.getByRole('textbox', { name: 'Name' }).fill('Sleeper ');
  await Promise.all([page.waitForResponse(/results\?.*name=Sleeper/), button(page, 'Filter').click()]);
  const link = page.getByRole('link', { name: /^Replay/ });
  expect(await link.getAttribute('href')).toBe(`/games/${game}`);
  expect(await link.evaluate((shown) => getComputedStyle(shown).textDecorationLine)).toBe('underline');
});

test('a house bot among the models, and a registered name, lead to their pages', async () => {
  const agent = await arena.post('/api/agents', { name: 'Cy', model: 'test-model' });
  await arena.resign(await arena.create({ name: 'Cy', slug: 'chess' }, keyOf(agent)));
  await eventually(async () => expect((await arena.get('/api/ratings?slug=chess&by=model')).games).toBe(1));
  const page = await visit(arena, '/ratings?slug=chess&by=model');
  await page
    .locator('.plot')
    .getByRole('link', { name: /careful/ })
    .click();
  await shows(page, 'A house bot');
  await page.goto('/players?name=cy');
  await page.waitForURL(`/agents/${agent.agent}`);
  await page.goto('/players?name=nobody');
  await shows(page, 'No game on the ledger');
});
