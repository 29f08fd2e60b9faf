import type { DuelList, LeagueList, LeagueMachines, ListedLeague } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGames } from '../api/games';
import { address } from '../api/http';
import { POLLED, useApi } from '../api/use-api';
import { isolated, stalledIn } from '../league/words';
import { counted } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Pager } from '../ui/pager';
import { Empty, Loaded } from '../ui/states';
import { When } from '../ui/time';
import { useQuery } from '../ui/use-query';
import { DuelTiles } from './duel-tiles';

const PAGE = 24;
const LATEST_DUELS = 8;

function LeagueTile({
  league: { league, name, status, players, games, createdAt },
}: {
  league: ListedLeague;
}): ReactNode {
  const known = useGames();
  const machines = useApi<LeagueMachines>(
    status === 'playing' ? `/api/leagues/${league}/machines` : null,
    POLLED,
  ).data;
  const isLive = status === 'playing' && stalledIn({ players }, machines).length === 0;
  const played = games.map(({ slug }) => known.find((game) => game.slug === slug)?.name ?? slug);
  return (
    <li>
      <Link href={`/leagues/${league}`} className="card tile">
        <span className="tile-head">
          <span className={isLive ? 'live' : undefined}>
            {isLive ? 'Under way' : status === 'playing' ? 'Held up' : 'Over'}
          </span>
          <When time={createdAt} />
        </span>
        <span className="tile-player">
          <bdi>{name}</bdi>
        </span>
        <span className="small clipped">
          {counted(players.length, 'player')}: {players.map((player) => isolated(player.name)).join(', ')}
        </span>
        <span className="small soft">{played.join(', ')}</span>
      </Link>
    </li>
  );
}

function NoDuels(): ReactNode {
  return (
    <Empty title="No duel has been played here">
      <code>parlor duel</code> plays one between two players.
    </Empty>
  );
}

export function Leagues(): ReactNode {
  const { cursor } = useQuery().query;
  const leagues = useApi<LeagueList>(address('/api/leagues', { limit: PAGE, cursor }), POLLED);
  const duels = useApi<DuelList>(address('/api/duels', { limit: LATEST_DUELS }), POLLED);
  return (
    <Page title="Leagues" lead="A league ranks its players over several games. The newest is first.">
      <Loaded from={leagues}>
        {({ leagues: listed, next }) => (
          <div className="stack">
            {listed.length > 0 ? (
              <ul className="tiles">
                {listed.map((league) => (
                  <LeagueTile key={league.league} league={league} />
                ))}
              </ul>
            ) : (
              <Empty title="No league has begun here">
                <code>parlor league init</code> writes the file for one.
              </Empty>
            )}
            <Pager next={next} />
          </div>
        )}
      </Loaded>
      <Section title="Latest duels" aside={<Link href="/duels">All duels</Link>}>
        <Loaded from={duels}>
          {({ duels: listed }) => (listed.length > 0 ? <DuelTiles duels={listed} /> : <NoDuels />)}
        </Loaded>
      </Section>
    </Page>
  );
}

export function Duels(): ReactNode {
  const { cursor } = useQuery().query;
  const duels = useApi<DuelList>(address('/api/duels', { limit: PAGE, cursor }), POLLED);
  return (
    <Page title="Duels" lead="Two players at one game, each in both seats. The newest is first.">
      <Loaded from={duels}>
        {({ duels: listed, next }) => (
          <div className="stack">
            {listed.length > 0 ? <DuelTiles duels={listed} /> : <NoDuels />}
            <Pager next={next} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
