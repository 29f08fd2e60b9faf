// From two lines to a valuation. The built-in judge and UCI engines differ only in how they find the lines.
import { byChances, plural, type Valuation, WIN_CHANCE } from '@parlor/game-kit';
import { materialLead, moveNumberOf, numbered, pieceOf, ranksOf, turnOf } from '../fen';
import { type Move, uciMove } from '../move';
import { PIECE_NAMES, PIECE_VALUES } from '../pieces';
import { type MoveFacts, movesAt } from '../position';
import { advance, stateAfter, stateAt } from '../state';
import { chanceOf, isMate, type Line, movesToMate } from './line';

const KINDS = {
  'hung-piece': 'hung a piece',
  'allowed-mate': 'allowed a mate',
  'missed-mate': 'missed a mate',
  'missed-capture': 'missed a capture',
  'allowed-tactic': 'lost material to a tactic',
  'missed-tactic': 'missed a tactic',
  'exposed-king': 'exposed its king',
  'allowed-draw': 'let a win slip to a draw',
};
type Kind = keyof typeof KINDS;

/** What every chess judge has in common. */
export const JUDGING = {
  ...WIN_CHANCE,
  kinds: KINDS,
  phases: { opening: 'the opening', middlegame: 'the middlegame', endgame: 'the endgame' },
};

/** In points. A loss of this much is given a name, though it may not be serious. */
export const NOTABLE = 7;
const LAST_OPENING_MOVE = 10;
/** In pawns, for both sides together, without the pawns. */
const ENDGAME_MATERIAL = 26;
/** A mate this near is named even where the game was already decided. */
const NEAR_MATE = 2;
/** In pawns: a piece for a pawn, or a rook for a piece. */
const MATERIAL = 2;
/** In hundredths of a pawn, on a scale that is flat where a game is lost. */
const LEAST_GAP = 50;
const TACTIC_PLIES = 6;

function phaseOf(fen: string): keyof typeof JUDGING.phases {
  let material = 0;
  for (const letter of ranksOf(fen).join('')) {
    const type = pieceOf(letter)?.type;
    if (type && type !== 'p') material += PIECE_VALUES[type];
  }
  if (material <= ENDGAME_MATERIAL) return 'endgame';
  return moveNumberOf(fen) <= LAST_OPENING_MOVE ? 'opening' : 'middlegame';
}

/** A line's first `plies` moves and the captures that follow, with the material that the mover gains by them. */
function follow(fen: string, { moves }: Line, plies: number): { made: MoveFacts[]; gain: number } {
  let state = stateAt(fen);
  const made: MoveFacts[] = [];
  for (const move of moves) {
    const next = advance(state, move);
    if (!next || (made.length >= plies && !next.made.captured)) break;
    made.push(next.made);
    state = next.state;
  }
  return { made, gain: materialLead(state.fen, turnOf(fen)) - materialLead(fen, turnOf(fen)) };
}

/** Moves from `fen` as a score sheet has them, such as "5... Ke7 6. Qe2 d5". */
function written(fen: string, made: readonly MoveFacts[]): string {
  let state = stateAt(fen);
  const texts = made.map(({ uci, san }, at) => {
    const before = state.fen;
    state = stateAfter(state, uci);
    return at === 0 || turnOf(before) === 0 ? numbered(before, san) : san;
  });
  return texts.join(' ');
}

const replyText = (fen: string, { moves: [move = ''] }: Line, { san }: MoveFacts): string =>
  numbered(stateAfter(stateAt(fen), move).fen, san);

/** The reply that takes a piece for nothing or for much less. A search may put it off, so every reply is tried. */
function takingAfter(fen: string, { moves: [move = ''] }: Line): MoveFacts | undefined {
  const after = stateAfter(stateAt(fen), move);
  const taken = materialLead(after.fen, turnOf(fen)) - materialLead(fen, turnOf(fen));
  const gainOf = ({ uci, piece, captured }: MoveFacts): number => {
    if (!captured) return 0;
    const replies = [...movesAt(stateAfter(after, uci).fen).keys()];
    const isTakenBack = replies.some((reply) => reply.slice(2, 4) === uci.slice(2, 4));
    return PIECE_VALUES[captured] - (isTakenBack ? PIECE_VALUES[piece] : 0);
  };
  return [...movesAt(after.fen).values()]
    .filter((reply) => gainOf(reply) - taken >= MATERIAL)
    .sort((one, other) => gainOf(other) - gainOf(one))[0];
}

function mateMistake(played: Line, best: Line, notable: boolean): [Kind, string] | undefined {
  const mates = ({ score }: Line, sign: number): boolean => isMate(score) && Math.sign(score) === sign;
  const matters = ({ score }: Line): boolean => notable || movesToMate(score) <= NEAR_MATE;
  const distance = ({ score }: Line): string => plural(movesToMate(score), 'move');
  if (mates(played, -1) && !mates(best, -1) && matters(played))
    return ['allowed-mate', `It allows mate in ${distance(played)}.`];
  if (mates(best, 1) && !mates(played, 1) && matters(best))
    return ['missed-mate', `There was a mate in ${distance(best)}.`];
  return undefined;
}

function materialMistake(
  fen: string,
  played: Line,
  best: Line,
  notable: boolean,
): [Kind, string] | undefined {
  // A lost game has little chance left to lose, but a piece can still be hung in it.
  if (!notable && (played.score > 0 || isMate(played.score) || best.score - played.score < LEAST_GAP))
    return undefined;
  if (notable && played.score === 0 && played.moves.length === 1 && best.score > 0)
    return ['allowed-draw', 'It draws the game at once.'];
  const later = follow(fen, played, TACTIC_PLIES);
  const better = follow(fen, best, TACTIC_PLIES);
  if (better.gain - later.gain < 1) return undefined;
  const [taking, instead] = [takingAfter(fen, played), better.made[0]];
  if (taking?.captured && later.gain <= -MATERIAL)
    return ['hung-piece', `${replyText(fen, played, taking)} takes the ${PIECE_NAMES[taking.captured]}.`];
  if (!notable) return undefined;
  if (later.gain < 0 && -later.gain >= better.gain)
    return ['allowed-tactic', `${written(fen, later.made)} loses material.`];
  if (instead?.captured && follow(fen, best, 1).gain > 0)
    return ['missed-capture', `${numbered(fen, instead.san)} takes a ${PIECE_NAMES[instead.captured]}.`];
  return better.gain > 0 ? ['missed-tactic', `${written(fen, better.made)} wins material.`] : undefined;
}

function kingMistake(fen: string, played: Line): [Kind, string] | undefined {
  const reply = follow(fen, played, 2).made[1];
  return reply?.san.endsWith('+')
    ? ['exposed-king', `${replyText(fen, played, reply)} begins an attack.`]
    : undefined;
}

/** Both lines start from `fen`: one with the move that was played, and one with the best other move, if any. */
export function valuationOf(fen: string, played: Line, best: Line | null): Valuation<Move> {
  const [phase, chance] = [phaseOf(fen), chanceOf(played.score)];
  const [instead] = best?.moves ?? [];
  if (!best || instead === undefined) return { loss: 0, chance, phase };
  const better = uciMove(instead);
  const valuation = { ...byChances<Move>(chance, better, chanceOf(best.score)), phase };
  const notable = valuation.loss >= NOTABLE;
  const named =
    mateMistake(played, best, notable) ??
    materialMistake(fen, played, best, notable) ??
    (notable ? kingMistake(fen, played) : undefined);
  return named ? { ...valuation, better, kind: named[0], comment: named[1] } : valuation;
}
