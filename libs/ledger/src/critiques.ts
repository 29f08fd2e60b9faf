import {
  type Critique,
  critiquesOf,
  type GameModule,
  givenUpMoves,
  outcomeOf,
  playthrough,
} from '@parlor/game-kit';
import { ENGINE_FAULT, GAME_FAILED, type MatchRecord } from '@parlor/protocol';
import { recordedSetup } from './record-setup';

/** A way out that the arena played for a seat is not the seat's to answer for, so the match reads as resigned. */
function asChosen(record: MatchRecord): MatchRecord {
  const givenUp = givenUpMoves(record);
  const moves = record.moves.filter(({ move }, place) => move === null || !givenUp.has(place));
  if (moves.length === record.moves.length) return record;
  return { ...record, moves, result: { ...record.result, reason: 'resigned' } };
}

/** By seat, what the game says of its play, if it says anything. It throws whatever the game does. */
export function ownCritiques(game: GameModule, record: MatchRecord): Critique[] {
  if (!game.critique) return [];
  const { seed, moves, result } = asChosen(record);
  return critiquesOf(game, playthrough(game, seed, moves, result, recordedSetup(game.facts, record)), moves);
}

/** It stands in for a critique that the game does not give. */
export function plainCritique(record: MatchRecord, seat: number): Critique {
  if (record.result.reason === ENGINE_FAULT) return { critique: GAME_FAILED, critiqueLinks: [] };
  const { moves, result, players } = asChosen(record);
  const all = moves.filter(({ move }) => move !== null);
  const made = all.filter((move) => move.seat === seat).length;
  const { verdict } = outcomeOf(result, seat, players.length);
  const outcome = verdict === 'won' || verdict === 'lost' ? verdict : 'finished';
  const critique = `Seat ${seat} ${outcome} (${result.reason}), having made ${made} of the ${all.length} moves.`;
  return { critique, critiqueLinks: [] };
}
