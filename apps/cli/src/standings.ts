import type { Parlor } from '@parlor/client';
import type { LeagueStandings } from '@parlor/protocol';
import { counted, Progress } from './output';

/** The arena's verdict on a duel or a league, once it has worked out all the luck. */
export async function standingsOf(parlor: Parlor, id: string, luck = true): Promise<LeagueStandings> {
  const progress = new Progress();
  try {
    for (;;) {
      const standings = await parlor.leagueStandings(id, { luck });
      if (standings.luckPending === 0) return standings;
      progress.show(`Working out the luck of ${counted(standings.luckPending, 'more game')}`);
    }
  } finally {
    progress.clear();
  }
}
