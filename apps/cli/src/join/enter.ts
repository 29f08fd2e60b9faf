import { type IndexedGame, type LeagueView, type Parlor, ParlorError } from '@parlor/client';
import { namesBot, quote } from '@parlor/game-kit';
import { misuse, type Player, type ResumeFile, UCI_SLUG } from '@parlor/runner';
import type { JoinFlags } from './flags';

/** Of the arena's games, since the organiser may add to the league's. */
export function gamesOf(
  { kind, detail }: Player,
  all: readonly IndexedGame[],
  league: LeagueView,
): IndexedGame[] {
  if (kind === 'uci') return all.filter(({ slug }) => slug === UCI_SLUG);
  if (kind !== 'bot') return [...all];
  if (league.assist === 'none') throw misuse('A bot needs the legal moves, and this league lists none.');
  const inLeague = all.filter(({ slug }) => league.games.some((game) => game.slug === slug));
  return inLeague.filter(({ bots }) => detail === '' || namesBot(bots, detail));
}

/** Enters once, however often the command is run. A side cannot leave, so a player that could not play is refused. */
export async function enter(
  parlor: Parlor,
  view: LeagueView,
  player: Player,
  resume: ResumeFile,
  { code, games: asked }: JoinFlags,
): Promise<string> {
  const place = await resume.place('side', async () => {
    if (code === undefined)
      throw misuse("Give the league's --code to enter it, or the --token of a side that has entered.");
    const all = await parlor.games();
    const able = gamesOf(player, all, view).map(({ slug }) => slug);
    const own = asked ?? able;
    const unable = own.find((slug) => !able.includes(slug));
    if (unable !== undefined) throw misuse(`--games has ${quote(unable)}. It can play ${able.join(', ')}.`);
    if (!view.games.some(({ slug }) => own.includes(slug)))
      throw misuse(`It plays none of this league's games: ${view.games.map(({ slug }) => slug).join(', ')}.`);
    const { fault } = (await player.check?.()) ?? {};
    if (fault) throw misuse(fault);
    // A key has a name of its own.
    const name = player.agentKey ? undefined : player.introduction.name;
    const body = {
      ...player.introduction,
      name,
      code,
      games: own.length < all.length ? [...own] : undefined,
    };
    const { token } = await parlor
      .joinLeague(view.league, body, resume.once(body))
      .catch((error: unknown) => {
        if (!(error instanceof ParlorError && error.code === 'name-taken')) throw error;
        throw misuse(`${error.message} If it is yours, give its --token. If not, give another --name.`);
      });
    return { id: view.league, token };
  });
  return place.token;
}
