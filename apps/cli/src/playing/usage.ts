// What players used and cost, in the same words for a game, a duel and a league.
import { type KnownPrice, money, type Player, tell, type Totals } from '@parlor/runner';

const figure = (count: number): string => count.toLocaleString('en');

const share = (count: number, what: string): string => (count > 0 ? ` (${figure(count)} ${what})` : '');

export const attemptsLines = (file: string | null): string[] => (file ? [`Every attempt: ${file}`] : []);

export const priceText = ({ input, output, source }: KnownPrice): string =>
  `$${input} in and $${output} out a million tokens (${source})`;

/** Before anything is spent, since the user did not choose these. */
export function tellListedPrices(players: readonly Player[]): void {
  for (const { introduction, price } of players)
    if (price?.costOf) tell(`${introduction.name} is priced at ${priceText(price)}.`);
}

export interface Spender {
  readonly name: string;
  readonly usage: Totals;
  readonly price: KnownPrice | null;
}

/** A line for each player that used tokens or had an answer refused. */
export function usageLines(players: readonly Spender[]): string[] {
  return players.flatMap(({ name, usage, price }) => {
    const { requests, inputTokens, outputTokens, estimated, estimatedCost, truncated, refused, gaveUp } =
      usage;
    const { cachedTokens, reasoningTokens, cost, filtered, outages, forced, planned, lenient } = usage;
    const facts = [
      requests &&
        `${figure(inputTokens)} tokens in${share(cachedTokens, 'cached')} and ${figure(outputTokens)} out${share(reasoningTokens, 'thinking')}`,
      cost && `cost: ${money(cost)}${estimatedCost > 0 ? ` (${money(estimatedCost)} estimated)` : ''}`,
      cost && price && `price: ${priceText(price)}`,
      requests && `requests: ${figure(requests)}`,
      estimated && `requests with no count of tokens: ${figure(estimated)}`,
      lenient && `read leniently: ${figure(lenient)}`,
      refused && `answers refused: ${figure(refused)}`,
      truncated && `cut off: ${figure(truncated)}`,
      filtered && `filtered: ${figure(filtered)}`,
      outages && `outages: ${figure(outages)}`,
      planned && `moves from plans: ${figure(planned)}`,
      forced && `forced moves: ${figure(forced)}`,
      gaveUp && `games resigned for want of a legal move: ${gaveUp}`,
    ].filter(Boolean);
    return facts.length > 0 ? [`${name}: ${facts.join('; ')}.`] : [];
  });
}
