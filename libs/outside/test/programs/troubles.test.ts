// A game that misbehaves, in real Python.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { engineOf } from '@parlor/game-kit';
import { after, outsideWith, text } from '../support';

const UNRULY = join(__dirname, 'unruly.py');
const seenIn = (game, state) => game.observe(state, 0).seen;

let outside, game, engine, listener;
beforeAll(async () => {
  listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  outside = outsideWith({ OPENAI_API_KEY: 'a-real-key', TEST_PORT: String(listener.address().port) });
  [game] = await outside.load([UNRULY]);
  engine = engineOf(game);
});
afterAll(() => listener.close());

test.each([
  ['raise', 'raised', /unruly.py", line \d+, in play[^]*KeyError: 'the hidden card'/],
  ['exit', 'died', /exited with code 3/],
  ['connect', 'raised', /may not use the network/],
])('a game that does %s fails its own move, and none that waits behind it', async (move, cause, detail) => {
  const [bad, good] = await Promise.all(['bad', 'good'].map((seed) => after(game, ['draw'], seed)));
  const [failed, made] = await Promise.allSettled([
    engine.step(bad, 0, text(move)),
    engine.step(good, 0, text('draw')),
  ]);
  expect(failed.reason).toMatchObject({ cause, detail: expect.stringMatching(detail) });
  expect(failed.reason.message).not.toContain('hidden card');
  expect(made.value.state).toEqual(await after(game, ['draw', 'draw'], 'good'));
});

test("a raise on a seat's own text refuses it and changes nothing, unless the game raises on its own moves too", async () => {
  const [own] = await outside.load([join(__dirname, 'careless.py')]);
  const step = (state, move) => engineOf(own).step(state, 0, text(move));
  const start = await after(own, ['7']);
  expect(await step(start, 'seven')).toEqual({ ok: false, reason: expect.stringContaining('code failed') });
  expect((await step(start, '8')).state).toEqual(await after(own, ['7', '8']));
  await expect(step(await after(own, ['0']), '8')).rejects.toMatchObject({ cause: 'raised' });
});

test('more hangs than there are processes are each ended, and no other match is blamed', async () => {
  const impatient = outsideWith({ PARLOR_ENGINE_SECONDS: '4' });
  const [own] = await impatient.load([UNRULY]);
  const moves = ['hang', 'hang', 'pass', 'hang', 'hang', 'hang', 'pass'];
  const states = await Promise.all(moves.map((_, place) => after(own, ['draw'], `${place}`)));
  const settled = await Promise.allSettled(
    moves.map((move, place) => engineOf(own).step(states[place], 0, text(move))),
  );
  expect(settled.map(({ reason, value }) => reason?.cause ?? value.ok)).toEqual(
    moves.map((move) => move === 'pass' || 'hung'),
  );
  expect(impatient.pids.length).toBeLessThanOrEqual(4);
});

test('what a game prints is no answer, and it is given no key', async () => {
  expect(seenIn(game, await after(game, ['print', 'secret', 'print'])).slice(5)).toEqual([null]);
});

test('a killed engine is rebuilt, with the same sets and global draws whatever else was played', async () => {
  const [one, other] = await Promise.all(['one', 'other'].map((seed) => after(game, ['draw', 'draw'], seed)));
  expect(seenIn(game, one)).not.toEqual(seenIn(game, other));
  for (const pid of outside.pids) process.kill(pid, 'SIGKILL');
  const { state } = await engine.step(one, 0, text('draw'));
  expect(seenIn(game, state).slice(0, -1)).toEqual(seenIn(game, one));
});

test('a game that does not repeat is found out', async () => {
  await expect(engine.confirm(await after(game, ['drift', 'end']))).rejects.toMatchObject({
    cause: 'unrepeatable',
  });
});

test('a missing Python is named with its fix', async () => {
  await expect(outsideWith({ PARLOR_PYTHON: join(__dirname, 'no-python') }).load([UNRULY])).rejects.toThrow(
    /no-python` did not run.*set PARLOR_PYTHON/,
  );
});
