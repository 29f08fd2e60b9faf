// What one client does is not held against another.
import { Parlor } from '@parlor/client';
import { MOVES_AT_ONCE } from '../src/play/bots/house-bots';
import { eventually } from './support/api';
import { startArena } from './support/arena';
import { firstLegal, seatTable, viewsOf } from './support/tables';
import { refusal, sendRaw } from './support/wire';

let server;
beforeAll(async () => {
  server = await startArena();
});

test('after a resignation at a long table, the bots play it out in short stretches', async () => {
  const seat = await server.create({ slug: 'holdem', seats: 6, options: { hands: 20 } });
  const { version, status } = await server.resign(seat);
  expect(status).toBe('playing');
  expect(version - seat.view.version).toBeLessThanOrEqual(MOVES_AT_ONCE);
  const { moves } = await eventually(() => server.get(`/api/games/${seat.game}/record`));
  expect(moves.length).toBeGreaterThan(2 * MOVES_AT_ONCE);
});

describe('a move against a seat that has left in the same sealed step', () => {
  async function night() {
    const seats = await seatTable(server, { slug: 'werewolf', seats: 9 });
    const views = await viewsOf(server, seats);
    const [mover, leaver] = seats.filter(({ seat }) => views[seat].role === 'villager');
    const { version } = views[mover.seat];
    return { seats, mover, leaver, version, move: { type: 'night', seat: leaver.seat } };
  }

  test('is stale, and illegal only once the mover has seen that', async () => {
    const { seats, mover, leaver, version, move } = await night();
    await server.resign(leaver);
    const stale = await server.tryMove(mover, move, { version });
    expect(refusal(stale)).toMatch(/^409 stale-version: A seat has left/);
    expect(refusal(await server.tryMove(mover, move))).toMatch(/^409 stale-version/);
    expect(refusal(await server.tryMove(mover, move, { version: stale.body.view.version }))).toMatch(/^422/);
    await server.move(mover, { ...firstLegal(stale.body.view), version });
    for (const seat of seats) await server.request('POST', `/api/games/${seat.game}/resign`, seat);
    const { players } = await server.get(`/api/games/${mover.game}/record`);
    expect(players[mover.seat].illegalMoves).toBe(1);
  });

  test('is chosen again by the client, with no refusal held against the player', async () => {
    const { mover, leaver, move } = await night();
    const [asked, stop] = [[], new AbortController()];
    const choose = async (view, { refusals }) => {
      if (asked.push(refusals) === 1) return server.resign(leaver).then(() => move);
      stop.abort(new Error('Enough.'));
      return firstLegal(view);
    };
    const playing = new Parlor(server.url).seat(mover).play(choose, { stop: stop.signal });
    await expect(playing).rejects.toThrow();
    expect(asked).toEqual([[], []]);
  });
});

test.each(['/', '/api/results', '/api/socket', '/metrics', '/llms.txt', '/nowhere'])(
  'a web page cannot read %s of an arena on loopback',
  async (path) => {
    const upgrade = path === '/api/socket' ? 'upgrade\r\nupgrade: websocket' : 'close';
    for (const headers of ['host: rebound.example', 'host: localhost\r\norigin: https://page.example']) {
      const reply = await sendRaw(
        server,
        `GET ${path} HTTP/1.1\r\n${headers}\r\nconnection: ${upgrade}\r\n\r\n`,
      );
      expect(refusal(reply)).toMatch(/^403 forbidden: .*PARLOR_PUBLIC_URL/);
    }
  },
);
