import type { Command } from 'commander';
import { gameOption } from '../options';
import { MOST_TABLES } from './requests';
import { serveEnvironments } from './serve';

export function addEnv(program: Command): void {
  program
    .command('env')
    .description('step through games for training, in JSON lines on stdio; the Python package runs on it')
    .addOption(gameOption())
    .addHelpText(
      'after',
      `
It needs no server or database, and nothing reaches a ledger. Each line that it reads is a request:

  {"type":"open","game":"holdem","tables":2}   up to ${MOST_TABLES} tables. It also takes seats, options, seat, opponent,
                                               assist, maxMoves, prompts, fields and player (see docs/python.md), and autoreset.
  {"type":"reset","seeds":["7","8"]}           without seeds, the next deals
  {"type":"step","actions":[0,"I call."]}      by table: a move, its place in legal, a reply, {"resign":true}, or null to wait
  {"type":"observe","table":0,"seat":1}

Each reply begins with a line that has "ok". If that is false it has "error" and "message". Otherwise its "seats" has
an entry for each observation that follows, in three lines: the legal moves, the view, and the prompt after its system
message. "rewards" is by seat for each table that stepped, and "news" has the tables with a refusal or an end. With
autoreset, the last observations of the games that ended follow the others. What open's reply has in "view" is part of every view.`,
    )
    .action(({ game }: { game?: string[] }) => serveEnvironments(game));
}
