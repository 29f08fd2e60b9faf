import type { LedgerRow, ListedMatch, View } from '@parlor/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { GameName, useGames } from '../api/games';
import { useMatch } from '../api/use-match';
import { Cover } from '../drawings/covers';
import { Line } from '../match/log';
import { speechIn } from '../match/log-line';
import { ViewBoard } from '../match/view-board';
import { Loaded } from '../ui/states';

/** A live game in which nothing has happened for this long is taken to be abandoned. */
const STILL_MS = 600_000;

/** The time of the last move. A solo game has no deadline to tell it by, and is judged by its start. */
const lastStirred = ({ deadline, terms: { moveSeconds } }: View, createdAt: string): number =>
  deadline && moveSeconds ? Date.parse(deadline) - 1000 * moveSeconds : Date.parse(createdAt);

interface SpectatedProps {
  match: ListedMatch | LedgerRow;
  onAbandoned: () => void;
}

function Spectated({ match: { game: id, createdAt }, onAbandoned }: SpectatedProps): ReactNode {
  const loading = useMatch(id);
  const [opened] = useState(Date.now);
  const isAbandoned =
    loading.data?.status === 'playing' && opened - lastStirred(loading.data, createdAt) > STILL_MS;
  useEffect(() => {
    if (isAbandoned) onAbandoned();
  }, [isAbandoned, onAbandoned]);
  if (isAbandoned) return <div />;
  return (
    <Loaded from={loading}>
      {(view) => (
        <figure className="featured">
          <ViewBoard view={view} />
          <figcaption>
            <span className="clipped soft">
              <Line
                slug={view.slug}
                line={view.log.findLast((line) => !speechIn(line)) ?? 'The game begins.'}
                players={view.players}
              />
            </span>
            <Link href={`/games/${id}`} className={view.result ? undefined : 'live'}>
              {view.result ? 'Replay' : 'Watch'} <GameName slug={view.slug} />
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

/** A live game, of the first kind for choice, which stays while it is listed. With none, a recent result. */
export function Featured({ playing, latest }: Props): ReactNode {
  const [held, hold] = useState<string>();
  const [abandoned, setAbandoned] = useState<readonly string[]>([]);
  const games = useGames();
  if (!playing || !latest) return <div />;
  const live = playing.filter(({ game }) => !abandoned.includes(game));
  const chosen =
    live.find(({ game }) => game === held) ??
    live.find(({ slug }) => slug === games[0]?.slug) ??
    live[0] ??
    latest.find(isWorthShowing);
  if (chosen?.game !== held) hold(chosen?.game);
  if (chosen)
    return (
      <Spectated
        key={chosen.game}
        match={chosen}
        onAbandoned={() => setAbandoned([...abandoned, chosen.game])}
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
