import * as appraisal from './appraise';
import * as line from './line';
import * as quick from './quick-board';

type Line = line.Line;
// Copied, since the build turns each use of an import into a call.
const { appraise, WORTH } = appraisal;
const { isMate, MATE } = line;
const { fromOf, KING, PAWN, promotionOf, QuickBoard, toOf, uciOfMove } = quick;

const MOST_PLIES = 60;
const NO_MOVES: readonly number[] = [];
const SLOTS = 2 ** 16;
const [AT_MOST, EXACT, AT_LEAST] = [1, 2, 3];
/** Moves are tried in this order, and then the quiet ones by how often they have refuted others. */
const [REMEMBERED, CAPTURE, KILLER] = [3e6, 2e6, 1e6];
/** How far a position's worth is taken to move in a ply. */
const MARGIN = 110;

/** What is remembered of a position: its key, best move, score, and depth with the kind of bound. */
const table = new Int32Array(4 * SLOTS);
const history = new Int32Array(2 ** 14);

/** A mate is remembered by its distance from the position, and used by its distance from the root. */
const shifted = (score: number, plies: number): number =>
  isMate(score) ? score + Math.sign(score) * plies : score;

/** Alpha-beta that deepens a ply at a time. It starts with nothing remembered and reads no clock, so it repeats. */
class Search {
  private readonly board: quick.QuickBoard;
  private readonly drawn: readonly number[];
  private readonly path = new Int32Array(MOST_PLIES + 1);
  private readonly killers = new Int32Array(MOST_PLIES + 1);
  private readonly lines: (readonly number[])[] = [];
  private found: Line | null = null;
  private nodesLeft = Infinity;

  constructor(
    fen: string,
    repeated: readonly string[],
    private readonly without: string | undefined,
  ) {
    this.board = new QuickBoard(fen);
    this.drawn = repeated.map((position) => new QuickBoard(position).key);
    table.fill(0);
    history.fill(0);
  }

  run(nodes: number): Line | null {
    // The first ply is always finished, so that there is a line to give.
    this.negamax(1, 0, -MATE, MATE);
    this.nodesLeft = nodes;
    for (let depth = 2; this.found && this.nodesLeft > 0 && depth < MOST_PLIES / 2; depth++) {
      if (MATE - Math.abs(this.found.score) < depth) break;
      this.negamax(depth, 0, -MATE, MATE);
    }
    return this.found;
  }

  private gainOf(move: number): number {
    return (WORTH[Math.abs(this.board.at(toOf(move)))] as number) + (WORTH[promotionOf(move)] as number);
  }

  /** Whether it takes a guarded man with a much dearer one. */
  private isRash(move: number): boolean {
    const { board } = this;
    const risk = (WORTH[Math.abs(board.at(fromOf(move)))] as number) - this.gainOf(move);
    return risk > 50 && board.isAttacked(toOf(move), -board.side);
  }

  private promiseOf(move: number, ply: number): number {
    const gain = this.gainOf(move);
    if (gain === 0) return move === this.killers[ply] ? KILLER : (history[move] as number);
    return (this.isRash(move) ? KILLER / 2 : CAPTURE) + 8 * gain - Math.abs(this.board.at(fromOf(move)));
  }

  /** Brings the most promising of the moves that are left to place `at`. Most lists are cut short, so none is sorted. */
  private static pick(moves: number[], promises: number[], at: number): number {
    let best = at;
    for (let other = at + 1; other < moves.length; other++)
      if ((promises[other] as number) > (promises[best] as number)) best = other;
    const move = moves[best] as number;
    moves[best] = moves[at] as number;
    promises[best] = promises[at] as number;
    return move;
  }

  private isDrawn(key: number, ply: number): boolean {
    const { clock } = this.board;
    for (let back = 4; back <= Math.min(ply, clock); back += 2)
      if (this.path[ply - back] === key) return true;
    return this.drawn.includes(key) || (clock >= 100 && !this.board.inCheck());
  }

  private hasOfficer(): boolean {
    const { board } = this;
    for (let square = 0; square < 120; square++) {
      const piece = board.at(square) * board.side;
      if (piece > PAWN && piece < KING) return true;
    }
    return false;
  }

  /** Plays out the captures, and any way out of check. */
  private settle(ply: number, alpha: number, beta: number): number {
    const { board } = this;
    this.nodesLeft--;
    this.lines[ply] = NO_MOVES;
    if (ply >= MOST_PLIES) return appraise(board, alpha, beta);
    const inCheck = board.inCheck();
    const standing = inCheck ? ply - MATE : appraise(board, alpha, beta);
    let best = standing;
    if (best >= beta) return best;
    const moves = board.moves(inCheck);
    const promises = moves.map((move) => this.promiseOf(move, ply));
    for (let at = 0; at < moves.length && best < beta; at++) {
      const move = Search.pick(moves, promises, at);
      if (!inCheck && this.isRash(move)) break;
      if (!inCheck && standing + this.gainOf(move) + 2 * MARGIN < alpha) {
        best = Math.max(best, standing + this.gainOf(move) + 2 * MARGIN);
        continue;
      }
      if (!board.tryMove(move)) continue;
      const score = -this.settle(ply + 1, -beta, -Math.max(alpha, best));
      board.undo(move);
      if (score > best && score > alpha && score < beta) this.extendLine(ply, move);
      best = Math.max(best, score);
    }
    return best;
  }

