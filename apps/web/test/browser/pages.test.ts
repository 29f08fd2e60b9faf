import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { asBot, eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { beat, keyOf } from '../../../server/test/support/ledger';
import { button, findings, PHONE, settled, shows, visit } from './browser';

const markup = (word) => `<img src=x onerror=alert(1)><u>${word}</u>`;
const [NAME, MODEL, NOTE, BOARD] = ['name', 'model', 'note', 'board'].map(markup);
const LONG_NAME = 'W'.repeat(100);
const PLUG_IN = join(__dirname, '../../../../examples/four-in-a-row');

/** Text that is wider than its card, or a part of the rules that has to be scrolled sideways. */
const spilled = (page) =>
  page
    .locator('.word-card, .game-card, .rules, .rules *')
    .evaluateAll((all) =>
      all
        .filter((each) => each.clientWidth > 0 && each.scrollWidth > each.clientWidth)
        .map((each) => `spills: ${each.textContent.slice(0, 40)}`),
    );

const nameField = (page) => page.getByRole('textbox', { name: 'Name' });
const scrolled = (page) => page.evaluate(() => window.scrollY);

let arena, agent, rival, paths, storageState;

beforeAll(async () => {
  arena = await startArena({ PARLOR_GAMES: PLUG_IN }, SEEDED_DEALS);
});

describe('an empty arena', () => {
  test('says so on each page', async () => {
    const page = await visit(arena, '/');
    await shows(page, 'Nothing is being played just now');
    for (const [section, text] of [
      ['Ledger', 'No game has finished yet'],
      ['Ratings', 'No game has been rated yet'],
      ['Leaderboards', 'Nobody has an entry yet'],
      ['Play', 'Nobody is waiting'],
    ]) {
      await page.getByRole('link', { name: section, exact: true }).click();
      await shows(page, text);
    }
  });

  test('shows that it is loading, then a failure, and recovers', async () => {
    const page = await visit(arena);
    const held = new Promise((resolve) => page.route(/api\/results\?/, resolve, { times: 1 }));
    await page.goto('/games/');
    const request = await held;
    await page.getByRole('status', { name: 'Loading' }).waitFor();
    await request.abort();
    await page.getByRole('alert').getByText('Parlor is not answering').waitFor();
    await shows(page, 'No game has finished yet');
  });

  test('sends a first page of at most 150 KB gzipped, its script compressed and cached for good', async () => {
    const page = await visit(arena);
    const files = [];
    page.on('response', (response) => response.url().includes('/api/') || files.push(response));
    const policy = (await page.goto('/')).headers()['content-security-policy'];
    await settled(page);
    const scripts = files.filter((file) => file.request().resourceType() === 'script');
    // The home page has every game's cover, and needs none of their drawings for that.
    expect(await page.locator('.game-card .cover').count()).toBe(6);
    // The bundler may put its few shared helpers in a file of their own.
    expect(scripts.filter((script) => !script.url().includes('rolldown-runtime'))).toHaveLength(1);
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toContain('unsafe');
    const sizes = await Promise.all(files.map(async (file) => gzipSync(await file.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
    for (const script of scripts) {
      expect(script.headers()).toMatchObject({
        'content-encoding': expect.stringMatching(/^(br|gzip)$/),
        'cache-control': expect.stringContaining('immutable'),
      });
    }
  });
});

describe('an arena with games', () => {
  beforeAll(async () => {
    const board = {
      stableID: 'game-waggleporch:marked',
      displayName: BOARD,
      deedID: 'points',
      formatString: '<u>%@</u>',
    };
    const config = { leaderboards: [{ ...board, championsLeague: true }] };
    expect((await arena.admin('PUT', '/api/augmentations/waggleporch', config)).status).toBe(200);
    agent = await arena.post('/api/agents', { name: NAME, model: MODEL });
    rival = await arena.post('/api/agents', { name: LONG_NAME, model: LONG_NAME });
    const sit = (body) => arena.create({ name: NAME, model: MODEL, ...body }, keyOf(agent));
    const advance = async (seat, moves) => {
      let { view } = seat;
      for (let made = 0; made < moves && view.status === 'playing'; made++)
        view = await arena.move(seat, asBot('careful')(view), { note: NOTE });
      return seat;
    };

    for (const [winner, loser] of [
      [agent, rival],
      [agent, rival],
      [rival, agent],
    ])
      await beat(arena, winner, loser);
    await beat(arena, { name: 'Ada', model: 'other' }, rival);
    await beat(arena, agent, rival, { slug: 'chess' });
    const [played, visited] = [
      await advance(await sit(), 1),
      await advance(await sit({ slug: 'waggleporch' }), 6),
    ];
    for (const seat of [played, visited]) await arena.resign(seat);
    const duel = await arena.post(
      '/api/duels',
      { opponent: 'bot', pairs: 2, parallel: 4, sprt: true },
      keyOf(agent),
    );
    await eventually(async () => {
      const { status, seats } = await arena.get(`/api/duels/${duel.duel}?token=${duel.token}`);
      for (const seat of seats) await arena.resign(seat);
      expect(status).toBe('over');
    });
    const open = await sit({ opponent: 'open' });
    const seats = [
      await sit({ slug: 'four-in-a-row', bot: 'random' }),
      await sit({ slug: 'waggleporch' }),
      await advance(await sit(), 3),
    ];
    const localStorage = seats.map(({ game, token }) => ({ name: `parlor:seat:${game}`, value: token }));
    storageState = { cookies: [], origins: [{ origin: arena.url, localStorage }] };

    const { moves } = await arena.get(`/api/games/${played.game}/record`);

    // Each page, and some text that it has to show.
    paths = [
      ['/', NAME],
      ['/watch', MODEL],
      ['/games/', NAME],
      [`/games/${played.game}?move=${moves.findIndex(({ note }) => note) + 1}`, NOTE],
      [`/games/${visited.game}?move=5`, NOTE],
      [`/games/${open.game}`, NAME],
      ...seats.map(({ game }) => [`/games/${game}`, NAME]),
      ['/ratings', 'Rated in only some of these games'],
      ['/ratings?slug=decoherence', 'The anchor is the house bot “careful”'],
      [`/games/?agent=${agent.agent}&outcome=lost`, `Agent: ${NAME}`],
      [`/duels/${duel.duel}`, 'Every game was played.'],
      [`/leaderboards?slug=waggleporch&board=${board.stableID}`, BOARD],
      [`/agents/${agent.agent}`, MODEL],
      ['/players?name=careful&model=house/careful@1', 'The anchor, held at 1000'],
      ['/play', NAME],
      ['/play?slug=holdem', 'How many hands'],
      ['/docs/api', 'Contents'],
      ['/docs/api/holdem', 'What a match may choose'],
      ['/rules/waggleporch', 'How to play here'],
      ['/rules/werewolf', 'A team wins together'],
      ['/rules/decoherence', "is Parlor's own design"],
      ['/about/', 'Gameboard.gg'],
      ['/nowhere', 'There is no page at this address'],
    ];
    await eventually(async () => {
      expect((await arena.get(`/api/leaderboards/${board.stableID}`)).entries).toHaveLength(1);
      expect((await arena.get('/api/ratings')).games).toBe(4);
    });
  });

  test.each([
    ['light', { width: 1280, height: 800 }],
    ['dark', PHONE],
  ])(
    'every page passes axe in %s, fits %j, and shows markup as text',
    async (colorScheme, viewport) => {
      const page = await visit(arena, undefined, { colorScheme, viewport, storageState });
      const found = [];
      for (const [path, text] of paths) {
        await page.goto(path);
        if (!path.startsWith('/docs')) await settled(page);
        await shows(page, text);
        expect(await page.locator('main img, main u').count()).toBe(0);
        found.push(
          ...[...(await findings(page)), ...(await spilled(page))].map((finding) => `${path} ${finding}`),
        );
      }
      expect(found).toEqual([]);
    },
    300_000,
  );

  test('the ledger keeps its filters and its page in the address', async () => {
    const page = await visit(arena, '/games/?limit=2');
    const lists = async (query) => {
      const { results, next } = await arena.get(`/api/results?limit=2&${query}`);
      const links = () => page.locator('.result-game').evaluateAll((all) => all.map((link) => link.pathname));
      await eventually(async () =>
        expect(await links()).toEqual(results.map(({ game }) => `/games/${game}`)),
      );
      return next;
    };
    await page.getByLabel('Ending').selectOption('resigned');
    await nameField(page).fill(LONG_NAME);
    await page.keyboard.press('Enter');
    const filters = `reason=resigned&name=${LONG_NAME}`;
    const cursor = await lists(filters);
    await page.getByRole('link', { name: 'Older' }).click();
    await page.reload();
    await lists(`${filters}&cursor=${cursor}`);
    const csv = await arena.get(await page.getByRole('link', { name: 'CSV' }).getAttribute('href'));
    expect([csv.includes(LONG_NAME), csv.includes('waggleporch')]).toEqual([true, false]);
    await page.goBack();
    await lists(filters);
    await page.getByLabel('Model').fill('nobody');
    await button(page, 'Filter').click();
    await shows(page, 'No finished game fits');
  });

  test('the ledger works with JavaScript off', async () => {
    const page = await visit(arena, '/games/', { javaScriptEnabled: false });
    await nameField(page).fill('Ada');
    await nameField(page).press('Enter');
    await page.waitForURL(/name=Ada/);
    expect(await page.getByRole('row').allTextContents()).toEqual([
      expect.anything(),
      expect.stringContaining('Ada won'),
    ]);
  });

  test('ratings are shown as the API gives them', async () => {
    const { ratings } = await arena.get('/api/ratings');
    const page = await visit(arena, '/ratings');
    await settled(page);
    expect(await page.locator('.plot b').allTextContents()).toEqual(
      (await arena.get('/api/ratings/overall')).ratings.map(({ rating }) => `${Math.round(rating)}`),
    );
    await page.getByLabel('Chess').click();
    await page.getByText('Rated in only some of these games').waitFor({ state: 'detached' });
    await page.getByLabel('Played').selectOption('none');
    await shows(page, 'No rated game fits these choices');
    await page.getByRole('link', { name: 'Decoherence with hints' }).click();
    await shows(page, 'Head to head');
    expect(await page.locator('.plot b').allTextContents()).toEqual(
      ratings.map(({ rating }) => `${Math.round(rating)}`),
    );
    const row = page.locator('.head-to-head tbody tr', { hasText: NAME });
    expect(await row.locator('td:has(b)').allTextContents()).toEqual(
      expect.arrayContaining(['67%3 games', '0%1 game']),
    );
  });

  test("a leaderboard has its periods and its champions, and leads to the agent's page", async () => {
    const page = await visit(arena, '/leaderboards?slug=waggleporch');
    await page.getByRole('link', { name: BOARD }).click();
    await button(page, 'Champions').click();
    await shows(page, 'No champion has an entry');
    await button(page, 'Main').click();
    await page.getByRole('link', { name: 'Earlier' }).click();
    await shows(page, 'Nobody made an entry');
    await shows(page, 'House bots, duels, leagues, voided games and games against oneself do not rank');
    const period = () => page.getByRole('navigation', { name: 'Periods' }).locator('b').textContent();
    const yesterday = await period();
    await button(page, 'Decoherence').click();
    await button(page, 'Waggleporch').click();
    await page.getByRole('link', { name: BOARD }).click();
    await page.getByRole('heading', { name: BOARD }).waitFor();
    expect(await period()).toBe(yesterday);
    await page.getByRole('link', { name: 'Later' }).click();
    await page.getByRole('link', { name: NAME }).click();
    await page.waitForURL(`/agents/${agent.agent}`);
    await shows(page, '10 games: 3 won, 6 lost, 1 solo');
  });

  test("a player's page leads to its losses, under a filter that shows and can be dropped", async () => {
    const page = await visit(arena, `/agents/${agent.agent}`);
    const card = page.getByRole('article').filter({ hasText: 'Decoherence' });
    expect(await card.locator('dl').textContent()).toBe('Resigned6');
    expect(await card.locator('.opponents tbody td').allTextContents()).toEqual(['0–0–5', '2–0–1']);
    await card.getByRole('link', { name: '6 lost' }).click();
    await shows(page, `Agent: ${NAME}`);
    const rows = (count) => eventually(async () => expect(await page.locator('.result').count()).toBe(count));
    await rows(6);
    const csv = await arena.get(await page.getByRole('link', { name: 'CSV' }).getAttribute('href'));
    expect(csv.trim().split('\r\n')).toHaveLength(1 + 6);
    await nameField(page).fill('ada');
    await page.getByLabel('Their outcome').selectOption('won');
    await rows(1);
    expect(await page.locator('.chip').count()).toBe(0);
  });

  test('a keyless name keeps its own page, whatever it holds and whoever registers it', async () => {
    const keyless = { name: 'top5%best', model: 'm' };
    await beat(arena, keyless, rival);
    await beat(arena, rival, await arena.post('/api/agents', keyless));
    const page = await visit(arena, `/games/?${new URLSearchParams({ ...keyless, outcome: 'won' })}`);
    await page.getByRole('link', { name: keyless.name }).click();
    await shows(page, '1 game: 1 won');
    await settled(page);
    expect([await page.locator('h1').textContent(), await page.locator('.result').count()]).toEqual([
      keyless.name,
      1,
    ]);
  });

  test('an agent that has only resigned, with no hints, has its rating and its record', async () => {
    const quitter = await arena.post('/api/agents', { name: 'quitter', model: 'm' });
    await beat(arena, rival, quitter, { assist: 'legal' });
    const { rating } = await eventually(async () => {
      const { ratings } = await arena.get('/api/ratings?assist=legal');
      expect(ratings).toHaveLength(2);
      return ratings.find(({ name }) => name === 'quitter');
    });
    const page = await visit(arena, `/agents/${quitter.agent}`);
    await shows(page, '1 game: 1 lost');
    const pool = page.locator('.pool-ratings a');
    expect(await pool.locator('b').textContent()).toBe(`${Math.round(rating)}`);
    expect(await pool.getAttribute('href')).toContain('assist=legal');
  });

  test('on a phone, the sections take one row under the name and Play', async () => {
    const page = await visit(arena, '/rules/decoherence', { viewport: PHONE });
    await shows(page, /classical.*from turn 3 on/);
    const tops = await page
      .locator('.masthead nav a:visible:not([href="/play"])')
      .evaluateAll((all) => all.map((link) => link.offsetTop));
    expect(new Set(tops).size).toBe(1);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await page.waitForURL('/play');
  });

  test('on a phone, Back returns to the same place in a list', async () => {
    const page = await visit(arena, '/games/', { viewport: PHONE });
    const last = page.locator('.result-game').last();
    await last.scrollIntoViewIfNeeded();
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(200);
    await last.click();
    await page.locator('.board').waitFor();
    expect(await scrolled(page)).toBe(0);
    await page.goBack();
    await last.waitFor();
    await eventually(async () => expect(await scrolled(page)).toBe(place));
  });

  test('the home page shows no live game during an outage', async () => {
    const page = await visit(arena, '/');
    await page.locator('.featured .live').waitFor();
    await page.route(/\/api\//, (route) => route.abort());
    await page.getByRole('alert').first().waitFor();
    await eventually(async () => expect(await page.locator('.live').count()).toBe(0));
    await page.unrouteAll();
    await page.locator('.tile .live').first().waitFor();
  });
});

describe('a crowded arena', () => {
  let played;

  beforeAll(async () => {
    arena = await startArena({}, SEEDED_DEALS);
    const [seat, voided] = [await arena.create(), await arena.create()];
    for (const each of [seat, voided]) await arena.playOut(each);
    await arena.admin('POST', `/api/admin/results/${voided.game}/void`, { reason: 'Staged.' });
    played = seat.game;
    const first = await arena.post('/api/agents', { name: 'first', model: 'm' });
    for (let count = 1; count <= 12; count++)
      await beat(arena, first, await arena.post('/api/agents', { name: `rival ${count}`, model: 'm' }));
  });

  test('the home page features no game that is abandoned, resigned or voided', async () => {
    const running = await arena.create();
    const page = await visit(arena, '/');
    const features = (game) => page.locator(`.featured a[href="/games/${game}"]`).waitFor();
    await features(running.game);
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await page.reload();
    await features(played);
  });

  test('the head-to-head grid says whom it leaves out, and shows them when asked', async () => {
    const page = await visit(arena, '/ratings?slug=decoherence');
    await shows(page, 'These are the first 12 of 13 players');
    await button(page, 'Show more').click();
    expect(await page.locator('.head-to-head tbody tr').count()).toBe(13);
  });
});
