import { join } from 'node:path';
import { decoherence } from '@parlor/decoherence';
import { playthrough } from '@parlor/game-kit';
import { digestOnce } from '../../../server/test/support/analysis';
import { asBot, eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { button, findings, handOn, inView, PHONE, shows, sitDown, visit } from './browser';

const NOTE = 'a-private-thought';
let arena;

beforeAll(async () => {
  arena = await startArena({ PARLOR_GAMES: join(__dirname, '../../../../examples/fair-share') });
});

/** Makes one move for whichever of two agents is to move, and returns the spectator's view. */
async function step(seats, choose = asBot('careful'), server = arena) {
  const spectate = () => server.get(`/api/games/${seats[0].game}`);
  const seat = seats[(await spectate()).toMove];
  await server.move(seat, choose(await server.view(seat)), { note: NOTE });
  return spectate();
}

const named = (line, { players }) => line.replace(/\bseat ([01])\b/gi, (_, seat) => players[seat].name);
const logs = (page, view) =>
  eventually(async () =>
    expect(await page.locator('.log li').allTextContents()).toEqual(
      view.log.map((line) => named(line, view)).reverse(),
    ),
  );

describe('a spectator', () => {
  test('watches a game to its end, and is sent none of its secrets before that', async () => {
    const seats = await arena.pair();
    const { game } = seats[0];
    const page = await visit(arena);
    const bodies = [];
    const events = [];
    page.on('response', (response) => {
      if (!response.url().includes('/events')) bodies.push(response.text().catch(() => ''));
    });
    const network = await page.context().newCDPSession(page);
    await network.send('Network.enable');
    network.on('Network.eventSourceMessageReceived', ({ data }) => events.push(data));
    await page.goto('/watch');
    await page.locator(`a[href="/games/${game}"]`).click();
    await shows(page, 'Live');

    const hidden = ({ sides }) => sides.flatMap(({ board }) => board).filter(({ face }) => face === 'hidden');
    // A noun that stays hidden is the secret to look for, so play one as soon as it can be done.
    const hiding = (view) =>
      view.legal.find(({ hint }) => / a hidden .* of size/.test(hint)) ?? asBot('careful')(view);
    let view;
    let before;
    do {
      before = { bodies: bodies.length, events: events.length };
      view = await step(seats, hiding);
      if (view.status !== 'playing') break;
      await logs(page, view);
      expect(await page.locator('.board .orb.hidden').allTextContents()).toEqual(hidden(view).map(() => '?'));
    } while (view.version < 30);
    const received = [
      ...(await Promise.all(bodies.slice(0, before.bodies))),
      ...events.slice(0, before.events),
    ];

    if (view.status === 'playing') await arena.resign(seats[0]);
    await page.getByRole('status').getByText('won').waitFor();
    await page.getByRole('slider').waitFor();

    const { secret, seed } = await arena.get(`/api/games/${game}/record`);
    for (const text of [secret, seed, NOTE, ...seats.map(({ token }) => token)])
      expect(received.filter((body) => body.includes(text))).toEqual([]);
    const views = received.filter((body) => body.includes('"sides":')).map((body) => JSON.parse(body));
    expect(views.length).toBeGreaterThan(1);
    for (const each of views) {
      expect(each).toMatchObject({ hand: [], legal: [], seat: null });
      expect(hidden(each).filter(({ noun, size }) => noun !== null || size !== null)).toEqual([]);
    }
  });

  test('sees a line between two linked pieces', async () => {
    const ends = ({ sides }) =>
      sides.flatMap(({ board }) => board).filter(({ linkedTo }) => linkedTo !== null);
    // Not every deal leads to a link.
    const view = await eventually(async () => {
      const seat = await arena.create();
      let { view } = seat;
      while (view.status === 'playing' && ends(view).length === 0)
        view = await arena.move(seat, asBot('careful')(view));
      expect([view.status, ends(view).length]).toEqual(['playing', 2]);
      return view;
    });
    const page = await visit(arena, `/games/${view.game}`);
    await page.locator('.links path').waitFor({ state: 'attached' });
    const line = await page.locator('.links path').boundingBox();
    for (const { id } of ends(view)) {
      const { x, width } = await page.locator(`[data-piece="${id}"]`).boundingBox();
      const misses = [line.x, line.x + line.width].map((edge) => Math.abs(edge - x - width / 2));
      expect(Math.min(...misses)).toBeLessThan(width / 2);
    }
  });

  test('catches up by itself after the server restarts', async () => {
    const seats = await arena.pair();
    const page = await visit(arena, `/games/${seats[0].game}`);
    await logs(page, await step(seats));
    await arena.stop();
    await shows(page, 'Reconnecting');
    await arena.start();
    await logs(page, await step(seats));
    await shows(page, 'Live');
    await logs(page, await step(seats));
  });

  test("sees only the score of a game on the day's seed", async () => {
    const daily = await arena.create({ slug: 'waggleporch', daily: true });
    const page = await visit(arena, `/games/${daily.game}`);
    await shows(page, 'hidden until that day ends');
    await arena.resign(daily);
    await shows(page, 'The replay is not open yet');
    expect(await page.locator('.board').count()).toBe(0);
    await arena.admin('POST', `/api/admin/results/${daily.game}/void`, { reason: 'staged' });
    await page.getByRole('note').getByText('staged').waitFor();
  });

  test('is given a sealed replay once its deal can no longer be played', async () => {
    const body = { name: 'A', model: 'test-model', opponent: 'bot', pairs: 1 };
    const { duel, token, view } = await arena.post('/api/duels', body);
    await arena.resign(view.seats[0]);
    const page = await visit(arena, `/games/${view.seats[0].game}`);
    await shows(page, 'The replay is not open yet');
    const withheld = page.getByText('critique is sealed').first();
    await withheld.waitFor();
    await arena.resign((await arena.get(`/api/duels/${duel}?token=${token}`)).seats[0]);
    await page.getByRole('slider').waitFor();
    await withheld.waitFor({ state: 'detached' });
  });
});

describe('a replay', () => {
  test('goes to any move by link, key and scrubber, through any eyes', async () => {
    const seats = await arena.pair();
    const { game } = seats[0];
    // No game can end within three moves.
    for (let made = 0; made < 3; made++) await step(seats);
    await arena.resign(seats[0]);
    const { seed, moves, result } = await arena.get(`/api/games/${game}/record`);
    const { start, steps } = playthrough(decoherence, seed, moves, result);
    const states = [start, ...Array.from(steps, ({ after }) => after)];
    const page = await visit(arena, `/games/${game}?move=2&view=1`);
    const isAt = (move, open) =>
      eventually(async () => {
        expect(await page.locator('.transport-count').textContent()).toBe(`${move} / 3`);
        for (const seat of [0, 1])
          expect(await handOn(page, seat)).toEqual(
            open.includes(seat) ? states[move].sides[seat].hand.toSorted() : [],
          );
      });

    await isAt(2, [1]);
    expect(await page.locator('.note blockquote').textContent()).toBe(NOTE);
    await page.keyboard.press('ArrowLeft');
    await isAt(1, [1]);
    await button(page, 'Everything').click();
    await page.getByRole('slider').fill('0');
    await isAt(0, [0, 1]);
    await page.keyboard.press('ArrowRight');
    await button(page, 'Spectator').click();
    await isAt(1, []);
    await page.waitForURL(/\?move=1&view=spectator$/);
    await page.reload();
    await isAt(1, []);
    await button(page, 'Play').click();
    await isAt(3, []);
  });

  test('draws the analysis, and leads to each costly move', async () => {
    // Passing on turn 2 throws the game away, but only on some deals.
    const dealt = await startArena({}, SEEDED_DEALS);
    const seats = await dealt.pair();
    const { game } = seats[0];
    while ((await step(seats, ({ legal }) => legal.at(-1), dealt)).status === 'playing');
    const { players, analysis } = await digestOnce(dealt, game, 'ready');
    const costly = players.flatMap(({ costliest }) => costliest);
    expect(costly).not.toEqual([]);
    const page = await visit(dealt, `/games/${game}?move=0`);
    await page.locator('.curve[aria-busy="false"]').waitFor();
    const marks = await page
      .locator('.curve circle')
      .evaluateAll((all) =>
        all.map((mark) => [Number(/cost (\d+)/.exec(mark.textContent)[1]), mark.r.baseVal.value]),
      );
    expect(marks.length).toBe(costly.length);
    expect(await page.locator('.curve-mistake, .curve-note').count()).toBe(
      analysis.marks.length - costly.length,
    );
    for (const [cost, radius] of marks)
      expect(marks.filter(([other, size]) => other > cost && size <= radius)).toEqual([]);
    expect(await page.locator('.curve-half').allTextContents()).toEqual(
      players.map(({ name }) => expect.stringContaining(`${name} ahead`)),
    );
    expect(await page.locator('.review').first().textContent()).toContain(players[0].critique);
    for (const { move, betterHint } of costly) {
      await page.getByRole('button', { name: `Move ${move}:` }).click();
      expect(await page.locator('.better').textContent()).toContain(betterHint);
      expect(await page.locator('.better ~ .note').count()).toBe(1);
    }
  });

  test('gives a long note room, and on a phone keeps it with the buttons', async () => {
    const seats = await arena.pair();
    const note = 'A chain left open leaks, so I close it. '.repeat(50);
    for (let made = 0; made < 3; made++) {
      const seat = seats[(await arena.view(seats[0])).toMove];
      await arena.move(seat, asBot('careful')(await arena.view(seat)), { note });
    }
    await arena.resign(seats[0]);
    const page = await visit(arena, `/games/${seats[0].game}?move=1`, {
      viewport: { width: 1280, height: 1000 },
    });
    const quote = page.locator('.note blockquote');
    const isCut = () => quote.evaluate((box) => box.scrollHeight > box.clientHeight);
    expect(await isCut()).toBe(false);
    expect((await quote.boundingBox()).height).toBeLessThan(1000);

    await page.setViewportSize(PHONE);
    await page.locator('.commentary').evaluate((card) => card.scrollIntoView());
    const next = button(page, 'Next move');
    expect([await isCut(), await inView(quote), await inView(next)]).toEqual([true, true, true]);
    await button(page, 'Read it all').click();
    expect(await isCut()).toBe(false);
    await page.mouse.wheel(0, 600);
    const title = page.locator('.commentary h2');
    await eventually(async () => expect([await inView(title), await inView(next)]).toEqual([false, true]));
    await page.keyboard.press('ArrowRight');
    await eventually(async () => expect(await inView(title)).toBe(true));
    expect(await findings(page)).toEqual([]);

    const { players } = await arena.get(`/api/games/${seats[0].game}/record`);
    const times = await page.locator('.facts div:has-text("time") dd').allTextContents();
    expect(times.map(parseFloat)).toEqual(players.map(({ thinkingMs }) => Math.floor(thinkingMs / 100) / 10));
  });

  test('of a voided result says so, and why', async () => {
    const seat = await arena.create();
    await arena.resign(seat);
    const page = await visit(arena, `/games/${seat.game}`);
    await shows(page, 'Record, to check it');
    expect(await page.getByRole('note').count()).toBe(0);
    await arena.admin('POST', `/api/admin/results/${seat.game}/void`, { reason: '<u>staged</u>' });
    await page.reload();
    expect(await page.getByRole('note').textContent()).toMatch(/voided.*<u>staged<\/u>$/);
  });

  test('of a game with no drawing shows once what every seat sees', async () => {
    const seat = await arena.create({ slug: 'fair-share', seats: 2, bot: 'random' });
    await arena.move(seat, seat.view.legal[0]);
    await arena.resign(seat);
    const page = await visit(arena, `/games/${seat.game}?move=1`);
    await page.getByRole('slider').waitFor();
    await shows(page, 'All lost');
    const labels = await page.locator('.generic-fields dt').allTextContents();
    expect(labels).toEqual(['Bills', 'Coins', 'Paid', 'Chosen', 'Chosen']);
  });

  test('of a long visit crosses from one page of frames to the next', async () => {
    const seat = await arena.create({ slug: 'waggleporch' });
    for (let day = 1; day <= 201; day++) await arena.move(seat, { type: 'next-day' });
    await arena.resign(seat);
    const page = await visit(arena, `/games/${seat.game}?move=9999`);
    await shows(page, '202 / 202');
    await page.getByRole('slider').fill('199');
    await page.locator('.porch-bar').getByText('Day 200').waitFor();
    await button(page, 'Next move').click();
    await page.locator('.porch-bar').getByText('Day 201').waitFor();
    expect(await page.locator('.move-list li').count()).toBe(203);
    await page.locator('.move-list button').nth(3).click();
    await page.keyboard.press('ArrowRight');
    await page.locator('.porch-bar').getByText('Day 5').waitFor();
    expect(await page.locator(':focus .move-number').textContent()).toBe('4');
  });
});

describe('a player', () => {
  /** Plays as the careful bot would, by clicking, and returns the last view. */
  async function playOut(page, seat, click) {
    const choose = asBot('careful');
    let view = await arena.view(seat);
    while (view.status === 'playing') {
      const hints = view.legal.map(({ hint }) => hint);
      await eventually(async () =>
        expect(await page.locator('.moves[aria-busy="false"] span').allTextContents()).toEqual(hints),
      );
      const wanted = Object.entries(choose(view));
      const place = view.legal.findIndex((move) => wanted.every(([key, value]) => move[key] === value));
      const [reply] = await Promise.all([
        page.waitForResponse(/\/moves\?/),
        click(view.legal[place], place, view),
      ]);
      view = await reply.json();
    }
    return view;
  }
  const listed = (page, place) => page.locator('.moves button').nth(place);

  test('plays Decoherence against a bot to its end, keeping the seat across a reload', async () => {
    const page = await visit(arena, '/play');
    await page.getByLabel('Opponent').selectOption('random');
    const seat = await sitDown(page, 'Ada');
    await page.reload();
    await shows(page, 'Your move');
    const opening = await arena.view(seat);
    expect(await handOn(page, opening.seat)).toEqual(opening.hand.toSorted());

    const { result } = await playOut(page, seat, async ({ type, word }, place) => {
      if (type !== 'verb') return listed(page, place).press('Enter');
      // Picking a card brings up its move, which Enter then plays.
      await button(page, word).first().press('Enter');
      await page.keyboard.press('Enter');
    });
    await shows(page, result.winner === opening.seat ? 'You won' : 'random won');
    const { results } = await arena.get('/api/results?name=Ada&model=human');
    expect(results.map(({ game }) => game)).toEqual([seat.game]);
  });

  test('plays a perfect day of Waggleporch on a phone, and banks it', async () => {
    const page = await visit(arena, '/play?slug=waggleporch', { viewport: PHONE });
    const seat = await sitDown(page, 'Bo');
    const dirt = new Set();
    await playOut(page, seat, async ({ type, petId, scene }, _place, view) => {
      const drawn = await page
        .locator('.mess, .leaves, .litter')
        .evaluateAll((all) => all.map((each) => each.classList[0]));
      const [biscuit, miso] = view.pets;
      const due = [miso.litterUsed && 'litter', view.poolHasLeaves && 'leaves', biscuit.mess && 'mess'];
      expect(drawn).toEqual(due.filter(Boolean));
      drawn.forEach((each) => dirt.add(each));
      if (type !== 'next-day')
        return page
          .locator(type === 'scene' ? `.room.in-${scene}` : `.pet:has-text("${petId}")`)
          .press('Enter');
      await page.getByRole('button', { name: 'Bank the hearts' }).click();
      return button(page, 'Yes, bank the hearts').press('Enter');
    });
    await shows(page, 'Final score 365');
    expect(await inView(page.locator('.standing'))).toBe(true);
    await shows(page, 'The visit is over');
    expect(dirt.size).toBe(3);
  });

  test('shares a link that holds no token, and a guest joins by it', async () => {
    const host = await visit(arena, '/play');
    await host.getByLabel('Opponent').selectOption({ label: 'Anyone with the link' });
    const { game, token } = await sitDown(host, 'Cy');
    const link = await host.locator('.copy-line code').first().textContent();
    expect([link, host.url()]).toEqual(Array(2).fill(`${arena.url}/games/${game}`));
    expect(await host.content()).not.toContain(token);

    const guest = await visit(arena, link);
    await guest.getByLabel('Your name').fill('careful');
    await button(guest, 'Join the game').click();
    await guest.getByRole('alert').getByText('That name is reserved').waitFor();
    const seats = [{ game, token }, await sitDown(guest, 'Di', 'Join the game')];
    for (const [place, page] of [host, guest].entries()) {
      const { seat, hand } = await arena.view(seats[place]);
      await eventually(async () => expect(await handOn(page, seat)).toEqual(hand.toSorted()));
      expect(await handOn(page, 1 - seat)).toEqual([]);
    }
    await button(guest, 'Resign').click();
    await button(guest, 'Yes, resign').press('Enter');
    await shows(host, 'You won');
  });

  test('whose token is no longer good can still watch', async () => {
    const { game } = await arena.create();
    const localStorage = [{ name: `parlor:seat:${game}`, value: 'stale' }];
    const storageState = { cookies: [], origins: [{ origin: arena.url, localStorage }] };
    await shows(await visit(arena, `/games/${game}`, { storageState }), 'You see only what is public');
  });
});
