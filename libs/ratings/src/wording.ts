// A verdict in words, the same on the site, in a report, in the terminal and over MCP.
import type { GamePlacement, Gap, Interval, LeadGate, Placement, Verdict } from '@parlor/protocol';

export * from './conduct-wording';

export const SHARE_OF_POINTS = 'share of points';
export const ELO = 'Elo';

/** More names than this make a sentence that nobody reads. */
const MOST_NAMED = 4;
const MOST_DECIMALS = 6;

/** The figures that a row's rank rests on. */
export const judged = <Figures>(row: NoInfer<Figures> & { luckAdjusted: Figures | null }): Figures =>
  row.luckAdjusted ?? row;

/** A rating as an interval in `ELO`. */
export const inElo = ({ rating, low, high }: { rating: number; low: number; high: number }): Interval => ({
  mean: rating,
  low,
  high,
});

/**
 * Writes figures with the digits that this interval needs: two for its width, and as many more as show on which side
 * of an even result each end lies.
 */
export function formatFor(
  { mean, low, high }: Interval,
  unit: string,
  signed = false,
): (value: number) => string {
  const [scale, even] = unit === SHARE_OF_POINTS ? [100, 50] : [1, 0];
  const width = scale * ((high ?? mean) - (low ?? mean));
  let decimals = width > 0 ? Math.max(0, 1 - Math.floor(Math.log10(width))) : 0;
  const seemsEven = (end: number | null): boolean =>
    end !== null && scale * end !== even && Math.abs(scale * end - even) <= 0.5 / 10 ** decimals;
  while (decimals < MOST_DECIMALS && [low, high].some(seemsEven)) decimals++;
  const digits = Math.min(decimals, MOST_DECIMALS);
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: width === 0 && Math.abs(scale * mean) < 10 ? 2 : digits,
    signDisplay: signed ? 'exceptZero' : 'negative',
    useGrouping: unit !== ELO,
  });
  return (value) => format.format(scale * value) + (scale === 1 ? '' : '%');
}

/** For a profile, whose figures are too rough for more than two digits. */
export const amountText = (value: number): string =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );
/** A game may name a phase as "the opening", or as "before the flop". */
export const phaseText = (words: string): string =>
  /^(before|after|during|at|in|on)\b/.test(words) ? words : `in ${words}`;
export const shareText = (share: number): string => `${amountText(100 * share)}%`;

/** Null while there is no interval. */
export function rangeText(interval: Interval, unit: string, signed = false): string | null {
  const [{ low, high }, format] = [interval, formatFor(interval, unit, signed)];
  return low === null || high === null ? null : `${format(low)} to ${format(high)}`;
}

/** Such as "64% (51% to 75%)". */
export function estimateText(interval: Interval, unit: string, signed = false): string {
  const [mean, range] = [formatFor(interval, unit, signed)(interval.mean), rangeText(interval, unit, signed)];
  return range === null ? mean : `${mean} (${range})`;
}

/** Who is best, as far as the games show. `shown` sets a player's name apart from the sentence. */
export function headline(
  { standings, tooEarly, placement }: Pick<Verdict, 'standings' | 'tooEarly' | 'placement'>,
  shown = (name: string): string => name,
): string {
  if (placement) return placementText(placement, shown);
  if (tooEarly === 'games') return 'Too early to rank: some of the games have hardly been played.';
  const ranked = standings.filter(({ group }) => group === 0);
  const first = ranked.filter(({ rank }) => rank === 1).map(({ name }) => shown(name));
  const [best, among] = [first[0], ranked.length < standings.length ? ' in the largest group' : ''];
  if (best === undefined) return 'Too early to rank: too few different deals are finished.';
  const superlative = ranked.length === 2 ? 'better' : 'strongest';
  if (first.length === 1) return `${best} is the ${superlative} player${among}.`;
  const unknown = `These games do not show which is ${superlative}${among}`;
  if (first.length === ranked.length) return `${unknown}.`;
  const some = new Intl.ListFormat('en', { type: 'disjunction' }).format(first);
  return `${unknown}: it may be ${first.length > MOST_NAMED ? `any of ${first.length} players` : some}.`;
}

/** Null unless a league that plays for a margin or a gate has run out of games that could reach it. */
export function unsettledText(
  { ending, margin }: { readonly ending: string | null; readonly margin?: number | null | undefined },
  { gate, repeats }: Partial<Pick<Verdict, 'gate' | 'repeats'>>,
): string | null {
  if (ending !== 'complete' || !(gate ?? margin)) return null;
  const why = repeats ? ', and games that repeat others count once' : '';
  return `It stopped short of its ${gate ? 'gate' : 'margin'}: no more games within its limits would reach that${why}.`;
}

/** What a league's gate has found so far. */
export function gateText(
  { name, opponent, required, lead, outcome }: LeadGate,
  shown = (it: string): string => it,
): string {
  if (!lead) return `Gate undecided: the games so far do not compare ${shown(name)} with ${shown(opponent)}.`;
  const found = estimateText({ ...lead, mean: lead.elo }, ELO, true);
  const reading = { passed: 'is above', failed: 'is below', undecided: 'may be either side of' }[outcome];
  return `Gate ${outcome}: ${shown(name)}'s lead over ${shown(opponent)}, ${found} Elo, ${reading} ${required}.`;
}

/** Null for neighbours that are told apart. */
export function gapText(gap: Gap, shown = (it: string): string => it): string | null {
  if (gap.state === 'apart') return null;
  const state = gap.state === 'close' ? 'within the margin' : 'not settled';
  return `${shown(gap.name)} and ${shown(gap.opponent)} are ${state}: a lead of ${estimateText({ ...gap, mean: gap.elo }, ELO, true)}.`;
}

/** Where a player stands on the house scale. */
export function placementText(
  { name, overall, games }: Placement,
  shown = (it: string): string => it,
): string {
  if (!overall) return `Too early to rate ${shown(name)}: some of the games have hardly been played.`;
  const bounded = games.some(({ beyond }) => beyond) ? ', as far as its rungs reach' : '';
  return `${shown(name)} is rated ${estimateText(inElo(overall), ELO)} on the house scale${bounded}.`;
}

/** Null unless it is past the last rung of the game called `title`. */
export function beyondText({ beyond }: GamePlacement, title: string): string | null {
  if (!beyond) return null;
  const [end, truth] = beyond.side === 'above' ? ['top', 'higher'] : ['lowest', 'lower'];
  return `In ${title} it ${beyond.isShown ? 'is' : 'may be'} ${beyond.side} the ${end} rung, ${beyond.rung}, so its true rating there may be ${truth} than shown.`;
}
