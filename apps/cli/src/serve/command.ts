import type { Command } from 'commander';
import { serve, serveCommand, type ServeOptions } from '../arena/serve';

export function addServe(program: Command): void {
  serveCommand(program, 'serve', 'in place of PARLOR_DATA_DIR (.parlor)')
    .description('run the arena')
    .addHelpText(
      'after',
      '\nOther settings, such as DATABASE_URL and REDIS_URL, come from the environment: see docs/operating.md.',
    )
    .action(async (options: ServeOptions) => {
      await serve(options);
    });
}
