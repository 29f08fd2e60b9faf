import type { LedgerRow, ListedMatch, View } from '@parlor/protocol';
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { GameName, useGames } from '../api/games';
import { hasEnded, useMatch } from '../api/use-match';
import { Cover } from '../drawings/covers';
import { useDrawing } from '../drawings/drawings';
import { Line } from '../match/log';
import { speechIn } from '../match/log-line';
import { useInterlude } from '../match/use-interlude';
import { Verdict } from '../match/verdict';
import { ViewBoard } from '../match/view-board';
import { SeatName } from '../ui/player';
import { Loaded, Skeleton } from '../ui/states';

/** A live game in which nothing has happened for this long is taken to be abandoned. */
const STILL_MS = 600_000;
const RESULT_MS = 30_000;

/** The time of the last move. A solo game has no deadline to tell it by, and is judged by its start. */
const lastStirred = ({ deadline, terms: { moveSeconds } }: View, createdAt: string): number =>
  deadline && moveSeconds ? Date.parse(deadline) - 1000 * moveSeconds : Date.parse(createdAt);

/** Who plays, unless the board says. */
function Contestants({ view: { slug, players } }: { view: View }): ReactNode {
  const { showsPlayers, sides } = useDrawing(slug);
  if (showsPlayers) return null;
  return (
    <p className="featured-players">
      {players.map(({ seat }) => (
        <span key={seat} className="clipped">
          {seat > 0 && <i className="soft">v </i>}
          <SeatName players={players} seat={seat} /> {sides && <span className="badge">{sides[seat]}</span>}
        </span>
      ))}
    </p>
  );
}

function WatchedBoard({ view }: { view: View }): ReactNode {
  const interlude = useInterlude(view);
  return <ViewBoard view={view} {...interlude} />;
}

function Latest({ view }: { view: View }): ReactNode {
  if (view.result) return <Verdict view={view} result={view.result} />;
  return (
    <Line
      slug={view.slug}
      line={view.log.findLast((line) => !speechIn(line)) ?? 'The game begins.'}
      players={view.players}
    />
  );
}

interface SpectatedProps {
  match: ListedMatch | LedgerRow;
  /** Whether the arena is answering. */
  reached: boolean;
  onAbandoned: () => void;
  /** Called once its result has been there long enough to read. */
  onRead: () => void;
}

function Spectated({
  match: { game: id, createdAt },
  reached,
  onAbandoned,
  onRead,
}: SpectatedProps): ReactNode {
  const loading = useMatch(id);
  const [opened] = useState(Date.now);
  const isAbandoned =
    loading.data?.status === 'playing' && opened - lastStirred(loading.data, createdAt) > STILL_MS;
  useEffect(() => {
    if (isAbandoned) onAbandoned();
  }, [isAbandoned, onAbandoned]);
  const ended = loading.data !== undefined && hasEnded(loading.data);
  const read = useEffectEvent(onRead);
  useEffect(() => {
    const timer = ended ? window.setTimeout(read, RESULT_MS) : undefined;
    return () => window.clearTimeout(timer);
  }, [ended]);
  if (isAbandoned) return <div />;
  return (
    <Loaded from={loading}>
      {(view) => (
        <figure className="featured">
          <Suspense>
            <Contestants view={view} />
          </Suspense>
          <Suspense fallback={<Skeleton />}>
            <WatchedBoard view={view} />
          </Suspense>
          <figcaption>
            <span className={ended ? undefined : 'clipped soft'}>
              <Suspense>
                <Latest view={view} />
              </Suspense>
            </span>
            <Link
              href={`/games/${id}`}
              className={!ended && reached && loading.connected ? 'live' : undefined}
            >
              {ended ? 'Replay' : 'Watch'} <GameName slug={view.slug} />
            </Link>
          </figcaption>
        </figure>
      )}
    </Loaded>
  );
}

const LEFT_EARLY = ['idle', 'resigned', 'forfeits', 'move-limit'];

/** A replay is a newcomer's first sight of the arena, so it is of a game that was played out and can be seen whole. */
const isWorthShowing = ({ voided, daily, result, forfeits = [] }: LedgerRow): boolean =>
  !voided && !daily && forfeits.length === 0 && !LEFT_EARLY.includes(result.reason);

interface Props {
  playing: readonly ListedMatch[] | undefined;
  latest: readonly LedgerRow[] | undefined;
}

/**
 * A live game, of the first kind for choice. It stays, though newer games push it off the list, until it has ended,
 * its result has been read and another is live. With none, a recent result.
 */
export function Featured({ playing, latest }: Props): ReactNode {
  const [held, hold] = useState<ListedMatch | LedgerRow>();
  const [abandoned, setAbandoned] = useState<readonly string[]>([]);
  const [read, setRead] = useState<string>();
  const games = useGames();
  const reached = playing !== undefined && latest !== undefined;
  if (!reached && !held) return <div />;
  const live = (playing ?? []).filter(({ game }) => game !== read && !abandoned.includes(game));
  const kept = held && !abandoned.includes(held.game) ? held : undefined;
  const isWatched = kept && 'status' in kept && kept.game !== read;
  const next = live.find(({ slug }) => slug === games[0]?.slug) ?? live[0];
  const chosen = isWatched ? kept : (next ?? kept ?? latest?.find(isWorthShowing));
  if (chosen?.game !== held?.game) hold(chosen);
  if (chosen)
    return (
      <Spectated
        key={chosen.game}
        match={chosen}
        reached={reached}
        onAbandoned={() => setAbandoned([...abandoned, chosen.game])}
        onRead={() => setRead(chosen.game)}
      />
    );
  return (
    <div className="covers">
      {games.slice(0, 4).map((game) => (
        <Cover key={game.slug} game={game} />
      ))}
    </div>
  );
}
