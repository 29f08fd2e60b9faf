// What the judge thinks a quiet position is worth. The bots' `positional` cannot change without a new version of
// each bot, and it knows nothing of a king in danger or a piece shut in, which is what sacrifices are made for.
import * as quick from './quick-board';

type QuickBoard = quick.QuickBoard;
// Copied, since the build turns each use of an import into a call.
const { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, STEPS } = quick;

/** By piece, in hundredths of a pawn. */
export const WORTH: readonly number[] = [0, 90, 330, 345, 510, 1000, 0];
/** By piece: what each square in reach is worth, and how many are usual. */
const FREEDOM = [0, 0, 6, 6, 3, 2];
const USUAL_REACH = [0, 0, 4, 5, 5, 10];
const CENTRE = [0, 0, 7, 3, 0, 1];
/** By piece, for each square next to the other king that it bears on. */
const MENACE = [0, 0, 3, 2, 3, 4];
/** By piece, how far it keeps the game from an ending. They add up to `FULL_FORCE`. */
const FORCE = [0, 0, 1, 1, 2, 4];
const FULL_FORCE = 24;
const NO_PAWN = 7;
/** All but material is taken to be worth less than this. */
const POSITION = 400;
/** By rank, from 0. */
const PASSED = [0, 5, 10, 25, 50, 90, 150];
const [BISHOP_PAIR, UNDEVELOPED, OPEN_FILE, WEAK_PAWN, TEMPO] = [35, 18, 14, 12, 15];

/** From 0 in a corner to 6 in the middle. */
const centrality = (square: number): number =>
  7 - (Math.abs(2 * (square & 7) - 7) + Math.abs(2 * (square >> 4) - 7)) / 2;
const rankOf = (square: number, side: number): number => (side === 1 ? 7 - (square >> 4) : square >> 4);
const apart = (one: number, other: number): number =>
  Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 4) - (other >> 4)));

/** By the difference of two squares, plus 119. */
const IS_BESIDE = Uint8Array.from({ length: 239 }, (_, at) =>
  Number([0, 1, 15, 16, 17].includes(Math.abs(at - 119))),
);

/** One side's running sums. Two are kept and used again, since this is where a search spends its time. */
class Army {
  /** By file from 1, the rank of its hindmost pawn, counted from its own side. */
  readonly hindmost = new Uint8Array(10);
  readonly men = new Uint8Array(64);
  count = 0;
  pawns = 0;
  material = 0;
  force = 0;

  constructor(readonly side: number) {}

  clear(): void {
    for (let file = 0; file < 10; file++) this.hindmost[file] = NO_PAWN;
    this.count = this.pawns = this.material = this.force = 0;
  }

  add(square: number, piece: number): void {
    if (piece === KING) return;
    this.men[this.count++] = square;
    this.material += WORTH[piece] as number;
    this.force += FORCE[piece] as number;
    if (piece !== PAWN) return;
    const file = (square & 7) + 1;
    this.pawns++;
    this.hindmost[file] = Math.min(this.hindmostOn(file), rankOf(square, this.side));
  }

  hasPawnOn(file: number): boolean {
    return this.hindmostOn(file) !== NO_PAWN;
  }

  hindmostOn(file: number): number {
    return this.hindmost[file] as number;
  }
}

const [WHITE, BLACK] = [new Army(1), new Army(-1)];

/** `early` is 1 with every piece on the board, and 0 with none. */
function pawnWorth(board: QuickBoard, own: Army, foe: Army, square: number, early: number): number {
  const file = (square & 7) + 1;
  const rank = rankOf(square, own.side);
  let worth =
    early * Math.min(rank - 1, 3) * (file === 4 || file === 5 ? 11 : 1) + (1 - early) * (25 + 3 * rank);
  if (!own.hasPawnOn(file - 1) && !own.hasPawnOn(file + 1)) worth -= WEAK_PAWN;
  if (own.hindmostOn(file) < rank) worth -= WEAK_PAWN;
  const guard = Math.min(foe.hindmostOn(file - 1), foe.hindmostOn(file), foe.hindmostOn(file + 1));
  if (7 - guard > rank) return worth;
  const ahead = square - 16 * own.side;
  const escort = 2 * apart(board.kingOf(foe.side), ahead) - apart(board.kingOf(own.side), ahead);
  return (
    worth + (PASSED[rank] as number) * (board.at(ahead) ? 0.6 : 1) * (0.6 + (1 - early) * (0.3 + escort / 12))
  );
}

