import type { Color, Scene, Seat, Shape, Viewer } from '@parlor/game-kit';
import { pieceOf, ranksOf, turnOf } from './fen';
import { figure } from './figures';
import type { Move } from './move';
import type { Observation } from './observe';
import { PIECE_NAMES, sideName } from './pieces';

const SIZE = 100;
const MARGIN = 32;
const EXTENT = 8 * SIZE + 2 * MARGIN;
const FILES = 'abcdefgh';
const PROMOTIONS = ['q', 'n', 'r', 'b'] as const;
const COLORS = {
  frame: '#3d4a41',
  light: '#efe6cf',
  dark: '#88a37f',
  lastMove: '#f2cf4380',
  check: '#e0402fb0',
  mark: '#17493c73',
  shade: '#00000073',
} as const;
const RING = { radius: 45, stroke: COLORS.mark, strokeWidth: 9 } as const;
const CASTLING_ROOKS = { e1g1: 'h1', e1c1: 'a1', e8g8: 'h8', e8c8: 'a8' };

/** Where squares are, with the viewer's own side at the bottom. */
class Layout {
  constructor(private readonly flipped: boolean) {}

  corner(square: string): { x: number; y: number } {
    const place = (index: number): number => MARGIN + SIZE * (this.flipped ? 7 - index : index);
    return { x: place(FILES.indexOf(square.charAt(0))), y: place(8 - Number(square[1])) };
  }

  centre(square: string): { x: number; y: number } {
    const { x, y } = this.corner(square);
    return { x: x + SIZE / 2, y: y + SIZE / 2 };
  }

  tile(square: string, fill: Color): Shape<Move> {
    return { type: 'rect', ...this.corner(square), width: SIZE, height: SIZE, fill };
  }
}

function coordinates(layout: Layout): Shape<Move>[] {
  const style = { type: 'text', size: 19, fill: COLORS.light } as const;
  return FILES.split('').flatMap((file, at) => {
    const { x, y } = layout.centre(`${file}${at + 1}`);
    return [
      { ...style, text: file, x, y: EXTENT - MARGIN / 2 },
      { ...style, text: `${at + 1}`, x: MARGIN / 2, y },
    ];
  });
}

/** The four pieces, down the file from the square that the pawn reaches. */
function promotionMenu(layout: Layout, when: string, seat: Seat): Shape<Move>[] {
  const board = { type: 'rect', x: MARGIN, y: MARGIN, width: 8 * SIZE, height: 8 * SIZE } as const;
  const choices = PROMOTIONS.flatMap((type, at): Shape<Move>[] => {
    const square = `${when.charAt(2)}${seat === 0 ? 8 - at : 1 + at}`;
    const move = { type: 'move', uci: when + type } as const;
    return [
      { ...layout.tile(square, COLORS.light), when, move, label: `Promote to a ${PIECE_NAMES[type]}` },
      { ...figure(type, seat, layout.corner(square)), when },
    ];
  });
  return [{ ...board, fill: COLORS.shade, when }, ...choices];
}

/** A mark on each square that the piece on `from` can reach. */
function targets(
  layout: Layout,
  from: string,
  moves: readonly string[],
  occupied: ReadonlySet<string>,
): Shape<Move>[] {
  return moves
    .filter((uci) => uci.startsWith(from) && (uci.length === 4 || uci.endsWith('q')))
    .flatMap((uci): Shape<Move>[] => {
      const to = uci.slice(2, 4);
      const mark = occupied.has(to) ? RING : { radius: 15, fill: COLORS.mark };
      const click = uci.length === 4 ? { move: { type: 'move', uci } as const } : { select: from + to };
      return [
        { type: 'circle', ...layout.centre(to), ...mark, when: from },
        { ...layout.tile(to, 'none'), ...click, when: from, label: `Move from ${from} to ${to}` },
      ];
    });
}

/** With the king selected, its rook castles too. */
function castlingRooks(layout: Layout, king: string, moves: readonly string[]): Shape<Move>[] {
  return Object.entries(CASTLING_ROOKS).flatMap(([uci, rook]) => {
    if (!uci.startsWith(king) || !moves.includes(uci)) return [];
    const move = { type: 'move', uci } as const;
    return [
      { type: 'circle', ...layout.centre(rook), ...RING, when: king },
      { ...layout.tile(rook, 'none'), move, when: king, label: `Castle with the rook on ${rook}` },
    ];
  });
}

export function draw(observation: Observation, viewer: Viewer, legal: readonly Move[]): Scene<Move> {
  const { fen, lastMove, check } = observation;
  const layout = new Layout(viewer === 1);
  const turn = turnOf(fen);
  const squares = ranksOf(fen).flatMap((rank, row) =>
    rank.split('').map((letter, file) => ({
      name: `${FILES.charAt(file)}${8 - row}`,
      fill: (row + file) % 2 === 0 ? COLORS.light : COLORS.dark,
      piece: pieceOf(letter),
    })),
  );
  const pieces = squares.flatMap(({ name, piece }) =>
    piece ? { ...piece, name, label: `${sideName(piece.seat)} ${PIECE_NAMES[piece.type]} on ${name}` } : [],
  );
  const occupied = new Set(pieces.map(({ name }) => name));
  const moves = legal.flatMap((move) => ('uci' in move ? move.uci : []));
  const movable = pieces.filter(({ name }) => moves.some((uci) => uci.startsWith(name)));
  const checked = pieces.filter(({ type, seat }) => check && type === 'k' && seat === turn);
  const lastSquares = lastMove ? [lastMove.slice(0, 2), lastMove.slice(2, 4)] : [];

  const shapes: Shape<Move>[] = [
    { type: 'rect', x: 0, y: 0, width: EXTENT, height: EXTENT, radius: 14, fill: COLORS.frame },
    ...coordinates(layout),
    ...squares.map(({ name, fill }) => layout.tile(name, fill)),
    ...lastSquares.map((square) => layout.tile(square, COLORS.lastMove)),
    ...checked.map(({ name }) => layout.tile(name, COLORS.check)),
    ...movable.map(({ name }) => ({ ...layout.tile(name, COLORS.mark), when: name })),
    ...pieces.map((piece) => ({
      ...figure(piece.type, piece.seat, layout.corner(piece.name)),
      label: piece.label,
      ...(movable.includes(piece) && { dragsWith: piece.name }),
    })),
    // A piece's targets come straight after it, so that the Tab key reaches them next.
    ...movable.flatMap(({ name, label }) => [
      { ...layout.tile(name, 'none'), select: name, label },
      ...targets(layout, name, moves, occupied),
    ]),
    // Over the shapes that would select the rooks.
    ...movable.flatMap(({ type, name }) => (type === 'k' ? castlingRooks(layout, name, moves) : [])),
    ...moves
      .filter((uci) => uci.endsWith('q'))
      .flatMap((uci) => promotionMenu(layout, uci.slice(0, 4), turn)),
  ];
  const last = observation.moves.at(-1);
  const label = last
    ? `A chess board after ${sideName(1 - turn)}'s ${last}.`
    : 'A chess board, set up to start.';
  return { width: EXTENT, height: EXTENT, label, shapes };
}
