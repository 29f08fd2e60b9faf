// Moves a second through parlor/client in games that run in Python, beside Decoherence. It needs OpenSpiel and TextArena.
import { clientTables } from '../support/clients.mjs';
import { contest, seated } from '../support/contest.mjs';
import { atLeast } from '../support/figures.mjs';
import { parlorWithWorker } from '../support/servers.mjs';

/** Their matches last about 60, 20 and 8 moves, and much of the cost is a match's and not a move's. */
const GAMES = {
  'OpenSpiel, Othello': ['openspiel:othello', 'openspiel-othello'],
  'OpenSpiel, Connect Four': ['openspiel:connect_four', 'openspiel-connect-four'],
  'TextArena, tic-tac-toe': ['textarena:TicTacToe-v0', 'textarena-tictactoe-v0'],
};

export async function outside(services, options) {
  const { PARLOR_PYTHON } = process.env;
  const starts = Object.entries(GAMES).map(([name, [PARLOR_GAMES, slug]]) => [
    name,
    seated(() => parlorWithWorker(services, { PARLOR_GAMES, PARLOR_PYTHON }), clientTables({ slug })),
  ]);
  const Decoherence = seated(() => parlorWithWorker(services), clientTables());
  const { ratio } = await contest({ Decoherence, ...Object.fromEntries(starts) }, options);
  console.log("The servers' CPU leaves out Python's.\n");
  return Object.keys(GAMES).map((name) =>
    atLeast(`${name}, against Decoherence`, ratio(name, 'Decoherence'), 0.25),
  );
}
