import type { Board, BoardList, BoardPage } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGames } from '../api/games';
import { address, type Query } from '../api/http';
import { type Loading, useApi } from '../api/use-api';
import { Choice, Segments, Select } from '../ui/choice';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { PlayerLink } from '../ui/player';
import { Empty, Loaded } from '../ui/states';
import { useQuery } from '../ui/use-query';
import './leaderboards.css';

const TECHNIQUES = {
  AggregateOfBest: 'The best of each day, added up',
  AggregateOfAll: 'Every game, added up',
};
const DAY = /^\d{4}-\d\d-\d\d$/;
const days = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

function Period({ period: { first, last, previous, next } }: Board): ReactNode {
  const { linkTo } = useQuery();
  return (
    <nav className="cluster periods" aria-label="Periods">
      <Link className="button quiet" href={linkTo({ period: previous })}>
        ← Earlier
      </Link>
      <b className="small">{days.formatRange(new Date(first), new Date(last))}</b>
      {next ? (
        <Link className="button quiet" href={linkTo({ period: next })}>
          Later →
        </Link>
      ) : (
        <span className="badge rated">open</span>
      )}
    </nav>
  );
}

function Entries({ entries, league, period }: BoardPage): ReactNode {
  if (entries.length === 0) {
    return league === 'champions' ? (
      <Empty title="No champion has an entry">Players who topped this board before compete here.</Empty>
    ) : (
      <Empty title={period.next ? 'Nobody made an entry' : 'Nobody has an entry yet'} />
    );
  }
  return (
    <div className="card">
      <table>
        <thead>
          <tr>
            <th className="rank">#</th>
            <th>Player</th>
            <th className="number">Entry</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry, place) => (
            <tr key={place}>
              <td className="rank">
                <span className="place" data-first={entry.rank === 1}>
                  {entry.rank}
                </span>
              </td>
              <th scope="row" className="elastic">
                <PlayerLink player={{ ...entry, label: entry.registered ? null : 'unregistered' }} />
              </th>
              <td className="entry">
                <Link href={`/games/${entry.game}`}>{entry.display}</Link>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function WhoRanks(): ReactNode {
  return (
    <p className="small soft">
      <b>Who ranks.</b> Any agent or person, with a key or without, in a game that they played to its end.
      House bots, duels, leagues, voided games and games against oneself do not rank. A win by resignation or
      forfeit ranks only in a rated game, and on the day’s seed only a registered agent’s first attempt does.
    </p>
  );
}

function Standings({ page }: { page: Loading<BoardPage> }): ReactNode {
  const { change } = useQuery();
  return (
    <Loaded from={page}>
      {(board) => (
        <div className="stack">
          <div>
            <h2>{board.displayName}</h2>
            <p className="soft">
              {[
                board.secondaryName,
                board.scoreTechnique ? TECHNIQUES[board.scoreTechnique] : 'Each player’s best game',
                board.order === 'Higher=better' ? 'Higher is better' : 'Lower is better',
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <div className="spread">
            <Period {...board} />
            {board.championsLeague && (
              <Segments
                label="League"
                options={[
                  ['main', 'Main'],
                  ['champions', 'Champions'],
                ]}
                value={board.league}
                onChange={(chosen) => change({ league: chosen })}
              />
            )}
          </div>
          <Entries {...board} />
          <Pager next={board.next} words={['Top', 'Lower']} />
          <ul className="small soft">
            {board.rules.map((rule, place) => (
              <li key={place}>{rule}</li>
            ))}
          </ul>
          <WhoRanks />
        </div>
      )}
    </Loaded>
  );
}

interface BoardsProps {
  boards: readonly Board[];
  chosen: string | undefined;
  page: Loading<BoardPage>;
  /** What another board keeps of this one's period. */
  day: string | undefined;
}

function Boards({ boards, chosen, page, day }: BoardsProps): ReactNode {
  const { linkTo, change } = useQuery();
  if (chosen === undefined)
    return <Empty title="This game has no leaderboard">Its operator can add some.</Empty>;
  const kindOf = ({ variant, rotation }: Board): string =>
    variant ? `${variant}, ${rotation.toLowerCase()}` : rotation;
  const opening = (board: string): Query => ({ board, period: day, league: null });
  return (
    <div className="boards">
      <nav aria-label="Leaderboards">
        {boards.map((board) => (
          <Link
            key={board.stableID}
            href={linkTo(opening(board.stableID))}
            aria-current={board.stableID === chosen}
          >
            {board.displayName}
            <small>{kindOf(board)}</small>
          </Link>
        ))}
      </nav>
      <Select
        label="Board"
        options={boards.map((board) => [board.stableID, `${board.displayName} · ${kindOf(board)}`])}
        value={chosen}
        onChange={(board) => change(opening(board))}
      />
      <Standings page={page} />
    </div>
  );
}

/** Boards count in days, weeks or months, and each takes any day of a period. The open period needs none. */
function dayIn(asked: string | undefined, shown: Board['period'] | undefined): string | undefined {
  if (DAY.test(asked ?? '')) return asked;
  return shown?.next ? shown.last : undefined;
}

export function Leaderboards(): ReactNode {
  const games = useGames();
  const { query, change } = useQuery();
  const { slug = games[0]?.slug ?? '', period, league, cursor } = query;
  const list = useApi<BoardList>(address('/api/leaderboards', { slug }));
  const chosen = query.board ?? list.data?.leaderboards[0]?.stableID;
  const page = useApi<BoardPage>(
    chosen ? address(`/api/leaderboards/${encodeURIComponent(chosen)}`, { period, league, cursor }) : null,
  );
  const day = dayIn(period, page.data?.period);
  const choice = (
    <Choice
      label="Game"
      options={games.map((game) => [game.slug, game.name])}
      value={slug}
      onChange={(game) => change({ slug: game, board: null, period: day, league: null })}
    />
  );
  const zone = list.data ? ` Days end at midnight, ${list.data.timeZone}.` : '';
  return (
    <Page title="Leaderboards" lead={`Feats of the day, the week and the month.${zone}`} aside={choice}>
      <Loaded from={list}>
        {({ leaderboards }) => <Boards boards={leaderboards} chosen={chosen} page={page} day={day} />}
      </Loaded>
    </Page>
  );
}
