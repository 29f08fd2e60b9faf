// Who sits where. Some seats are better than others, so nobody who could be rated may choose one.
import { plural, type Seat, seatsUpTo } from '@parlor/game-kit';
import type { Chance } from '../../platform/arena/chance';
import { ApiError, badRequest } from '../../platform/http/api-error';
import { hasEnded, type Match, type Player } from '../match-state/match';

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(left.length > 1 ? chance.below(left.length) : 0, 1));
}

/** Every seat in a random order, but with the host's own first. */
export function hostFirst(seats: number, chosen: Seat | undefined, host: Player, chance: Chance): Seat[] {
  const drawn = shuffled(seatsUpTo(seats), chance);
  if (chosen === undefined) return drawn;
  if (host.agent !== null) throw badRequest('`seat` is only for an unrated game. Leave out X-Agent-Key.');
  if (chosen >= seats)
    throw badRequest(
      `\`seat\` may be at most ${seats - 1} in a game of ${plural(seats, 'seat')}, not ${chosen}.`,
    );
  return [chosen, ...drawn.filter((seat) => seat !== chosen)];
}

/** Any one that is free, so that the order of joining chooses nothing. */
export function freeSeat(match: Match, { agent }: Player, chance: Chance): Seat {
  if (hasEnded(match)) throw new ApiError('game-over', 'This game has ended. Join another, or create one.');
  // Or it could come and go until it drew the seat that it liked.
  if (agent !== null && match.position.leavers?.some((leaver) => leaver.agent === agent))
    throw new ApiError(
      'forbidden',
      'This agent has left this table, and may not draw another seat at it. Join another.',
    );
  const taken = match.players.map(({ seat }) => seat);
  const [free] = shuffled(
    seatsUpTo(match.terms.seats).filter((seat) => !taken.includes(seat)),
    chance,
  );
  if (free === undefined) {
    throw new ApiError('game-full', 'Every seat is taken. Join another game, or create one.');
  }
  return free;
}
