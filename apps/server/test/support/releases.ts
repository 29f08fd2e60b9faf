import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { formatValue } from '@parlor/augmentations';
import { parse } from 'csv-parse/sync';
import { openEmbedded } from '../../../../dist/apps/server/src/platform/database/embedded.js';
import { query } from '../../../../scripts/processes.cjs';
import { eventually } from './api';
import { embeddedStorage, tempFolder, TestServer } from './arena';

const FOLDER = join(__dirname, '../releases');

/** What `npm run fixture` saved of one release. */
export class Fixture {
  arena;

  constructor(public name) {
    this.arena = this.json('arena.json');
  }

  text(file) {
    const path = join(FOLDER, this.name, file);
    return String(existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`)));
  }

  json(file) {
    return JSON.parse(this.text(file));
  }

  /** Its own path for each plug-in, so that arenas in one process share them. */
  get games() {
    return this.arena.games.map((game) => join(FOLDER, this.name, game));
  }

  /** For commands that change its files. */
  copy() {
    const folder = tempFolder();
    cpSync(join(FOLDER, this.name), folder, { recursive: true });
    return folder;
  }

  /** Loads the dump, and gives a server that is yet to be started on it. */
  async restore(storage, time) {
    await runSql(storage, `${this.text('dump.sql')}; ${OWN_CLOCK}; ${clockAt(time)}`);
    const env = { ...this.arena.settings, PARLOR_GAMES: this.games.join(), PARLOR_NICENESS: '0', ...storage };
    return new TestServer(env);
  }

  /** A copy of the fixture, with the league that stopped at its budget in `out`. */
  async restoreLeague(time) {
    const [cwd, { files, dump, ...league }] = [this.copy(), this.json('league-folder.json')];
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, 'out', name)), { recursive: true });
      writeFileSync(join(cwd, 'out', name), text);
    }
    await runSql(embeddedStorage(join(cwd, 'out/arena')), `${dump}; ${OWN_CLOCK}; ${clockAt(time)}`);
    return { cwd, files, ...league };
  }
}

export const FIXTURES = readdirSync(FOLDER).map((name) => new Fixture(name));

/** The server takes the time from the database, so this puts a fixture on the same date in every run. */
const OWN_CLOCK = 'alter function pg_catalog.clock_timestamp rename to real_clock';
const clockAt = (time) => `
  create or replace function public.clock_timestamp() returns timestamptz language sql
  as $$ select real_clock() + interval '${time - Date.now()} milliseconds' $$`;

async function runSql({ DATABASE_URL, PARLOR_DATA_DIR }, sql) {
  if (DATABASE_URL) return query(DATABASE_URL, sql);
  const connection = await openEmbedded(PARLOR_DATA_DIR);
  return connection.pool.query(sql).finally(() => connection.close());
}

/** Stops the server, and starts it again at a later time. */
export async function restartAt(server, time) {
  await server.stop();
  await runSql(server.env, clockAt(time));
  await server.start();
}

/** Where `now` drops or changes a part of `then`. Objects may gain fields, and with `mayGrow`, lists may gain items. */
export function lossesIn(now, then, mayGrow = false, path = '') {
  const loss = [`${path}: ${JSON.stringify(then)} is now ${JSON.stringify(now)}`.slice(0, 600)];
  if (typeof then !== 'object' || then === null) return now === then ? [] : loss;
  if (typeof now !== 'object' || now === null || Array.isArray(now) !== Array.isArray(then)) return loss;
  if (Array.isArray(then) && mayGrow) {
    return then.flatMap((item, place) => {
      const tries = now.map((each) => lossesIn(each, item, true, `${path}.${place}`));
      return tries.sort((one, other) => one.length - other.length)[0] ?? loss;
    });
  }
  if (Array.isArray(then) && now.length !== then.length) return loss;
  return Object.keys(then).flatMap((key) => lossesIn(now[key], then[key], mayGrow, `${path}.${key}`));
}

/** A deadline moves with downtime, and a stateless token is encrypted anew each time. */
const VARYING = ['deadline', 'stateToken', 'state'];

/** Statistics are worked out anew from the stored games, so a later release may improve them and their order. */
const HAS_STATISTICS = /^\/api\/(ratings|profile|duels\/|leagues\/.*\/standings)/;
const STATISTICS =
  'rank rating low high mean group firstSeat difference llr verdict luckAdjusted watched repeats'.split(' ');
const isStatistic = (key, value) =>
  STATISTICS.includes(key) || (key === 'score' && typeof value === 'object');

/** Words of a release that were wrong, and what stands in their place. */
const CORRECTED_HINTS = [
  // A later play may change the leak while the chain is still open.
  ['While it is open your leak is', 'With it open, your leak is'],
];

/** The true time behind one that a release showed as the wall clock of its database's zone. */
function fromWallClock(shown, timeZone) {
  const wall = new Date(shown).toLocaleString('sv', { timeZone }).replace(' ', 'T');
  const offset = Date.parse(`${wall}Z`) - Math.floor(Date.parse(shown) / 1000) * 1000;
  return new Date(Date.parse(shown) - offset).toISOString();
}

/** A recorded reply, less what varies, and with the times that the release got wrong put right. */
function expected({ path, reply }, zone) {
  const corrected = (time) => fromWallClock(time, zone);
  if (typeof reply === 'string') return reply.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, corrected);
  return JSON.parse(JSON.stringify(reply), function (key, value) {
    if (VARYING.includes(key)) return undefined;
    if (HAS_STATISTICS.test(path) && isStatistic(key, value)) return undefined;
    // More games have a judge now.
    if (key === 'analysis' && value.status === 'none') return { moves: value.moves };
    if (key === 'hint' && value)
      return CORRECTED_HINTS.reduce((hint, [was, is]) => hint.replace(was, is), value);
    // A release rounded times to the nearest second, and so showed 59.7 s as 1:00.
    if (key === 'display' && value === formatValue('[time]', { value: Math.round(this.value) }))
      return formatValue('[time]', this);
    if (zone === 'UTC' || !value) return value;
    if (key === 'next' && path.startsWith('/api/results'))
      return value.replace(/^\d+/, (ms) => Date.parse(corrected(new Date(Number(ms)).toISOString())));
    return key === 'endedAt' || (key === 'createdAt' && 'game' in this) ? corrected(value) : value;
  });
}

export async function expectSameReplies(server, fixture) {
  const { zone } = fixture.arena;
  // The upgrade may rebuild the boards.
  await eventually(async () =>
    expect((await server.admin('GET', '/api/admin/rebuild')).body).toMatchObject({ running: false }),
  );
  const losses = [];
  for (const recorded of fixture.json('replies.json')) {
    const { method = 'GET', path, body, headers, status } = recorded;
    // A league under way starts whatever matches are due by today's schedule.
    const mayGrow = recorded.mayGrow || /^\/api\/(ratings|leagues\/|agents\/me\/games)/.test(path);
    const reply = await server.request(method, path, body, headers);
    let [now, then] = [reply.body, expected(recorded, zone)];
    // A later release may have more games.
    if (method === 'GET' && path === '/api/games') then.count = now.games.length;
    if (then.progress && then.status === 'playing') {
      const begun = now.progress.running - then.progress.running;
      [then.version, then.progress.running] = [
        then.version + begun,
        then.progress.running + Math.max(0, begun),
      ];
    }
    // A release ranked a league whose games had hardly been played. Each game's table still has every player.
    if (now.tooEarly) then.standings = [];
    if (typeof then === 'string') {
      // A CSV file may gain columns at the end of its lines, and a number may gain a point.
      [now, then] = [now, then].map((text) => parse(text, { bom: true, cast: true }));
      now = now.map((row, place) => row.slice(0, then[place]?.length));
    }
    losses.push(...lossesIn({ status: reply.status, reply: now }, { status, reply: then }, mayGrow, path));
  }
  expect(losses).toEqual([]);
}
