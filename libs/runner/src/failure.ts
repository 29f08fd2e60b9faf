import type { PlayerFault } from '@parlor/protocol';

export const EXIT = { failed: 1, usage: 2, resumable: 3, undecided: 4, interrupted: 130 } as const;

/** Ends a command with a message that names the cause, and no stack. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

/** A player's endpoint or program has failed. `fault` may be published, and the message may not. */
export class PlayerFailure extends Failure {
  constructor(
    message: string,
    readonly fault: PlayerFault,
  ) {
    super(message);
  }
}

/** A reply that broke off has a status too, which would say that all went well. */
export const endpointFault = (status = 0): PlayerFault =>
  status >= 300 ? { part: 'endpoint', status } : { part: 'endpoint' };

/** Aborts, with a Failure as its reason, when the user or the system asks the command to end. */
export function untilInterrupted(): AbortController {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => stop.abort(new Failure('\nInterrupted.', EXIT.interrupted)));
  return stop;
}

export const misuse = (message: string): Failure => new Failure(message, EXIT.usage);
