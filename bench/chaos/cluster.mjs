// Two servers and a worker on a Postgres and a Redis of their own, and the ways to break them.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { scratchFolder, startParlor, startPostgres, startRedis } from '../../scripts/processes.cjs';
import { failAppends, lockLog, slowCommits } from './append-faults.mjs';

const ROLES = ['api', 'api', 'worker'];
export const SLOW_BOT_GAME = fileURLToPath(
  new URL('../../apps/server/test/support/slow-bot-game.cjs', import.meta.url),
);
export const PYTHON_GAME = fileURLToPath(
  new URL('../../apps/cli/src/game/python-template/my_game.py', import.meta.url),
);
const ENGINE_KILLS = 3;

/** The Python processes that these servers have started. */
function enginesOf(parents) {
  return readdirSync('/proc').filter((pid) => {
    try {
      const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
      return (
        parents.includes(Number(parent)) &&
        readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('parlor.engine')
      );
    } catch {
      // It is no process, or has just ended.
      return false;
    }
  });
}

export class Cluster {
  /** By place in ROLES. A process that is down is undefined. */
  #processes = [];
  #folder = scratchFolder();
  #holdBotsFile = join(this.#folder, 'hold');
  /** The times between which no server could have committed. */
  outages = [];
  /** What each process that exited unasked wrote last. */
  crashes = [];

  async start() {
    this.redis = await startRedis();
    this.postgres = await startPostgres();
    await this.#revive([0, 1, 2]);
  }

  get urls() {
    return this.#processes.flatMap((parlor, place) => (parlor && ROLES[place] === 'api' ? [parlor.url] : []));
  }

  /** Each breaks something, and resolves once it is running again. */
  faults(random, outageMs) {
    const outage = () => this.#outage(outageMs);
    return {
      'one server killed': () => this.#kill([random.pick([0, 1])]),
      'both servers killed': () => this.#kill([0, 1], outage),
      'worker killed': () => this.#kill([2]),
      'Redis emptied': async () => {
        const client = new Redis(this.redis.url);
        await client.flushall().finally(() => client.disconnect());
      },
      'Redis killed': async () => {
        await this.redis.stop('SIGKILL');
        await sleep(outageMs / 5);
        await this.redis.start();
      },
      'Postgres crashed and restarted': async () => {
        await this.postgres.stop('SIGQUIT');
        await outage();
        await this.postgres.start();
      },
      'log locked': () => lockLog(this.postgres.url, outage),
      'commits slow': () => slowCommits(this.postgres.url, outage),
      'appends failing': () => failAppends(this.postgres.url, outage),
      'bot slow': () => this.#holdBots(outageMs),
      'engines killed': () => this.#killEngines(),
      'one server frozen': () => this.#freeze([random.pick([0, 1])], () => sleep(outageMs)),
      'both servers frozen': () => this.#freeze([0, 1], outage),
    };
  }

  async remove() {
    await this.#stop([0, 1, 2]);
    await Promise.all([this.postgres?.remove(), this.redis?.remove()]);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #outage(ms) {
    const from = Date.now();
    await sleep(ms);
    this.outages.push({ from, to: Date.now() });
  }

  /** The time counts from when a bot is first held in its turn. */
  async #holdBots(ms) {
    const met = `${this.#holdBotsFile}.met`;
    rmSync(met, { force: true });
    writeFileSync(this.#holdBotsFile, '');
    while (!existsSync(met)) await sleep(20);
    await sleep(ms);
    rmSync(this.#holdBotsFile);
  }

  /** A killed engine comes back only when a game needs it, so each kill but the first is of one that was at work. */
  async #killEngines() {
    const parents = this.#processes.map(({ pid }) => pid);
    for (let kills = 0; kills < ENGINE_KILLS;) {
      const engines = enginesOf(parents);
      for (const pid of engines) process.kill(Number(pid), 'SIGKILL');
      if (engines.length > 0) kills++;
      await sleep(1000);
    }
  }

  /** Clients are not told, so they go on sending requests to a frozen server. */
  async #freeze(places, meanwhile) {
    const signal = (name) => places.forEach((place) => process.kill(this.#processes[place].pid, name));
    signal('SIGSTOP');
    await meanwhile();
    signal('SIGCONT');
  }

  async #kill(places, meanwhile = () => undefined) {
    await this.#stop(places);
    await meanwhile();
    await this.#revive(places);
  }

  #stop(places) {
    return Promise.all(
      places.map((place) => {
        const parlor = this.#processes[place];
        this.#processes[place] = undefined;
        return parlor?.stop('SIGKILL');
      }),
    );
  }

  #revive(places) {
    const shared = {
      DATABASE_URL: this.postgres.url,
      REDIS_URL: this.redis.url,
      PARLOR_GAMES_PER_HOUR: '0',
      PARLOR_LOG_LEVEL: 'error',
      PARLOR_GAMES: [SLOW_BOT_GAME, PYTHON_GAME].join(),
      PARLOR_PYTHON: process.env.PARLOR_PYTHON,
      HOLD_BOTS_FILE: this.#holdBotsFile,
    };
    return Promise.all(
      places.map(async (place) => {
        const parlor = await startParlor({ ...shared, PARLOR_ROLE: ROLES[place] });
        this.#processes[place] = parlor;
        parlor.exited.then((code) => {
          if (this.#processes[place] === parlor)
            this.crashes.push(`${ROLES[place]} exited with ${code}: ${parlor.output().slice(-500)}`);
        });
      }),
    );
  }
}
