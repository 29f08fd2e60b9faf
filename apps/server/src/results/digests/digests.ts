import { Injectable } from '@nestjs/common';
import type { Critique } from '@parlor/game-kit';
import { ownCritiques, plainCritique } from '@parlor/ledger';
import type { Digest, requests } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { seatIn } from '../../play/match-state/holders';
import { MatchStore } from '../../play/match-store/match-store';
import { SeatAuth } from '../../play/seats/seat-auth';
import { Analyses } from '../analysis/analyses';
import { GameFaults } from '../ledger/game-faults';
import { type FinishedMatch, Records } from '../ledger/records';

const MATCHES_CACHED = 1000;
const WITHHELD: Critique = {
  critique: "This deal can still be played, so until then this critique needs the seat's own token.",
  critiqueLinks: [],
};

/** What another feature adds to a digest: its own fields, and some for each seat. It answers at once. */
export type DigestPart = (
  finished: FinishedMatch,
  /** The seat whose token came with the request, while the match is sealed. */
  viewer: number | null,
) => Promise<{ readonly fields?: object; readonly players?: readonly object[] }>;

function critiquesOf({ game, record }: FinishedMatch, faults: GameFaults): Critique[] {
  const own = faults.attempt('critique', record, () => game && ownCritiques(game, record));
  return record.players.map(({ seat }) => own?.[seat] ?? plainCritique(record, seat));
}

@Injectable()
export class Digests {
  private readonly parts: DigestPart[] = [];
  private readonly critiques = new LRUCache<string, Critique[]>({ max: MATCHES_CACHED });

  constructor(
    private readonly records: Records,
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly analyses: Analyses,
    private readonly faults: GameFaults,
  ) {}

  extend(part: DigestPart): void {
    this.parts.push(part);
  }

  async digest(id: string, query: requests.WithToken, caller: Caller): Promise<Digest> {
    const finished = await this.records.finished(id);
    const { record, sealed, cacheKey } = finished;
    const holder = sealed ? await this.seatAuth.holderOrSpectator(id, query, caller) : null;
    const viewer = holder && seatIn(await this.store.read(id), holder);
    if (finished.withheld && viewer === null)
      throw new ApiError(
        'sealed',
        'This deal can still be played, and the result would give its roles away.',
      );
    const critiques = this.critiques.get(cacheKey) ?? critiquesOf(finished, this.faults);
    this.critiques.set(cacheKey, critiques);
    const { costliest, ...analysis } = await this.analyses.of(finished, caller);

    const digest: Digest = {
      game: id,
      result: record.result,
      sealed,
      voided: record.voided,
      players: record.players.map(({ seat, name, model, thinkingMs }) => ({
        seat,
        name,
        model,
        thinkingMs,
        ...((sealed && seat !== viewer ? undefined : critiques[seat]) ?? WITHHELD),
        costliest: costliest[seat] ?? [],
      })),
      analysis,
    };
    for (const { fields, players } of await Promise.all(this.parts.map((part) => part(finished, viewer)))) {
      Object.assign(digest, fields);
      for (const player of digest.players) Object.assign(player, players?.[player.seat]);
    }
    return digest;
  }
}
