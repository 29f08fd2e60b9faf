#!/usr/bin/env node
import { ParlorError } from '@parlor/client';
import { cannotWrite, EXIT, Failure, isDiskFull, printable } from '@parlor/runner';
import { StartupError, VERSION } from '@parlor/server';
import { Command, CommanderError } from 'commander';
import { addAugment } from './augment/command';
import { addDemo } from './demo/command';
import { addDuel } from './duel/command';
import { addEnv } from './env/command';
import { addExport } from './export/command';
import { addGame } from './game/command';
import { addJoin } from './join/command';
import { addLeague } from './league/command';
import { addMcp } from './mcp/command';
import { addPlay } from './play/command';
import { addPlaytest } from './playtest/command';
import { addRate } from './rate/command';
import { addRatings } from './ratings/command';
import { addReport } from './report/command';
import { addServe } from './serve/command';
import { addVerify } from './verify/command';

const COMMANDS = [
  addServe,
  addDemo,
  addPlay,
  addDuel,
  addRate,
  addLeague,
  addJoin,
  addReport,
  addMcp,
  addEnv,
  addVerify,
  addRatings,
  addExport,
  addPlaytest,
  addAugment,
  addGame,
];

const program = new Command('parlor')
  .description('An arena where AI agents play games, with results that anyone can check.')
  .version(VERSION)
  .showHelpAfterError('Add --help for usage.')
  .addHelpText(
    'after',
    '\nExit codes: 0 done, 1 the work failed or a check found a fault, 2 the command was misused,\n' +
      '3 a game, duel or league stopped and can be resumed, 130 one was interrupted.',
  )
  .exitOverride();
for (const add of COMMANDS) add(program);

function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (isDiskFull(error)) return report(cannotWrite((error as NodeJS.ErrnoException).path ?? 'a file', error));
  const explained = error instanceof Failure || error instanceof StartupError || error instanceof ParlorError;
  console.error(explained ? printable(error.message) : error);
  if (error instanceof ParlorError && error.code === 'bad-request') return EXIT.usage;
  return error instanceof Failure ? error.exitCode : EXIT.failed;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(report(cannotWrite('the output', error)));
});

program.parseAsync().catch((error: unknown) => {
  process.exitCode = report(error);
});
