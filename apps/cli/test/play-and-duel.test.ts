import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { proxy } from '../../../libs/client/test/support/http';
import { eventually } from '../../server/test/support/api';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn, program } from './support/contest';
import { failing, firstMove, mockModel, playing, saying, TOKENS } from './support/mock-model';

const PLUG_IN = join(__dirname, 'support/short-game.mjs');
const SHORT_GAME = ['--slug', 'my-game'];

let server, folder;
const parlor = (args, options?) => parlorIn(folder, [...args, '--url', server.url], options);
const record = (game) => server.get(`/api/games/${game}/record`);
const notesOf = ({ moves, players }, name) =>
  moves.filter(({ seat }) => players[seat].name === name).map(({ note }) => note);

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: PLUG_IN });
});
beforeEach(() => {
  folder = tempFolder();
});

test('a model is shown each refusal, and resigns with no move made for it', async () => {
  const cutOff = saying((request) => `Maybe {"move": ${firstMove(request)}} or`, { finish_reason: 'length' });
  const mock = await mockModel(
    [failing(429), saying('{"move": {"type": "cheat"}}'), playing, cutOff],
    saying('Hm.'),
  );
  const args = ['play', 'model:m', '--slug', 'waggleporch', '--base-url', mock.url, '--json'];
  const { game, players } = jsonOf(await parlor(args));

  expect(mock.requests.map(({ messages }) => messages.length)).toEqual([2, 2, 4, 2, 4, 6]);
  const lastWords = mock.requests.map(({ messages }) => messages.at(-1).content);
  expect(lastWords[2]).toMatch(/^That was refused: .*cheat/);
  expect(lastWords[4]).toContain('cut off');
  expect(lastWords[5]).toContain('did not end with a move');
  expect(players[0].usage).toMatchObject({
    requests: 5,
    inputTokens: 500,
    refused: 4,
    truncated: 1,
    gaveUp: 1,
  });
  // The second is the game's own way to resign.
  expect(notesOf(await record(game), 'm')).toEqual([expect.stringContaining('It looks fine.'), undefined]);
});

test("a model whose attempts went mostly to the server's limit does not resign", async () => {
  const cutOff = saying('Let me see', { finish_reason: 'length' });
  const mock = await mockModel([cutOff, cutOff, saying('{"move": {"type": "cheat"}}')]);
  expect(await parlor(['play', 'model:m', '--slug', 'waggleporch', '--base-url', mock.url])).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/Most attempts of m .* limit that you did not set/),
  });
});

