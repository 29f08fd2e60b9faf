import { Injectable } from '@nestjs/common';
import { readLog, sceneOf, type Viewer } from '@parlor/game-kit';
import {
  bareMove,
  type FollowEnd,
  type LegalMove,
  observationOf,
  type Player,
  type Seated,
  type View,
  type ViewedPlayer,
} from '@parlor/protocol';
import { Clock } from '../../platform/arena/clock';
import { Metrics } from '../../platform/observability/metrics';
import { Games } from '../games/games';
import { tenureOf } from '../match-state/holders';
import {
  deadlineOf,
  forfeitOf,
  isSealed,
  type Match,
  resultFor,
  type SeatInMatch,
  toMoveFor,
  versionFor,
} from '../match-state/match';
import { SeatTokens } from '../seats/seat-tokens';
import { SeenDeals } from './seen-deals';

export const publicPlayer = ({ seat, name, model, label, agent, bot }: Player): Player => ({
  seat,
  name,
  model,
  label,
  agent,
  bot,
});

function playersOf(match: Match): ViewedPlayer[] {
  const players = match.players.map(publicPlayer);
  if (!match.position.forfeits || !match.game?.forfeit) return players;
  return players.map((player) => ({ ...player, forfeit: forfeitOf(match, player.seat) }));
}

function observe({ game, position: { state } }: Match, viewer: Viewer): object {
  if (!game) return {};
  return state === null ? (game.beforeDeal ?? {}) : game.observe(state, viewer);
}

function legalMoves(match: Match, seat: Viewer, observation: object): LegalMove[] {
  const { game, terms, position } = match;
  if (!game || seat === null || seat !== toMoveFor(match, seat) || terms.assist === 'none') return [];
  const version = versionFor(match, seat);
  // Not a spread with more fields: V8 gives each such object a shape of its own, which is several times slower.
  return game.legal(position.state, seat).map((move) => {
    const entry: Partial<LegalMove> = Object.assign({}, move);
    if (terms.assist === 'hints') entry.hint = game.hint(observation, move, seat);
    entry.version = version;
    return entry as LegalMove;
  });
}

export function summaryOf(match: Match, viewer: Viewer): FollowEnd {
  const [{ status }, result] = [match.position, resultFor(match, viewer)];
  return { game: match.id, status, version: versionFor(match, viewer), result };
}

/** The spectators' view of one position. */
interface Shared {
  readonly view: View;
  /** What the view took from the clock, which is all of it that can change. */
  readonly times: string;
  plain?: string;
  drawn?: string;
}

/** What a seat or a spectator is sent. Of the game's state, only what `observe` gives gets in. */
@Injectable()
export class MatchViews {
  private readonly shared = new WeakMap<Match, Shared>();

  constructor(
    private readonly clock: Clock,
    private readonly seatTokens: SeatTokens,
    private readonly seenDeals: SeenDeals,
    private readonly games: Games,
    private readonly metrics: Metrics,
  ) {}

  /** For sending: it also notes that the seat has now received its hand, which makes a forfeit count. */
  async show(match: Match, viewer: Viewer): Promise<View> {
    if (viewer === null) return this.sharedOf(match).view;
    const player = match.players.find(({ seat }) => seat === viewer);
    if (player && !player.sawDeal && match.position.status === 'playing') {
      player.sawDeal = await this.seenDeals.mark(match.id, player.seat);
    }
    return this.viewOf(match, viewer);
  }

  /** What `show` and `drawn` give, as text. All of a match's spectators share theirs. */
  async json(match: Match, viewer: Viewer, scene: boolean | undefined): Promise<string> {
    if (viewer !== null) return JSON.stringify(this.drawn(await this.show(match, viewer), scene));
    const shared = this.sharedOf(match);
    return (shared[scene ? 'drawn' : 'plain'] ??= JSON.stringify(this.drawn(shared.view, scene)));
  }

  /** The reply to someone who has taken a seat. */
  async seated({ match, seat }: SeatInMatch): Promise<Seated> {
    const { id, terms } = match;
    return {
      game: id,
      seat,
      token: this.seatTokens.tokenFor(id, seat, tenureOf(match, seat)),
      code: terms.invite ? this.seatTokens.codeFor(id) : undefined,
      view: await this.show(match, seat),
    };
  }

  /** Adds the game's drawing, for those who ask. It is made from the view alone, and so can tell nothing more. */
  drawn(view: View, wanted: boolean | undefined): View {
    const game = wanted ? this.games.find(view) : undefined;
    const scene = game && sceneOf(game, observationOf(view), view.seat, view.legal.map(bareMove));
    return scene ? { ...view, terms: { ...view.terms, scene: { ...scene } } } : view;
  }

  private sharedOf(match: Match): Shared {
    const times = `${this.clock.dateOf(0).getTime()} ${isSealed(match, this.clock.now())}`;
    let shared = this.shared.get(match);
    if (shared?.times !== times) {
      this.shared.set(match, (shared = { view: this.viewOf(match, null), times }));
      this.metrics.spectatorViews.inc();
    }
    return shared;
  }

  private viewOf(match: Match, viewer: Viewer): View {
    const { game, terms, position } = match;
    // Others are still to play the deal, so spectators get at most a solo score.
    const veiled =
      viewer === null && (terms.daily !== null || terms.veiled) && isSealed(match, this.clock.now());
    const observation = veiled
      ? { sealed: true, score: terms.seats === 1 ? game?.score?.(position.state, 0) : undefined }
      : observe(match, viewer);
    const deadline = deadlineOf(match);
    const { seats, options = {}, moveSeconds, maxMoves, invite, variant, daily, duel } = terms;
    const [version, toMove] = [versionFor(match, viewer), toMoveFor(match, viewer)];
    const { since } = position.progress.turn;
    const askedEarlier = viewer !== null && viewer === toMove && since !== version && { since };
    const hosted = position.status === 'waiting' && terms.host !== undefined && { host: terms.host };
    return {
      game: match.id,
      slug: terms.slug,
      rules: terms.rules,
      assist: terms.assist,
      terms: {
        seats,
        options,
        moveSeconds,
        maxMoves,
        invite,
        variant,
        daily,
        duel,
        ...hosted,
        ...askedEarlier,
      },
      locked: terms.locked,
      status: position.status,
      version,
      seat: viewer,
      toMove,
      deadline: deadline === null ? null : this.clock.dateOf(deadline).toISOString(),
      commitment: match.commitment,
      players: playersOf(match),
      ...observation,
      legal: legalMoves(match, viewer, observation),
      log: veiled ? [] : readLog(position.progress.log, viewer),
      result: resultFor(match, viewer),
    };
  }
}
