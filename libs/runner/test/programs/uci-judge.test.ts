import { chess } from '@parlor/chess';
import { judgeFactsOf, judgeMatch, replay } from '@parlor/game-kit';
import { findProgram } from '../../../../scripts/processes.cjs';
// The built one, since an engine is greeted by a script beside it.
import { uciJudge } from '../../../../dist/libs/runner/src';

const LEGALS_MATE = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#';
const programOf = (command) => ({ command, environment: process.env, timeoutSeconds: 60 });

function judged(line, judge, from = 1) {
  const moves = line.split(' ').map((san, ply) => ({ seat: ply % 2, move: { type: 'move', san } }));
  return judgeMatch(chess, { steps: replay(chess, chess.start('seed'), moves) }, 'seed', { judge, from });
}

/** An engine that answers every search with `said`. */
const saying = (said) =>
  programOf(
    `while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) printf '${said}\\n';; quit) exit;; esac; done`,
  );

test("Stockfish judges in the built-in judge's unit and words, alike whatever else it judges", async () => {
  const make = () => uciJudge(programOf(findProgram('stockfish')), { nodes: 5000, options: { hash: 1 } });
  const judges = await Promise.all([make(), make()]);
  try {
    expect(judgeFactsOf(judges[0])).toEqual({
      ...judgeFactsOf(chess.judge),
      name: expect.stringMatching(/^Stockfish/),
      version: expect.stringMatching(/^1-\w{8}$/),
      depth: 'searches up to 5,000 positions a move',
    });
    const judgements = await judged(LEGALS_MATE, judges[0]);
    expect(judgements[9]).toMatchObject({ chance: 1, mistake: { serious: true, kind: 'allowed-mate' } });
    expect(judgements.filter(({ move, mistake }) => move > 8 && mistake)).toHaveLength(1);
    const [later, hung] = await Promise.all([
      judged(LEGALS_MATE, judges[1], 6),
      judged('e4 e5 Ba6', judges[1]),
    ]);
    expect(later).toEqual(judgements.slice(5));
    expect(hung[2].mistake).toMatchObject({ kind: 'hung-piece' });
  } finally {
    await Promise.all(judges.map((judge) => judge.close()));
  }
  await expect(judged('d4', judges[0])).rejects.toThrow('closed');
});

test.each([
  ['gives no score', 'bestmove e2e4', /without a score/],
  ['chooses an illegal move', 'info score cp 5 pv e2e5\\nbestmove e2e5', /chose "e2e5", which is not legal/],
])('an engine that %s is an error, and no verdict', async (_, said, message) => {
  const judge = await uciJudge(saying(said), {});
  await expect(judged('d4', judge).finally(() => judge.close())).rejects.toThrow(message);
});
