// What an endpoint's error says, and whether asking again could help.
import { isRecord } from '@parlor/game-kit';
import { parseJson } from '../json';
import type { Wire } from './wire';

const BACKOFF_SECONDS = { first: 1, most: 30 };
/** Rather than wait longer than this, stop: the user can resume. */
const LONGEST_PAUSE_SECONDS = 300;
/** The 429s that mean that the money has run out. */
const SPENT =
  /"(insufficient_quota|credit_balance_exhausted|enforced_spend_limit_reached|\w+_(spend|usage)_limit_exceeded)"/;
const FILTERED = /"code"\s*:\s*"(content_filter|content_policy_violation|invalid_prompt)"/;

/** Groq's, Gemini's and Ollama's words for a call of a tool that the model wrote wrongly. */
export const BAD_CALL =
  /tool_use_failed|MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|error parsing tool call/i;
/** A gateway that gave up waiting, while the model behind it may have gone on. */
const GATEWAY_TIMEOUTS = [408, 504, 524];

export const innermost = (error: unknown): string => {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return (cause ? innermost(cause) : '') || message || String(code ?? error);
};

function messageIn(body: unknown): string | undefined {
  if (typeof body === 'string') return body;
  if (Array.isArray(body)) return messageIn(body[0]);
  return isRecord(body) ? messageIn(body.message ?? body.error ?? body.detail) : undefined;
}

export const isRefused = ({ status = 0 }: Wire): boolean => status >= 300;

/** Servers nest an error's message in many ways. Where none is found, the whole body is shown. */
export const refusalText = ({ status, body = '' }: Wire): string =>
  `${String(status)} ${(messageIn(parseJson(body)) ?? '') || body.trim() || '(no body)'}`;

function errorIn({ body = '' }: Wire): unknown {
  const reply = parseJson(body);
  return isRecord(reply) ? reply.error : undefined;
}

export const isBadCall = (wire: Wire): boolean => BAD_CALL.test(JSON.stringify(errorIn(wire) ?? ''));

/** What the model wrote, where the error has it. */
export function badCallText(wire: Wire): string {
  const error = errorIn(wire);
  return isRecord(error) && typeof error.failed_generation === 'string' ? error.failed_generation : '';
}

export const mayBeBilled = (wire: Wire): boolean =>
  wire.url !== undefined &&
  !wire.neverConnected &&
  (!isRefused(wire) || GATEWAY_TIMEOUTS.includes(wire.status ?? 0) || isBadCall(wire));

export const isFilteredPrompt = ({ body = '' }: Wire): boolean => FILTERED.test(body);

/** Seconds to wait before trying again, or undefined if that would not help. */
export function pauseAfter(wire: Wire, tries: number): number | undefined {
  const { status = 0, body = '' } = wire;
  const backoff = Math.min(BACKOFF_SECONDS.most, BACKOFF_SECONDS.first * 2 ** tries);
  if (wire.url === undefined || SPENT.test(body)) return undefined;
  if (isRefused(wire) && status < 500 && ![408, 409, 429].includes(status)) return undefined;
  // Gemini says it in the body.
  const asked = wire.retryAfter ?? /"retryDelay"\s*:\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const seconds = /^[\d.]+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  if (Number.isNaN(seconds)) return backoff;
  return seconds > LONGEST_PAUSE_SECONDS ? undefined : Math.max(0, seconds);
}
