import { existsSync } from 'node:fs';
import { type PlayerTotals } from '@parlor/runner';
import type { Journal } from './journal';

const figure = (count: number): string => count.toLocaleString('en');

const share = (count: number, what: string): string => (count > 0 ? ` (${figure(count)} ${what})` : '');
export const money = (cost: number): string => `$${cost.toFixed(cost < 1 ? 4 : 2)}`;

/** The file of attempts, if any player made one. */
export const attemptsOf = ({ attemptsFile }: Journal): string | null =>
  existsSync(attemptsFile) ? attemptsFile : null;

export const attemptsLines = (file: string | null): string[] => (file ? [`Every attempt: ${file}`] : []);

/** A line for each player that used tokens or had an answer refused. */
export function usageLines(
  players: readonly { readonly name: string; readonly usage: PlayerTotals }[],
): string[] {
  return players.flatMap(({ name, usage }) => {
    const { requests, inputTokens, outputTokens, uncounted, truncated, refused, gaveUp } = usage;
    const { cachedTokens, reasoningTokens, cost, filtered, outages, forced } = usage;
    const facts = [
      requests &&
        `${figure(inputTokens)} tokens in${share(cachedTokens, 'cached')} and ${figure(outputTokens)} out${share(reasoningTokens, 'thinking')}`,
      cost && `cost: ${money(cost)}`,
      requests && `requests: ${figure(requests)}`,
      uncounted && `replies with no count of tokens: ${figure(uncounted)}`,
      refused && `answers refused: ${figure(refused)}`,
      truncated && `cut off: ${figure(truncated)}`,
      filtered && `filtered: ${figure(filtered)}`,
      outages && `outages: ${figure(outages)}`,
      forced && `forced moves: ${figure(forced)}`,
      gaveUp && `games resigned for want of a legal move: ${gaveUp}`,
    ].filter(Boolean);
    return facts.length > 0 ? [`${name}: ${facts.join('; ')}.`] : [];
  });
}
