import { once } from 'node:events';
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { AnyJudge } from '@parlor/game-kit';
import { checkAddress, Failure } from '@parlor/runner';
import { Settings, startServer, StartupError } from '@parlor/server';
import { gamesSetting } from '../options';
import { commandLine } from '../output';

export const PRIVATE = { folder: '.parlor-private', port: 3210 };
/** A private arena mostly waits for its players, so it trades speed for memory: tight heaps, and WebAssembly compiled once. */
const SMALL = ['--optimize-for-size', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
const LOOPBACK = '127.0.0.1';
/** So that a game left unfinished is not lost on time while the folder is served or used for other games. */
const YEAR_SECONDS = 365 * 86_400;
const IN_PLACE_OF = new Map([
  [
    'PARLOR_DATA_DIR',
    "Here, give a running arena's address as --url, or --data-dir in place of PARLOR_DATA_DIR.",
  ],
  ['PORT', 'Here, give --port in place of PORT.'],
]);

export interface TargetArenaFlags {
  readonly url?: string;
  readonly dataDir: string;
  readonly port?: number;
  readonly game?: readonly string[];
  readonly judgeDeals?: number | undefined;
  /** By slug, in place of a game's own judge. */
  readonly engines?: ReadonlyMap<string, AnyJudge> | undefined;
}

/** Where the games are played. */
export interface TargetArena {
  readonly url: string;
  /** For a private server: the command that brings its links back. */
  readonly serve: string | null;
  close(): Promise<void>;
}

/** The same port each time if it is free, so that one `parlor serve` answers the links of every duel. */
async function usualPort(): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(PRIVATE.port, LOOPBACK), 'listening');
    await once(probe.close(), 'close');
    return PRIVATE.port;
  } catch {
    return 0;
  }
}

function serveCommand({ dataDir, games }: Settings, url: string): string {
  const unset = ['DATABASE_URL', 'REDIS_URL', 'PARLOR_ROLE', 'HOST'].filter((name) => process.env[name]);
  const plugIns = games.flatMap((path) => ['--game', path]);
  const words = ['serve', '--data-dir', dataDir, '--port', new URL(url).port, ...plugIns];
  return [...unset.map((name) => `${name}=`), commandLine(words)].join(' ');
}

/** The server's advice names settings, which a private arena does not read. This adds what stands for each. */
function notStarted({ message }: StartupError): Failure {
  const advice = message.split(/\W+/).flatMap((word) => IN_PLACE_OF.get(word) ?? []);
  return new Failure([`The private arena could not start. ${message}`, ...new Set(advice)].join('\n'));
}

/** The arena at --url, or else a private one, which takes no setting but its games from the environment. */
export async function openArena({
  url,
  dataDir,
  port,
  game,
  judgeDeals,
  engines,
}: TargetArenaFlags): Promise<TargetArena> {
  if (url !== undefined) {
    const address = checkAddress('--url', url, 'http://127.0.0.1:3000');
    return { url: address, serve: null, close: () => Promise.resolve() };
  }
  for (const flag of SMALL) setFlagsFromString(flag);
  const settings = new Settings({
    HOST: LOOPBACK,
    PORT: String(port ?? (await usualPort())),
    PARLOR_DATA_DIR: dataDir,
    PARLOR_GAMES: gamesSetting(game),
    // A failure's message points to the log, and here the user is the operator.
    PARLOR_LOG_LEVEL: 'error',
    PARLOR_GAMES_PER_HOUR: '0',
    // Here the house bots are what the user waits for.
    PARLOR_NICENESS: '0',
    PARLOR_JUDGE_DEALS: judgeDeals === Infinity ? 'all' : judgeDeals?.toString(),
    PARLOR_IDLE_SECONDS: String(YEAR_SECONDS),
    PARLOR_OPEN_SECONDS: String(YEAR_SECONDS),
  });
  try {
    const running = await startServer(settings, { judges: engines });
    return { url: running.url, serve: serveCommand(settings, running.url), close: () => running.close() };
  } catch (error) {
    throw error instanceof StartupError ? notStarted(error) : error;
  }
}

export const replayLink = ({ url }: TargetArena, game: string): string => `${url}/games/${game}`;
export const duelLink = ({ url }: TargetArena, duel: string): string => `${url}/duels/${duel}`;

/** The closing lines of a report, if its links need a server. */
export const howToServe = (serve: string | null): string[] =>
  serve === null ? [] : ['', 'The links work while this runs:', `  ${serve}`];
