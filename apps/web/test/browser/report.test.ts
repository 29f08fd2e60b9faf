// A real league's report, copied away from its folder and opened from disk.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { ELO, formatFor, inElo, judged } from '@parlor/ratings';
import { jsonOf, parlorIn } from '../../../cli/test/support/contest';
import { firstMove, mockModel, saying } from '../../../cli/test/support/mock-model';
import { startArena, tempFolder } from '../../../server/test/support/arena';
import { parseLines } from '../../../server/test/support/ledger';
import { button, findings, PHONE, settled, shows, visit } from './browser';
import { openInFirefox } from './firefox';

const MARKUP = '<img src=x onerror=alert(1)></script>';
const MODEL = `5%be ${MARKUP}`;
const [KEY, OTHER_TOKEN] = ['a-secret-key', 'the-token-of-some-tool'];
const LONG = `The start of a long thought. ${'And so on. '.repeat(1600)}`;
const SLUGS = ['decoherence', 'chess', 'holdem', 'werewolf', 'waggleporch'];

let folder, out, shared, mock, stopped, whole;

const dataIn = (file) => {
  const currentScript = { data: undefined };
  runInNewContext(readFileSync(file, 'utf8'), { document: { currentScript } });
  return JSON.parse(JSON.stringify(currentScript.data));
};
const unpacked = (packed) => JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());

/** All that a reader could get out of a report. */
function contentsOf(root) {
  const index = dataIn(join(root, 'report/league.js'));
  const replays = readdirSync(join(root, 'report/games')).map((name) => {
    const file = join(root, 'report/games', name);
    const { play, pages } = dataIn(file);
    return { name, writtenAt: statSync(file).mtimeMs, ...unpacked(play), pages: pages.map(unpacked) };
  });
  return { index, replays, page: readFileSync(join(root, 'index.html'), 'utf8') };
}

async function runLeague(budget) {
  const players = [
    { name: MODEL, player: 'model:m', baseUrl: mock.url, keyEnv: 'KEY', price: { input: 10, output: 0 } },
    { name: 'stumbler', player: `run:"${process.execPath}" "${join(__dirname, 'stumbler.mjs')}"` },
    { name: 'steady', player: 'bot:careful' },
    { name: 'dice', player: 'bot:random' },
  ].map((player, side) => ({
    ...player,
    games: [['holdem'], ['werewolf', 'waggleporch'], SLUGS, SLUGS][side],
  }));
  const games = [
    { slug: 'holdem', options: { hands: 1 }, deals: 9 },
    { slug: 'werewolf', seats: 5 },
    { slug: 'waggleporch', moves: 3 },
    'decoherence',
    'chess',
  ];
  const file = { name: `cup ${MARKUP}`, players, games, deals: 1, seed: 'report', budget };
  writeFileSync(join(folder, 'league.json'), JSON.stringify(file));
  const args = ['league', 'league.json', '--out', 'out', '--port', '0', '--json'];
  const json = jsonOf(await parlorIn(folder, args, { env: { KEY, SOME_TOOL_TOKEN: OTHER_TOKEN } }));
  return { json, records: parseLines(readFileSync(join(out, 'games.ndjson'), 'utf8')), ...contentsOf(out) };
}

async function open(page = '', options = {}, root = shared) {
  const url = pathToFileURL(root).href;
  const opened = await visit({ url }, `${url}/index.html#${page}`, { offline: true, ...options });
  await settled(opened);
  return opened;
}

beforeAll(async () => {
  [folder, shared] = [tempFolder(), tempFolder()];
  out = join(folder, 'out');
  const careless = () => `No move. ${MARKUP} ${KEY} ${OTHER_TOKEN} ${folder}/a.txt ${mock.url}/models`;
  const moving = (words) => saying((request) => `${words()}\n{"move": ${firstMove(request)}}`);
  mock = await mockModel([], (request, response) => {
    const isRetry = request.messages.length > 2;
    const reply = isRetry ? moving(() => LONG + careless()) : saying(careless);
    reply(request, response);
  });
  stopped = await runLeague(0.01);
  cpSync(out, join(folder, 'stopped'), { recursive: true });
  whole = await runLeague(100);
  for (const name of ['index.html', 'report'])
    cpSync(join(out, name), join(shared, name), { recursive: true });
}, 300_000);

