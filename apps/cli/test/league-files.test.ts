import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { embeddedStorage, startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn } from './support/contest';
import { mockModel } from './support/mock-model';

const GAME = join(__dirname, 'support/short-game.mjs');
const LEAGUE = 'league league.json --out out --port 0 --json'.split(' ');
let folder;
const write = (name, text) => writeFileSync(join(folder, name), text);
beforeEach(() => {
  folder = tempFolder();
  embeddedStorage(join(folder, 'out-private/arena'));
});

/** With what is packed in a replay unpacked. */
function publishedText(root) {
  const files = readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  const texts = files.map((name) => readFileSync(join(root, name), 'utf8')).join();
  return texts + texts.match(/H4sI[\w+/=]+/g).map((packed) => gunzipSync(Buffer.from(packed, 'base64')));
}

test('a full disk is no failure of a player, and the folder that is published holds no secret', async () => {
  const mock = await mockModel();
  write('bold.txt', 'Words of my own prompt.');
  const price = { input: 10_000, output: 0 };
  const players = [
    { name: 'm', player: 'model:m', baseUrl: mock.url, prompt: 'bold.txt', price },
    { name: 'dice', player: 'bot:random' },
  ];
  const games = ['my-game', { slug: 'waggleporch', moves: 60 }];
  write('league.json', JSON.stringify({ plugIns: [GAME], players, games, deals: 2, budget: 70 }));
  const env = { NODE_OPTIONS: `-r "${join(__dirname, 'support/full-disk.cjs')}"`, FULL_AT: 'attempts.jsonl' };
  const full = await parlorIn(folder, LEAGUE, { env });
  expect(full).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/\nThe disk is full, .*attempts.*command\.\n$/),
  });
  expect(full.stderr).not.toContain('cannot go on');

  expect(jsonOf(await parlorIn(folder, LEAGUE)).ending).toBe('budget');
  const { places, nonce } = JSON.parse(readFileSync(join(folder, 'out-private/league.json'), 'utf8'));
  const tokens = Object.values(places).flatMap(({ token, code }) => (code ? [token, code] : token));
  const text = publishedText(join(folder, 'out'));
  const secrets = [...tokens, nonce, new URL(mock.url).host, 'my own prompt', folder];
  expect([tokens.length, secrets.filter((secret) => text.includes(secret))]).toEqual([3, []]);
  // The bot has played the solo deals, and the model has not.
  const lines = readFileSync(join(folder, 'out/games.ndjson'), 'utf8').trim().split('\n').map(JSON.parse);
  const solo = lines.filter(({ slug }) => slug === 'waggleporch');
  expect(new Set(solo.map(({ sealed, secret, seed, deal }) => [sealed, secret, seed, deal].join()))).toEqual(
    new Set(['true,,,']),
  );

  const asked = mock.requests.length;
  rmSync(join(folder, 'out-private/arena'), { recursive: true });
  embeddedStorage(join(folder, 'out-private/arena'));
  expect(await parlorIn(folder, LEAGUE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('does not have the league'),
  });
  expect([mock.requests.length, publishedText(join(folder, 'out'))]).toEqual([asked, text]);
}, 300_000);

describe('a program whose files have changed', () => {
  const AGENT = `const brain = require('./brain.cjs'); let moves = 0;
    require('readline').createInterface(process.stdin).on('line', (line) => {
      if (moves++ > 0) brain();
      console.log(JSON.stringify({ move: JSON.parse(line).view.legal[0], usage: { cost: 1 } }));
    });`;
  const brain = (body) => write('brain.cjs', `module.exports = () => { ${body} };`);
  beforeEach(() => {
    write('agent.cjs', AGENT);
    brain('process.exit(7)');
  });

  test('is refused by its league, unless it has just failed', async () => {
    const players = [
      { name: 'mine', player: 'run:node agent.cjs' },
      { name: 'dice', player: 'bot:random' },
    ];
    write('league.json', JSON.stringify({ players, games: [{ slug: 'waggleporch', moves: 3 }], deals: 1 }));
    expect((await parlorIn(folder, LEAGUE)).code).toBe(3);
    brain('');
    const { ending, warnings } = jsonOf(await parlorIn(folder, LEAGUE));
    expect([ending, warnings]).toEqual(['complete', [expect.stringContaining('changed after a failure')]]);
    brain('// Stronger.\n');
    expect(await parlorIn(folder, LEAGUE)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/"mine" entered this league with another brain.cjs.*new name/),
    });
  }, 300_000);

  test('starts another duel, unless it has just failed, and the old files take up the old one', async () => {
    const { url } = await startArena();
    const flags = `--slug waggleporch --max-moves 9 --pairs 1 --budget 3 --url ${url}`.split(' ');
    const duel = async (body) => {
      brain(body);
      const { stderr } = await parlorIn(folder, ['duel', 'run:node agent.cjs', 'bot:random', ...flags]);
      return /duels\/(\w+)/.exec(stderr)[1];
    };
    const first = await duel('process.exit(7)');
    expect(await duel('')).toBe(first);
    expect(await duel('// Stronger.\n')).not.toBe(first);
    expect(await duel('')).toBe(first);
  }, 300_000);
});
