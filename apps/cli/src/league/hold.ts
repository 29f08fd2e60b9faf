// A league's course at its arena, up to the report.
import { join } from 'node:path';
import type { Parlor } from '@parlor/client';
import { keyIn, keyOfName, Lease, ORGANISER, tell } from '@parlor/runner';
import type { LeagueFolder } from '../competition/folder';
import type { Lineup } from '../competition/lineup';
import { enrol, schedule } from '../competition/organise';
import { playLineup, type Run } from '../competition/play';
import { connectTo } from '../competition/remote';
import { tellListedPrices } from '../playing/usage';

/** A private arena has one command and ends with it, so it leases no seats, and the folder keeps the accounts. */
export async function holdLeague(
  parlor: Parlor,
  lineup: Lineup,
  folder: LeagueFolder,
  isShared: boolean,
): Promise<{ run: Run; failed: string[] }> {
  const { saved } = folder.resume;
  const openLease = async (): Promise<Lease | undefined> => {
    const place = saved.places[ORGANISER];
    const opened = isShared && place ? await Lease.open(parlor, { ...place, league: place.id }) : undefined;
    if (opened) folder.books.moveTo(opened);
    return opened;
  };
  const key = isShared
    ? keyIn(lineup.keyring.environment, 'PARLOR_AGENT_KEY', undefined, 'PARLOR_AGENT_KEY')
    : undefined;
  // First, since what a player has played decides whether it may change.
  let lease = await openLease();
  try {
    const organiser = await enrol(
      parlor,
      lineup,
      folder,
      key ? connectTo(parlor.url, parlor.signal, key) : parlor,
    );
    const { league } = organiser;
    lease ??= await openLease();
    const byToken = lineup.players.flatMap((player) => {
      const token = saved.places[keyOfName(player.name)]?.token;
      return token === undefined ? [] : [[token, player] as const];
    });
    await lease?.declare(new Map(byToken), lineup.file.budget ?? null);
    tell(`${isShared ? 'The' : 'While this runs, the'} league is at ${parlor.url}/leagues/${league}`);
    if (isShared && byToken.length > 0)
      tell(
        `Each player's token, for parlor join on another machine, is in ${join(folder.privateRoot, 'league.json')}`,
      );
    tellListedPrices(lineup.players);
    await schedule(parlor, organiser, lineup, folder);
    const run = { parlor, lineup, folder, league, lease };
    const failed = await playLineup(run);
    const hasEnded = (await organiser.view()).ending !== null;
    await lease?.close(hasEnded ? 'finished' : failed.length > 0 ? 'failed' : 'budget');
    return { run, failed };
  } finally {
    await lease?.close(parlor.signal?.aborted ? 'interrupted' : 'failed');
  }
}
