import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/arena/clock';
import { isOutage } from '../../platform/database/faults';
import { askedAt, seatsToMove } from '../../play/match-state/match';
import { MatchStore } from '../../play/match-store/match-store';
import { isRunning } from '../schedule/progress';
import type { Competition } from './competition';

/** How long the others wait for a player that has never moved, and for one that has. Being silent costs it nothing. */
const PATIENCE_MS = { first: 5000, later: 60_000 };

/** Finds the players for whom the others need not wait. A move's own clock may run for hours. */
@Injectable()
export class Silences {
  constructor(
    private readonly store: MatchStore,
    private readonly clock: Clock,
  ) {}

  async in({ matches, players }: Competition): Promise<Set<number>> {
    const running = matches.filter(isRunning);
    if (running.every(({ createdAt }) => this.clock.now() - createdAt.getTime() < PATIENCE_MS.first))
      return new Set();
    const moved = new Set(
      matches.flatMap(({ sides, seats }) => sides.filter((_, seat) => seats[seat]?.thinkingMs)),
    );
    const waits = new Map<number, number[]>();
    const look = async ({ game, sides }: (typeof running)[number]): Promise<void> => {
      const match = await this.store.read(game);
      for (const [seat, side] of sides.entries()) {
        if (match.position.thinkingMs[seat]) moved.add(side);
        if (side !== null && !players.bots.has(side) && seatsToMove(match).includes(seat))
          waits.set(side, [...(waits.get(side) ?? []), this.clock.arenaTime() - askedAt(match)]);
      }
    };
    for (const read of await Promise.allSettled(running.map(look)))
      if (read.status === 'rejected' && isOutage(read.reason)) throw read.reason;
    const silent = [...waits].filter(([side, all]) =>
      moved.has(side) ? Math.min(...all) > PATIENCE_MS.later : Math.max(...all) > PATIENCE_MS.first,
    );
    return new Set(silent.map(([side]) => side));
  }
}
