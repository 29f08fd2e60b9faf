import {
  blankOpening,
  EngineFault,
  engineOf,
  type GameModule,
  packOpening,
  packPosition,
  type Refusal,
  type Result,
  type Seat,
} from '@parlor/game-kit';
import { ENGINE_FAULT, LIMITS, type SelfReport } from '@parlor/protocol';
import type { Clock } from '../../platform/arena/clock';
import { unavailable } from '../../platform/http/api-error';
import { askedAt, FORFEIT_OF, type LogEntry, type Match, type Player, seatsToMove, setupOf } from './match';
import { drawAtLimit } from './match-limits';
import { advance, type EntryEffect, seedAfter } from './position';
import { repeatMarks } from './repeats';

/** A key that only one commit can hold. */
export interface Claim {
  readonly key: string;
  readonly seat: Seat;
  readonly fingerprint: string | null;
  readonly expiresAt: Date | null;
}

/** Another commit holds one of a draft's claims, so none of the draft was stored. */
export class AlreadyClaimed extends Error {}

const NOBODY_LOST: Result = { winner: null, reason: ENGINE_FAULT };

/** What one request adds to a match. It is stored whole or not at all, and `base` is never changed. */
export class Draft {
  readonly entries: LogEntry[] = [];
  readonly claims: Claim[] = [];
  match: Match;
  /** What ended the match, if its engine failed in this draft. */
  fault: EngineFault | undefined;

  constructor(
    readonly base: Match,
    private readonly clock: Pick<Clock, 'arenaTime'>,
  ) {
    this.match = base;
  }

  requireGame(): GameModule {
    const { game, terms } = this.match;
    if (!game) throw unavailable(`This server has not loaded ${terms.slug} under rules ${terms.rules}.`);
    return game;
  }

  async join(
    seat: Seat,
    player: Player,
    { entropy, sawDeal }: { entropy?: string | undefined; sawDeal: boolean },
  ): Promise<void> {
    const players = [...this.match.players, { seat, sawDeal, ...player }].sort((a, b) => a.seat - b.seat);
    this.match = { ...this.match, players };
    const { game, terms, position } = this.match;
    if (!game?.outside || position.joined + 1 < terms.seats) {
      this.add({ type: 'join', seat, entropy });
      return;
    }
    const [seed, setup, description] = [seedAfter(this.match, seat, entropy), setupOf(terms), game.outside];
    const deal = (state: unknown): void =>
      this.add({ type: 'join', seat, entropy, opening: packOpening(description, state) });
    try {
      deal(await engineOf(game).start(seed, setup));
    } catch (error) {
      deal(blankOpening(seed, setup, NOBODY_LOST));
      this.fail(error);
    }
  }

  leave(seat: Seat): void {
    const { players } = this.match;
    this.match = { ...this.match, players: players.filter((player) => player.seat !== seat) };
    this.add({ type: 'leave', seat, agent: players.find((player) => player.seat === seat)?.agent ?? null });
  }

  async move(seat: Seat, input: unknown, note?: string, report?: SelfReport): Promise<Refusal | undefined> {
    const game = this.requireGame();
    // Timed first, since the engine's time is no seat's.
    const [{ position }, ms] = [this.match, this.elapsed()];
    const parsed = game.parse(input);
    if (!parsed.ok) return parsed;
    try {
      const made = await engineOf(game).step(position.state, seat, input);
      if (!made.ok) return made;
      const { versions, sentAs } = repeatMarks(position, parsed.move, made.move);
      const result = game.result(made.state) ?? drawAtLimit(this.match, made.state);
      const entry = {
        type: 'move',
        seat,
        ms,
        move: made.move,
        note,
        versions,
        sentAs,
        report,
        result,
      } as const;
      this.add(game.outside ? await this.withPosition(entry, made.state) : entry, made);
    } catch (error) {
      this.fail(error);
    }
    return undefined;
  }

  /** Takes `seat` out, which ends the match unless its game can go on. A seat that is out of play is refused. */
  async concede(type: 'resign' | 'idle', seat: Seat, report?: SelfReport): Promise<Refusal | undefined> {
    const [game, { terms, position }] = [this.requireGame(), this.match];
    const concession = { seat, reason: FORFEIT_OF[type], seats: terms.seats };
    // The time since the asking is this seat's only if it had yet to move.
    const ms = seatsToMove(this.match).includes(seat) ? this.elapsed() : 0;
    try {
      const conceded = await engineOf(game).concede(position.state, concession);
      if (!conceded.ok) return conceded;
      const [recorded, result] = [conceded.recorded || undefined, conceded.result ?? undefined];
      const entry = { type, seat, ms, recorded, report, result };
      this.add(game.outside ? await this.withPosition(entry, conceded.state) : entry, conceded);
    } catch (error) {
      this.fail(error);
    }
    return undefined;
  }

  /** Ends the match as nobody's loss if its engine has failed. Any other error is thrown on. */
  fail(error: unknown): void {
    if (!(error instanceof EngineFault)) throw error;
    // Another server may have the engine, or this one after a restart.
    if (error.cause === 'missing')
      throw unavailable(`This server cannot run ${this.match.terms.slug} just now. Nothing was played.`);
    this.fault = error;
    this.add({ type: 'fault', cause: error.cause, result: NOBODY_LOST });
  }

  /** Adds what another draft made of the same position. */
  adopt({ entries, match, fault }: Draft): void {
    this.entries.push(...entries);
    this.match = { ...this.match, position: match.position };
    this.fault = fault;
  }

  expire(): void {
    this.add({ type: 'expire' });
  }

  /** An outside game's entry, with what readers need. A result stands only if its match repeats. */
  private async withPosition(entry: LogEntry, state: unknown): Promise<LogEntry> {
    const { state: before, outside } = this.match.position;
    const position = state === before ? undefined : packPosition(before, state);
    if ((outside?.bytes ?? 0) + (position?.delta.length ?? 0) > LIMITS.positionBytesPerMatch)
      throw new EngineFault(
        'raised',
        `Its positions passed ${LIMITS.positionBytesPerMatch} bytes as stored.`,
      );
    if (entry.result) await engineOf(this.requireGame()).confirm(state);
    return { ...entry, position };
  }

  private elapsed(): number {
    return Math.max(0, this.clock.arenaTime() - askedAt(this.match));
  }

  private add(entry: LogEntry, known?: EntryEffect): void {
    this.entries.push(entry);
    this.match = { ...this.match, position: advance(this.match, entry, this.clock.arenaTime(), known) };
  }
}
