import { join } from 'node:path';
import { eventually } from '../../../server/test/support/api';
import { startArena } from '../../../server/test/support/arena';
import { button, findings, holding, PHONE, shows, sitDown, visit } from './browser';

const PLUG_IN = { PARLOR_GAMES: join(__dirname, '../../../../examples/four-in-a-row') };
const KEEPS_ASKING = 'This page keeps asking';
let arena;

beforeAll(async () => {
  arena = await startArena(PLUG_IN);
});

const seated = (seat, options?) => visit(arena, `/games/${seat.game}`, holding(arena, [seat], options));
const movesIn = async (seat) => (await arena.view(seat)).version - seat.view.version;

/** The server takes each such request, and the page hears nothing until the returned function is called. */
async function loseReplies(page, pattern) {
  await page.route(pattern, async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    return route.abort();
  });
  return () => page.unrouteAll({ behavior: 'ignoreErrors' });
}

test('a double tap makes one move, and giving up the day needs a yes', async () => {
  const seat = await arena.create({ slug: 'waggleporch' });
  const page = await seated(seat, { viewport: PHONE, hasTouch: true });
  const { x, y, width, height } = await page.locator('.room.in-garden').boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  // The taps carry their own times, so that a slow machine cannot part them.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (after) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        button: 'left',
        clickCount: 1,
        timestamp: start + after,
      });
  };
  const idle = () => page.locator('.choices[aria-busy="false"]').waitFor();
  await tap(0);
  await shows(page, 'Garden · here now');
  await idle();
  await tap(0.3);
  await idle();

  for (const verb of ['Bank the hearts', 'Start the next day']) {
    await page.getByRole('button', { name: verb }).press('Enter');
    await page
      .getByRole('dialog')
      .getByText(/You give up today’s \d+ requests/)
      .waitFor();
    expect(await findings(page)).toEqual([]);
    await button(page, 'No, go on').press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(await movesIn(seat)).toBe(1);

  await page.evaluate(() => window.scrollTo(0, 0));
  await tap(1);
  await eventually(async () => expect(await movesIn(seat)).toBe(2));
});

test('a move whose reply is lost is made once, and the page stops saying so', async () => {
  const seat = await arena.create({ slug: 'waggleporch' });
  const page = await seated(seat);
  const restore = await loseReplies(page, /\/moves\?/);
  await page.locator('.room.in-garden').click();
  await page.getByRole('alert').getByText(KEEPS_ASKING).waitFor();
  await page.locator('.room.in-washroom').click();
  await restore();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await shows(page, 'Garden · here now');
  expect(await movesIn(seat)).toBe(1);
});

test('a seat whose reply is lost is kept, even across a reload, and /play leads back to it', async () => {
  const host = await visit(arena, '/play');
  let restore = await loseReplies(host, /\/api\/games$/);
  await host.getByLabel('Opponent').selectOption({ label: 'Anyone with the link' });
  await host.getByLabel('Your name').fill('Ada');
  await button(host, 'Start the game').click();
  await shows(host, KEEPS_ASKING);
  await host.reload();
  await shows(host, KEEPS_ASKING);
  await restore();
  await shows(host, 'Invite someone');
  const { games } = await arena.get('/api/games?status=waiting');
  expect(games.map(({ game }) => `${arena.url}/games/${game}`)).toEqual([host.url()]);

  const guest = await visit(arena, host.url());
  restore = await loseReplies(guest, /\/join$/);
  await guest.getByLabel('Your name').fill('Bo');
  await button(guest, 'Join the game').click();
  await shows(guest, 'You see only what is public');
  await shows(guest, KEEPS_ASKING);
  await restore();
  await button(guest, 'Resign').waitFor();

  await guest.goto('/play');
  const own = guest.locator('.own-games a');
  expect(arena.url + (await own.getAttribute('href'))).toBe(host.url());
  expect(await findings(guest)).toEqual([]);
  await button(host, 'Resign').click();
  await button(host, 'Yes, resign').press('Enter');
  await own.waitFor({ state: 'detached' });
});

test('to cancel a game that someone has joined unseen is no loss', async () => {
  const seat = await arena.create({ opponent: 'open' });
  const page = await visit(arena, '', holding(arena, [seat]));
  await page.route(/\/events\?/, () => {});
  await page.goto(`/games/${seat.game}`);
  await button(page, 'Cancel the game').click();
  await arena.post(`/api/games/${seat.game}/join`, { name: 'Cy', model: 'test-model' });
  await button(page, 'Yes, cancel the game').press('Enter');
  await page.getByRole('alert').getByText('the game has begun').waitFor();
  await button(page, 'Resign').waitFor();
  expect((await arena.view(seat)).status).toBe('playing');
});

test('with seven seated tabs, each still moves and follows', async () => {
  const seats = await Promise.all(Array.from({ length: 7 }, () => arena.create({ slug: 'waggleporch' })));
  const context = (await visit(arena, '', holding(arena, seats))).context();
  const tabs = [];
  for (const { game } of seats) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(`/games/${game}`);
    await shows(tabs.at(-1), 'Your move');
  }
  await tabs[6].locator('.room.in-garden').click();
  await arena.move(seats[0], { type: 'scene', scene: 'garden' });
  for (const tab of [tabs[6], tabs[0]]) await shows(tab, 'Garden · here now');
});

test('no game is shown as live in an outage, nor as playable without its rules', async () => {
  const seat = await arena.create({ slug: 'four-in-a-row', bot: 'random' });
  const [player, watcher] = [await seated(seat), await visit(arena, '/watch')];
  await shows(player, 'Your move');
  await watcher.locator('.tile').first().waitFor();
  await arena.stop();
  await watcher.getByRole('alert').getByText('not answering').waitFor();
  expect(await watcher.locator('.tile').count()).toBe(0);

  await arena.start({ PARLOR_GAMES: '' });
  await shows(player, 'This game is paused');
  expect(await player.getByText('Your move').count()).toBe(0);
  await watcher.locator('.tile').first().waitFor();
});

test('a refusal is put in words for a person', async () => {
  await arena.restart({ PARLOR_GAMES_PER_HOUR: '1' });
  await arena.post('/api/agents', { name: 'Di', model: 'test-model' });
  const page = await visit(arena, '/play');
  const refusalOf = async (name) => {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Start the game').press('Enter');
    return page.getByRole('alert').locator('p').textContent();
  };
  expect(await refusalOf('Di')).toBe('That name is reserved. Choose another.');
  await page.reload();
  expect(await refusalOf('   ')).toBe('Enter a name that is more than spaces.');
  await sitDown(page, 'Ed');
  await page.goto('/play');
  expect(await refusalOf('Ed')).toMatch(/limit of 1 new game an hour\. Try again in \d+ minutes\.$/);
});
