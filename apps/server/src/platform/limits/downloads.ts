// Replies that are too long to hold in memory.
import type { OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { FastifyReply } from 'fastify';
import { HttpCaller } from '../http/caller';
import type { RateLimits } from './rate-limits';
import { holdPart } from './unsent';

/** A reader that takes nothing for this long is dropped. */
const STALLED_MS = 120_000;
const CHUNK_LENGTH = 32 * 1024;
/** A JSON reply of up to this length is sent whole. */
const SHORT_LENGTH = 256 * 1024;
/** A stalled download holds about this many times the memory of a stalled event stream. */
const STREAMS_A_DOWNLOAD = 20;

/** Takes pieces until they come to `length`, or end. */
async function gather(pieces: AsyncIterator<string>, length: number): Promise<string> {
  let text = '';
  while (text.length < length) {
    const piece = await pieces.next();
    if (piece.done) break;
    text += piece.value;
  }
  return text;
}

async function* chunksOf(
  reply: FastifyReply,
  start: string,
  pieces: AsyncIterator<string>,
): AsyncGenerator<string> {
  for (let chunk = start; (chunk ||= await gather(pieces, CHUNK_LENGTH)); chunk = '') {
    const sent = holdPart(reply, chunk);
    yield chunk;
    sent();
  }
}

/** Makes each piece only once the reader has taken those before. A failure cuts the reply, so it never looks whole. */
export function download(
  reply: FastifyReply,
  limits: RateLimits,
  type: string,
  pieces: AsyncIterator<string>,
  start = '',
): Promise<void> {
  const { raw, request } = reply;
  const send = async (): Promise<void> => {
    reply.type(`${type}; charset=utf-8`).hijack();
    raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).setTimeout(STALLED_MS, () => raw.destroy());
    if (request.method === 'HEAD') return void raw.end();
    await pipeline(chunksOf(reply, start, pieces), raw).catch((error: unknown) => {
      // A reader that hangs up is no fault.
      if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  };
  return limits.whileWaiting(new HttpCaller(reply), send, STREAMS_A_DOWNLOAD);
}

/** Sends a short reply as any other, and a long one as a download. */
export async function sendJson(
  reply: FastifyReply,
  limits: RateLimits,
  pieces: AsyncIterator<string>,
): Promise<void> {
  const start = await gather(pieces, SHORT_LENGTH);
  if (start.length >= SHORT_LENGTH) return download(reply, limits, 'application/json', pieces, start);
  void reply.type('application/json; charset=utf-8').send(start);
}

/** The JSON of an object: the fields `before`, then a list, then fields that may depend on the list. */
export async function* jsonWithList(
  before: object,
  name: string,
  items: AsyncIterable<unknown>,
  after: () => object | Promise<object> = () => ({}),
): AsyncGenerator<string> {
  yield JSON.stringify({ ...before, [name]: [] }).slice(0, -']}'.length);
  let comma = '';
  for await (const item of items) {
    yield comma + JSON.stringify(item);
    comma = ',';
  }
  const rest = JSON.stringify(await after()).slice(1);
  yield rest === '}' ? ']}' : `],${rest}`;
}
