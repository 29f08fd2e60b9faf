import { isDeepStrictEqual } from 'node:util';
import type { LeagueSide } from '@parlor/client';
import type { PlayerFault } from '@parlor/protocol';

/** After this long with a request out and no answer, the others stop waiting for a player. */
const SILENCE_MS = 60_000;

/** Pauses a player in its league while its endpoint fails or is silent, so that it holds up no other's games. */
export class Availability {
  private waiting = 0;
  private fault: PlayerFault | undefined;
  private timer: NodeJS.Timeout | undefined;
  private told: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly side: LeagueSide,
    private paused: boolean,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** `request` includes its wait for a turn at the endpoint. */
  async watch<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    if (this.waiting++ === 0) this.listen();
    try {
      return await request();
    } finally {
      if (--this.waiting === 0) clearTimeout(this.timer);
    }
  }

  answered(): void {
    if (this.waiting > 0) this.listen();
    void this.set(false);
  }

  /** Another machine of this side may have paused it, though this one can play. */
  heard(paused: boolean): void {
    if (!paused || this.paused) return;
    this.paused = true;
    void this.set(false);
  }

  /** Resolves once the arena has been told of every change so far. */
  set(paused: boolean, fault = paused ? this.fault : undefined): Promise<unknown> {
    if (paused !== this.paused || !isDeepStrictEqual(fault, this.fault))
      this.told = this.told.then(() => this.side.pause(paused, undefined, fault)).catch(this.onError);
    [this.paused, this.fault] = [paused, fault];
    return this.told;
  }

  private listen(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.set(true), SILENCE_MS);
  }
}
