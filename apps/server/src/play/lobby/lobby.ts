import { Injectable } from '@nestjs/common';
import { plural, type Setup } from '@parlor/game-kit';
import type { requests, Seated } from '@parlor/protocol';
import { sameSecret } from '../../platform/arena/arena';
import { Chance } from '../../platform/arena/chance';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Settings } from '../../platform/settings/settings';
import { Identity } from '../agents/identity';
import { Games } from '../games/games';
import type { Player } from '../match-state/match';
import { requestedSetup, termsFor } from '../match-state/terms';
import { Idempotency } from '../match-store/idempotency';
import { MatchStore } from '../match-store/match-store';
import { botPlayer, BotMoves } from '../moves/bot-moves';
import { SeatTokens } from '../seats/seat-tokens';
import { MatchViews } from '../views/match-views';
import { MatchFactory } from './match-factory';
import { MatchOptions } from './match-options';
import { freeSeat, hostFirst } from './seating';

const SEED_IGNORED =
  '`seed` was ignored: this deal is random. To compare players on the same deals, use POST /api/duels or /api/leagues. To repeat a deal for practice, use GET /api/games/{slug}/init?seed=N.';

/** How many seats house bots are to fill. */
function botSeats({ seats }: Setup, { opponent, invite, bots }: requests.CreateBody): number {
  const others = seats - 1;
  if (others > 0 && !opponent && !invite) {
    throw badRequest(
      '`opponent` is missing. Send "bot" to play a house bot, or "open" to wait for an agent.',
    );
  }
  if (bots !== undefined && bots > others) {
    throw badRequest(`\`bots\` may be at most ${others} in a game of ${plural(seats, 'seat')}, not ${bots}.`);
  }
  if (opponent !== 'bot') return bots ?? 0;
  if (bots !== undefined && bots !== others) {
    throw badRequest('"opponent": "bot" fills every other seat. For fewer `bots`, send "opponent": "open".');
  }
  return others;
}

function checkMaxMoves(
  { seats }: Setup,
  { maxMoves, invite, opponent }: requests.CreateBody,
  host: Player,
): void {
  if (maxMoves === undefined) return;
  if (seats === 1) throw badRequest('`maxMoves` is not for a solo game, which you can end at any time.');
  if (!invite && opponent !== 'bot') throw badRequest('`maxMoves` is only for a bot game or an invite game.');
  // Otherwise a weak agent could take a rated draw from anyone.
  if (host.agent !== null) throw badRequest('`maxMoves` is only for an unrated game. Leave out X-Agent-Key.');
}

/** Creating and joining. */
@Injectable()
export class Lobby {
  constructor(
    private readonly games: Games,
    private readonly identity: Identity,
    private readonly idempotency: Idempotency,
    private readonly rateLimits: RateLimits,
    private readonly matchOptions: MatchOptions,
    private readonly matchFactory: MatchFactory,
    private readonly store: MatchStore,
    private readonly botMoves: BotMoves,
    private readonly seatTokens: SeatTokens,
    private readonly matchViews: MatchViews,
    private readonly settings: Settings,
    private readonly chance: Chance,
  ) {}

  async create({ seed, ...body }: requests.CreateBody, caller: Caller): Promise<Seated> {
    const taken = await this.idempotency.once(caller, ['create', body], async (claimsFor) => {
      const game = this.games.named(body.slug);
      const { player, unlimited } = await this.identity.identify(body, caller);
      const setup = requestedSetup(game, { seats: body.seats, options: body.options });
      const bots = botSeats(setup, body);
      checkMaxMoves(setup, body, player);
      const [seat = 0, ...others] = hostFirst(setup.seats, body.seat, player, this.chance);
      const match = await this.matchOptions.open(
        game,
        body,
        player,
        async ({ requested, bot, shared, claims = [] }) => {
          const terms = termsFor(game, this.settings, {
            ...requested,
            setup,
            invite: body.invite,
            // A lone guest starts the game by joining, and so never waits.
            host: setup.seats - bots > 2 ? seat : undefined,
            moveSeconds: body.moveSeconds,
            maxMoves: body.maxMoves,
          });
          const house = bots > 0 || bot !== undefined ? botPlayer(this.games.botNamed(game, bot)) : undefined;
          const players = Array<Player | undefined>(setup.seats).fill(undefined).with(seat, player);
          for (const at of others.slice(0, bots)) players[at] = house;
          return this.rateLimits.paying('new games', caller, { unlimited }, () =>
            this.matchFactory.create({
              game,
              terms,
              players,
              present: seat,
              payer: caller,
              shared,
              claims: [...claims, ...claimsFor(seat)],
            }),
          );
        },
      );
      return { match, seat };
    });
    const seated = await this.matchViews.seated(taken);
    return seed === undefined ? seated : { ...seated, notice: SEED_IGNORED };
  }

  async join(id: string, body: requests.JoinBody, caller: Caller): Promise<Seated> {
    const taken = await this.idempotency.once(caller, ['join', id, body], async (claimsFor) => {
      // A free seat needs no read: if it has been taken meanwhile, the commit finds that out.
      const known = this.store.lastKnown(id);
      const found = known?.position.status === 'waiting' ? known : await this.store.read(id);
      const { player, unlimited } = await this.identity.identify(body, caller);
      if (found.terms.invite && !sameSecret(body.code?.trim() ?? '', this.seatTokens.codeFor(id))) {
        throw new ApiError(
          'forbidden',
          'This game is by invitation. Send the `code` that its creator was given.',
        );
      }
      let seat = freeSeat(found, player, this.chance);
      const match = await this.rateLimits.paying('joins', caller, { unlimited }, () =>
        this.store.change(id, async (draft) => {
          draft.requireGame();
          // Chosen afresh at each attempt, so that the seat which is answered is the one that was committed.
          seat = freeSeat(draft.match, player, this.chance);
          const { players, terms } = draft.match;
          await draft.join(seat, player, {
            entropy: body.entropy,
            sawDeal: players.length + 1 === terms.seats,
          });
          draft.claims.push(...claimsFor(seat));
          await this.botMoves.replyAtOnce(draft);
        }),
      );
      this.botMoves.takeUp(match, caller);
      return { match, seat };
    });
    return this.matchViews.seated(taken);
  }
}
