// What a finished match's log adds to its record: the entropy and the moves.
import type { PackedOpening } from '@parlor/game-kit';
import type { RecordedMove } from '@parlor/protocol';
import { FORFEIT_OF, type LogEntry, type SeatEntry } from '../../play/match-state/match';
import type { LogRow } from '../../play/match-store/match-logs';

/** What the joins add. */
interface Joins {
  /** By seat, what it sent with its join. */
  entropies: (string | null)[];
  /** In an outside game. */
  opening?: PackedOpening | undefined;
}

export interface Play extends Readonly<Joins> {
  readonly moves: RecordedMove[];
}

/** A play whose moves are yet to be read. */
export interface StreamedPlay extends Readonly<Joins> {
  readonly moves: AsyncIterable<RecordedMove>;
}

/** A play without its notes. It changes only with the match's revision, when speech is taken down. */
export interface BarePlay extends Play {
  /** By move, the version of the log row that holds it and its note. */
  readonly rowVersions: readonly number[];
  /** About how much memory it takes. */
  readonly bytes: number;
  /** Of its log, with the notes. */
  readonly storedBytes: number;
}

/** The cost of a move's objects, beside its text. */
const BYTES_A_MOVE = 200;

/** Whether an entry is one of the record's `moves`. */
export const isStep = (entry: LogEntry): entry is SeatEntry =>
  entry.type === 'move' || ('recorded' in entry && entry.recorded === true);

/** Frozen with the formats, which hash moves as they are built here. */
export function movesIn({ at: ms, entries }: LogRow): RecordedMove[] {
  const at = new Date(ms).toISOString();
  return entries.filter(isStep).map((entry) => {
    const position = entry.position && { position: entry.position };
    if (entry.type !== 'move')
      return { seat: entry.seat, move: null, forfeit: FORFEIT_OF[entry.type], at, ...position };
    const { seat, note, report: { usage, forced } = {} } = entry;
    const selfReported = (usage ?? forced) && { ...(usage && { usage }), ...(forced && { forced }) };
    const move = entry.move as RecordedMove['move'];
    return {
      seat,
      move,
      at,
      ...(note !== undefined && { note }),
      ...(selfReported && { selfReported }),
      ...position,
    };
  });
}

function addJoins(joins: Joins, { entries }: LogRow): void {
  for (const entry of entries) {
    if (entry.type !== 'join') continue;
    joins.entropies[entry.seat] = entry.entropy ?? null;
    joins.opening = entry.opening;
  }
}

/** `rows` must have been read without notes. */
export async function barePlay(rows: AsyncIterable<LogRow>): Promise<BarePlay> {
  const [moves, rowVersions]: [RecordedMove[], number[]] = [[], []];
  const joins: Joins = { entropies: [] };
  let [bytes, storedBytes] = [BYTES_A_MOVE, 0];
  for await (const row of rows) {
    addJoins(joins, row);
    storedBytes += row.bytes;
    for (const move of movesIn(row)) {
      moves.push(move);
      rowVersions.push(row.version);
      bytes += BYTES_A_MOVE + JSON.stringify(move.move).length + (move.position?.delta.length ?? 0);
    }
  }
  bytes += joins.opening ? joins.opening.game.length + joins.opening.delta.length : 0;
  return { ...joins, moves, rowVersions, bytes, storedBytes };
}

/** Reads as far as the first move, which comes after every join. */
export async function streamedPlay(rows: AsyncGenerator<LogRow>): Promise<StreamedPlay> {
  const joins: Joins = { entropies: [] };
  let first: RecordedMove[] = [];
  while (first.length === 0) {
    const row = await rows.next();
    if (row.done) break;
    addJoins(joins, row.value);
    first = movesIn(row.value);
  }
  async function* moves(): AsyncGenerator<RecordedMove> {
    yield* first;
    for await (const row of rows) yield* movesIn(row);
  }
  return { ...joins, moves: moves() };
}