/** What a king lacks in shelter. */
function exposure(board: QuickBoard, own: Army): number {
  const king = board.kingOf(own.side);
  const middle = Math.min(7, Math.max(2, (king & 7) + 1));
  let open = 22 * Math.min(rankOf(king, own.side), 4) + (middle >= 4 && middle <= 6 ? 30 : 0);
  for (let file = middle - 1; file <= middle + 1; file++) open += 7 * Math.min(own.hindmostOn(file) - 1, 3);
  return open;
}

function armyWorth(board: QuickBoard, own: Army, foe: Army, early: number): number {
  const { side } = own;
  const target = board.kingOf(foe.side);
  let worth = own.material;
  let bishops = 0;
  let attackers = 0;
  let menace = 0;
  let hasQueen = false;
  for (let man = 0; man < own.count; man++) {
    const square = own.men[man] as number;
    const piece = board.at(square) * side;
    if (piece === PAWN) {
      worth += pawnWorth(board, own, foe, square, early);
      continue;
    }
    let reach = 0;
    let near = 0;
    const steps = STEPS[piece] as number[];
    for (let way = 0; way < steps.length; way++) {
      const step = steps[way] as number;
      for (let to = square + step; !(to & 0x88); to += step) {
        const met = board.at(to) * side;
        if (met <= 0 && (piece > BISHOP || !board.isPawnAttacked(to, -side))) reach++;
        near += IS_BESIDE[to - target + 119] as number;
        if (met !== 0 || piece === KNIGHT) break;
      }
    }
    worth += (FREEDOM[piece] as number) * (reach - (USUAL_REACH[piece] as number));
    worth += (CENTRE[piece] as number) * (centrality(square) - 3);
    if (piece <= BISHOP && rankOf(square, side) === 0) worth -= early * UNDEVELOPED;
    if (piece === BISHOP && ++bishops === 2) worth += BISHOP_PAIR;
    const file = (square & 7) + 1;
    if (piece === ROOK && !own.hasPawnOn(file)) worth += foe.hasPawnOn(file) ? OPEN_FILE : 2 * OPEN_FILE;
    hasQueen ||= piece === QUEEN;
    if (near > 0) attackers++;
    menace += near * (MENACE[piece] as number);
  }
  const open = exposure(board, foe);
  const attack =
    (open * own.force) / (FULL_FORCE / 2) + Math.min(500, attackers * menace * (1.5 + open / 40));
  return worth + attack * (hasQueen ? 1 : 0.4) + (1 - early) * 10 * centrality(board.kingOf(side));
}

/** A position's worth to the side to move, in hundredths of a pawn. Far outside `alpha` to `beta`, it is only a bound. */
export function appraise(board: QuickBoard, alpha: number, beta: number): number {
  WHITE.clear();
  BLACK.clear();
  for (let square = 0; square < 120; square = (square + 9) & ~8) {
    const piece = board.at(square);
    if (piece !== 0) (piece > 0 ? WHITE : BLACK).add(square, Math.abs(piece));
  }
  const lead = (WHITE.material - BLACK.material) * board.side;
  if (WHITE.pawns > 0 && BLACK.pawns > 0) {
    if (lead - POSITION >= beta) return lead - POSITION;
    if (lead + POSITION <= alpha) return lead + POSITION;
  }
  const early = Math.min(1, (WHITE.force + BLACK.force) / FULL_FORCE);
  const white = armyWorth(board, WHITE, BLACK, early) - armyWorth(board, BLACK, WHITE, early);
  // Without a pawn, a lead of one minor piece seldom wins.
  const drawish = (white > 0 ? WHITE : BLACK).pawns === 0 && Math.abs(lead) <= (WORTH[BISHOP] as number);
  return Math.round((white * board.side + TEMPO) / (drawish ? 8 : 1));
}
