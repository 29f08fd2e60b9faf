import { concede, type GameModule, type Refusal, type Seat } from '@parlor/game-kit';
import type { SelfReport } from '@parlor/protocol';
import type { Clock } from '../../platform/arena/clock';
import { unavailable } from '../../platform/http/api-error';
import { askedAt, type Player, FORFEIT_OF, type LogEntry, type Match, seatsToMove } from './match';
import { drawAtLimit } from './match-limits';
import { advance, type EntryEffect } from './position';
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

/** What one request adds to a match. It is stored whole or not at all, and `base` is never changed. */
export class Draft {
  readonly entries: LogEntry[] = [];
  readonly claims: Claim[] = [];
  match: Match;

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

  join(
    seat: Seat,
    player: Player,
    { entropy, sawDeal }: { entropy?: string | undefined; sawDeal: boolean },
  ): void {
    const players = [...this.match.players, { seat, sawDeal, ...player }].sort((a, b) => a.seat - b.seat);
    this.match = { ...this.match, players };
    this.add({ type: 'join', seat, entropy });
  }

  leave(seat: Seat): void {
    const { players } = this.match;
    this.match = { ...this.match, players: players.filter((player) => player.seat !== seat) };
    this.add({ type: 'leave', seat, agent: players.find((player) => player.seat === seat)?.agent ?? null });
  }

  move(seat: Seat, input: unknown, note?: string, report?: SelfReport): Refusal | undefined {
    const game = this.requireGame();
    const { position } = this.match;
    const parsed = game.parse(input);
    if (!parsed.ok) return parsed;
    const applied = game.apply(position.state, seat, parsed.move);
    if (!applied.ok) return applied;
    const move = applied.move ?? parsed.move;
    const { versions, sentAs } = repeatMarks(position, parsed.move, move);
    const result = game.result(applied.state) ?? drawAtLimit(this.match, applied.state);
    this.add(
      { type: 'move', seat, ms: this.elapsed(), move, note, versions, sentAs, report, result },
      applied,
    );
    return undefined;
  }

  /** Takes `seat` out, which ends the match unless its game can go on. A seat that is out of play is refused. */
  concede(type: 'resign' | 'idle', seat: Seat, report?: SelfReport): Refusal | undefined {
    const { terms, position } = this.match;
    const concession = { seat, reason: FORFEIT_OF[type], seats: terms.seats };
    const conceded = concede(this.requireGame(), position.state, concession);
    if (!conceded.ok) return conceded;
    // The time since the asking is this seat's only if it had yet to move.
    const ms = seatsToMove(this.match).includes(seat) ? this.elapsed() : 0;
    const [recorded, result] = [conceded.recorded || undefined, conceded.result ?? undefined];
    this.add({ type, seat, ms, recorded, report, result }, conceded);
    return undefined;
  }

  expire(): void {
    this.add({ type: 'expire' });
  }

  private elapsed(): number {
    return Math.max(0, this.clock.arenaTime() - askedAt(this.match));
  }

  private add(entry: LogEntry, known?: EntryEffect): void {
    this.entries.push(entry);
    this.match = { ...this.match, position: advance(this.match, entry, this.clock.arenaTime(), known) };
  }
}
