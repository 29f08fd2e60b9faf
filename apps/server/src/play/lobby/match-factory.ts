import { Injectable } from '@nestjs/common';
import { commitmentTo, type GameModule, type Seat } from '@parlor/game-kit';
import { Chance } from '../../platform/arena/chance';
import { Clock } from '../../platform/arena/clock';
import { newId } from '../../platform/arena/ids';
import type { Payer } from '../bots/shares';
import type { Claim } from '../match-state/draft';
import type { Player, Match, MatchTerms } from '../match-state/match';
import { EMPTY_POSITION } from '../match-state/position';
import { MatchStore } from '../match-store/match-store';
import { BotMoves } from '../moves/bot-moves';

export interface NewMatch {
  readonly game: GameModule;
  readonly terms: MatchTerms;
  /** By seat. A seat with nobody stays open. */
  readonly players: readonly (Player | undefined)[];
  /** The seat whose request this is, and which is about to be sent its view. */
  readonly present?: Seat;
  /** For a deal that other matches share. */
  readonly shared?: { readonly secret: string; readonly sealedUntil: Date };
  readonly entropy?: string | undefined;
  readonly claims?: readonly Claim[];
  /** For the bots' opening. */
  readonly payer?: Payer;
}

/** Makes matches, for every way of starting one. */
@Injectable()
export class MatchFactory {
  constructor(
    private readonly store: MatchStore,
    private readonly botMoves: BotMoves,
    private readonly clock: Clock,
    private readonly chance: Chance,
  ) {}

  /** Throws AlreadyClaimed, and makes nothing, if one of the claims is taken. */
  create({ game, terms, players, present, shared, entropy, claims = [], payer }: NewMatch): Promise<Match> {
    const now = this.clock.now();
    const secret = shared?.secret ?? this.chance.secret();
    const empty: Match = {
      id: newId(now),
      terms,
      game,
      secret,
      commitment: commitmentTo(secret),
      createdAt: new Date(now),
      sealedUntil: shared?.sealedUntil ?? null,
      revision: 0,
      players: [],
      position: EMPTY_POSITION,
    };
    const full = players.filter(Boolean).length === terms.seats;
    return this.store.create(empty, async (draft) => {
      for (const [seat, player] of players.entries()) {
        if (player)
          await draft.join(seat, player, {
            entropy,
            sawDeal: player.bot !== null || (full && seat === present),
          });
      }
      draft.claims.push(...claims);
      return this.botMoves.open(draft, payer);
    });
  }
}
