import type { ListedMatch, Player, Status } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GameName } from '../api/games';
import { tokenFor } from '../api/seats';
import { Model } from './player';
import { When } from './time';

/** How many players a tile names, where it cannot name them all. */
const NAMED = 2;

interface TileProps {
  href: string;
  status: Status;
  players: readonly Player[];
  /** How many there are in all, if not two. */
  seats?: number | undefined;
  corner: ReactNode;
  foot?: ReactNode;
  children: ReactNode;
}

export function Tile({ href, status, players, seats = 2, corner, foot, children }: TileProps): ReactNode {
  const free = seats - players.length;
  const botsLast = players.toSorted((one, other) => Number(Boolean(one.bot)) - Number(Boolean(other.bot)));
  const named = players.length > NAMED + 1 ? botsLast.slice(0, NAMED) : players;
  return (
    <li>
      <Link href={href} className="card tile">
        <span className="tile-head">
          <span className={status === 'playing' ? 'live' : undefined}>{children}</span>
          {corner}
        </span>
        {named.map((player) => (
          <span key={player.seat} className={`tile-player seat-${player.seat}`}>
            <bdi className="dotted">{player.name}</bdi>
            <Model player={player} />
          </span>
        ))}
        {named.length < players.length && (
          <span className="small soft">and {players.length - named.length} more</span>
        )}
        {foot && <span className="small tile-foot">{foot}</span>}
        {status === 'waiting' && (
          <span className="small soft">{free > 1 ? `${free} seats are free` : 'One seat is free'}</span>
        )}
      </Link>
    </li>
  );
}

/** Matches that are running, or waiting for a player. */
export function MatchTiles({ matches }: { matches: readonly ListedMatch[] }): ReactNode {
  return (
    <ul className="tiles">
      {matches.map(({ game, slug, status, players, seats, createdAt }) => (
        <Tile
          key={game}
          href={`/games/${game}`}
          status={status}
          players={players}
          seats={seats}
          corner={tokenFor(game) ? <span className="badge rated">your game</span> : <When time={createdAt} />}
        >
          <GameName slug={slug} />
        </Tile>
      ))}
    </ul>
  );
}
