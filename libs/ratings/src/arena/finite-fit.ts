// With no prior, a fit exists only if no rating, nor the seat term, can run off for ever at no cost.
// That is decided exactly from who took points from whom, rather than by watching a fit diverge.
import { reachable } from '../fit/graph';
import type { HeadToHead, Pairing } from './pairings';

const NAMES_SHOWN = 3;

/** The games, with no prior, do not settle the ratings. The message says why, and what to do. */
export class NoFitError extends Error {}

function list(ids: readonly string[]): string {
  const more = ids.length > NAMES_SHOWN ? ` and ${ids.length - NAMES_SHOWN} more` : '';
  return `${ids
    .toSorted()
    .slice(0, NAMES_SHOWN)
    .map((id) => JSON.stringify(id))
    .join(', ')}${more}`;
}

/** Every part of a group must have both taken a point from the rest and given one. */
export function checkPlayersBounded(
  group: readonly string[],
  records: ReadonlyMap<string, readonly HeadToHead[]>,
): void {
  for (const outcome of ['wins', 'losses'] as const) {
    const reached = reachable(group[0] as string, (id) =>
      (records.get(id) ?? []).filter((it) => it[outcome] + it.draws > 0).map((it) => it.opponent),
    );
    if (reached.size === group.length) continue;
    const rest = group.filter((id) => !reached.has(id));
    const [above, below] = outcome === 'wins' ? [rest, [...reached]] : [[...reached], rest];
    throw new NoFitError(
      `No finite ratings fit these games: ${list(above)} never dropped a point to ${list(below)}. ` +
        'Fit with the prior, or add games.',
    );
  }
}

/**
 * Whether strengths exist under which, with a seat term of `edge`, no point went to the weaker side.
 * These are difference constraints, which Bellman-Ford solves unless they hold a negative cycle.
 */
function explainsAll(pairings: readonly Pairing[], players: number, edge: 1 | -1): boolean {
  const strengths = new Map<string, number>();
  let changed = true;
  const cap = (player: string, other: string, margin: number): void => {
    const limit = (strengths.get(other) ?? 0) + margin;
    if ((strengths.get(player) ?? 0) <= limit) return;
    strengths.set(player, limit);
    changed = true;
  };
  while (changed) {
    changed = false;
    for (const { first, second, firstWins, secondWins, draws, perObservation } of pairings) {
      const margin = perObservation === undefined ? edge : 0;
      if (firstWins + draws > 0) cap(second, first, margin);
      if (secondWins + draws > 0) cap(first, second, -margin);
    }
    if ([...strengths.values()].some((strength) => strength < -players)) return false;
  }
  return true;
}

export function checkSeatBounded(pairings: readonly Pairing[], players: number): void {
  if (explainsAll(pairings, players, 1) || explainsAll(pairings, players, -1)) {
    throw new NoFitError(
      'No finite first-seat term fits these games: one seat always won, or the players changed seats too ' +
        'little to tell the seat from the player. Fit with the prior, or without the seat term.',
    );
  }
}
