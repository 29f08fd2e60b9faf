import type {
  LeagueGame,
  LeagueGames,
  LeagueMachines,
  LeagueProfiles,
  LeagueStandings,
  LeagueView,
} from '@parlor/protocol';
import { attemptsWarning, noticesOf, unsettledText } from '@parlor/ratings/wording';
import { type ReactNode, useState } from 'react';
import { useGames } from '../api/games';
import { address } from '../api/http';
import { type Loading, useApi } from '../api/use-api';
import { MatchRows } from '../league/match-rows';
import { Notices } from '../league/notices';
import { LeagueResults } from '../league/results';
import { Settings } from '../league/settings';
import { isolated, stalledIn, STATES, stoppedTexts } from '../league/words';
import { counted, figure } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Empty, Loaded, Problem } from '../ui/states';

const REFRESH_MS = 2000;

const pathOf = (id: string, part = ''): string => `/api/leagues/${encodeURIComponent(id)}${part}`;

const isOpen = ({ status }: LeagueView): boolean => status === 'waiting' || status === 'playing';

/** Whether all that is left needs a side that nobody plays. */
function isHeld(
  { status, progress: { matches, played, held }, players }: LeagueView,
  stalled: readonly number[],
): boolean {
  if (status !== 'playing' || stalled.length === 0) return false;
  return (
    played + held === matches ||
    players.every(({ side, bot, withdrawn }) => Boolean(bot) || withdrawn || stalled.includes(side))
  );
}

function useLive<Data>(
  league: LeagueView,
  path: string | null,
  isPending?: (data: Data) => boolean,
): Loading<Data> {
  return useApi<Data>(path, {
    refresh: (data) => (isOpen(league) || isPending?.(data) ? REFRESH_MS : undefined),
  });
}

function Progress({ league: { progress, status, players } }: { league: LeagueView }): ReactNode {
  const { played, matches, running, held } = progress;
  const paused = players.filter((player) => player.paused).map(({ name }) => isolated(name));
  if (status !== 'playing') return null;
  return (
    <label className="field">
      {figure(played)} of {counted(matches, 'game')} played, and {figure(running)} more begun.
      {held > 0 &&
        ` Of those not finished, ${figure(held)} wait for ${paused.length > 0 ? paused.join(', ') : 'a player who is away'}.`}
      <progress value={played} max={matches} />
    </label>
  );
}

interface Props {
  league: LeagueView;
  stalled: readonly (number | null)[];
}

function Games({ league, stalled }: Props): ReactNode {
  const isLive = ({ sides }: LeagueGame): boolean => !sides.some((side) => stalled.includes(side));
  // Not in the address, since turning this list's page must not take the reader back to the top.
  const [cursors, setCursors] = useState<string[]>([]);
  const listed = useLive<LeagueGames>(
    league,
    address(pathOf(league.league, '/games'), { cursor: cursors.at(-1) }),
  );
  return (
    <Section title="Games" aside={<span className="soft">The newest first.</span>}>
      <Loaded from={listed}>
        {({ games, next }) => (
          <>
            {games.length > 0 ? (
              <MatchRows matches={games} players={league.players} isLive={isLive} />
            ) : (
              <Empty title="None has begun" />
            )}
            {(next !== null || cursors.length > 0) && (
              <nav className="pager" aria-label="Pages">
                {cursors.length > 0 && (
                  <button onClick={() => setCursors(cursors.slice(0, -1))}>← Newer</button>
                )}
                {next && <button onClick={() => setCursors([...cursors, next])}>Older →</button>}
              </nav>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function League({ league, children }: { league: LeagueView; children: ReactNode }): ReactNode {
  const { league: id, kind, name, status, ending, players, games } = league;
  const results = useLive<LeagueStandings>(
    league,
    pathOf(id, '/standings'),
    ({ luckPending }) => luckPending > 0,
  );
  const profiles = useLive<LeagueProfiles>(league, pathOf(id, '/profiles'), ({ judging }) =>
    judging.some(({ pending }) => pending > 0),
  ).data;
  const machines = useLive<LeagueMachines>(league, isOpen(league) ? pathOf(id, '/machines') : null).data;
  const stalled = stalledIn(league, machines);
  const state =
    unsettledText(league, results.data ?? {}) ??
    STATES[ending ?? (isHeld(league, stalled) ? 'held' : status)];
  const notices = [
    ...(results.data ? noticesOf(league, results.data.conduct, isolated) : []),
    ...(machines ? stoppedTexts(league, machines) : []),
  ];
  const warnings = results.data?.conduct.flatMap((row) => attemptsWarning(row, isolated) ?? []);
  const titles = useGames().filter(({ slug }) => games.some((game) => game.slug === slug));
  const where = games.length === 1 && titles[0] ? titles[0].name : counted(games.length, 'game');
  const what = kind === 'duel' ? 'A duel' : `A league of ${counted(players.length, 'player')}`;
  return (
    <Page title={name} lead={`${what} at ${where}. ${state}`}>
      <div className="stack">
        {children}
        <Notices {...{ notices, warnings }} />
        <Progress league={league} />
        <Loaded from={results}>
          {(loaded) => (
            <div>
              <LeagueResults league={league} results={{ ...loaded, ...profiles }} />
            </div>
          )}
        </Loaded>
      </div>
      <Games league={league} stalled={stalled} />
      <Settings league={league} />
    </Page>
  );
}

/** A duel's too. */
export function LeaguePage({ id }: { id: string }): ReactNode {
  const league = useApi<LeagueView>(pathOf(id), {
    refresh: (loaded) => (isOpen(loaded) ? REFRESH_MS : undefined),
  });
  return (
    <Loaded from={league}>
      {(loaded) => (
        // The key has the parts asked for once more when the league ends.
        <League key={loaded.status} league={loaded}>
          <Problem failure={league.failure} />
        </League>
      )}
    </Loaded>
  );
}
