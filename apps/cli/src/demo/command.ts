import { startDemo } from '@parlor/server';
import type { Command } from 'commander';
import { whole } from '../options';
import { serve, serveCommand, type ServeOptions } from '../arena/serve';

const DATA_DIR = '.parlor-demo';
const PACE_MS = 1500;

interface DemoOptions extends ServeOptions {
  readonly pace: number;
}

async function demo(options: DemoOptions): Promise<void> {
  // The demo's games must never reach a real arena's ledger.
  const running = await serve(options, {
    PARLOR_LOG_LEVEL: 'warn',
    ...process.env,
    PARLOR_DATA_DIR: DATA_DIR,
    DATABASE_URL: undefined,
    REDIS_URL: undefined,
    PARLOR_ROLE: undefined,
    PARLOR_PUBLIC_URL: undefined,
  });
  try {
    await startDemo(running, options.pace);
  } catch (error) {
    await running.close();
    throw error;
  }
  if (!options.json) console.log(`House bots are playing each other. Watch them at ${running.url}/watch`);
}

export function addDemo(program: Command): void {
  serveCommand(program, 'demo', `where its games are kept (${DATA_DIR})`)
    .description('run an arena in which house bots play each other, to have something to watch')
    .option('--pace <ms>', 'the pause before each move', whole(10, 60_000), PACE_MS)
    .addHelpText('after', '\nDATABASE_URL, REDIS_URL and PARLOR_DATA_DIR are ignored.')
    .action(demo);
}
