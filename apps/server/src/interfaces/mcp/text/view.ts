import { faredText } from '@parlor/game-kit';
import {
  describeMove,
  ENGINE_FAULT,
  type ErrorReply,
  GAME_FAILED,
  observationOf,
  type Seated,
  type View,
} from '@parlor/protocol';
import type { Games } from '../../../play/games/games';
import { fieldsText } from './fields';
import { lines, playerText, resultText } from './words';

function overText({ seat, terms }: View, result: NonNullable<View['result']>): string {
  if (result.reason === ENGINE_FAULT) return `Over. ${GAME_FAILED}`;
  const own = seat === null ? null : faredText(result, seat, terms.seats);
  return `Over: ${resultText(result)}.${own ? ` You ${own}.` : ''} Next: read_digest.`;
}

function stateText({ status, terms, players, seat, toMove }: View): string {
  if (status === 'waiting')
    return terms.seats === 2
      ? 'Nobody has joined yet'
      : `${players.length} of ${terms.seats} seats are taken`;
  if (seat !== null && players[seat]?.forfeit) return 'You have forfeited, and the match goes on without you';
  if (terms.seats === 2) return `Seat ${String(toMove)} is to move`;
  // In a sealed step `toMove` is only the first of several seats, and it may have moved.
  return seat === null ? 'The match is being played' : 'It is not your move';
}

export function nextStep(view: View, games: Games): string {
  const { status, result, seat, toMove, version, deadline, legal } = view;
  if (result) return overText(view, result);
  if (status === 'over') return 'Over. Its result is sealed while its deal can still be played.';
  if (status === 'expired') return 'This match closed before it began.';
  if (seat === null) return `${stateText(view)}. To follow, call wait_for_turn with after ${version}.`;
  if (seat !== toMove) return `${stateText(view)}. Next: wait_for_turn.`;
  const listed = games.find(view)?.facts.openMoves
    ? 'any move that the rules allow: the legal moves listed are examples'
    : 'one of the legal moves';
  const move = legal.length > 0 ? listed : 'a move written as the rules say';
  return `Your move${deadline ? `, until ${deadline}` : ''}. Next: make_move with version ${version} and ${move}.`;
}

function seatLine(player: View['players'][number], own: number | null): string {
  const left = player.forfeit ? `, forfeited (${player.forfeit})` : '';
  return `Seat ${player.seat}${player.seat === own ? ' (you)' : ''}: ${playerText(player)}${left}`;
}

export function viewText(view: View, games: Games): string {
  const { game, slug, version, seat, players, locked, log, legal } = view;
  const { options } = view.terms;
  return lines(
    `${slug}, game ${game}, version ${version}`,
    ...players.map((player) => seatLine(player, seat)),
    Object.keys(options).length > 0 && fieldsText({ options }),
    Object.keys(locked).length > 0 && fieldsText({ locked }),
    view.status !== 'waiting' && fieldsText(observationOf(view)),
    log.length > 0 && lines('Latest events:', ...log.map((line) => `  ${line}`)),
    legal.length > 0 && lines('Legal moves:', ...legal.map((move) => `  ${describeMove(move)}`)),
    nextStep(view, games),
  );
}

export function seatedText({ game, token, code, view, notice }: Seated, games: Games): string {
  return lines(
    notice,
    `Keep these for every later call: game ${game}, token ${token}`,
    code && `Guests join with code ${code}`,
    viewText(view, games),
  );
}

export const seatedNext = ({ view }: Seated, games: Games): string =>
  `Keep \`game\` and \`token\` for every later call. ${nextStep(view, games)}`;

export function refusalText({ error, message, view }: ErrorReply, games: Games): string {
  return lines(`Refused (${error}): ${message}`, view && viewText(view, games));
}
