// What has been written for clients and not yet taken by the system. There is one heap, so there is one count.
import type { Duplex } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { HttpCaller } from '../http/caller';

const MIB = 1024 * 1024;
export const UNSENT_LIMITS = { connection: 16 * MIB, all: 64 * MIB };

interface Backlog {
  readonly connection: Duplex;
  readonly address: string;
  bytes: number;
}

const backlogs = new WeakMap<Duplex, Backlog>();
/** Those that have bytes, starting with the one that has had some for longest. */
const behind = new Set<Backlog>();
let total = 0;

function release(backlog: Backlog, bytes = backlog.bytes): void {
  if (!behind.has(backlog)) return;
  backlog.bytes -= bytes;
  total -= bytes;
  if (backlog.bytes === 0) behind.delete(backlog);
}

function drop(backlog: Backlog): void {
  release(backlog);
  backlog.connection.destroy();
}

/** Of the address that holds the most, so that one client's many connections cannot crowd out another's one. */
function longestBehind(): Backlog | undefined {
  const held = new Map<string, { first: Backlog; bytes: number }>();
  let most;
  for (const backlog of behind) {
    const sum = held.get(backlog.address) ?? { first: backlog, bytes: 0 };
    held.set(backlog.address, sum);
    sum.bytes += backlog.bytes;
    if (!most || sum.bytes > most.bytes) most = sum;
  }
  return most?.first;
}

function backlogOf(connection: Duplex, address: string): Backlog {
  const known = backlogs.get(connection);
  if (known) return known;
  const backlog = { connection, address, bytes: 0 };
  backlogs.set(connection, backlog);
  connection.once('close', () => release(backlog));
  return backlog;
}

/**
 * Counts `data` until the function that it returns is called, once, or the connection closes. Past a limit it drops
 * connections, perhaps this one. It looks before it adds, so that no single reply is too long to send.
 */
export function hold(connection: Duplex, address: string, data: string | Uint8Array): () => void {
  const [backlog, bytes] = [backlogOf(connection, address), Buffer.byteLength(data)];
  if (backlog.bytes > UNSENT_LIMITS.connection) drop(backlog);
  for (let worst; total > UNSENT_LIMITS.all && (worst = longestBehind());) drop(worst);
  if (connection.destroyed || bytes === 0) return () => undefined;
  behind.add(backlog);
  backlog.bytes += bytes;
  total += bytes;
  return () => release(backlog, bytes);
}

/** By the request's connection, since the reply to a pipelined request has none until its turn. */
export const holdPart = (reply: FastifyReply, data: string | Uint8Array): (() => void) =>
  hold(reply.request.raw.socket, new HttpCaller(reply).address, data);

export function holdUntilSent(reply: FastifyReply, data: string | Uint8Array): void {
  reply.raw.once('finish', holdPart(reply, data));
}
