// Decoherence over plain HTTP with long polls, and through parlor/client, beside another commit if one is given.
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildCommit } from '../../scripts/checkout.mjs';
import processes from '../../scripts/processes.cjs';
import { clientTables } from '../support/clients.mjs';
import { contest, seated } from '../support/contest.mjs';
import { atLeast } from '../support/figures.mjs';
import { agentTable } from '../support/load.mjs';
import { parlorWithWorker } from '../support/servers.mjs';

const MAIN = 'dist/apps/cli/src/main.js';

/** The command of a checkout that is built already, or else of a commit, which is built for this run. */
async function commandOf(against) {
  if (existsSync(join(against, MAIN))) return resolve(against, MAIN);
  const folder = processes.scratchFolder();
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await buildCommit(against, folder);
  return join(folder, MAIN);
}

async function beside(ours, tables, services, options) {
  const theirs = 'The same, on the other commit';
  const main = options.against && (await commandOf(options.against));
  const { ratio } = await contest(
    {
      [ours]: seated(() => parlorWithWorker(services), tables),
      ...(main && { [theirs]: seated(() => parlorWithWorker({ ...services, main }), tables) }),
    },
    options,
  );
  return main ? [atLeast(`${ours}, moves/s against ${options.against}`, ratio(ours, theirs), 1)] : [];
}

export const http = (services, options) => beside('HTTP with long polls', agentTable, services, options);

/** Alone, it would only repeat a row of `moves`. */
export const client = (services, options) =>
  options.against ? beside('Through parlor/client', clientTables(), services, options) : [];
