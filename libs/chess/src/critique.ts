import { type Cite, type Playthrough, plural, type Seat, unlinked } from '@parlor/game-kit';
import { materialLead } from './fen';
import { countOf, lengthOf, type OwnMove, ownMovesOf } from './history';
import type { Move } from './move';
import { sideName } from './pieces';
import { ENDINGS, type State } from './state';

const MISSES_SHOWN = 3;

type Link = (words: string, turn: OwnMove) => string;

export function critique(
  playthrough: Playthrough<State, Move>,
  seat: Seat,
  cite: Cite<State> = unlinked,
): string {
  const link: Link = (words, turn) => cite(words, ({ number }) => number === turn.number);
  const turns = ownMovesOf(playthrough, seat);
  if (turns.length === 0) return `${outcome(playthrough, seat)} Made no move, so there is no play to judge.`;
  return [outcome(playthrough, seat), missedMates(turns, link), worstLoss(turns, link), activity(turns, link)]
    .filter(Boolean)
    .join(' ');
}

function outcome({ end, result }: Playthrough<State, Move>, seat: Seat): string {
  const lead = materialLead(end.fen, seat);
  const balance = `${plural(Math.abs(lead), 'point')} ${lead > 0 ? 'up' : 'down'}`;
  const standing = `as ${sideName(seat)} after ${plural(lengthOf(end), 'move')}, ${lead === 0 ? 'level' : balance} in material`;
  const verdict = result.winner === null ? 'Drew' : result.winner === seat ? 'Won' : 'Lost';
  if (end.result) return `${verdict} ${standing}, by ${ENDINGS[end.result.reason]}.`;
  if (result.winner === null) return `The game stopped ${standing}.`;
  const walkout = result.reason === 'idle' ? 'ran out of time' : 'resigned';
  return `${verdict} ${standing}: ${sideName(1 - result.winner)} ${walkout}.`;
}

function missedMates(turns: readonly OwnMove[], link: Link): string {
  const missed = turns.flatMap((turn) => (turn.missedMate ? link(turn.missedMate, turn) : []));
  const more = missed.length > MISSES_SHOWN ? `, and ${missed.length - MISSES_SHOWN} more` : '';
  return missed.length > 0 ? `Missed mate in one: ${missed.slice(0, MISSES_SHOWN).join(', ')}${more}.` : '';
}

function worstLoss(turns: readonly OwnMove[], link: Link): string {
  const worst = turns.reduce((a, b) => (b.lost > a.lost ? b : a));
  return worst.lost >= 2
    ? `The biggest loss of material, ${worst.lost} points, came after ${link(worst.written, worst)}.`
    : '';
}

function activity(turns: readonly OwnMove[], link: Link): string {
  const castling = turns.find(({ san }) => san.startsWith('O-O'));
  const counts = `Made ${plural(countOf(turns, /x/), 'capture')} and gave ${plural(countOf(turns, /[+#]/), 'check')}`;
  return castling ? `${counts}. Castled with ${link(castling.written, castling)}.` : `${counts}.`;
}
