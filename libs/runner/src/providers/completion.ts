// How a reply ended, and what it took. The SDK's own reading is too hopeful: it calls a paused turn, or a
// response that failed or is still queued, a normal stop.
import type { LanguageModelV3GenerateResult as Generated } from '@ai-sdk/provider';
import type { Usage } from '@parlor/protocol';
import { z } from 'zod';
import type { ApiName } from '../options';
import type { CallOutcome } from '../player';
import { BAD_CALL } from './faults';

/** The providers' reasons in lower case, with those of servers that imitate them. Any other is an outage. */
const REASONS = {
  finished: [
    'stop',
    'tool_calls',
    'function_call',
    'eos',
    'eos_token',
    'completed',
    'end_turn',
    'stop_sequence',
    'tool_use',
  ],
  'cut-off': ['length', 'model_length', 'max_output_tokens', 'max_tokens', 'model_context_window_exceeded'],
  filtered: [
    'content_filter',
    'refusal',
    'safety',
    'recitation',
    'language',
    'blocklist',
    'prohibited_content',
    'spii',
  ],
} as const;

const Count = z.int().nonnegative().optional().catch(undefined);
const Dollars = z.number().nonnegative().optional().catch(undefined);
const Text = z.string().optional().catch(undefined);

/** The fields of a reply that the SDK leaves out. */
const Extras = z
  .object({
    status: Text,
    model: Text,
    modelVersion: Text,
    choices: z
      .array(z.object({ native_finish_reason: Text }))
      .optional()
      .catch(undefined),
    usage: z
      .object({
        total_tokens: Count,
        prompt_cache_hit_tokens: Count,
        prompt_tokens_details: z.object({ cache_write_tokens: Count }).optional().catch(undefined),
        cost: Dollars,
        is_byok: z.boolean().optional().catch(undefined),
        cost_details: z.object({ upstream_inference_cost: Dollars }).optional().catch(undefined),
      })
      .optional()
      .catch(undefined),
  })
  .catch({});

const Limits = z
  .object({
    max_tokens: Count,
    max_completion_tokens: Count,
    max_output_tokens: Count,
    generationConfig: z.object({ maxOutputTokens: Count }).optional().catch(undefined),
  })
  .catch({});

/** The limit on a reply's tokens that the user set, if any. */
export function tokenLimitIn(params: object): number | undefined {
  const { max_tokens, max_completion_tokens, max_output_tokens, generationConfig } = Limits.parse(params);
  return max_completion_tokens ?? max_tokens ?? max_output_tokens ?? generationConfig?.maxOutputTokens;
}

/**
 * With the user's own key, OpenRouter's `cost` is only its fee. A cost of 0 is not believed: routers also send it
 * for a charge that they do not know.
 */
function costOf({
  cost = 0,
  is_byok,
  cost_details,
}: NonNullable<z.infer<typeof Extras>['usage']>): number | undefined {
  if (cost > 0 && !is_byok) return cost;
  const upstream = cost_details?.upstream_inference_cost;
  return upstream ? cost + upstream : undefined;
}

function usageOf(
  { inputTokens, outputTokens }: Generated['usage'],
  extra: z.infer<typeof Extras>['usage'],
): Usage | undefined {
  const [input, output] = [inputTokens.total ?? 0, outputTokens.total ?? 0];
  if (input + output === 0) return undefined;
  // Some servers count thinking only in the total.
  const unlisted = Math.max(0, (extra?.total_tokens ?? 0) - input - output);
  return {
    inputTokens: input,
    cachedTokens: Math.max(inputTokens.cacheRead ?? 0, extra?.prompt_cache_hit_tokens ?? 0),
    cacheWriteTokens: inputTokens.cacheWrite ?? extra?.prompt_tokens_details?.cache_write_tokens ?? 0,
    outputTokens: output + unlisted,
    reasoningTokens: Math.max(outputTokens.reasoning ?? 0, unlisted),
    cost: extra && costOf(extra),
  };
}

export interface Ending {
  readonly outcome: CallOutcome;
  /** In the provider's own word. */
  readonly finishReason: string | undefined;
  readonly modelVersion: string | undefined;
  readonly usage: Usage | undefined;
  readonly isBadCall: boolean;
}

export function endingOf(generated: Generated, reply: unknown, api: ApiName, params: object): Ending {
  const extras = Extras.parse(reply);
  const { raw, unified } = generated.finishReason;
  const finishReason = raw ?? (api === 'responses' ? extras.status : undefined);
  const usage = usageOf(generated.usage, extras.usage);
  const kinds = Object.entries(REASONS) as [CallOutcome, readonly string[]][];
  let outcome =
    kinds.find(([, reasons]) => reasons.includes(finishReason?.toLowerCase() ?? ''))?.[0] ?? 'outage';
  // The SDK also sees a refusal that stands in the message, and a prompt that was blocked.
  if (unified === 'content-filter') outcome = 'filtered';
  const isBadCall = BAD_CALL.test(`${finishReason ?? ''} ${extras.choices?.[0]?.native_finish_reason ?? ''}`);
  if (isBadCall) outcome = 'finished';
  // llama.cpp calls a response completed even when the limit ended it.
  const isAtLimit = (usage?.outputTokens ?? 0) >= (tokenLimitIn(params) ?? Infinity);
  if (api === 'responses' && outcome === 'finished' && isAtLimit) outcome = 'cut-off';
  return { outcome, finishReason, modelVersion: extras.modelVersion ?? extras.model, usage, isBadCall };
}
