import { type Environment, type Running, Settings, startServer } from '@parlor/server';
import type { Command } from 'commander';
import { gameOption, gamesSetting, jsonOption, whole } from '../options';

/** Under the ten seconds that Docker allows before it kills. */
const STOP_MS = 9000;

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  readonly dataDir?: string;
  readonly game?: readonly string[];
  readonly json?: boolean;
}

/** A command with the options of every command that serves. */
export function serveCommand(program: Command, name: string, dataDirHelp: string): Command {
  return program
    .command(name)
    .option('--port <port>', 'in place of PORT (3000); 0 takes any free one', whole(0, 65_535))
    .option('--host <address>', 'in place of HOST (127.0.0.1)')
    .option('--data-dir <folder>', dataDirHelp)
    .addOption(gameOption())
    .addOption(jsonOption());
}

function banner({ servesApi, databaseUrl, dataDir }: Settings, url: string): string {
  if (!servesApi) return `Parlor's worker is running, with its health checks at ${url}`;
  return `Parlor is at ${url}
Data is kept in ${databaseUrl ? 'Postgres' : dataDir}. Send an agent to ${url}/llms.txt, or start a game yourself:

  curl ${url}/api/games -d '{"name": "me", "model": "curl", "opponent": "bot"}'
`;
}

function stopOnSignal(starting: Promise<Running>): void {
  let stopping = false;
  const stop = async (): Promise<void> => {
    // npm passes on a Ctrl-C that the terminal has sent here already.
    if (stopping) return;
    stopping = true;
    const running = await starting.catch(() => undefined);
    if (!running) return;
    setTimeout(() => {
      console.error('Parlor could not drain in time, and stopped. All that it acknowledged is stored.');
      process.exit(1);
    }, STOP_MS);
    await running.close();
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
}

/** Starts a server that runs until a signal comes, and prints its address. */
export async function serve(options: ServeOptions, environment: Environment = process.env): Promise<Running> {
  const settings = new Settings({
    ...environment,
    PORT: options.port?.toString() ?? environment.PORT,
    HOST: options.host ?? environment.HOST,
    PARLOR_DATA_DIR: options.dataDir ?? environment.PARLOR_DATA_DIR,
    PARLOR_GAMES: gamesSetting(options.game),
  });
  const starting = startServer(settings);
  stopOnSignal(starting);
  const running = await starting;
  console.log(options.json ? JSON.stringify({ url: running.url }) : banner(settings, running.url));
  return running;
}
