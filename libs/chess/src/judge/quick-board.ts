// A board in typed arrays, for the judge alone. The rules stay with chess.js, whose board makes a tenth as many
// moves a second: too few to see a sacrifice through. A test holds the two to the same legal moves.
import { squareName } from '../board';

/** A piece is one of these for White, and its negative for Black. Squares are 0x88, as on `Board`. */
export const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [1, 2, 3, 4, 5, 6];
const LETTERS = '.pnbrqk';

const [LEAPS, DIAGONALS, STRAIGHTS] = [
  [-33, -31, -18, -14, 14, 18, 31, 33],
  [-17, -15, 15, 17],
  [-16, -1, 1, 16],
];
const AROUND = [...DIAGONALS, ...STRAIGHTS];
/** By piece. */
export const STEPS: readonly (readonly number[])[] = [[], [], LEAPS, DIAGONALS, STRAIGHTS, AROUND, AROUND];

/** The castling rights that end when a move touches a square, as bits in the order KQkq. */
const RIGHTS_LOST = new Uint8Array(128);
Object.assign(RIGHTS_LOST, { 119: 1, 112: 2, 116: 3, 7: 4, 0: 8, 4: 12 });

/** A move is a number: its two squares, and any piece that it promotes to. */
export const fromOf = (move: number): number => move & 127;
export const toOf = (move: number): number => (move >> 7) & 127;
export const promotionOf = (move: number): number => move >> 14;

export const uciOfMove = (move: number): string =>
  squareName(fromOf(move)) +
  squareName(toOf(move)) +
  (promotionOf(move) ? LETTERS.charAt(promotionOf(move)) : '');

/** Scatters a small number over 32 bits, in place of a table of random keys. */
function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 7) ^ 0x9e3779b9, 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

export class QuickBoard {
  readonly squares = new Int8Array(128);
  /** 1 for White, and -1 for Black. */
  side: number;
  /** Plies since a capture or a pawn move. */
  clock: number;
  private readonly kings = [0, 0, 0];
  private rights: number;
  private passant: number;
  private placement = 0;
  private readonly undos: number[] = [];

  constructor(fen: string) {
    const [ranks = '', turn, rights = '', passant = '-', clock = '0'] = fen.split(' ');
    let square = 0;
    for (const letter of ranks) {
      const piece = LETTERS.indexOf(letter.toLowerCase());
      if (piece > 0) this.put(square++, letter < 'a' ? piece : -piece);
      else square += letter === '/' ? 8 : Number(letter);
    }
    this.side = turn === 'w' ? 1 : -1;
    this.clock = Number(clock);
    this.rights = ['K', 'Q', 'k', 'q'].reduce(
      (bits, it, at) => bits | (Number(rights.includes(it)) << at),
      0,
    );
    this.passant = passant === '-' ? -1 : passant.charCodeAt(0) - 97 + 16 * (8 - Number(passant[1]));
  }

  /** Equal for equal positions. */
  get key(): number {
    return this.placement ^ scatter(4096 + (this.side + 1) * 4096 + this.rights * 256 + this.passant + 1);
  }

  at(square: number): number {
    return this.squares[square] as number;
  }

  kingOf(side: number): number {
    return this.kings[side + 1] as number;
  }

  inCheck(side = this.side): boolean {
    return this.isAttacked(this.kingOf(side), -side);
  }

  isPawnAttacked(square: number, by: number): boolean {
    const left = square + 16 * by - 1;
    return (!(left & 0x88) && this.at(left) === by) || (!((left + 2) & 0x88) && this.at(left + 2) === by);
  }

  isAttacked(square: number, by: number): boolean {
    if (this.isPawnAttacked(square, by)) return true;
    for (let way = 0; way < 8; way++) {
      const leap = square + (LEAPS[way] as number);
      if (!(leap & 0x88) && this.at(leap) === KNIGHT * by) return true;
      const step = AROUND[way] as number;
      let from = square + step;
      while (!(from & 0x88) && this.at(from) === 0) from += step;
      if (from & 0x88) continue;
      const piece = this.at(from) * by;
      if (piece === QUEEN || piece === (way < 4 ? BISHOP : ROOK)) return true;
      if (piece === KING && from === square + step) return true;
    }
    return false;
  }