test('it holds no key, token, path, address or secret of a match', () => {
  for (const { index, replays, page, records } of [stopped, whole]) {
    const text = JSON.stringify([index, replays, page]);
    const secrets = records.flatMap(({ secret }) => secret ?? []);
    const hidden = [
      KEY,
      OTHER_TOKEN,
      folder,
      __dirname,
      process.execPath,
      '127.0.0.1',
      '"token"',
      ...secrets,
    ];
    expect(hidden.filter((each) => text.includes(each))).toEqual([]);
  }
  expect(JSON.stringify(whole.replays)).toContain('[key] [withheld] [withheld]');
});

test('a sealed game has no file until its deal is played out, and no file is written twice', async () => {
  expect([stopped.json.ending, whole.json.ending]).toEqual(['budget', 'complete']);
  const sealed = stopped.index.matches.filter(({ sealed, result }) => sealed && result);
  expect(sealed.length).toBeGreaterThan(0);
  const gamesOf = ({ replays }) => replays.map(({ row }) => row.game).sort();
  expect(gamesOf(stopped)).toEqual(
    stopped.records.flatMap(({ game, sealed: isSealed }) => (isSealed ? [] : game)).sort(),
  );
  expect(gamesOf(whole)).toEqual(whole.records.map(({ game }) => game).sort());
  const stamps = ({ replays }) => replays.map(({ name, writtenAt }) => `${name} ${writtenAt}`);
  expect(stamps(whole)).toEqual(expect.arrayContaining(stamps(stopped)));

  const page = await open(`/games/${sealed[0].game}`, {}, join(folder, 'stopped'));
  await shows(page, 'This replay is sealed');
  await page.getByRole('link', { name: 'Results' }).click();
  await shows(page, 'It stopped at its budget.');
});

test('each refused attempt is beside the move that it was for, in sealed steps too', () => {
  const stumbled = whole.replays.filter(({ row }) => row.players.some(({ name }) => name === 'stumbler'));
  expect(new Set(stumbled.map(({ row }) => row.slug))).toEqual(new Set(['werewolf', 'waggleporch']));
  for (const { moves, refused } of stumbled) {
    const wanted = moves.flatMap(({ note }, place) => (note?.startsWith('seat') ? [[place + 1, note]] : []));
    const found = refused.map(({ move, reply }) => [move, JSON.parse(reply).note]);
    expect(found.sort(([a], [b]) => a - b)).toEqual(wanted);
  }
  expect(stumbled.flatMap(({ refused }) => refused).length).toBeGreaterThan(20);
});

test('the results are those of --json, and names stay text', async () => {
  const page = await open();
  expect(await page.locator('h1').textContent()).toBe(`cup ${MARKUP}`);
  const rowsOf = (name) =>
    page
      .getByRole('table', { name, exact: true })
      .locator('tbody tr')
      .evaluateAll((rows) =>
        rows.map((row) => ['th bdi', '.number b'].map((it) => row.querySelector(it).textContent)),
      );
  expect(await rowsOf('Ranking')).toEqual(
    whole.json.standings.map((row) => [row.name, formatFor(inElo(judged(row)), ELO)(judged(row).rating)]),
  );
  const chess = whole.json.games.find(({ slug }) => slug === 'chess');
  expect(await rowsOf('Chess')).toEqual(
    chess.standings.map((row) => [row.name, formatFor(row, chess.unit)(row.mean)]),
  );
  expect(await page.getByRole('columnheader', { name: 'As played' }).count()).toBe(3);

  const costs = page.getByRole('list', { name: 'Strength against cost' }).getByRole('listitem');
  expect((await costs.allTextContents()).filter((text) => /\$.* a game/.test(text))).toEqual([
    expect.stringContaining(MODEL),
  ]);
  const bad = whole.json.conduct.find(({ name }) => name === MODEL).badAnswers;
  // Over a half, if the budget came between a bad answer and its retry.
  const { invalidRate } = whole.json.standings.find(({ name }) => name === MODEL);
  expect(invalidRate).toBeGreaterThanOrEqual(0.5);
  expect(
    await page
      .getByRole('table', { name: /^Bad answers/ })
      .getByRole('row', { name: MODEL })
      .textContent(),
  ).toContain(`${bad} (${Math.round(1000 * invalidRate) / 10}%)`);
  await button(page.getByRole('group', { name: 'Game', exact: true }), 'Chess').click();
  expect(await page.locator('.head-to-head tbody th').allTextContents()).toEqual(
    chess.standings.map(({ name }) => name),
  );
  expect(await page.locator('main img').count()).toBe(0);
});

