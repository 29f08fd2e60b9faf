import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { resolveSpec, splitSpecs } from '@parlor/outside';
import { StartupError } from './startup-error';

export type Environment = Readonly<Record<string, string | undefined>>;

const ROLES = ['all', 'api', 'worker'] as const;
const LOG_LEVELS = ['info', 'debug', 'warn', 'error', 'silent'] as const;
const SWITCH = { on: ['1', 'true', 'on', 'yes'], off: ['0', 'false', 'off', 'no'] };
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const TEN_YEARS = 10 * 365 * 86_400;
const STRONG_SECRET_LENGTH = 16;

/** Reads variables, and gathers every problem so that one start reports them all. */
class EnvironmentReader {
  readonly problems: string[] = [];

  constructor(private readonly environment: Environment) {}

  /** A blank value counts as unset, since that is what compose passes for one. */
  text(name: string): string | undefined {
    const value = this.environment[name]?.trim();
    return value === '' ? undefined : value;
  }

  /** `read` gives undefined for a value that it refuses. */
  parsed<T>(name: string, wanted: string, read: (value: string) => T | undefined): T | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    const parsed = read(value);
    // An address may hold a password.
    const shown = name.endsWith('_URL') ? 'not valid' : JSON.stringify(value);
    if (parsed === undefined) this.problems.push(`${name} is ${shown}. Set it to ${wanted}.`);
    return parsed;
  }

  whole(name: string, min: number, max: number): number | undefined {
    return this.parsed(name, `a whole number from ${min} to ${max}`, (value) =>
      /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined,
    );
  }

  choice<T extends string>(name: string, choices: readonly [T, ...T[]]): T {
    const find = (value: string): T | undefined => choices.find((choice) => choice === value.toLowerCase());
    return this.parsed(name, `one of ${choices.join(', ')}`, find) ?? choices[0];
  }

  url(name: string, example: string, scheme: RegExp): string | undefined {
    // A Postgres address on a socket has a user but no host, which URL alone refuses.
    return this.parsed(name, `an address such as ${example}`, (value) =>
      scheme.test(value) && URL.canParse(value.replace('@/', '@socket/')) ? value : undefined,
    );
  }
}

function readSwitch(value: string): boolean | undefined {
  if (SWITCH.on.includes(value.toLowerCase())) return true;
  return SWITCH.off.includes(value.toLowerCase()) ? false : undefined;
}

export function readDeals(value: string): number | undefined {
  if (value.toLowerCase() === 'all') return Infinity;
  return /^\d+$/.test(value) ? Number(value) : undefined;
}

function readTimeZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function isProxyRange(range: string): boolean {
  const [address = '', bits = '1', ...rest] = range.split('/');
  const width = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return (
    PROXY_RANGES.includes(range) || (rest.length === 0 && /^[1-9]\d*$/.test(bits) && Number(bits) <= width)
  );
}

/** "On" means one proxy, not every hop: a caller can forge all but the last. */
function readProxies(value: string): number | string[] | undefined {
  if (/^\d+$/.test(value)) return Number(value);
  const on = readSwitch(value);
  if (on !== undefined) return Number(on);
  const ranges = value.split(',').map((range) => range.trim());
  return ranges.every(isProxyRange) ? ranges : undefined;
}

/** All that an operator can set, checked. docs/operating.md describes each. */
export class Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  readonly dataDir: string;
  readonly publicUrl: string | undefined;
  readonly role: (typeof ROLES)[number];
  readonly secret: string | undefined;
  readonly adminToken: string | undefined;
  readonly requireKey: boolean;
  readonly timeZone: string;
  readonly gamesPerHour: number;
  readonly idleSeconds: number;
  readonly openSeconds: number;
  /** A number of hops, or the proxies' addresses. */
  readonly trustProxy: number | string[];
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Plug-ins and outside games, with absolute paths. */
  readonly games: readonly string[];
  /** Of the threads that do costly thinking. */
  readonly niceness: number;
  /** For each player of a league in each game. Undefined leaves it to how quick the player is. */
  readonly judgeDeals: number | undefined;
  readonly warnings: readonly string[];

  constructor(environment: Environment) {
    const read = new EnvironmentReader(environment);
    this.port = read.whole('PORT', 0, 65_535) ?? 3000;
    this.host = read.text('HOST') ?? '127.0.0.1';
    this.databaseUrl = read.url(
      'DATABASE_URL',
      'postgres://user:password@host/parlor',
      /^postgres(ql)?:\/\//,
    );
    this.redisUrl = read.url('REDIS_URL', 'redis://host:6379', /^rediss?:\/\//);
    this.dataDir = resolve(read.text('PARLOR_DATA_DIR') ?? '.parlor');
    this.publicUrl = read
      .url('PARLOR_PUBLIC_URL', 'https://parlor.example', /^https?:\/\//)
      ?.replace(/\/+$/, '');
    this.role = read.choice('PARLOR_ROLE', ROLES);
    this.secret = read.text('PARLOR_SECRET');
    this.adminToken = read.text('PARLOR_ADMIN_TOKEN');
    this.requireKey = read.parsed('PARLOR_REQUIRE_KEY', 'on or off', readSwitch) ?? false;
    this.timeZone = read.parsed('PARLOR_TIME_ZONE', 'a zone such as Europe/Paris', readTimeZone) ?? 'UTC';
    this.gamesPerHour = read.whole('PARLOR_GAMES_PER_HOUR', 0, 1_000_000_000) ?? 30;
    this.idleSeconds = read.whole('PARLOR_IDLE_SECONDS', 1, TEN_YEARS) ?? 21_600;
    this.openSeconds = read.whole('PARLOR_OPEN_SECONDS', 1, TEN_YEARS) ?? 86_400;
    this.trustProxy =
      read.parsed(
        'PARLOR_TRUST_PROXY',
        'the number of proxies, or their addresses with commas',
        readProxies,
      ) ?? 0;
    this.logLevel = read.choice('PARLOR_LOG_LEVEL', LOG_LEVELS);
    this.games = splitSpecs(read.text('PARLOR_GAMES') ?? '').map((spec) => resolveSpec(spec));
    this.niceness = read.whole('PARLOR_NICENESS', 0, 19) ?? 10;
    this.judgeDeals = read.parsed('PARLOR_JUDGE_DEALS', 'a whole number, or all', readDeals);
    this.warnings = ['PARLOR_SECRET', 'PARLOR_ADMIN_TOKEN']
      .filter((name) => (read.text(name)?.length ?? Infinity) < STRONG_SECRET_LENGTH)
      .map((name) => `${name} is short enough to guess. Make one with: openssl rand -hex 32`);

    if (!read.text('DATABASE_URL')) {
      const fix =
        'needs DATABASE_URL too, since the embedded database serves one process. Set that, or unset';
      if (this.redisUrl) read.problems.push(`REDIS_URL ${fix} REDIS_URL.`);
      if (this.role !== 'all') read.problems.push(`PARLOR_ROLE=${this.role} ${fix} PARLOR_ROLE.`);
    }
    if (read.problems.length > 0) throw new StartupError(read.problems.join('\n'));
  }

  get servesApi(): boolean {
    return this.role !== 'worker';
  }

  get runsJobs(): boolean {
    return this.role !== 'api';
  }
}
