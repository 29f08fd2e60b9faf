import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT } from '@parlor/runner';
import { findProgram } from '../../../../scripts/processes.cjs';
import { startArena, tempFolder } from '../../../server/test/support/arena';
import { jsonOf, parlorIn } from '../support/contest';

const STOCKFISH = `uci:${findProgram('stockfish')}`;
const faulty = (fault) => `uci:"${process.execPath}" "${join(__dirname, '../support/engine.mjs')}" ${fault}`;

let server;
const play = (args, slug = 'chess') =>
  parlorIn(tempFolder(), ['play', ...args, '--slug', slug, '--url', server.url]);

beforeAll(async () => {
  server = await startArena();
});

test('Stockfish mates careful, and the record says at what strength', async () => {
  const settings = JSON.stringify({ nodes: 2000, options: { hash: 1 } });
  const { game } = jsonOf(await play([STOCKFISH, 'bot:careful', '--uci', settings, '--json']));
  const { players, result, moves } = await server.get(`/api/games/${game}/record`);
  expect(result.reason).toBe('checkmate');
  expect(players[result.winner]).toMatchObject({
    model: expect.stringMatching(/^Stockfish .+ \(nodes=2000, Hash=1\)$/),
    meta: { limits: { nodes: 2000 }, options: { Hash: 1 } },
  });
  expect(moves.at(-1).note).toContain('score mate 1');
});

test('a slow engine that spaces its words freely is heard, and its weights make its model', async () => {
  const folder = tempFolder();
  const engine = `uci:"${process.execPath}" "${join(__dirname, '../support/net-engine.mjs')}"`;
  const modelWith = async (weights) => {
    writeFileSync(join(folder, 'net.pb'), weights);
    const args = ['play', engine, 'bot:random', '--slug', 'chess', '--uci', '{"options":{"threads":2}}'];
    const { game } = jsonOf(
      await parlorIn(folder, [...args, '--max-moves', '2', '--url', server.url, '--json']),
    );
    const { players } = await server.get(`/api/games/${game}/record`);
    return players.find(({ bot }) => !bot).model;
  };
  const [one, other, again] = [await modelWith('one'), await modelWith('other'), await modelWith('one')];
  expect(one).toMatch(/^Net 1 \(nodes=100000, Threads=2\) #[\da-f]{8}$/);
  expect([other === one, again === one]).toEqual([false, true]);
});

test.each([
  ['dies', 'exited with code 3'],
  ['hangs', 'gave no answer in 5 s'],
  ['cheats', 'chose a move that was refused'],
])('an engine that %s stops the run, and loses no game', async (fault, message) => {
  const { code, stderr } = await play([faulty(fault), 'bot:random', '--timeout', '5', '--name-a', fault]);
  expect([code, stderr]).toEqual([EXIT.resumable, expect.stringContaining(message)]);
  const { games } = await server.get('/api/games?status=playing');
  expect(games.flatMap(({ players }) => players.map(({ name }) => name))).toContain(fault);
});

test.each([
  [['uci:no-such-engine'], 'chess', 'did not answer "uci"'],
  [[STOCKFISH, '--uci', '{"options":{"Skill Level":99}}'], 'chess', 'from 0 to 20'],
  [[STOCKFISH], 'decoherence', 'plays chess'],
  [['bot:random', '--uci-a', '{"nodes":1}'], 'chess', 'which is no engine'],
])('%j at %s is refused', async (args, slug, message) => {
  const { code, stderr } = await play(args, slug);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
