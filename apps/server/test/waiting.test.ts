import { eventually } from './support/api';
import { startArena } from './support/arena';
import { END, NEXT_DAY, SOLO, WHO } from './support/moves';
import { dial, follow, metric, refusal, untilWaiting, woken } from './support/wire';

let server, impatient;
beforeAll(async () => {
  // Only a wake-up ends a wait of 49 s soon.
  server = await startArena({}, { overrides: { intervals: { streamHeartbeatMs: 150 } } });
});
afterEach(() => untilWaiting(server, 0));

describe('a long poll', () => {
  test('answers at once if the version is already higher, or the game has ended', async () => {
    const seat = await server.create(SOLO);
    expect((await woken(server.view(seat, '&after=0&wait=49'))).version).toBe(1);
    await server.resign(seat);
    expect((await woken(server.view(seat, '&after=99&wait=49'))).status).toBe('over');
  });

  test('wakes a seat and a spectator, each with its own view', async () => {
    const host = await server.create({ opponent: 'open' });
    const polls = [
      server.view(host, '&after=1&wait=49'),
      server.get(`/api/games/${host.game}?after=1&wait=49`),
    ];
    await untilWaiting(server, 2);
    await server.post(`/api/games/${host.game}/join`, WHO);
    expect(
      (await woken(Promise.all(polls))).map(({ version, seat, hand }) => [version, seat, hand.length]),
    ).toEqual([
      [2, host.seat, 7],
      [2, null, 0],
    ]);
  });

  test("with no version, waits for the seat's own turn", async () => {
    let first, second, verb;
    do {
      [first, second] = await server.pair();
      verb = (await server.view(first)).legal.find(({ type }) => type === 'verb');
    } while (!verb);
    const poll = server.view(second, '&wait=49');
    await untilWaiting(server, 1);
    await server.move(first, verb);
    await server.move(first, END);
    expect(await woken(poll)).toMatchObject({ toMove: 1, version: 4 });
  });

  test.each(['0.05', '50', '3600'])(
    'of %s s ends with the same view, by the longest wait at most',
    async (wait) => {
      impatient ??= await startArena({}, { overrides: { intervals: { longestWaitMs: 500 } } });
      const seat = await impatient.create(SOLO);
      expect(await woken(impatient.view(seat, `&after=1&wait=${wait}`))).toEqual(seat.view);
    },
  );

  test('misses no move that lands between its read and its wait', async () => {
    const seat = await server.create(SOLO);
    for (let version = 1; version <= 60; version++) {
      const sends = [() => server.view(seat, `&after=${version}&wait=49`), () => server.move(seat, NEXT_DAY)];
      const answers = woken(Promise.all((version % 2 ? sends : sends.reverse()).map((send) => send())));
      expect((await answers).map((view) => view.version)).toEqual([version + 1, version + 1]);
    }
  });

  test('is forgotten when its caller hangs up', async () => {
    const { game } = await server.create(SOLO);
    const { socket } = await dial(server);
    socket.write(`GET /api/games/${game}?after=1&wait=49 HTTP/1.1\r\nhost: localhost\r\n\r\n`);
    await untilWaiting(server, 1);
    socket.destroy();
    await untilWaiting(server, 0);
  });
});

describe('an event stream', () => {
  test('sends each view with its version as id, says when the game is over, and closes', async () => {
    const seat = await server.create(SOLO);
    const stream = await follow(server, `/api/games/${seat.game}/events?token=${seat.token}`);
    expect(stream.headers.get('content-type')).toMatch(/^text\/event-stream/);
    expect(stream.headers.get('access-control-allow-origin')).toBe('*');
    const moved = await server.move(seat, NEXT_DAY);
    await stream.reach(2);
    const last = await server.resign(seat);
    expect(await stream.ended).toBe('closed');
    expect(stream.events()).toEqual([
      ...[seat.view, moved, last].map((data) => ({ id: data.version, data })),
      { event: 'end', data: { game: seat.game, status: 'over', version: 3, result: last.result } },
    ]);
  });

  test('resumes after Last-Event-ID, with heartbeats while nothing happens', async () => {
    const seat = await server.create(SOLO);
    await server.move(seat, NEXT_DAY);
    const resume = (id) => follow(server, `/api/games/${seat.game}/events?after=0`, { 'last-event-id': id });
    const [behind, level] = [await resume('1'), await resume('2')];
    await eventually(() => expect(level.text().match(/^: /gm).length).toBeGreaterThan(2));
    await server.resign(seat);
    await Promise.all([behind.ended, level.ended]);
    const late = await resume('3');
    await late.ended;
    expect(
      [behind, level, late].map((stream) => stream.events().map(({ id, event }) => id ?? event)),
    ).toEqual([[2, 3, 'end'], [3, 'end'], ['end']]);
  });

  test('is refused in JSON before it begins', async () => {
    const { game } = await server.create(SOLO);
    const open = (id, headers = {}) => server.request('GET', `/api/games/${id}/events`, undefined, headers);
    expect(refusal(await open(game, { 'last-event-id': 'x' }))).toMatch(/^400 bad-request: Last-Event-ID/);
    expect(refusal(await open('nothing'))).toMatch(/^404 not-found/);
  });

  test('drops a reader that has stopped, and keeps one that reads', async () => {
    // Long names make large views, which fill the system's own buffers sooner.
    const seat = await server.create({ ...SOLO, model: '🂡'.repeat(200), label: '🂡'.repeat(200) });
    const path = `/api/games/${seat.game}/events?token=${seat.token}`;
    const [stalled, reading] = [await dial(server), await follow(server, path)];
    stalled.socket.pause().write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n\r\n`);
    await untilWaiting(server, 2);
    let version = 1;
    while (version < 5000 && (await metric(server, 'parlor_waiting_clients')) === 2) {
      for (let move = 0; move < 50; move++) ({ version } = await server.move(seat, NEXT_DAY));
    }
    await untilWaiting(server, 1);
    await reading.reach(version);
    reading.close();
    stalled.socket.resume();
    expect(await stalled.reply).not.toContain('event: end');
  });
});
