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

/** Aborts, with a Failure as its reason, when the user or the system asks the command to end. */
export function untilInterrupted(): AbortController {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => stop.abort(new Failure('\nInterrupted.', EXIT.interrupted)));
  return stop;
}

export const misuse = (message: string): Failure => new Failure(message, EXIT.usage);
