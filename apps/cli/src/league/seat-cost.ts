// What one seat in one match takes of a player.
import { addUsage, type Usage } from '@parlor/protocol';
import { DEFAULTS, type EFFORTS, priced, type Totals, usageOfTokens } from '@parlor/runner';
import type { LeagueEvent, LeaguePlayer } from '../competition/lineup';
import type { PlayerEntry } from '../competition/schema';
import { exactly, productOf, type Range, rangeOf } from './range';
import type { Sample } from './samples';

const CHARACTERS_A_TOKEN: Range = { low: 4.2, likely: 3.5, high: 2.8 };
/** Tokens out for a request. These are guesses: providers publish no figures, and models differ. */
const BY_EFFORT: Record<(typeof EFFORTS)[number] | 'unset', Range> = {
  // Many models think unless they are told not to.
  unset: { low: 100, likely: 1000, high: 4000 },
  none: { low: 20, likely: 200, high: 800 },
  minimal: { low: 20, likely: 300, high: 1000 },
  low: { low: 200, likely: 700, high: 2000 },
  medium: { low: 500, likely: 1500, high: 4500 },
  high: { low: 1000, likely: 4000, high: 12_000 },
  xhigh: { low: 2000, likely: 8000, high: 24_000 },
  max: { low: 2000, likely: 10_000, high: 32_000 },
};
/** Fewer than these say too little of a player. */
const LEAST = { seats: 4, requests: 10 };
const RETRIES = 1.1;
/** Of a reply, as history holds it. */
const REPLY_CHARACTERS = 600;

/** Where a player's tokens are taken from. */
export type Basis = 'earlier runs' | 'expectedTokens' | 'reasoning' | 'a guess';

export interface Estimated {
  readonly player: LeaguePlayer;
  readonly entry: PlayerEntry;
  /** Of this league's earlier runs. */
  readonly totals: Totals | undefined;
}

const around = (likely: number, factor: number): Range => ({
  low: likely / factor,
  likely,
  high: likely * factor,
});

export function replyOf({ player, entry, totals }: Estimated): { tokens: Range; basis: Basis } {
  const counted = totals ? totals.requests - totals.uncounted : 0;
  if (totals && counted >= LEAST.requests)
    return { tokens: around(totals.outputTokens / counted, 1.5), basis: 'earlier runs' };
  const { expectedTokens, reasoning } = entry;
  if (expectedTokens !== undefined) return { tokens: around(expectedTokens, 1.2), basis: 'expectedTokens' };
  const usual =
    typeof reasoning === 'number'
      ? rangeOf((end) => BY_EFFORT.none[end] + reasoning * { low: 0.1, likely: 0.5, high: 1 }[end])
      : BY_EFFORT[reasoning ?? 'unset'];
  const tokens = rangeOf((end) => Math.min(usual[end], player.replyTokens ?? Infinity));
  return { tokens, basis: reasoning === undefined ? 'a guess' : 'reasoning' };
}

/** A model that is offered plans may make one of each turn, or none. */
export function requestsOf({ plans, playForced }: LeaguePlayer, { moves, choices, turns }: Sample): Range {
  const asked = playForced ? choices : moves;
  const fewest = plans ? turns : asked;
  return { low: fewest.low, likely: Math.sqrt(fewest.likely * asked.likely), high: asked.high * RETRIES };
}

function requestCost(estimated: Estimated, { game }: LeagueEvent, sample: Sample): Range {
  const { player, entry } = estimated;
  const sizes = sample.views.map(
    (view) => player.promptSize?.(view, game.facts) ?? { fixed: 0, position: JSON.stringify(view).length },
  );
  const position = sizes.reduce((sum, size) => sum + size.position / sizes.length, 0);
  const { choices, turns } = sample;
  const remembered = { move: 1, turn: choices.likely / (turns.likely || 1), game: choices.likely };
  const history = Math.min(
    ((remembered[entry.history ?? 'move'] - 1) / 2) * (position + REPLY_CHARACTERS),
    0.75 * (entry.historyChars ?? DEFAULTS.historyChars),
  );
  const repeated = (sizes[0]?.fixed ?? 0) + Math.max(0, history);
  const { tokens } = replyOf(estimated);
  return rangeOf((end) => {
    const usage = usageOfTokens(
      Math.round((repeated + position) / CHARACTERS_A_TOKEN[end]),
      Math.round(tokens[end]),
    );
    const cachedTokens = end === 'low' ? Math.floor(repeated / CHARACTERS_A_TOKEN.low) : 0;
    return priced({ ...usage, cachedTokens }, player.price).cost ?? 0;
  });
}

/** At the file's price, which may have changed. `ahead` is how many seats the mean is wanted for. */
function measuredCost({ price }: LeaguePlayer, seats: readonly Usage[], ahead: number): Range {
  // The table's dearer rates are for one long request, and these are sums of many.
  const flat = price && { ...price, costOf: undefined };
  const costOf = (usage: Usage): number =>
    priced(price?.source === 'given' ? { ...usage, cost: 0 } : usage, flat).cost ?? 0;
  const likely = costOf(seats.reduce((sum, usage) => addUsage(sum, usage))) / seats.length;
  if (likely === 0) return exactly(0);
  const variance = seats.reduce((sum, usage) => sum + (costOf(usage) - likely) ** 2, 0) / (seats.length - 1);
  const chance = 2.5 * Math.sqrt(variance * (1 / seats.length + 1 / Math.max(1, ahead)));
  // Its next opponents may make for games of another length.
  return around(likely, 1 + Math.hypot(chance / likely, 0.15));
}

/** `earlier` is what it used in its finished seats of this game. */
export function seatCost(
  estimated: Estimated,
  event: LeagueEvent,
  sample: Sample,
  earlier: readonly Usage[],
  ahead: number,
): Range {
  const { player } = estimated;
  if (earlier.length >= LEAST.seats) return measuredCost(player, earlier, ahead);
  if (player.kind !== 'model' && player.kind !== 'run') return exactly(0);
  const { totals } = estimated;
  const each =
    !player.price && totals?.cost && totals.requests
      ? around(totals.cost / totals.requests, 1.5)
      : requestCost(estimated, event, sample);
  const chance = around(1, 1 + (2 * sample.spread) / Math.sqrt(Math.max(1, ahead)));
  return productOf(requestsOf(player, sample), each, chance);
}
