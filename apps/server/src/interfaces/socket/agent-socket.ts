import type { Duplex } from 'node:stream';
import { LIMITS } from '@parlor/protocol';
import type { WebSocket } from 'ws';
import { hold } from '../../platform/limits/unsent';

/** With more than this unsent, the socket is neither read nor pushed to. A client that stays so misses its pings. */
const UNREAD_BYTES = 256 * 1024;
/** With this much unanswered, the socket is not read, as HTTP would not read a connection's next request. */
const UNANSWERED_BYTES = 4 * LIMITS.bodyBytes;
/** Answering costs memory too, so a short request counts as this long. */
const LEAST_BYTES = 1024;
const PINGS_MISSED = 2;
const GOING_AWAY = 1001;

/** What a socket keeps of its handshake. */
export interface Handshake {
  readonly id: string;
  readonly address: string;
  readonly origin: string;
  readonly agentKey: string | undefined;
}

/** One client's WebSocket, with its flow control and its heartbeat. It knows nothing of games. */
export class AgentSocket {
  /** Requests read so far, which names each in the log. */
  requests = 0;
  private hangUpListeners: Set<() => void> | undefined;
  private unanswered = 0;
  private pings = 0;
  private corked = false;
  private draining = false;
  private flushed: Promise<void> | undefined;

  constructor(
    private readonly ws: WebSocket,
    private readonly stream: Duplex,
    readonly handshake: Handshake,
  ) {
    ws.on('pong', () => (this.pings = 0));
    // It closes the socket itself, with a code that tells the client why.
    ws.on('error', () => undefined);
    ws.once('close', () => {
      for (const listener of this.hangUpListeners ?? []) listener();
    });
  }

  get hungUp(): boolean {
    return this.ws.readyState !== this.ws.OPEN || this.stream.destroyed;
  }

  onHangUp(listener: () => void): () => void {
    if (this.hungUp) queueMicrotask(listener);
    const listeners = (this.hangUpListeners ??= new Set()).add(listener);
    return () => listeners.delete(listener);
  }

  onMessage(listener: (bytes: Buffer) => void): void {
    this.ws.on('message', listener);
  }

  /** Counts a request as unanswered until the function that it returns is called. */
  hold(bytes: number): () => void {
    const weight = Math.max(bytes, LEAST_BYTES);
    this.unanswered += weight;
    this.regulate();
    return () => {
      this.unanswered -= weight;
      this.regulate();
    };
  }

  /** All that is sent in one turn of the event loop goes in one write. */
  send(text: string): void {
    if (this.hungUp) return;
    if (!this.corked) {
      this.corked = true;
      this.stream.cork();
      setImmediate(() => {
        this.corked = false;
        this.stream.uncork();
      });
    }
    this.ws.send(text, hold(this.stream, this.handshake.address, text));
    if (this.stream.writableLength > UNREAD_BYTES) this.awaitReader();
  }

  /** A promise while the client is behind with its reading. */
  get backlog(): Promise<void> | undefined {
    return this.flushed;
  }

  heartbeat(): void {
    if (this.pings++ >= PINGS_MISSED) this.terminate();
    else this.ws.ping();
  }

  /** Closes once the requests in hand are answered. */
  drain(): void {
    this.draining = true;
    // By then its follows have been answered.
    setImmediate(() => this.regulate());
  }

  terminate(): void {
    this.ws.terminate();
  }

  private awaitReader(): void {
    this.flushed ??= new Promise((resolve) => {
      const done = (): void => {
        this.stream.off('drain', done).off('close', done);
        this.flushed = undefined;
        this.regulate();
        resolve();
      };
      this.stream.on('drain', done).on('close', done);
    });
    this.regulate();
  }

  private regulate(): void {
    const full = this.flushed !== undefined || this.unanswered > UNANSWERED_BYTES;
    if (full && !this.ws.isPaused) this.ws.pause();
    if (!full && this.ws.isPaused) this.ws.resume();
    if (this.draining && this.unanswered === 0) this.ws.close(GOING_AWAY, 'The server is stopping.');
  }
}
