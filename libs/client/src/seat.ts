import type { View } from '@parlor/protocol';
import { type Choice, type ChooseMove, hasEnded, Noted, type PlayOptions, WAIT_SECONDS } from './choice';
import { anyOf, type Connection, socketOf } from './connection';
import { ParlorError } from './error';
import { Turns } from './turns';

/** The move itself was at fault, so the chooser can do better. */
const REFUSED = ['illegal-move', 'bad-request', 'too-large'];
/** The game went on without the move, and the error holds the new view. */
const OVERTAKEN = ['stale-version', 'not-your-turn', 'game-over'];

interface MoveBody {
  readonly move: object;
  readonly version?: number;
  readonly [field: string]: unknown;
}

/** One seat of one game. Keep `game` and `token` to take it up again in another process. */
export class Seat {
  constructor(
    private readonly connection: Connection,
    readonly game: string,
    readonly token: string,
    /** What a guest needs to join an invite game. */
    readonly code?: string,
  ) {}

  /** With `wait`, it returns at this seat's turn, or once the version is above `after`. */
  view(query: { readonly after?: number; readonly wait?: number } = {}): Promise<View> {
    return this.read(query);
  }

  /** `version` is that of the view that the move was chosen from. An entry of `legal` has its own. */
  move(move: object, more: { readonly version?: number; readonly note?: string } = {}): Promise<View> {
    return this.sendMove({ move, ...more }, anyOf(this.connection.signal));
  }

  /** Before the deal, this cancels a game that the seat created, and otherwise frees the seat. */
  resign(): Promise<View> {
    return this.sendResignation({}, anyOf(this.connection.signal));
  }

  /** Plays until the game ends, and returns the last view. If it throws, the game is left as it stands. */
  async play(chooseMove: ChooseMove, options: PlayOptions = {}): Promise<View> {
    const signal = anyOf(this.connection.signal, options.signal);
    const waiting = anyOf(signal, options.stop);
    const longPoll = (): Promise<View> => this.read({ wait: WAIT_SECONDS }, waiting);
    const turns = new Turns(this, socketOf(this.connection), longPoll, waiting);
    try {
      return await this.playTurns(turns, chooseMove, options, signal);
    } finally {
      turns.close();
    }
  }

  private async playTurns(
    turns: Turns,
    chooseMove: ChooseMove,
    { maxRefusals = 3, stop }: PlayOptions,
    signal: AbortSignal,
  ): Promise<View> {
    let view = await turns.next();
    let refusals: string[] = [];
    while (!hasEnded(view)) {
      if (view.toMove !== view.seat) {
        view = await turns.next(view.version);
        continue;
      }
      stop?.throwIfAborted();
      const choice = await chooseMove(view, { refusals, signal });
      try {
        view = await this.send(choice, view.version, signal);
        refusals = [];
      } catch (error) {
        if (!(error instanceof ParlorError)) throw error;
        if (REFUSED.includes(error.code) && refusals.length < maxRefusals) {
          refusals = [...refusals, error.message];
        } else if (OVERTAKEN.includes(error.code)) {
          view = error.view ?? (await turns.next(view.version));
          refusals = [];
        } else throw error;
      }
    }
    return view;
  }

  private send(choice: Choice, version: number, signal: AbortSignal): Promise<View> {
    const { move, note, selfReported } = choice instanceof Noted ? choice : new Noted(choice, undefined);
    if (move === 'resign') return this.sendResignation({ selfReported }, signal);
    return this.sendMove({ move, version, selfReported, note }, signal).catch((error: unknown) => {
      // The move was good, and a note is not worth losing the game for.
      if (!(error instanceof ParlorError) || error.reply?.limit !== 'noteBytesPerSeat') throw error;
      return this.sendMove({ move, version, selfReported }, signal);
    });
  }

  private sendMove(body: MoveBody, signal: AbortSignal): Promise<View> {
    const { game, token } = this;
    const version: unknown = body.version ?? (body.move as { version?: unknown } | null)?.version;
    const idempotencyKey = typeof version === 'number' ? null : undefined;
    const path = `${this.path}/moves`;
    return this.connection.act({ type: 'move', path, game, token, body, idempotencyKey }, signal);
  }

  private sendResignation(body: object, signal: AbortSignal): Promise<View> {
    const { game, token } = this;
    return this.connection.act({ type: 'resign', path: `${this.path}/resign`, game, token, body }, signal);
  }

  private read(query: object, signal?: AbortSignal): Promise<View> {
    return this.connection.request('GET', this.path, { query, bearer: this.token, signal });
  }

  private get path(): string {
    return `/api/games/${encodeURIComponent(this.game)}`;
  }
}
