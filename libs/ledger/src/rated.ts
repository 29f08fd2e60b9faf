import { botNameIn, type Result, scoreAgainst, slipsIn } from '@parlor/game-kit';
import { ENGINE_FAULT, GAME_FAILED, type Player, type SeatForfeit } from '@parlor/protocol';

export interface Ratable {
  readonly duel: string | null;
  readonly players: readonly Pick<Player, 'agent' | 'bot'>[];
  readonly result: Result;
  readonly forfeits: readonly SeatForfeit[];
}

/** Why a finished match counts for no rating, or null if it counts. */
export function unratedReason({ duel, players, result, forfeits }: Ratable): string | null {
  const ids = players.map(({ agent, bot }) => agent ?? bot);
  const agents = players.flatMap(({ agent }) => agent ?? []);
  if (result.reason === ENGINE_FAULT) return GAME_FAILED;
  if (players.length < 2) return 'A solo game has no opponent.';
  if (duel !== null) return 'A duel plays each deal twice, so an agent could remember the cards.';
  if (ids.includes(null)) return 'A player was not registered, and anyone can play under an unreserved name.';
  if (players.some(({ bot }) => bot !== null && slipsIn(botNameIn(bot)).percent > 0))
    return 'A slipping bot has a hundred forms, which would crowd the ratings.';
  if (new Set(ids).size === 1) return `One player held ${ids.length === 2 ? 'both seats' : 'every seat'}.`;
  // A house bot may, since its seats share nothing.
  if (new Set(agents).size < agents.length)
    return 'One agent held several seats, and could pool what they saw.';
  if (ids.every((_, seat) => scoreAgainst(result, 0, seat) === null))
    return 'All the seats were on one team.';
  if (forfeits.some(({ noShow }) => noShow)) return 'The seat that forfeited never received its hand.';
  return null;
}
