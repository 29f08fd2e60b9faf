// What `parlor league` writes for its report's page to read. Each file is a script that sets `data` on its own
// element, since a page that is opened from disk may fetch nothing.
import type { Digest } from './digest';
import type { Checkpoint } from './ladder';
import type { LeagueGame, LeagueReport } from './leagues';
import type { LedgerRow, RecordedMove } from './ledger';
import type { Frame, Outline, ReplayView } from './replay';
import type { IndexedGame } from './stateless';

export interface ReportedMatch extends LeagueGame {
  /** Its replay's address, from the page. Null if it is running or sealed, or could not be replayed. */
  readonly file: string | null;
}

export interface ReportIndex {
  readonly report: Omit<LeagueReport, 'matches'>;
  readonly matches: readonly ReportedMatch[];
  readonly games: readonly IndexedGame[];
}

/** An answer that was not played. */
export interface RefusedAttempt {
  readonly seat: number;
  /** The number of the move that it was meant to be. Null if the seat made no further move. */
  readonly move: number | null;
  readonly reply: string;
  readonly refusal: string;
}

export interface ReportedPlay {
  readonly row: LedgerRow;
  readonly commitment: string;
  readonly moves: readonly RecordedMove[];
  readonly outline: Outline;
  readonly digest: Digest;
  readonly refused: readonly RefusedAttempt[];
}

/** A scene whose shapes are places in its page's list. */
export type StoredScene = Readonly<Record<string, unknown>> & { readonly shapes: readonly number[] };

export interface StoredView {
  readonly events: readonly string[];
  readonly scene?: StoredScene | undefined;
  /** Only the spectator's, since `all` has each seat's. */
  readonly observations?: Frame['observations'];
}

/** A frame without its note, as `all` sees it, with what differs in each other view. */
export interface StoredFrame extends Frame {
  readonly scene?: StoredScene | undefined;
  readonly views: Partial<Record<ReplayView, StoredView>>;
}

export interface FramePage {
  readonly frames: readonly StoredFrame[];
  /** Each is kept once. A chessboard is too large for gzip to see that the next one repeats it. */
  readonly shapes: readonly unknown[];
}

/** `play` is a `ReportedPlay` and each page a `FramePage`, as gzipped JSON in base64. */
export interface ReplayFile {
  readonly play: string;
  readonly framesPerPage: number;
  readonly pages: readonly string[];
}

/** For the page of `parlor rate`. Each player's own report is at its `page`. */
export interface TrendIndex {
  readonly checkpoints: readonly (Checkpoint & { readonly page: string })[];
  readonly games: readonly IndexedGame[];
  readonly version: string;
}
