import type { Fields } from './streams';

/** One request and its reply, as far as they got. */
export interface Wire {
  url?: string;
  request?: Fields;
  status?: number;
  retryAfter?: string;
  /** Of a stream, its events as one reply. */
  body?: string;
  isStream?: boolean;
  /** Why no whole reply came. */
  broken?: string;
  isLate?: boolean;
  neverConnected?: boolean;
}
