import { createInterface } from 'node:readline';
import { EngineFault } from '@parlor/game-kit';
import { Failure, misuse } from '@parlor/runner';
import { StartupError } from '@parlor/server';
import { claimStdout } from '../output';
import { Batch, type Reply } from './batch';
import { headLine, textOf } from './lines';
import { requestIn } from './requests';
import { termsOf } from './terms';

function refusalOf(error: unknown): object {
  if (error instanceof Failure || error instanceof StartupError)
    return { ok: false, error: 'bad-request', message: error.message };
  const message =
    error instanceof EngineFault
      ? `${error.message} ${error.detail}`
      : String((error as Error).stack ?? error);
  return { ok: false, error: 'unavailable', message: `The game failed. Reset to play on. ${message}` };
}

/** Answers each line of stdin, until that ends. */
export async function serveEnvironments(paths: readonly string[] | undefined): Promise<void> {
  const output = claimStdout().on('error', () => process.exit(0));
  let batch: Batch | undefined;
  const answer = async (line: string): Promise<Reply> => {
    const request = requestIn(line);
    if (request.type === 'open')
      return (batch = new Batch(await termsOf(request, paths), request)).describe();
    if (!batch) throw misuse('The first request must be {"type":"open","game":...}.');
    return batch.answer(request);
  };
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    const parts = await answer(line)
      .then((reply) => textOf(reply, batch?.open.fields))
      .catch((error: unknown) => [headLine(refusalOf(error))]);
    for (const part of parts) output.write(part);
  }
  // A plug-in's timer must not keep it alive.
  output.end(() => process.exit(0));
}
