import { MAX_SEATS, outcomeOf, seatsUpTo } from '@parlor/game-kit';
import { forfeitsOf } from '@parlor/ledger';
import {
  ENGINE_FAULT,
  guardCell,
  guardFormula,
  type LedgerPlayer,
  type LedgerRow,
  withPoint,
} from '@parlor/protocol';
import { stringify } from 'csv-stringify/sync';

type Cell = string | number | boolean | null | undefined;
type Column = readonly [name: string, cell: (row: LedgerRow) => Cell];
type SeatCells = Record<string, (player: LedgerPlayer, row: LedgerRow) => Cell>;

const NAMES = /^(name|model|label)\d/;
const FRACTIONS = /^(score|payoff|cost)\d/;

const OF_GAME: Record<string, (row: LedgerRow) => Cell> = {
  game: (row) => row.game,
  slug: (row) => row.slug,
  rules: (row) => row.rules,
  assist: (row) => row.assist,
  rated: (row) => row.rated,
  unratedReason: (row) => row.unratedReason,
  voidReason: (row) => row.voided?.reason,
  duel: (row) => row.duel,
  variant: (row) => row.variant,
  daily: (row) => row.daily,
  createdAt: (row) => row.createdAt,
  endedAt: (row) => row.endedAt,
  winner: (row) => row.result.winner,
  reason: (row) => row.result.reason,
};

const OF_SEAT: SeatCells = {
  name: (player) => player.name,
  model: (player) => player.model,
  label: (player) => player.label,
  meta: (player) => player.meta && JSON.stringify(player.meta),
  agent: (player) => player.agent,
  bot: (player) => player.bot,
  score: (player, row) => row.result.scores?.[player.seat],
  illegalMoves: (player) => player.illegalMoves,
  thinkingMs: (player) => player.thinkingMs,
};

const OF_TABLE: typeof OF_GAME = {
  seats: (row) => row.players.length,
  options: (row) => row.options && JSON.stringify(row.options),
};

const OF_OUTCOME: SeatCells = {
  outcome: ({ seat }, { result, players }) =>
    result.reason === ENGINE_FAULT ? null : outcomeOf(result, seat, players.length).verdict,
  payoff: ({ seat }, { result }) => result.payoffs?.[seat],
  team: ({ seat }, { result }) => result.teams?.[seat],
  forfeit: ({ seat }, row) => forfeitsOf(row).find((forfeit) => forfeit.seat === seat)?.reason,
};

const OF_SELF_REPORT: SeatCells = {
  gaveUp: ({ selfReported }) => selfReported?.gaveUp,
  cost: ({ selfReported }) => selfReported?.usage?.cost,
};

const forSeats = (seats: readonly number[], cells: SeatCells): Column[] =>
  seats.flatMap((seat) =>
    Object.entries(cells).map(([name, cell]): Column => [
      `${name}${seat}`,
      (row) => row.players[seat] && cell(row.players[seat], row),
    ]),
  );

/** A released column keeps its place, so a new one goes at the end. */
const COLUMNS: readonly Column[] = [
  ...Object.entries(OF_GAME),
  ...forSeats([0, 1], OF_SEAT),
  ...Object.entries(OF_TABLE),
  ...forSeats([0, 1], OF_OUTCOME),
  ...forSeats(seatsUpTo(MAX_SEATS).slice(2), { ...OF_SEAT, ...OF_OUTCOME }),
  ...forSeats(seatsUpTo(MAX_SEATS), OF_SELF_REPORT),
];

const columnAt = (index: number): string => COLUMNS[index]?.[0] ?? '';

const write = (rows: Cell[][]): string =>
  stringify(rows, {
    record_delimiter: 'windows',
    // Quoted throughout, since some locales split a line at semicolons.
    quoted_string: true,
    cast: {
      boolean: String,
      number: (value, { index }) => (FRACTIONS.test(columnAt(index)) ? withPoint : String)(String(value)),
      string: (text, { index }) => (NAMES.test(columnAt(index)) ? guardCell : guardFormula)(text),
    },
  });

/** The mark tells a spreadsheet that the file is UTF-8. */
export const CSV_HEADING = `\uFEFF${COLUMNS.map(([name]) => name).join(',')}\r\n`;

export const csvOf = (rows: readonly LedgerRow[]): string =>
  write(rows.map((row) => COLUMNS.map(([, cell]) => cell(row))));
