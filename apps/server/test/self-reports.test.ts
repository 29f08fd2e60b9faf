import { asBot } from './support/api';
import { startArena } from './support/arena';
import { exported, verdictOn } from './support/ledger';
import { refusal } from './support/wire';

let server;
beforeAll(async () => {
  server = await startArena();
});

test("a seat's reports add up on the ledger, stay secret until the end, and are in the chain", async () => {
  const seat = await server.create();
  const usage = { inputTokens: 100, outputTokens: 7, cost: 0.25 };
  await server.tryMove(seat, { type: 'cheat' });
  const selfReported = { usage, badAnswers: 2, forced: true, gaveUp: 'cut-off' };
  const view = await server.move(seat, asBot('careful')(seat.view), { selfReported });
  expect(JSON.stringify([view, await server.get(`/api/games/${seat.game}`)])).not.toContain('inputTokens');
  await server.restart();
  await server.post(`/api/games/${seat.game}/resign`, {
    token: seat.token,
    selfReported: { usage, badAnswers: 5, gaveUp: 'no-legal-move' },
  });

  const [line] = await exported(server);
  const [row] = (await server.get('/api/results')).results;
  expect(row.players).toEqual(line.players);
  expect(row.players[seat.seat]).toMatchObject({
    illegalMoves: 5,
    selfReported: { usage: { inputTokens: 200, cost: 0.5 }, forcedMoves: 1, gaveUp: 'no-legal-move' },
  });
  for (const player of ['', `&name=${row.players[seat.seat].name}`]) {
    const count = async (query) => (await server.get(`/api/results?${query}${player}`)).results.length;
    const queries = ['gaveUp=true', 'gaveUp=false', 'forfeit=resigned', 'reason=resigned'];
    expect(await Promise.all(queries.map(count))).toEqual([1, 0, 0, 1]);
  }
  const { name, model } = row.players[seat.seat];
  const { games } = await server.get(`/api/profile/results?name=${name}&model=${model}`);
  expect(games[0].lossesByCause).toEqual({ 'out-of-attempts': 1 });
  expect(row.players[1 - seat.seat]).not.toHaveProperty('selfReported');
  expect(line.moves.flatMap((move) => move.selfReported ?? [])).toMatchObject([{ usage, forced: true }]);
  expect([line.format, verdictOn([line]).ok]).toEqual([2, true]);
  line.players[seat.seat].selfReported.usage.cost = 0;
  expect(verdictOn([line]).ok).toBe(false);
});

test.each([
  [{ usage: { inputTokens: -1 } }, 'selfReported.usage.inputTokens'],
  [{ usage: { prompt_tokens: 1 } }, 'prompt_tokens'],
  ['cheap', '`selfReported`'],
])('the report %j is refused', async (selfReported, cause) => {
  const seat = await server.create();
  const reply = await server.tryMove(seat, seat.view.legal[0], { selfReported });
  expect(refusal(reply)).toMatch(new RegExp(`^400 .*${cause}`));
});

test('a seed is taken and ignored, and the reply says what to use', async () => {
  const [one, other] = [await server.create({ seed: 7 }), await server.create({ seed: 7 })];
  expect(one.view.commitment).not.toBe(other.view.commitment);
  expect(one.notice).toMatch(/`seed` was ignored.*\/api\/duels/);
  expect(await server.create()).not.toHaveProperty('notice');
});