  /** Also those that leave the king attacked. Unless `quiet`, only captures and promotions. */
  moves(quiet: boolean): number[] {
    const { side } = this;
    const moves: number[] = [];
    for (let from = 0; from < 120; from = (from + 9) & ~8) {
      const piece = this.at(from) * side;
      if (piece === PAWN) this.addPawnMoves(moves, from, quiet);
      if (piece <= PAWN) continue;
      const steps = STEPS[piece] as number[];
      for (let way = 0; way < steps.length; way++) {
        const step = steps[way] as number;
        for (let to = from + step; !(to & 0x88); to += step) {
          const met = this.at(to) * side;
          if (met < 0 || (met === 0 && quiet)) moves.push(from | (to << 7));
          if (met !== 0 || piece === KNIGHT || piece === KING) break;
        }
      }
    }
    if (quiet) this.addCastlings(moves);
    return moves;
  }

  /** Makes a move, unless it would leave the king attacked. The move 0 passes. */
  tryMove(move: number): boolean {
    const { side, passant } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = this.at(from);
    const taken = this.at(to);
    this.undos.push(taken, this.rights, passant, this.clock);
    this.side = -side;
    this.passant = -1;
    this.clock = move === 0 || taken !== 0 || piece === side ? 0 : this.clock + 1;
    if (move === 0) return true;

    this.put(from, 0);
    this.put(to, promotionOf(move) * side || piece);
    this.rights &= ~((RIGHTS_LOST[from] as number) | (RIGHTS_LOST[to] as number));
    if (piece === side && to === passant) this.put(to + 16 * side, 0);
    if (piece === side && to === from - 32 * side) this.passant = from - 16 * side;
    if (piece === KING * side) this.castleRook(from, to, 0, ROOK * side);
    if (!this.inCheck(side)) return true;
    this.undo(move);
    return false;
  }

  undo(move: number): void {
    const { undos } = this;
    const side = (this.side = -this.side);
    this.clock = undos.pop() as number;
    this.passant = undos.pop() as number;
    this.rights = undos.pop() as number;
    const taken = undos.pop() as number;
    if (move === 0) return;

    const from = fromOf(move);
    const to = toOf(move);
    const piece = promotionOf(move) ? side : this.at(to);
    this.put(to, taken);
    this.put(from, piece);
    if (piece === side && to === this.passant) this.put(to + 16 * side, -side);
    if (piece === KING * side) this.castleRook(from, to, ROOK * side, 0);
  }

  private put(square: number, piece: number): void {
    const old = this.at(square);
    if (old !== 0) this.placement ^= scatter((old + 6) * 128 + square);
    if (piece !== 0) this.placement ^= scatter((piece + 6) * 128 + square);
    if (piece === KING || piece === -KING) this.kings[piece / KING + 1] = square;
    this.squares[square] = piece;
  }

  private castleRook(from: number, to: number, inCorner: number, beside: number): void {
    if (Math.abs(to - from) !== 2) return;
    this.put(to > from ? from + 3 : from - 4, inCorner);
    this.put((from + to) >> 1, beside);
  }

  private addPawnMoves(moves: number[], from: number, quiet: boolean): void {
    const { side } = this;
    const ahead = from - 16 * side;
    const promotes = ahead < 16 || ahead >= 112;
    for (let to = ahead - 1; to <= ahead + 1; to++) {
      if (to & 0x88) continue;
      const open =
        to === ahead
          ? this.at(to) === 0 && (quiet || promotes)
          : this.at(to) * side < 0 || to === this.passant;
      if (!open) continue;
      const move = from | (to << 7);
      if (!promotes) moves.push(move);
      else
        for (let piece = QUEEN; piece >= (quiet ? KNIGHT : QUEEN); piece--) moves.push(move | (piece << 14));
    }
    const leap = ahead - 16 * side;
    if (quiet && from >> 4 === (side === 1 ? 6 : 1) && this.at(ahead) === 0 && this.at(leap) === 0)
      moves.push(from | (leap << 7));
  }

  private addCastlings(moves: number[]): void {
    const king = this.kingOf(this.side);
    const rights = this.side === 1 ? this.rights : this.rights >> 2;
    for (let way = -1; way <= 1; way += 2) {
      const allowed = way === 1 ? rights & 1 : rights & 2 && this.at(king - 3) === 0;
      if (!allowed || this.at(king + way) !== 0 || this.at(king + 2 * way) !== 0) continue;
      if (!this.inCheck() && !this.isAttacked(king + way, -this.side))
        moves.push(king | ((king + 2 * way) << 7));
    }
  }
}
