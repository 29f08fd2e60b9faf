import type { IndexedGame } from '@parlor/protocol';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useGames } from '../api/games';
import { address } from '../api/http';
import './more-games.css';

const OUTSIDE_CARDS = 4;

/** The games that get a card each, and the rest. A library's games are too many for cards. */
export function useCardGames(): [cards: readonly IndexedGame[], more: readonly IndexedGame[]] {
  const games = useGames();
  const outside = games.filter((game) => game.outside);
  return outside.length > OUTSIDE_CARDS ? [games.filter((game) => !game.outside), outside] : [games, []];
}

export function MoreGames({ games }: { games: readonly IndexedGame[] }): ReactNode {
  const [search, setSearch] = useState('');
  if (games.length === 0) return null;
  const found = games.filter(({ slug, name }) =>
    `${slug} ${name}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="card padded stack">
      <label className="field">
        Find one of {games.length} more games
        <input type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
      </label>
      <ul className="more-games" aria-label="More games">
        {found.map(({ slug, name }) => (
          <li key={slug}>
            <Link href={address('/play', { slug })}>{name}</Link>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="soft">No game has that in its name.</p>}
    </div>
  );
}
