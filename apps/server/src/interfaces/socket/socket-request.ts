import type { SocketId } from '@parlor/protocol';
import { quote } from '@parlor/game-kit';
import { badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import type { AgentSocket } from './agent-socket';

const ID_LENGTH = 64;

export function idIn(value: unknown, name = 'id'): SocketId {
  if (Number.isSafeInteger(value) || (typeof value === 'string' && value.length <= ID_LENGTH))
    return value as SocketId;
  throw badRequest(
    `\`${name}\` must be a whole number, or text of up to ${ID_LENGTH} characters, not ${quote(value)}.`,
  );
}

/** One message from a client. To the services it is a caller like any other. */
export class SocketRequest implements Caller {
  /** Null until the message has been read, and if it has no id to answer to. */
  id: SocketId | null = null;
  fields: Readonly<Record<string, unknown>> = {};
  /** What a handler threw, since Nest gives that to a filter and not to the adapter. */
  failure: { readonly error: unknown } | undefined;
  private releaseHold: (() => void) | undefined;

  constructor(
    readonly socket: AgentSocket,
    bytes: number,
  ) {
    this.releaseHold = socket.hold(bytes);
  }

  get address(): string {
    return this.socket.handshake.address;
  }

  get origin(): string {
    return this.socket.handshake.origin;
  }

  get agentKey(): string | undefined {
    return this.text('key')?.trim() ?? this.socket.handshake.agentKey;
  }

  get idempotencyKey(): string | undefined {
    return this.text('idempotencyKey');
  }

  get game(): string {
    const game = this.text('game');
    if (game === undefined) throw badRequest("`game` is missing. Send the match's id.");
    return game;
  }

  get hungUp(): boolean {
    return this.socket.hungUp;
  }

  onHangUp(listener: () => void): () => void {
    return this.socket.onHangUp(listener);
  }

  /** Stops counting it as unanswered. */
  release(): void {
    this.releaseHold?.();
    this.releaseHold = undefined;
  }

  answer(status: number, body: unknown): void {
    if (!this.hungUp) this.send(`"status":${status},"body":${JSON.stringify(body)}`);
  }

  /** Sends `json` under this request's id. */
  send(json: string): void {
    this.socket.send(`{"id":${JSON.stringify(this.id)},${json}}`);
  }

  private text(name: string): string | undefined {
    const value = this.fields[name] ?? undefined;
    if (value === undefined || typeof value === 'string') return value;
    // Not quoted, since it may be a secret.
    throw badRequest(`\`${name}\` must be text.`);
  }
}
