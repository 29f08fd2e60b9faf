// Plays sides of a league until it is complete, the budget is spent, or those that are left cannot go on.
import type { LeagueView, Parlor } from '@parlor/client';
import { LIMITS } from '@parlor/protocol';
import { Availability } from './availability';
import { Failure, PlayerFailure } from './failure';
import type { Lease } from './lease';
import type { Play, Playing } from './playing';

export interface LeaguePlay {
  readonly parlor: Parlor;
  readonly league: string;
  /** The token of each prepared player's side, by its key. */
  readonly tokens: ReadonlyMap<string, string>;
  /** Without one, no other machine may play these sides. */
  readonly lease?: Lease | undefined;
  readonly onChange: (view: LeagueView) => void;
  /** Hears of a player that cannot go on. The others play on without it. */
  readonly onFailure: (key: string, error: Error) => void;
}

/** Views in a row in which nothing may run or end, though something is due. */
const MOST_STALLS = 3;

export async function playLeague(playing: Playing, options: LeaguePlay): Promise<void> {
  const { parlor, league, tokens, lease, onChange, onFailure } = options;
  const failed = new Set<number>();
  const availabilities = new Map<number, Availability>();
  if (lease) lease.onFailure = playing.abandon;

  const playFor = async (key: string, token: string): Promise<void> => {
    const side = parlor.leagueSide({ league, token });
    const { side: number, players } = await side.view();
    const availability = new Availability(side, players[number as number]?.paused ?? false, playing.abandon);
    await availability.set(false);
    availabilities.set(number as number, availability);
    const play: Play = lease?.seatsOf(number as number) ?? ((choose, how) => side.play(choose, how));
    await playing.play(key, play, {
      availability,
      onFailure(error) {
        failed.add(number as number);
        onFailure(key, error);
        void availability.set(true, error instanceof PlayerFailure ? error.fault : { part: 'runner' });
      },
    });
    await availability.set(failed.has(number as number));
  };

  let [stalls, playedBefore] = [0, 0];
  /** Whether all that is left needs a player that has stopped for good. */
  const isStuck = ({
    players,
    progress: { matches, played, running, held },
    status,
  }: LeagueView): boolean => {
    if (players.some(({ side, paused, withdrawn }) => !withdrawn && paused !== failed.has(side)))
      return false;
    // House bots can begin and end a match between two views.
    if (running > 0 || played !== playedBefore) stalls = 0;
    playedBefore = played;
    if (running === 0 && played + held < matches && status === 'playing' && ++stalls > MOST_STALLS)
      throw new Failure('The arena cannot start the next match. Check each plug-in with parlor game check.');
    return held > 0 && played + held === matches;
  };

  const follow = async (first: LeagueView): Promise<void> => {
    let view = first;
    while (!['over', 'expired'].includes(view.status) && !isStuck(view)) {
      onChange(view);
      if (lease) for (const { side, paused } of view.players) availabilities.get(side)?.heard(paused);
      lease?.renew();
      const query = { after: view.version, wait: LIMITS.waitSeconds / 10 };
      view = await parlor.request('GET', `/api/leagues/${encodeURIComponent(league)}`, {
        query,
        signal: playing.stopped,
      });
    }
    // The sides of a league that is over end by themselves, once each program has heard its last result.
    if (view.status === 'over') await lease?.played();
    if (view.status !== 'over' || lease) playing.stop();
  };

  const first = await parlor.watchLeague(league);
  if (first.status === 'over') return;
  await playing.together([follow(first), ...[...tokens].map(([key, token]) => playFor(key, token))]);
}
