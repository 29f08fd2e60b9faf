import type { PlayerFlags } from '../player-flags';

export interface JoinFlags extends PlayerFlags {
  readonly code?: string;
  readonly token?: string;
  readonly games?: readonly string[];
  readonly concurrency: number;
  readonly dataDir: string;
  readonly budget?: number;
  readonly json?: boolean;
}