  private extendLine(ply: number, move: number): void {
    this.lines[ply] = [move, ...(this.lines[ply + 1] ?? [])];
  }

  /** Whether the side to move stands so well that it would hold `beta` even if it passed. */
  private holdsAnyway(depth: number, ply: number, beta: number, standing: number): boolean {
    if (standing < beta || isMate(beta)) return false;
    if (depth <= 2 && standing - MARGIN * depth >= beta) return true;
    if (depth < 2 || !this.hasOfficer()) return false;
    this.board.tryMove(0);
    const score = -this.negamax(depth - 3 - (depth >> 2), ply + 1, -beta, 1 - beta);
    this.board.undo(0);
    return score >= beta;
  }

  private negamax(plies: number, ply: number, floor: number, beta: number): number {
    const { board } = this;
    const { key } = board;
    this.lines[ply] = NO_MOVES;
    if (ply > 0 && this.isDrawn(key, ply)) return 0;
    const inCheck = board.inCheck();
    const depth = inCheck ? Math.max(plies, 0) + 1 : plies;
    if (depth <= 0 || ply >= MOST_PLIES) return this.settle(ply, floor, beta);
    this.nodesLeft--;
    this.path[ply] = key;

    const isProbe = beta - floor === 1;
    const slot = 4 * (key & (SLOTS - 1));
    const known = table[slot] === key;
    if (known && isProbe && (table[slot + 3] as number) >> 2 >= depth) {
      const score = shifted(table[slot + 2] as number, -ply);
      const bound = (table[slot + 3] as number) & 3;
      if (score >= beta ? bound !== AT_MOST : bound !== AT_LEAST) return score;
    }
    const remembered = known ? (table[slot + 1] as number) : 0;
    const mayPrune = isProbe && !inCheck;
    const standing = mayPrune ? appraise(board, floor - MARGIN * depth, beta + MARGIN * depth) : 0;
    if (mayPrune && this.holdsAnyway(depth, ply, beta, standing)) return beta;

    const moves = board.moves(true);
    const promises = moves.map((move) => (move === remembered ? REMEMBERED : this.promiseOf(move, ply)));
    let alpha = floor;
    let best = -MATE;
    let bestMove = 0;
    let tried = 0;
    for (let at = 0; at < moves.length && alpha < beta; at++) {
      const move = Search.pick(moves, promises, at);
      const isQuiet = this.gainOf(move) === 0;
      if ((ply === 0 && uciOfMove(move) === this.without) || !board.tryMove(move)) continue;
      const isDull = ++tried > 1 && isQuiet && !inCheck && !board.inCheck();
      const isHopeless =
        isDull &&
        mayPrune &&
        depth <= 3 &&
        !isMate(best) &&
        (standing + MARGIN * depth <= alpha || tried > 4 + 4 * depth * depth);
      const cut = isDull && depth >= 3 && tried > 3 ? 1 + Number(isProbe && tried > 8) : 0;
      const score = isHopeless
        ? best
        : this.scoreOf(depth - 1, ply + 1, alpha, beta, tried === 1 ? null : cut);
      board.undo(move);
      if (this.nodesLeft <= 0) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (!isProbe) this.extendLine(ply, move);
      if (ply === 0) this.found = { score, moves: (this.lines[0] ?? []).map(uciOfMove) };
      if (score < beta || !isQuiet) continue;
      this.killers[ply] = move;
      history[move] = (history[move] as number) + depth * depth;
    }
    if (tried === 0) return inCheck ? ply - MATE : 0;
    table[slot] = key;
    table[slot + 1] = bestMove || remembered;
    table[slot + 2] = shifted(best, ply);
    table[slot + 3] = (depth << 2) | (best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST);
    return best;
  }

  /** The worth of the move just made. All but the first are only asked whether they beat `alpha`, `cut` plies short. */
  private scoreOf(depth: number, ply: number, alpha: number, beta: number, cut: number | null): number {
    if (cut !== null) {
      let score = -this.negamax(depth - cut, ply, -alpha - 1, -alpha);
      if (score > alpha && cut > 0) score = -this.negamax(depth, ply, -alpha - 1, -alpha);
      if (score <= alpha || score >= beta) return score;
    }
    return -this.negamax(depth, ply, -beta, -alpha);
  }
}

/** The best line found in about `nodes` positions, leaving out the move `without`. Null if there is no other move. */
export function deepSearch(
  fen: string,
  repeated: readonly string[],
  nodes: number,
  without?: string,
): Line | null {
  return new Search(fen, repeated, without).run(nodes);
}
