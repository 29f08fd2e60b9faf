import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareMove, observationOf } from '@parlor/protocol';
import { Runner } from '@parlor/runner';
import { asBot } from '../../server/test/support/api';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { parseLines, runParlor } from '../../server/test/support/ledger';

test('each decision is a row with what its seat saw, and every column keeps one type', async () => {
  const server = await startArena();
  const seat = await server.create({ name: 'noter', slug: 'holdem', seats: 3, options: { hands: 2 } });
  const move = asBot('careful')(seat.view);
  await server.move(seat, move, { note: 'Why not?' });
  const { result } = await server.playOut(seat);
  await server.resign(await server.create({ slug: 'waggleporch' }));

  const { stdout, stderr } = await runParlor('export', '--decisions', server.url);
  const rows = parseLines(stdout);
  expect(stderr).toContain(`Wrote ${rows.length} decisions of 2 games`);
  const row = rows.find(({ note }) => note === 'Why not?');
  expect(row).toMatchObject({ game: seat.game, seat: seat.seat, payoff: result.payoffs[seat.seat] });
  expect([row.observation, row.legal, row.move].map((text) => JSON.parse(text))).toEqual([
    observationOf(seat.view),
    seat.view.legal.map(bareMove),
    bareMove(move),
  ]);
  const types = rows.map((each) =>
    Object.entries(each).map(([name, value]) => name + (value !== null && typeof value)),
  );
  expect(new Set(types.map(String)).size).toBe(1);
  expect(stdout.match(/"payoff":-?\d+\.\d+\}$/gm)).toHaveLength(rows.length);

  // Hold'em's judge proves only some losses, so no move of it may pass a filter for good ones.
  const judged = parseLines((await runParlor('export', '--decisions', server.url, '--losses')).stdout);
  expect(judged).toHaveLength(rows.length);
  expect(judged.filter(({ judge, loss, kind }) => judge && loss === 0 && !kind)).toEqual([]);
});

test.each([
  ['', 'is empty'],
  ['[{"game": "x"}]', 'a JSON array'],
  ['[Event "Cup"]', 'is PGN'],
  ['game,slug\nx,chess', 'Line 1'],
])('the source %j is named for what it is', async (text, cause) => {
  const file = join(tempFolder(), 'ledger');
  writeFileSync(file, text);
  const { status, stderr } = await runParlor('export', '--decisions', file);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});

test("each move's attempts have its key, through sealed steps, resignations and bots' moves", async () => {
  const server = await startArena();
  const entries = [];
  const recorder = { log: (entry) => entries.push(entry), badAnswers: () => 0 };
  const answer = (view, _refusal, _signal, report) => {
    const note = `answer ${entries.length}`;
    report({ outcome: 'finished', request: note, latencyMs: 0 });
    return { move: bareMove(view.legal.find(({ type }) => type !== 'fold')), note };
  };
  const prepared = { openMoves: true, newChooser: () => ({ answer }) };
  const bySlug = new Map(['werewolf', 'holdem'].map((slug) => [slug, prepared]));
  const runner = new Runner({ name: 'p', attempts: 1 }, bySlug, recorder);

  for (const terms of [
    { slug: 'werewolf', seats: 8, bots: 2 },
    { slug: 'holdem', seats: 4, bots: 1, options: { hands: 2 } },
  ]) {
    const seats = [await server.create({ ...terms, opponent: 'open', bot: 'random' })];
    while (seats.length < terms.seats - terms.bots)
      seats.push(
        await server.post(`/api/games/${seats[0].game}/join`, { name: `p${seats.length}`, model: 'm' }),
      );
    const start = entries.length;
    for (let hasLeft = false; ;) {
      const views = await Promise.all(seats.map((seat) => server.view(seat)));
      if (views[0].status === 'over') break;
      const movers = views.flatMap((view, place) => (view.legal.length > 0 ? [place] : []));
      if (movers.length === 0) continue;
      // In Werewolf, while others of a sealed step have yet to look.
      if (!hasLeft && (terms.slug === 'holdem' ? entries.length > start : movers.length > 2)) {
        hasLeft = true;
        await server.resign(seats[movers[0]]);
        continue;
      }
      await runner.choose(views[movers.at(-1)], { refusals: [] });
      const { move } = answer(views[movers.at(-1)], '', null, () => undefined);
      await server.move(seats[movers.at(-1)], move, { note: entries.at(-1).request });
    }
  }

  const rows = parseLines((await runParlor('export', '--decisions', server.url)).stdout);
  expect(new Set(rows.map(({ decision }) => decision)).size).toBe(rows.length);
  const asked = new Map(entries.map(({ decision, request }) => [decision, request]));
  expect(rows.map(({ decision }) => asked.get(decision) ?? '')).toEqual(
    rows.map(({ bot, note }) => (bot ? '' : note)),
  );
  expect(rows.filter(({ bot }) => !bot)).toHaveLength(entries.length);
  expect(entries.some(({ decision, version }) => !decision.endsWith(`-${version}`))).toBe(true);
});
