// One client at its worst, against a server with the default limits and a small heap.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { eventually } from '../support/api';
import { atEnd, startArena } from '../support/arena';
import { firstLegal, seatTable } from '../support/tables';
import { dial, metric } from '../support/wire';

const DEFAULT_LIMITS = { PARLOR_GAMES_PER_HOUR: '', PARLOR_TRUST_PROXY: '1' };
let server, seats;
const from = (address) => ({ 'x-forwarded-for': address });

beforeAll(async () => {
  server = await startArena(DEFAULT_LIMITS, { nodeArgs: ['--max-old-space-size=320'] });
  seats = await seatTable(server, { slug: 'werewolf', seats: 10 });
  const text = '🂡'.repeat(1000);
  // Nobody is exiled, so that the talk goes on.
  const choose = (view) =>
    ({ talk: { type: 'say', text }, vote: { type: 'vote', seat: null } })[view.phase] ?? firstLegal(view);
  while (Buffer.byteLength(JSON.stringify(await server.view(seats[0]))) < 200_000) {
    for (const seat of seats) {
      const view = await server.view(seat);
      if (view.toMove === seat.seat) await server.move(seat, choose(view));
    }
  }
});

/** Writes until it fails, since a connection that is not read is not told of its end. */
const untilDropped = (isOpen, poke) =>
  eventually(() => {
    if (isOpen()) poke();
    expect(isOpen()).toBe(false);
  });

test('25 sockets that never read, with 1,000 stale moves each, are turned away, and the table plays on', async () => {
  const { game, token } = seats[0];
  const sockets = [];
  while (sockets.length < 25) {
    const ws = new WebSocket(`${server.url.replace('http', 'ws')}/api/socket`, {
      headers: from('192.0.2.1'),
    });
    atEnd(() => ws.terminate());
    await once(
      ws.on('error', () => undefined),
      'open',
    );
    ws.pause();
    sockets.push(ws);
  }
  for (const ws of sockets) {
    for (let id = 0; id < 1000; id++)
      ws.send(JSON.stringify({ id, type: 'move', game, token, move: {}, version: 1 }));
  }
  const answered = (status) =>
    metric(server, 'parlor_http_request_seconds_count', { route: 'SOCKET move', status });
  await eventually(async () => expect(await answered(429)).toBeGreaterThan(0));
  expect((await server.tryMove(seats[1], {}, { version: 1 })).status).toBe(409);
  // Only what fits in the seat's line is judged, and sent a view.
  await eventually(async () => expect(await answered(429)).toBeGreaterThan(5000));
  await eventually(async () => expect((await server.tryMove(seats[0], {}, { version: 1 })).status).toBe(409));
  expect(await answered(409)).toBeLessThan(await answered(429));
});

test.each([
  ['views', ({ game }) => `GET /api/games/${game} HTTP/1.1\r\nhost: localhost\r\n\r\n`],
  ['event streams', ({ game }) => `GET /api/games/${game}/events HTTP/1.1\r\nhost: localhost\r\n\r\n`],
  [
    'MCP calls',
    ({ game, token }) => {
      const params = { name: 'make_move', arguments: { game, token, move: {}, version: 1 } };
      const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
      const head =
        'host: localhost\r\naccept: application/json, text/event-stream\r\ncontent-type: application/json';
      return `POST /mcp HTTP/1.1\r\n${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
    },
  ],
])('a connection that pipelines %s and never reads is dropped', async (_what, request) => {
  const { socket } = await dial(server);
  // Not the seat of the flood, whose requests may still be waiting in its line.
  socket.pause().write(request(seats[2]).repeat(150));
  await untilDropped(
    () => !socket.destroyed,
    () => socket.write('\r\n'),
  );
  expect((await server.view(seats[1])).status).toBe('playing');
});
