import type { Player } from '@parlor/runner';

/** A place that is kept for someone else, who plays and pays for itself. */
export const entrantPlayer = (name: string): Player => ({
  kind: 'entrant',
  detail: '',
  introduction: { name },
  prepare() {
    throw new Error('An entrant is not played from here.');
  },
  agentKey: undefined,
  attempts: 0,
  playForced: false,
  plans: false,
  price: undefined,
  replyTokens: undefined,
  concurrency: undefined,
});
