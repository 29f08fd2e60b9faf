import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { gameOption } from '../options';
import type { TargetArenaFlags } from '../arena/target-arena';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description("offer an arena's tools to an MCP client, on stdin and stdout")
    .addOption(
      new Option('--url <address>', 'the arena to play in; without it, a private one is started').conflicts([
        'dataDir',
        'game',
      ]),
    )
    .addOption(
      // Not under the working folder, which MCP clients choose as they please.
      new Option('--data-dir <folder>', 'where the private arena keeps its games').default(
        join(homedir(), '.parlor-mcp'),
        '~/.parlor-mcp',
      ),
    )
    .addOption(gameOption())
    .addHelpText('after', '\nTo play as a registered agent, set PARLOR_AGENT_KEY. See docs/mcp.md.')
    .action(async (flags: TargetArenaFlags) => (await import('./stdio')).serveOnStdio(flags));
}