test("a player's link leads to its games, and a game to its whole reasoning and refused attempts", async () => {
  const page = await open();
  await page.getByRole('link', { name: MODEL }).click();
  await shows(page, /^36 games$/);
  await page.getByLabel('Its result').selectOption('lost');
  const lost = whole.records.filter(({ players, result }) =>
    players.some(({ name, seat }) => name === MODEL && result.payoffs[seat] < 0),
  );
  await shows(page, new RegExp(`^${lost.length} games$`));
  await page.locator('.league-match', { hasText: 'bad answer' }).first().getByRole('link').click();
  await page
    .getByRole('button', { name: /^Go to move/ })
    .first()
    .click();
  const move = page.getByRole('region', { name: 'This move' });
  await move.getByText('did not end with a move').click();
  expect(await move.locator('.refused blockquote').innerText()).toContain(`No move. ${MARKUP}`);
  expect(await move.locator('.note > blockquote').textContent()).toContain(LONG);
  expect(await page.locator('main img').count()).toBe(0);

  await page.waitForURL(/move=/);
  await page.reload();
  await shows(page, '1 refused attempt before it');
  await page.goBack();
  expect(await page.getByLabel('Its result').inputValue()).toBe('lost');
});

test('a replay of each game shows what the arena shows, through any eyes', async () => {
  const arena = await startArena({ PARLOR_DATA_DIR: join(`${out}-private`, 'arena') });
  const [report, site] = [await open(), await visit(arena)];
  for (const slug of SLUGS) {
    const own = whole.records.filter((record) => record.slug === slug);
    const { game, moves, players } = own.sort((a, b) => b.moves.length - a.moves.length)[0];
    for (const view of players.length > 1 ? ['1', 'spectator'] : ['all']) {
      const path = `/games/${game}?move=${moves.length - 1}&view=${view}`;
      await Promise.all([
        site.goto(path),
        report.goto('about:blank').then(() => report.goto(`${pathToFileURL(shared)}/index.html#${path}`)),
      ]);
      const seen = await Promise.all(
        [site, report].map(async (page) => {
          await page.locator('.board:not(:has(.skeleton))').waitFor();
          const parts = await page
            .locator('.replay .board, .commentary .log')
            .evaluateAll((all) => all.map((it) => it.innerHTML));
          return parts.join();
        }),
      );
      expect(seen[1]).toBe(seen[0]);
    }
  }
});

test.each([
  ['desktop', {}],
  ['a dark phone', { viewport: PHONE, colorScheme: 'dark' }],
])('axe finds nothing on %s, and every link stays within the report', async (_, options) => {
  const stumbled = whole.replays.find(({ row, refused }) => row.slug === 'holdem' && refused.length > 0);
  for (const path of ['/', '/games', `/games/${stumbled.row.game}?move=${stumbled.refused[0].move}`]) {
    const page = await open(path, options);
    expect(await findings(page)).toEqual([]);
    const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(links.filter((href) => !/^#\/($|games|players\?)/.test(href))).toEqual([]);
  }
});

test('Firefox opens it from disk: its ranking, its styles, its games and a replay', async () => {
  const { page, faults } = await openInFirefox(`${pathToFileURL(shared)}/index.html`);
  const ranked = '[aria-label="Ranking"] tbody th a';
  await page.waitForSelector(ranked);
  const names = await page.$$eval(ranked, (links) => links.map((link) => link.textContent));
  expect(names).toEqual(whole.json.standings.map(({ name }) => name));
  expect(await page.$eval('.masthead', (it) => getComputedStyle(it).display)).toBe('flex');
  await page.locator(`${ranked}[title^="5%be"]`).click();
  await page.locator('.league-match:has(.danger) a').click();
  await page.locator('button::-p-text(Go to move)').click();
  await page.waitForSelector('.board:not(:has(.skeleton))');
  await page.waitForSelector('::-p-text(refused attempt before it)');
  expect(faults).toEqual([]);
  await page.browser().close();
}, 180_000);

test('a replay whose file was not copied says so', async () => {
  const { game, file } = stopped.index.matches.find((match) => match.file);
  rmSync(join(folder, 'stopped', file));
  await shows(await open(`/games/${game}`, {}, join(folder, 'stopped')), 'Copy the whole folder');
});
