import type { Parlor } from '@parlor/client';
import { keyOfName, type Lease, memoryIn, Playing, playLeague, tell } from '@parlor/runner';
import { Progress } from '../output';
import { judgingMeanwhile } from '../profiles/at-arena';
import type { LeagueFolder } from './folder';
import { inFileTerms, type Lineup } from './lineup';
import { progressShower } from './wording';

/** A league at an arena, with what this command knows of it. */
export interface Run {
  readonly parlor: Parlor;
  readonly league: string;
  readonly lineup: Lineup;
  readonly folder: LeagueFolder;
  /** At an arena that other machines can reach. */
  readonly lease?: Lease | undefined;
}

/** In a league that is stuck: those who have run out of time, and get no new match until they come back. */
async function awayFrom(parlor: Parlor, league: string): Promise<string[]> {
  const { ending, players } = await parlor.watchLeague(league);
  if (ending) return [];
  const { conduct } = await parlor.leagueStandings(league, { luck: false });
  return players
    .filter(({ side, withdrawn }) => !withdrawn && conduct[side]?.forfeits.idle)
    .map(({ name }) => name);
}

/** Plays the players whose tokens the folder has, and gives the names of those that could not go on. */
export async function playLineup({ parlor, league, lineup, folder, lease }: Run): Promise<string[]> {
  const { books, resume } = folder;
  const { budget } = lineup.file;
  lineup.programs.record(resume, books);
  const players = new Map(lineup.players.map((player) => [keyOfName(player.name), player]));
  const memory = memoryIn(folder.history);
  const playing = new Playing({ parlor, players, books, budget, shared: lease, memory });
  const progress = new Progress();
  const failed: string[] = [];
  try {
    const games = await parlor.games();
    const tokens = new Map<string, string>();
    for (const [key, { slugs }] of players) {
      const token = resume.saved.places[key]?.token;
      if (token === undefined) continue;
      tokens.set(key, token);
      const own = games.filter(({ slug }) => slugs.includes(slug));
      await playing.prepare(key, own);
    }
    const play = playLeague(playing, {
      parlor,
      league,
      tokens,
      lease,
      onChange: progressShower(progress, books, budget),
      onFailure(key, { message }) {
        const name = players.get(key)?.name ?? '';
        failed.push(name);
        const others = lineup.ladder ? '' : ' The others play on.';
        tell(
          `${name} cannot go on, and loses no game for it.${others}\n${inFileTerms(message, lineup.file)}`,
        );
      },
    });
    await judgingMeanwhile({ parlor, league }, play, lineup.explanation?.judgeDeals);
    return playing.budgetSpent ? failed : [...new Set([...failed, ...(await awayFrom(parlor, league))])];
  } finally {
    progress.clear();
    await playing.close();
  }
}
