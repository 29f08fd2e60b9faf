import type { IndexedGame, Introduction, View } from '@parlor/client';
import type { Facts } from '@parlor/game-kit';
import type { Usage } from '@parlor/protocol';
import type { Leniency } from './replies/written';
import type { KnownPrice } from './usage';

/** What a player has used, and how often it went wrong. */
export const emptyTotals = (): PlayerTotals => ({
  requests: 0,
  inputTokens: 0,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
  cost: 0,
  uncounted: 0,
  truncated: 0,
  filtered: 0,
  outages: 0,
  forced: 0,
  planned: 0,
  lenient: 0,
  refused: 0,
  gaveUp: 0,
});

export interface PlayerTotals extends Required<Usage> {
  /** Replies from a model's endpoint, and a program's answers that came with `usage`. */
  requests: number;
  /** Replies that came with no count of tokens. */
  uncounted: number;
  truncated: number;
  filtered: number;
  /** Requests that failed through no fault of the model's. */
  outages: number;
  /** Moves that were played without asking, as the only legal one. */
  forced: number;
  /** Later moves of plans, which were sent without asking again. */
  planned: number;
  /** Replies that strayed from the format, and were read all the same. */
  lenient: number;
  /** Answers that were no legal move. */
  refused: number;
  /** Games resigned because the attempts ran out. */
  gaveUp: number;
}

/** Only a reply that finished is judged. */
export type CallOutcome = 'finished' | 'cut-off' | 'filtered' | 'outage' | 'interrupted';

/** One request to a model, or one line to a program, with what came of it. */
export interface Call {
  readonly outcome: CallOutcome;
  readonly url?: string | undefined;
  /** The JSON that was sent. */
  readonly request: unknown;
  readonly status?: number | undefined;
  /** What came back, as it came. */
  readonly reply?: string | undefined;
  readonly latencyMs: number;
  readonly text?: string;
  readonly reasoning?: string;
  readonly finishReason?: string | undefined;
  readonly modelVersion?: string | undefined;
  /** Absent unless the endpoint gave its final count. */
  readonly usage?: Usage | undefined;
  /** Whether the request may have reached a model. One that was refused, or never connected, did not. */
  readonly mayBeBilled?: boolean;
  readonly error?: string;
}

export type Answer =
  | { readonly move: object; readonly note?: string; readonly lenient?: Leniency }
  | { readonly problem: string }
  | 'resign';

/** A later move of a plan. `from` is the decision whose reply held it, and `step` counts the plan's moves from 1. */
export interface Planned {
  readonly move: object;
  readonly from: string;
  readonly step: number;
}

/** A player within one game. It throws a Failure when it cannot answer, which leaves the game as it stands. */
export interface MoveChooser {
  /** `refusal` says what was wrong with its last answer to this same view. `report` keeps each call. */
  answer(
    view: View,
    refusal: string | undefined,
    signal: AbortSignal,
    report: (call: Call) => void,
  ): Answer | Promise<Answer>;
  /** The next move of its last answer, if there is one and it still fits. */
  planned?(view: View): Planned | undefined;
  /** Its attempts at a move have run out. It throws a Failure if that was not its own doing. */
  beforeGivingUp?(): void;
  /** Hears of a move that was played for it. */
  forced?(view: View, move: object): void;
  /** `last` is the last view, if the game has ended. */
  close?(last?: View): void | Promise<void>;
}

/** Names one seat of one game. A player may hold several at a table, and they share nothing. */
export const seatKey = ({ game, seat }: Pick<View, 'game' | 'seat'>): string => `${game}-${String(seat)}`;

/** What a player keeps about each of its seats in an unfinished game, through a stop and a resume. */
export interface Memory {
  read(seat: string): unknown;
  write(seat: string, data: unknown): void;
  forget(seat: string): void;
}

/** Lets a request go when its turn has come, or throws if it may not go at all. */
export type Gate = <Reply>(send: () => Promise<Reply>) => Promise<Reply>;

export interface GameContext {
  readonly game: IndexedGame;
  readonly rules: string;
  /** Fetches the JSON Schema of the game's moves. */
  readonly grammar: () => Promise<Record<string, unknown>>;
  readonly memory: Memory;
  /** What each request to a model passes, a repeated one too. */
  readonly gate?: Gate;
}

type PromptFacts = Pick<Facts, 'rulesText' | 'actionGrammar' | 'openMoves'>;

export interface Checked {
  readonly fault?: string;
  readonly doubt?: string;
}

/** What each kind of player brings of its own. */
export interface BarePlayer {
  readonly kind: 'bot' | 'human' | 'run' | 'uci' | 'model' | 'entrant';
  /** What followed the colon: a bot's name, a command or a model. */
  readonly detail: string;
  readonly introduction: Introduction & { readonly name: string };
  /** What else makes it the same player, for resuming. */
  readonly identity?: unknown;
  /** What stands for a part of its introduction in a resume file's name, which must stay as it was stored. */
  readonly resumesAs?: Partial<Introduction>;
  /** Gets ready for a kind of game, and returns how to start each match afresh. */
  prepare(context: GameContext): (() => MoveChooser) | Promise<() => MoveChooser>;
  /** In characters: what every request in a game repeats, and what this position adds. */
  promptSize?(view: View, game: PromptFacts): { readonly fixed: number; readonly position: number };
  /** Why it could not play, or might not, as far as that can be found for nothing. */
  check?(): Promise<Checked>;
  /** Ends whatever it has kept between games. */
  close?(): Promise<void>;
}

export interface Player extends BarePlayer {
  readonly agentKey: string | undefined;
  readonly attempts: number;
  readonly playForced: boolean;
  readonly plans: boolean;
  /** A model as it is asked in a run that began with no plans and with forced moves asked for. See `asFormerly`. */
  readonly formerly?: Pick<Player, 'prepare' | 'playForced' | 'plans'> & Pick<Introduction, 'meta'>;
  readonly price: KnownPrice | undefined;
  /** The limit that the user set on a reply's length. */
  readonly replyTokens: number | undefined;
  /** The most requests at once to its endpoint. */
  readonly concurrency: number | undefined;
}
