// Each folder of releases/ is an arena that a release wrote. A failure here is a broken promise: fix the code.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { cleanEnvironment } from '../../../scripts/processes.cjs';
import { commandIn, surfaceOf } from '../../../scripts/release/surface.cjs';
import { jsonOf, parlorIn } from '../../cli/test/support/contest';
import { mockModel } from '../../cli/test/support/mock-model';
import { eventually } from './support/api';
import { freshStorage, onPostgres, tempFolder } from './support/arena';
import { parseLines, runParlor } from './support/ledger';
import { connect } from './support/mcp';
import { Promises } from './support/promises';
import { expectSameReplies, FIXTURES, lossesIn, restartAt } from './support/releases';

const ROOT = join(__dirname, '../../..');
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

describe.each(FIXTURES.map((fixture) => [fixture.name, fixture]))('what %s stored', (_name, fixture) => {
  const { arena } = fixture;
  const stoppedAt = Date.parse(arena.stoppedAt);
  const openedAt = stoppedAt + 10 * MINUTE;
  let server, began;

  beforeAll(async () => {
    const storage = await freshStorage();
    began = Date.now();
    server = await (await fixture.restore(storage, openedAt)).start();
  });

  test('gives the same replies', () => expectSameReplies(server, fixture));

  test('has its boards rebuilt unasked, if they were counted under older rules', async () => {
    const { startedAt } = (await server.admin('GET', '/api/admin/rebuild')).body;
    expect(Date.parse(startedAt) > stoppedAt).toBe(fixture.name.startsWith('1bb978f'));
  });

  test('has the same export and chain head', async () => {
    expect(await server.get('/api/results/head')).toMatchObject(arena.head);
    const lines = parseLines(await server.get('/api/results/export'));
    expect(lossesIn(lines, parseLines(fixture.text('export.ndjson')))).toEqual([]);
  });

  test("finds each player's results by outcome", async () => {
    const { results } = await server.get('/api/results?limit=200');
    for (const { game, players, result, voided } of results.filter(({ players }) => players.length === 2)) {
      for (const { seat, name, registered } of players) {
        const fared = result.winner === null ? 'drawn' : result.winner === seat ? 'won' : 'lost';
        const query = new URLSearchParams({ name, registered, outcome: voided ? 'voided' : fared });
        expect((await server.get(`/api/results?${query}`)).results.map((row) => row.game)).toContain(game);
      }
    }
  });

  test('keeps the time that each seat had left', async () => {
    const timed = fixture.json('replies.json').filter(({ reply }) => reply.deadline);
    expect(timed).not.toEqual([]);
    for (const { path, reply } of timed) {
      const added = Date.parse((await server.get(path)).deadline) - Date.parse(reply.deadline);
      // The release's last heartbeat was within seconds of its stop, and this server's first is behind us.
      expect(added).toBeGreaterThan(openedAt - stoppedAt - MINUTE);
      expect(added).toBeLessThan(openedAt - stoppedAt + (Date.now() - began) + MINUTE);
    }
  });

  test('honours its queue ticket', async () => {
    expect(await server.post('/api/queue', { ticket: arena.ticket })).toMatchObject({ status: 'matched' });
  });

  // It waits only a day for its players.
  if (arena.openLeague) {
    test('its open league takes its last player, and is played', async () => {
      const { league, code } = arena.openLeague;
      const late = await server.post(`/api/leagues/${league}/join`, { name: 'late', model: 'm', code });
      await eventually(async () => {
        const view = await server.get(`/api/leagues/${league}?token=${late.token}`);
        for (const seat of view.seats) await server.resign(seat);
        expect(view.ending).toBe('complete');
      });
    });
  }

  if (arena.zone === 'UTC') {
    test('still has every route, tool and field', async () => {
      const [document, released] = [await server.get('/openapi.json'), fixture.json('openapi.json')];
      expect(Promises.ofOpenApi(document).breaksOf(Promises.ofOpenApi(released))).toEqual([]);
      const { client } = await connect(new StreamableHTTPClientTransport(new URL('/mcp', server.url)));
      const tools = Promises.ofTools((await client.listTools()).tools);
      await client.close();
      expect(tools.breaksOf(Promises.ofTools(fixture.json('mcp-tools.json')))).toEqual([]);
    });
  }

  describe('a year later', () => {
    beforeAll(() => restartAt(server, stoppedAt + 400 * DAY));

    /** At a table, the seat may be out already, or the game over. */
    const leave = ({ game, token }) => server.request('POST', `/api/games/${game}/resign`, { token });

    test('its running games go on', async () => {
      for (const seats of arena.running) {
        const { toMove, version } = await server.view(seats[0]);
        const [move] = (await server.view(seats[toMove])).legal;
        expect((await server.move(seats[toMove], move)).version).toBeGreaterThan(version);
        expect((await server.resign(seats[0])).status).toBe('over');
      }
      const { game, code } = arena.invitation;
      const { view } = await server.post(`/api/games/${game}/join`, { name: 'late', model: 'm', code });
      expect(view.status).toBe('playing');
    });

    test('its duel is played to the end, which unseals its records', async () => {
      const { duel, token, sealed } = arena.duel;
      const last = await eventually(async () => {
        const view = await server.get(`/api/duels/${duel}?token=${token}`);
        for (const seat of view.seats) await server.resign(seat);
        expect(view.status).toBe('over');
        return view;
      });
      expect(last.games.map(({ score }) => score)).toEqual([0, 0, 0, 0]);
      expect(await server.get(`/api/games/${sealed}/record`)).toMatchObject({ duel });
    });

    if (arena.tables) {
      test('its chess, hold’em and Werewolf go on to their ends', async () => {
        for (const seats of arena.tables) {
          const views = await Promise.all(seats.map((seat) => server.view(seat)));
          const mover = views.findIndex(({ legal }) => legal.length > 0);
          await server.move(seats[mover], views[mover].legal[0]);
          for (const seat of seats) await leave(seat);
          await eventually(async () => expect((await server.view(seats[0])).status).toBe('over'));
        }
      });

      test('its sequential test and its league are played to the end', async () => {
        for (const paths of arena.competitions) {
          const last = await eventually(async () => {
            const views = await Promise.all(paths.map((path) => server.get(path)));
            for (const seat of views.flatMap(({ seats }) => seats)) await leave(seat);
            expect(views[0].status).toBe('over');
            return views[0];
          });
          expect(last.ending).toMatch(/^(pairs|sprt|complete)$/);
        }
      });
    }

    test('its stateless tokens play on', async () => {
      for (const { path, body } of arena.stateless) {
        const { stateToken, legalActions } = await server.post(path, body);
        expect(await server.post(path, { stateToken, action: legalActions[0] })).toMatchObject({ ok: true });
      }
    });

    if (arena.zone === 'UTC') {
      test('the commands that it left unfinished resume', async () => {
        const cwd = fixture.copy();
        for (const words of arena.commands) {
          const { args, env } = commandIn(ROOT, server.url, words);
          const child = spawn(process.execPath, args, { cwd, env: { ...cleanEnvironment(), ...env } });
          const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
          expect(stderr).toMatch(/^Resuming /);
          expect(JSON.parse(stdout)).toHaveProperty(words[0] === 'play' ? 'game' : 'duel');
        }
        expect(readdirSync(join(cwd, 'resume/unfinished'))).toEqual([]);
      });
    }

    test('every game replays, and the chain holds its old head', async () => {
      const games = fixture.games.flatMap((game) => ['--game', game]);
      const { stdout } = await runParlor('verify', server.url, '--head', arena.head.hash, '--json', ...games);
      const verdict = JSON.parse(stdout);
      expect(verdict).toMatchObject({ faults: [], ok: true, reached: arena.head.seq, sealed: 0 });
      expect(verdict.replayed).toBe(verdict.games);
      expect(verdict.head.seq).toBeGreaterThan(arena.head.seq);
    });
  });
});

