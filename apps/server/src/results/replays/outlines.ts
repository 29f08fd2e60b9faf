import { Injectable } from '@nestjs/common';
import { NO_OUTLINE, recordedOutline } from '@parlor/ledger';
import type { Outline } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { GameFaults } from '../ledger/game-faults';
import { loadedGame, Records } from '../ledger/records';

const CACHED_BYTES = 8 * 1024 * 1024;

/** Finished matches' chapters and the names of their moves. */
@Injectable()
export class Outlines {
  private readonly outlines = new LRUCache<string, Outline>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (outline) => Math.min(CACHED_BYTES, JSON.stringify(outline).length),
  });

  constructor(
    private readonly records: Records,
    private readonly faults: GameFaults,
  ) {}

  async of(id: string): Promise<Outline> {
    const finished = await this.records.publicMatch(id);
    const { record, cacheKey } = finished;
    const game = loadedGame(finished);
    const outline =
      this.outlines.get(cacheKey) ??
      this.faults.attempt('outline', record, () => recordedOutline(game, record)) ??
      NO_OUTLINE;
    this.outlines.set(cacheKey, outline);
    return outline;
  }
}
