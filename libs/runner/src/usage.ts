import { SelfReport, type Usage } from '@parlor/protocol';
import type { Price } from './options';

/** What one answer took, in the form in which a program reports it. */
export const ReportedUsage = SelfReport.shape.usage.unwrap();

/** A price with where it came from. One from the table has `costOf`, since it may vary with size and hour. */
export interface KnownPrice extends Price {
  readonly source: string;
  readonly costOf?: (usage: Usage) => number;
}

export const usageOfTokens = (inputTokens: number, outputTokens: number): Usage => ({
  inputTokens,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  outputTokens,
  reasoningTokens: 0,
});

/** A cost that was reported stands, since it is what was charged. A router's 0 only says that another charges. */
export function priced(usage: Usage, price: (Price & Partial<KnownPrice>) | undefined): Usage {
  if (!price || usage.cost) return usage;
  if (price.costOf) return { ...usage, cost: price.costOf(usage) };
  const { inputTokens, cachedTokens, cacheWriteTokens, outputTokens } = usage;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const uncached = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  const millionths =
    uncached * input + cachedTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output;
  return { ...usage, cost: millionths / 1e6 };
}
