import { randomBot } from '@parlor/game-kit';
import { botMatch } from '../../test/positions';
import { movesAt } from '../position';
import { QuickBoard, uciOfMove } from './quick-board';

function eachLegal(board, visit) {
  for (const move of board.moves(true)) {
    if (!board.tryMove(move)) continue;
    visit(move);
    board.undo(move);
  }
}

function perft(board, depth) {
  let count = 0;
  eachLegal(board, () => (count += depth > 1 ? perft(board, depth - 1) : 1));
  return count;
}

// The counts are those of the Chess Programming Wiki's perft results.
test.each([
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 3, 97_862],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 4, 43_238],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 3, 9467],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
])('counts the known lines from %s, and takes each back', (fen, depth, count) => {
  const board = new QuickBoard(fen);
  expect(perft(board, depth)).toBe(count);
  expect(board.key).toBe(new QuickBoard(fen).key);
});

test("has the rules' legal moves throughout random games", () => {
  for (const { before } of ['a', 'b'].flatMap((seed) => botMatch(seed, [randomBot, randomBot]).steps)) {
    const moves = [];
    eachLegal(new QuickBoard(before.fen), (move) => moves.push(uciOfMove(move)));
    expect(moves.sort()).toEqual([...movesAt(before.fen).keys()].sort());
  }
});
