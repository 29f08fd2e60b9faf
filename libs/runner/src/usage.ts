import { SelfReport, type Usage } from '@parlor/protocol';
import type { Price } from './options';

/** What one answer took, in the form in which a program reports it. */
export const ReportedUsage = SelfReport.shape.usage.unwrap();

/** A cost that was reported stands, since it is what was charged. */
export function priced(usage: Usage, price: Price | undefined): Usage {
  if (!price || usage.cost !== undefined) return usage;
  const { inputTokens, cachedTokens, cacheWriteTokens, outputTokens } = usage;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const uncached = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  const millionths =
    uncached * input + cachedTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output;
  return { ...usage, cost: millionths / 1e6 };
}
