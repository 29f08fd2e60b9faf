import type { DuelView, LeagueGames, LeagueMachines, LeagueStandings, LeagueView } from '@parlor/protocol';
import { unsettledText } from '@parlor/ratings/wording';
import { type ReactNode, useState } from 'react';
import { address } from '../api/http';
import { type Loading, useApi } from '../api/use-api';
import { MatchRows } from '../league/match-rows';
import { LeagueResults } from '../league/results';
import { Settings } from '../league/settings';
import { StoppedCommands } from '../league/stopped-commands';
import { isolated, leaderText } from '../league/words';
import { counted, figure } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Empty, Loaded, Problem } from '../ui/states';
import { DuelLead } from './duel-lead';

const REFRESH_MS = 2000;
const STATES = {
  waiting: 'Waiting for players.',
  playing: 'Under way.',
  over: 'Over.',
  expired: 'It closed before it began.',
  complete: 'Every game was played.',
  settled: 'It stopped once its order was settled.',
  gate: 'It stopped once its gate was decided.',
  sprt: 'Its sequential test ended it.',
  repeats: 'It stopped with no verdict, since its players only repeated their earlier games.',
  stopped: 'It was stopped.',
  abandoned: 'It was abandoned.',
};

const pathOf = (id: string, part = ''): string => `/api/leagues/${encodeURIComponent(id)}${part}`;

const isOpen = ({ status }: LeagueView): boolean => status === 'waiting' || status === 'playing';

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
      {figure(played)} of {counted(matches, 'game')} played, and {figure(running)} running.
      {held > 0 &&
        ` ${figure(held)} wait for ${paused.length > 0 ? paused.join(', ') : 'a player who is away'}.`}
      <progress value={played} max={matches} />
    </label>
  );
}

function Games({ league }: { league: LeagueView }): ReactNode {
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
              <MatchRows matches={games} players={league.players} />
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
  const duel = useLive<DuelView>(league, kind === 'duel' ? `/api/duels/${id}` : null).data;
  const machines = useLive<LeagueMachines>(
    league,
    kind === 'league' && isOpen(league) ? pathOf(id, '/machines') : null,
  ).data;
  const state = unsettledText(league, results.data ?? {}) ?? STATES[ending ?? status];
  const size = `${counted(players.length, 'player')} at ${counted(games.length, 'game')}`;
  return (
    <Page title={name} lead={`A ${kind} of ${size}. ${state}`}>
      <div className="stack">
        {children}
        {machines && <StoppedCommands league={league} machines={machines} />}
        <Progress league={league} />
        <Loaded from={results}>
          {(loaded) => (
            <div>
              {loaded.standings.length > 0 && <p className="league-verdict">{leaderText(loaded)}</p>}
              {duel && <DuelLead duel={duel} verdict={loaded} />}
              <LeagueResults players={players} results={loaded} />
            </div>
          )}
        </Loaded>
      </div>
      <Games league={league} />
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
