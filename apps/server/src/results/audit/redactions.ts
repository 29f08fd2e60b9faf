import { Injectable } from '@nestjs/common';
import { textDigest } from '@parlor/ledger';
import { REDACTED, type Redacted, type requests } from '@parlor/protocol';
import { Clock } from '../../platform/arena/clock';
import { Database, type Transaction } from '../../platform/database/database';
import { badRequest } from '../../platform/http/api-error';
import { Games } from '../../play/games/games';
import { MatchStore } from '../../play/match-store/match-store';
import { type Amendment, appendAmendments, resultDetails } from '../ledger/entries';
import { Followers } from '../ledger/followers';
import { lockLedger } from '../ledger/ledger.queries';
import { Records } from '../ledger/records';
import { Sequencer } from '../ledger/sequencer';
import { Rebuilds } from '../scoring/rebuilds';
import {
  eraseAtSource,
  type Erasure,
  type FindErasure,
  metaOfSeat,
  noteOfMove,
  SHARED_FIELDS,
  textInSeats,
} from './erasures';
import { Revisions } from './revisions';
import { SpeechTakedowns } from './speech-takedowns';

const USAGE =
  'Send just one of `name`, `model` and `label`, or `game` with one of `move`, `seat` and `speaker`.';

/** Removes users' text. A match in the chain gets an entry that keeps the text's digest; any other needs none. */
@Injectable()
export class Redactions {
  constructor(
    private readonly database: Database,
    private readonly records: Records,
    private readonly sequencer: Sequencer,
    private readonly followers: Followers,
    private readonly store: MatchStore,
    private readonly revisions: Revisions,
    private readonly speechTakedowns: SpeechTakedowns,
    private readonly games: Games,
    private readonly rebuilds: Rebuilds,
    private readonly clock: Clock,
  ) {}

  /** Each batch commits alone, so a request that is cut short can simply be sent again. */
  async redact(body: requests.RedactionBody): Promise<Redacted> {
    const { reason, game, move, seat, speaker } = body;
    const targets = [...SHARED_FIELDS.map((field) => body[field]), move, seat, speaker].filter(
      (it) => it !== undefined,
    );
    if (targets.length !== 1) throw badRequest(USAGE);
    const field = SHARED_FIELDS.find((each) => body[each] !== undefined);
    const text = field && body[field];

    if (field && text !== undefined && game === undefined) {
      if (text === REDACTED)
        throw badRequest(`\`${field}\` is what a redaction leaves. Send the text itself.`);
      const agents = await this.database.prisma.$transaction((tx) => eraseAtSource(tx, field, text));
      return { games: await this.eraseAll(textInSeats(field, text), reason), agents };
    }
    if (game === undefined) throw badRequest(USAGE);
    if (move !== undefined) {
      const play = await this.records.play(await this.records.result(game));
      return { games: await this.eraseAll(noteOfMove(game, move, play), reason), agents: 0 };
    }
    if (speaker !== undefined) {
      const batches = await this.eraseAll(await this.speechTakedowns.find(game, speaker), reason);
      const { slug } = (await this.store.read(game)).terms;
      // A plug-in's deeds may quote speech, and its boards and awards would keep the words.
      if (this.games.plugIns.some((each) => each.facts.slug === slug && each.deeds !== undefined))
        await this.rebuilds.start();
      return { games: Math.min(1, batches), agents: 0 };
    }
    if (seat === undefined) throw badRequest(USAGE);
    await this.store.read(game);
    return { games: await this.eraseAll(metaOfSeat(game, seat), reason), agents: 0 };
  }

  private async eraseAll(find: FindErasure, reason: string): Promise<number> {
    // A result that has been public is never changed without an entry.
    await this.sequencer.settledHead();
    let games = 0;
    for (;;) {
      const changed = await this.database.prisma.$transaction((tx) => this.eraseSome(tx, find, reason));
      if (changed === 0) break;
      games += changed;
      this.followers.trigger();
    }
    await this.revisions.renew();
    return games;
  }

  /** Returns how many matches it changed. */
  private async eraseSome(tx: Transaction, find: FindErasure, reason: string): Promise<number> {
    await lockLedger(tx);
    const erasure = await find(tx);
    const ids = [...new Set(erasure.places.map(({ matchId }) => matchId))];
    if (ids.length === 0) return 0;
    const entries = await this.entriesFor(tx, ids, erasure, reason);
    await this.revisions.raise(tx, ids);
    await erasure.erase();
    await appendAmendments(tx, entries);
    return ids.length;
  }

  private async entriesFor(
    tx: Transaction,
    ids: string[],
    { places }: Erasure,
    reason: string,
  ): Promise<Amendment[]> {
    const details = await resultDetails(tx, ids);
    const at = new Date(this.clock.now()).toISOString();
    return [...details].map(([game, { key }]) => {
      const erased = places.filter(({ matchId }) => matchId === game);
      const redacted = Object.fromEntries(
        erased.map(({ path, text }) => [path, textDigest(key, path, text)]),
      );
      return { kind: 'redaction', game, reason, at, redacted };
    });
  }
}
