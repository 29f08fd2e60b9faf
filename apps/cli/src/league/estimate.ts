// What the rest of a league would take, and what that would tell.
import { requests } from '@parlor/protocol';
import type { KnownPrice } from '@parlor/runner';
import type { Lineup } from '../competition/lineup';
import type { PlayerEntry } from '../competition/schema';
import type { Earlier } from './earlier';
import { exactly, productOf, type Range, rangeOf, sumOf } from './range';
import { sampleOf } from './samples';
import { type Basis, replyOf, requestsOf, seatCost } from './seat-cost';
import { dealsFor, dealsPlayed, matchesAhead, type Table, tablesOf } from './work';

/** In Elo. Beyond the last, nothing is settled. */
const MARGINS = Array.from({ length: 100 }, (_, place) => 10 * (place + 1));

export interface PlayerEstimate {
  readonly name: string;
  readonly moves: number;
  /** Null if the player is no model. */
  readonly requests: number | null;
  readonly tokensOut: number | null;
  readonly basis: Basis | null;
  /** The three are null for a model with no price. */
  readonly cost: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly price: KnownPrice | null;
}

/** All of it is for what is still to be played, and ignores the budget, unless it says otherwise. */
export interface Estimate {
  readonly name: string | undefined;
  readonly games: readonly { slug: string; deals: number; matches: number }[];
  readonly matches: number;
  readonly fewestMatches: number;
  readonly mostMatches: number;
  readonly players: readonly PlayerEstimate[];
  readonly cost: number;
  readonly low: number;
  readonly high: number;
  /** By earlier runs. */
  readonly played: number;
  readonly spent: number;
  readonly budget: number | null;
  readonly margin: number | null;
  /** Of a gate, which then decides when play stops. */
  readonly requiredLead: number | null;
  /** The margin that the deals and the budget are likely to settle, in Elo. Null if it is over 1,000. */
  readonly precision: number | null;
}

export async function estimateOf(lineup: Lineup, earlier?: Earlier): Promise<Estimate> {
  const { file, events } = lineup;
  const tables = tablesOf(lineup, earlier);
  const ahead = matchesAhead(lineup, tables, earlier);
  const over = (weight: (table: Table) => number, counts = ahead): Range =>
    sumOf(tables.map((table, at) => rangeOf((end) => weight(table) * (counts[at]?.[end] ?? 0))));
  // A running match may be all but paid for.
  const unpaid = ahead.map((count, at) => {
    const running = Math.min(tables[at]?.running ?? 0, count.likely);
    return { ...count, low: Math.max(0, count.low - running), likely: count.likely - running / 2 };
  });
  const oneDeal = tables.map(({ legs }) => exactly(legs));
  const samples = await Promise.all(
    events.map(async (event) => ({
      event,
      sample: await sampleOf(event, event.assist ?? file.assist ?? 'hints'),
    })),
  );

  const estimates = lineup.players.map((player, place) => {
    const { totals, seats: used = [] } = earlier?.players[place] ?? {};
    const estimated = { player, entry: file.players[place] as PlayerEntry, totals };
    const games = samples.map(({ event, sample }, index) => {
      const own = (table: Table): number =>
        table.event === index && table.places.includes(place) ? table.seats : 0;
      const seats = over(own, unpaid);
      const usages = used.filter(({ slug }) => slug === event.slug).map(({ usage }) => usage);
      const each = player.slugs.includes(event.slug)
        ? seatCost(estimated, event, sample, usages, seats.likely)
        : exactly(0);
      return {
        moves: seats.likely * sample.moves.likely,
        requests: seats.likely * requestsOf(player, sample).likely,
        cost: productOf(seats, each),
        dealCost: over(own, oneDeal).likely * each.likely,
      };
    });
    const sum = (what: 'moves' | 'requests' | 'dealCost'): number =>
      games.reduce((all, game) => all + game[what], 0);
    const cost = sumOf(games.map((game) => game.cost));
    const reply = player.kind === 'model' ? replyOf(estimated) : undefined;
    const isKnown = !reply || player.price !== undefined || Boolean(totals?.cost);
    const shown: PlayerEstimate = {
      name: player.name,
      moves: Math.round(sum('moves')),
      requests: reply ? Math.round(sum('requests')) : null,
      tokensOut: reply ? Math.round(reply.tokens.likely) : null,
      basis: reply?.basis ?? null,
      ...(isKnown
        ? { cost: cost.likely, low: cost.low, high: cost.high }
        : { cost: null, low: null, high: null }),
      price: player.price ?? null,
    };
    return { shown, cost, dealCost: sum('dealCost') };
  });

  const [cost, matches] = [sumOf(estimates.map((it) => it.cost)), sumOf(ahead)];
  const { spent = 0 } = earlier ?? {};
  const dealCost = estimates.reduce((sum, it) => sum + it.dealCost, 0);
  const affordable = dealCost > 0 ? Math.max(0, (file.budget ?? Infinity) - spent) / dealCost : Infinity;
  const deals = Math.min(dealsPlayed(tables) + affordable, ...events.map((event) => event.deals));
  return {
    name: file.name,
    games: events.map(({ slug, deals }, index) => {
      return { slug, deals, matches: Math.round(over(({ event }) => Number(event === index)).likely) };
    }),
    matches: Math.round(matches.likely),
    fewestMatches: Math.round(matches.low),
    mostMatches: Math.round(matches.high),
    players: estimates.map(({ shown }) => shown),
    cost: cost.likely,
    low: cost.low,
    high: cost.high,
    played: tables.reduce((sum, { finished }) => sum + finished, 0),
    spent,
    budget: file.budget ?? null,
    margin: requests.marginFor(file) ?? null,
    requiredLead: lineup.gate?.required ?? null,
    precision: MARGINS.find((margin) => dealsFor(lineup, margin).likely <= deals) ?? null,
  };
}