// These need no database, so one suite is enough.
if (!onPostgres) {
  const releases = FIXTURES.filter(({ arena }) => arena.zone === 'UTC');
  describe.each(releases.map((fixture) => [fixture.name, fixture]))('what %s offered', (_name, fixture) => {
    const { embeddedPostgres } = fixture.json('surface.json');
    const games = fixture.games.flatMap((game) => ['--game', game]);

    test('its documented exports, settings and flags are still there', () => {
      const now = surfaceOf(ROOT);
      for (const [kind, names] of Object.entries(fixture.json('documented.json')))
        expect(names.filter((name) => !now[kind].includes(name))).toEqual([]);
    });

    test('its data folders are of a Postgres that the embedded one opens', () => {
      const version = readFileSync(join(process.env.TEST_EMPTY_DATABASE, 'PG_VERSION'), 'utf8');
      expect(Number(version)).toBe(embeddedPostgres);
    });

    if (fixture.arena.tables) {
      test("its league's folder goes on with a larger budget, and pays for no move twice", async () => {
        const time = Date.parse(fixture.arena.stoppedAt) + 400 * DAY;
        const { cwd, files, file, printed } = await fixture.restoreLeague(time);
        const mock = await mockModel();
        const players = file.players.map((each) => (each.baseUrl ? { ...each, baseUrl: mock.url } : each));
        const league = async (budget) => {
          writeFileSync(join(cwd, 'league.jsonc'), JSON.stringify({ ...file, players, budget }));
          return jsonOf(await parlorIn(cwd, 'league league.jsonc --out out --port 0 --json'.split(' ')));
        };
        const linesOf = (name) => parseLines(readFileSync(join(cwd, 'out', name), 'utf8'));

        expect(await league(file.budget)).toMatchObject({ ending: 'budget', spent: printed.spent });
        expect(mock.requests).toEqual([]);
        // Each reply costs 1.
        const whole = await league(1000);
        expect(whole).toMatchObject({ ending: 'complete', spent: printed.spent + mock.requests.length });

        const [before, attempts] = [
          parseLines(files['attempts.jsonl']),
          linesOf('../out-private/attempts.jsonl'),
        ];
        expect(attempts.slice(0, before.length)).toMatchObject(before);
        const asked = attempts.filter(({ type }) => type === 'call');
        const views = new Set(asked.map(({ game, seat, version }) => `${game} ${seat} ${version}`));
        const moves = linesOf('decisions.jsonl').filter(({ bot, forced }) => !bot && !forced);
        expect([asked.length, views.size]).toEqual([whole.spent, moves.length]);
        expect(asked).toHaveLength(moves.length);

        const verify = ['verify', 'out/games.ndjson', '--head', printed.head, '--json', ...games];
        expect(jsonOf(await parlorIn(cwd, verify))).toMatchObject({
          ok: true,
          replayed: whole.progress.matches,
        });
      }, 180_000);
    }

    test('its own export verifies, and a plug-in that adds to its result also passes game check', async () => {
      const file = join(tempFolder(), 'export.ndjson');
      writeFileSync(file, fixture.text('export.ndjson'));
      const verified = await runParlor('verify', file, '--head', fixture.arena.head.hash, '--json', ...games);
      expect(JSON.parse(verified.stdout)).toMatchObject({ faults: [], ok: true });
      expect(JSON.parse(verified.stdout).notLoaded).toEqual({});
      const addsField = fixture.games.find((game) => game.endsWith('last-stone.mjs'));
      expect(await runParlor('game', 'check', addsField)).toMatchObject({ status: 0, stderr: '' });
    });
  });
}
