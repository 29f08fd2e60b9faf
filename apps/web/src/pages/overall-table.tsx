import type { OverallPlayer } from '@parlor/protocol';
import { ELO } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { useGames } from '../api/games';
import { counted, rounded } from '../ui/format';
import { Plot } from '../ui/plot';
import { rangeText } from './rating-words';
import { Rated } from './ratings-plot';

function InGame({ rated }: { rated: OverallPlayer['byGame'][string] | undefined }): ReactNode {
  if (!rated) return '–';
  return (
    <span title={rangeText(rated)}>
      {rounded(rated.rating)}
      <small>{counted(rated.games, 'game')}</small>
    </span>
  );
}

interface Props {
  players: readonly OverallPlayer[];
  /** The games that get a column. */
  slugs?: readonly string[];
  label: string;
}

export function OverallTable({ players, slugs = [], label }: Props): ReactNode {
  const games = useGames();
  const rows = players.map((player) => ({
    key: player.id,
    rank: player.rank,
    name: <Rated player={player} />,
    value: player.rating,
    low: player.low,
    high: player.high,
    range: rangeText(player),
    cells: slugs.map((slug) => <InGame key={slug} rated={player.byGame[slug]} />),
  }));
  const columns = slugs.map((slug) => games.find((game) => game.slug === slug)?.name ?? slug);
  return (
    <Plot
      label={label}
      measure="Overall"
      rows={rows}
      unit={ELO}
      tick={rounded}
      columns={columns}
      scrolls={slugs.length > 0}
    />
  );
}
