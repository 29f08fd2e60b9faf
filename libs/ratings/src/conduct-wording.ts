// What a league cost and what held it up, in the same words and figures on the site, in a report and in the terminal.
import type { LeagueConduct, LeagueReport, PlayerFault, ReportedLeague } from '@parlor/protocol';

const MOST_DECIMALS = 6;
/** Less than this is the rounding of sums. */
const LEAST_COST = 1e-9;
/** A player that gave up this share of its matches is ranked by that, more than by its play. */
const DECISIVE_SHARE = 0.25;
const UNTRACED = 'No one player';

const STATUSES = new Map([
  [401, 'the key was refused'],
  [402, 'payment is required'],
  [403, 'access was refused'],
  [404, 'no such model or address'],
  [429, 'a limit or quota was reached'],
]);

function failureText({ part, status }: PlayerFault, name: string): string {
  if (part === 'program') return `The program of ${name} stopped or gave no answer.`;
  if (part === 'runner') return `The command that plays for ${name} failed.`;
  if (status === undefined) return `The endpoint of ${name} failed.`;
  const meaning = STATUSES.get(status) ?? (status >= 500 ? 'an error of its server' : undefined);
  return `The endpoint of ${name} failed (HTTP ${status}${meaning ? `: ${meaning}` : ''}).`;
}

/** Troubles that say nothing of how well anyone plays. */
export function noticesOf(
  { players, progress: { voided = 0 }, ending }: Pick<ReportedLeague, 'players' | 'progress' | 'ending'>,
  conduct: readonly LeagueConduct[],
  shown = (name: string): string => name,
): string[] {
  const faults = players.flatMap(({ side, name, fault, withdrawn }) => {
    if (!fault || withdrawn || ending === 'complete') return [];
    // Without a lease, a seat's clock runs on while its endpoint is down.
    const harm = conduct[side]?.forfeits.idle
      ? 'Its losses on time may be for that, and'
      : `${shown(name)} lost no game for that, but`;
    return `${failureText(fault, shown(name))} ${harm} its games are not all played.`;
  });
  const voids =
    voided === 1
      ? '1 game was voided, so its deal does not count.'
      : `${voided} games were voided, so their deals do not count.`;
  return voided > 0 ? [...faults, voids] : faults;
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Null unless the player has given up a game for want of a legal move. */
export function attemptsWarning(
  { name, matches, forfeits }: LeagueConduct,
  shown = (text: string): string => text,
): string | null {
  const gaveUp = (forfeits['no-legal-move'] ?? 0) + (forfeits['cut-off'] ?? 0);
  if (gaveUp === 0) return null;
  const weight = gaveUp >= DECISIVE_SHARE * matches ? ' Those endings, and not play, decided its rank.' : '';
  return `${shown(name)} ran out of attempts ${counted(gaveUp, 'time')} in the ${counted(matches, 'game')} that it finished.${weight}`;
}

export interface CostRow {
  readonly name: string;
  /** How many it has finished. */
  readonly games: number;
  /** The mean of those, or null if there are none. */
  readonly each: string | null;
  readonly finished: string;
  /** In games that are unfinished or voided, and on requests that brought no move. */
  readonly other: string;
  readonly total: string;
}

export interface Costs {
  /** Each player that has cost anything. */
  readonly rows: readonly CostRow[];
  readonly sum: Pick<CostRow, 'finished' | 'other' | 'total'>;
  readonly hasOther: boolean;
  /** In dollars. */
  readonly total: number;
}

const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Whole numbers that add up to the rounded sum. Those that rounding down would cut most are rounded up. */
function apportioned(amounts: readonly number[]): number[] {
  const spare = Math.round(sumOf(amounts)) - sumOf(amounts.map(Math.floor));
  const cut = (place: number): number => (amounts[place] ?? 0) % 1;
  const raised = [...amounts.keys()].sort((a, b) => cut(b) - cut(a)).slice(0, spare);
  return amounts.map((amount, place) => Math.floor(amount) + Number(raised.includes(place)));
}

/** Cents, or as many more decimals as give the amount two digits. */
const decimalsFor = (cost: number): number =>
  cost > 0 ? Math.min(MOST_DECIMALS, Math.max(2, 1 - Math.floor(Math.log10(cost)))) : 2;

const dollars = (cost: number, digits = decimalsFor(cost)): string =>
  `$${cost.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;

/**
 * Every dollar, rounded so that the rows and columns add up as they are written. The arena knows only `conduct`, which
 * has the finished games. Null if nothing was spent.
 */
export function costsOf({
  conduct,
  players = [],
  spent = 0,
}: Pick<LeagueReport, 'conduct'> & Partial<Pick<LeagueReport, 'players' | 'spent'>>): Costs | null {
  const own = conduct.map(({ name, matches: games, cost }, side) => {
    const finished = cost ?? 0;
    return { name, games, finished, other: Math.max(0, (players[side]?.totals.cost ?? 0) - finished) };
  });
  const untraced = spent - sumOf(own.map(({ finished, other }) => finished + other));
  const paid = [...own, { name: UNTRACED, games: 0, finished: 0, other: untraced }].filter(
    ({ finished, other }) => finished + other > LEAST_COST,
  );
  if (paid.length === 0) return null;
  const totals = paid.map(({ finished, other }) => finished + other);
  // Two digits for the sum, and one for the cheapest.
  const digits = Math.max(decimalsFor(sumOf(totals)), decimalsFor(10 * Math.min(...totals)));
  const units = apportioned(paid.flatMap((row) => [row.finished, row.other].map((it) => it * 10 ** digits)));
  const [firsts = [], others = []] = [0, 1].map((column) => units.filter((_, at) => at % 2 === column));
  const written = (finished = 0, other = 0): Costs['sum'] => {
    const text = (amount: number): string => dollars(amount / 10 ** digits, digits);
    return { finished: text(finished), other: text(other), total: text(finished + other) };
  };
  return {
    rows: paid.map(({ name, games, finished }, place) => ({
      ...{ name, games, each: games > 0 ? dollars(finished / games) : null },
      ...written(firsts[place], others[place]),
    })),
    sum: written(sumOf(firsts), sumOf(others)),
    hasOther: sumOf(others) > 0,
    total: sumOf(totals),
  };
}

/** A house bot costs nothing, while another player may only have no price. */
export const costOf = (costs: Costs, { name, bot }: { name: string; bot?: string | null }): string =>
  costs.rows.find((row) => row.name === name)?.total ?? (bot ? 'free' : 'none known');

/** The share of a player's answers that were bad. */
export const badShareText = (share: number): string =>
  share > 0 && share < 0.001 ? '<0.1%' : `${Math.round(1000 * share) / 10}%`;
