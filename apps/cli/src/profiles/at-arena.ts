// An arena judges a league while someone asks for its profiles. Its trouble with that costs no game and no verdict.
import { setTimeout as sleep } from 'node:timers/promises';
import { Parlor } from '@parlor/client';
import type { GameJudging, LeagueProfiles } from '@parlor/protocol';
import { counted, Progress } from '../output';

const WHILE_PLAYING_MS = 2000;
const AFTERWARDS_MS = 250;
/** An arena that judges no game in this long has other work, or no worker. */
const PATIENCE_MS = 20_000;

export interface AtArena {
  readonly parlor: Parlor;
  readonly league: string;
}

/** Has the finished games judged for as long as `playing` lasts. */
export async function judgingMeanwhile<Outcome>(
  { parlor, league }: AtArena,
  playing: Promise<Outcome>,
  deals: number | undefined,
): Promise<Outcome> {
  if (deals === 0) return playing;
  const done = new AbortController();
  const asker = new Parlor(parlor.url, { signal: done.signal, retries: 0 });
  const ask = async (): Promise<void> => {
    for (;;) {
      await sleep(WHILE_PLAYING_MS, undefined, { signal: done.signal });
      await asker.leagueProfiles(league).catch(() => undefined);
    }
  };
  ask().catch(() => undefined);
  return playing.finally(() => done.abort());
}

/** Its profiles once the games that are `wanted` are judged, it has stopped making headway, or it is `end`. */
export async function profilesAt(
  { parlor, league }: AtArena,
  end: number,
  wanted: (game: GameJudging) => boolean = () => true,
): Promise<LeagueProfiles | undefined> {
  const progress = new Progress();
  const asker = new Parlor(parlor.url, { signal: parlor.signal, retries: 0 });
  try {
    for (let [most, until] = [-1, 0]; ;) {
      const asked = performance.now();
      const profiles = await asker.leagueProfiles(league);
      const judging = profiles.judging.filter(wanted);
      const judged = judging.reduce((sum, game) => sum + game.judged, 0);
      if (judged > most) [most, until] = [judged, performance.now() + PATIENCE_MS];
      const left = judging.reduce((sum, game) => sum + game.pending, 0);
      if (left === 0 || performance.now() > Math.min(until, end)) return profiles;
      progress.show(`Judging ${counted(left, 'more game')}`);
      // A large league's profiles take a while to make, which must not crowd out the judging.
      await sleep(Math.max(AFTERWARDS_MS, 5 * (performance.now() - asked)), undefined, {
        signal: parlor.signal,
      });
    }
  } catch {
    parlor.signal?.throwIfAborted();
    return undefined;
  } finally {
    progress.clear();
  }
}
