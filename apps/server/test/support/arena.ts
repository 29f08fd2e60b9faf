import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, scratchFolder, startParlor } from '../../../../scripts/processes.cjs';
import { Api } from './api';

/** To judge a league's games takes longer than to play them, so a test that wants profiles sets this again. */
export const NO_JUDGING = { PARLOR_JUDGE_DEALS: '0' };

export const ADMIN_TOKEN = 'an-admin-token-for-tests';
export const onPostgres = process.env.TEST_SUITE === 'postgres';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** Runs `cleanUp` when the test file ends, the latest first. */
export const atEnd = (cleanUp) => cleanUps.push(cleanUp);

export function tempFolder() {
  const folder = scratchFolder();
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function embeddedStorage(folder = tempFolder()) {
  cpSync(process.env.TEST_EMPTY_DATABASE, join(folder, 'postgres'), { recursive: true });
  return { PARLOR_DATA_DIR: folder };
}

/** Settings for an empty arena: embedded, or on Postgres and Redis under `npm run test:postgres`. */
export async function freshStorage() {
  if (!onPostgres) return embeddedStorage();
  return {
    DATABASE_URL: await createDatabase(process.env.TEST_DATABASE_URL),
    REDIS_URL: process.env.TEST_REDIS_URL,
  };
}

/** For a test of the command itself: what it prints, how it exits, and signals. */
export const OWN_PROCESS = {};
/** For a test whose outcome rests on the cards: the same deals and seats on every run. */
export const SEEDED_DEALS = { overrides: { seeded: true } };

const hoursPastNoon = new Date().getUTCHours() - 12;
/** Where it is about noon, so that no day ends in the middle of a test. */
const NOON_ZONE = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

/**
 * The built server and a way to call it. It runs in this worker's host, or with options of a process as `parlor`.
 * `{ overrides: { seeded, date, intervals } }` gives a hosted one its own randomness, date and intervals.
 */
export class TestServer extends Api {
  process;

  constructor(
    public env,
    private options?,
  ) {
    super('');
    atEnd(() => (this.hosted ? this.process?.close() : this.process?.stop('SIGKILL')));
  }

  private get hosted() {
    return !this.options || 'overrides' in this.options;
  }

  /** Also starts it again after `stop`, on the same data and port. */
  async start(changed = {}) {
    this.env = { ...this.env, ...changed };
    this.process = await (this.hosted
      ? globalThis.hostArena(this.env, this.options?.overrides)
      : startParlor(this.env, this.options));
    this.url = this.process.url;
    this.env.PORT = new URL(this.url).port;
    return this;
  }

  stop(signal = 'SIGTERM') {
    return this.process.stop(signal);
  }

  async restart(changed = {}, signal = 'SIGTERM') {
    await this.stop(signal);
    return this.start(changed);
  }

  /** Another server on the same database. */
  sibling(changed = {}) {
    return new TestServer({ ...this.env, PORT: '0', ...changed }, this.options).start();
  }

  admin(method, path, body?) {
    return this.request(method, path, body, { authorization: `Bearer ${ADMIN_TOKEN}` });
  }
}

/** A new arena, with no rate limits and with the admin routes on, unless `env` says otherwise. */
export async function startArena(env = {}, options?) {
  const storage = env.DATABASE_URL || env.PARLOR_DATA_DIR ? {} : await freshStorage();
  const defaults = {
    PARLOR_GAMES_PER_HOUR: '0',
    PARLOR_ADMIN_TOKEN: ADMIN_TOKEN,
    PARLOR_TIME_ZONE: NOON_ZONE,
    // Else the other tests leave an analysis a tenth of a core.
    PARLOR_NICENESS: '0',
    ...NO_JUDGING,
  };
  return new TestServer({ ...defaults, ...storage, ...env }, options).start();
}