test('two prompts on two endpoints: an outage loses no game, and no key goes astray', async () => {
  const [one, two] = [await mockModel(), await mockModel([playing, playing], failing(503))];
  const sent = [];
  const arena = await proxy(server.url, (request) => void sent.push(request));
  const { stdout: prompt } = await parlorIn(folder, ['duel', '--print-prompt']);
  writeFileSync(join(folder, 'bold.txt'), `Be bold. ${prompt}`);
  const env = {
    OPENAI_BASE_URL: one.url,
    OPENAI_API_KEY: 'one-secret-key',
    OTHER: 'two-secret-key',
    OPENAI_LOG: 'debug',
  };
  const second = ['--prompt-b', 'bold.txt', '--base-url-b', two.url];
  const args = ['duel', 'model:m', 'model:m', ...second, '--pairs', '2', ...SHORT_GAME];
  const duel = (...more) =>
    parlorIn(folder, [...args, '--url', arena, '--retries', '1', '--json', ...more], { env });

  const stopped = await duel();
  expect(stopped).toMatchObject({
    code: 3,
    stdout: '',
    stderr: expect.stringMatching(/503[^]*same command/),
  });
  expect(two.requests.map(({ headers }) => headers.authorization)).toEqual(two.requests.map(() => undefined));

  two.otherwise = playing;
  const resumed = await duel('--key-env-b', 'OTHER');
  const report = jsonOf(resumed);
  expect(stopped.stderr).toContain(report.duel);
  expect(report).toMatchObject({ played: 2, players: [{ name: 'm' }, { name: 'm (bold.txt)' }] });
  expect(report.games.filter(({ reason }) => ['resigned', 'idle'].includes(reason))).toEqual([]);

  const system = (mock) => mock.requests.at(-1).messages[0].content;
  expect(system(two)).toBe(`Be bold. ${system(one)}`);
  expect(system(one)).toContain((await server.get('/api/games/my-game/rules.txt')).trim());
  expect(new Set(one.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(['Bearer one-secret-key']),
  );
  expect(two.requests.at(-1).headers.authorization).toBe('Bearer two-secret-key');
  const reports = join(folder, '.parlor-private/reports');
  const saved = readFileSync(join(reports, readdirSync(reports)[0]), 'utf8');
  expect(JSON.parse(saved)).toEqual(report);
  expect(JSON.stringify([sent, stopped, resumed])).not.toContain('secret-key');
});

test('after Ctrl-C the same command goes on, with its tokens', async () => {
  const mock = await mockModel([playing], () => undefined);
  const args = [
    'duel',
    'bot:random',
    'model:m',
    '--no-play-forced',
    '--base-url',
    mock.url,
    '--pairs',
    '1',
    '--json',
    ...SHORT_GAME,
  ];
  const first = parlor(args);
  await eventually(() => expect(mock.requests).toHaveLength(2));
  first.child.kill('SIGINT');
  expect(await first).toMatchObject({ code: 130, stderr: expect.stringContaining('same command') });

  mock.otherwise = playing;
  const { players, duel } = jsonOf(await parlor(args));
  expect(first.output.stderr).toContain(duel);
  const inputTokens = (mock.requests.length - 1) * TOKENS.prompt_tokens;
  expect(players).toMatchObject([{ bot: 'random@1' }, { name: 'm', usage: { inputTokens } }]);
  expect(readdirSync(join(folder, '.parlor-private/unfinished'))).toEqual([]);
});

test('of two bots the first runs here, and a sequential test stops for the better', async () => {
  const args = 'duel bot:random bot --sprt --pairs 60 --public-seed a --json'.split(' ');
  const { difference, ...found } = jsonOf(await parlor(args));
  expect(found).toMatchObject({
    ending: 'sprt',
    sprtWinner: 1,
    better: 1,
    players: [{ name: 'random (local)' }, {}],
  });
  expect(difference.elo).toBeLessThan(0);
});

test('a sequential test gives up, with no verdict, on one pair of games played over and over', async () => {
  const { stdout } = await parlor([
    'duel',
    'bot:timid',
    'bot',
    '--sprt',
    '--pairs',
    '100',
    '--game',
    PLUG_IN,
  ]);
  expect(stdout).toContain('no verdict, since the players only repeated their earlier games');
  const report = JSON.parse(readFileSync(/As JSON: (.*)/.exec(stdout)[1], 'utf8'));
  expect(report).toMatchObject({ ending: 'repeats', sprtWinner: null, better: null, played: 9, repeats: 16 });
  expect(report.games.length).toBeLessThan(50);
});

test('programs in parallel see one game each, and no key', async () => {
  const env = {
    OPENAI_API_KEY: 'a-secret-key',
    COPY: 'Bearer a-secret-key',
    MINE: 'b-secret-key',
    OTHER: 'kept',
  };
  const players = [
    `run:${program('first')}`,
    `run:${program('environment')}`,
    '--name-a',
    'a',
    '--name-b',
    'b',
  ];
  const { games } = jsonOf(
    await parlor(['duel', ...players, '--pairs', '2', '--key-env', 'MINE', '--json', ...SHORT_GAME], { env }),
  );
  const records = await Promise.all(games.map(({ game }) => record(game)));
  expect(records).toHaveLength(4);
  const strays = records.flatMap((each) => notesOf(each, 'a').filter((note) => note !== each.game));
  expect(strays).toEqual([]);
  expect(new Set(records.flatMap((each) => notesOf(each, 'b')))).toEqual(new Set(['kept']));
});

test("a crash stops the game and --fresh starts another, while illegal moves are the program's loss", async () => {
  const args = ['play', `run:${program('$MODE')}`];
  const crashed = await parlor(args, { env: { MODE: 'crash' } });
  expect(crashed).toMatchObject({ code: 3, stderr: expect.stringContaining('exited with code 7') });
  const [, left] = /games\/(\w+)/.exec(crashed.stderr);

  const { code, stdout } = await parlor([...args, '--fresh', '--attempts', '2'], {
    env: { MODE: 'illegal' },
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/careful beat program.mjs \(out of attempts\)\.\nprogram.mjs: answers refused: 2;/);
  expect((await server.get(`/api/games/${left}`)).status).toBe('playing');
});

test('models and a program share a table with bots, and no speech is forced', async () => {
  const mock = await mockModel();
  const players = ['model:one', 'model:two', `run:${program('first')}`];
  const flags = ['--slug', 'werewolf', '--seats', '6', '--play-forced', '--base-url', mock.url, '--json'];
  const found = jsonOf(await parlor(['play', ...players, ...flags]));
  const names = found.players.map(({ name }) => name).sort();
  expect(names).toEqual(['careful', 'careful', 'careful', 'one', 'program.mjs', 'two']);
  const { players: recorded, forfeits } = await record(found.game);
  expect(forfeits).toEqual([]);
  for (const { seat, usage } of found.players) {
    expect(usage.forced).toBe(0);
    expect(recorded[seat].selfReported?.usage.inputTokens ?? 0).toBe(usage.inputTokens);
  }
  expect(mock.requests[0].messages[1].content).toContain('your own amount or words');
});

test('a game of payoffs is reported by seat, with the options that were asked for', async () => {
  const { stdout } = await parlor(['play', 'bot:random', 'bot', '--slug', 'holdem', '--option', 'hands=2']);
  expect(stdout).toMatch(/Seat +Player +Outcome +Payoff\n0 .*\n1 .*\nThe game ended/);
  expect((await record(/games\/(\w+)/.exec(stdout)[1])).options).toEqual({ hands: 2 });
});

test('a person joins an invitation, mistypes, reads the rules, moves and resigns', async () => {
  const host = await server.create({ opponent: 'open', invite: true });
  const hosting = server.playOut(host);
  const args = ['play', '--join', host.game, '--code', host.code, '--json'];
  const played = await parlor(args, { input: '999\n{"type": "cheat"}\nwhat\nrules\n1\nresign\n' });
  expect(jsonOf(played)).toMatchObject({ game: host.game, result: (await hosting).result });
  expect(played.stderr).toMatch(/ {2}1\. \{"type".*no move.*"cheat".*no move.*Decoherence/is);
  expect(notesOf(await record(host.game), 'human')).toHaveLength(1);
});

test('a second player whose name is refused is not told to run the same command', async () => {
  const { code, stderr } = await parlor(['duel', 'human', 'run:true', '--name-b', 'x'.repeat(200)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('`name`')]);
  expect(stderr).not.toContain('same command');
});

test.each([
  [['duel', 'bot:clever', 'bot'], /no bot "clever".*careful/],
  [['play', 'bot', 'bot', '--slug', 'waggleporch'], /for one player/],
  [['play', 'bot', 'bot', 'bot'], /at most 2 seats/],
  [['play', 'bot', '--slug', 'holdem', '--option', 'hands=0'], /options.hands/],
  [['play', '--option', 'hands'], /NAME=VALUE/],
  [['play', '--code', 'x'], /Give its game with --join/],
  [['play', '--slug', 'draughts'], /no game "draughts".*decoherence/],
])('%j is misuse', async (args, message) => {
  expect(await parlor(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
