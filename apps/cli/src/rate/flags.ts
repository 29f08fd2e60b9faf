import type { PlayerFlags } from '../player-flags';

export interface RateFlags extends PlayerFlags {
  readonly games?: readonly string[];
  readonly margin: number;
  readonly budget?: number;
  readonly out: string;
  readonly private?: string;
  readonly requireLead?: number;
  readonly against?: string;
  readonly engine?: string;
  readonly deals: number;
  readonly concurrency?: number;
  readonly judgeDeals?: number | undefined;
  readonly seed?: string;
  readonly port?: number;
  readonly json?: boolean;
}
