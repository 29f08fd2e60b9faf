import type { RatedPlayer } from '@parlor/protocol';
import { ELO } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { address } from '../api/http';
import { counted, rounded } from '../ui/format';
import { PlayerLink } from '../ui/player';
import { Plot } from '../ui/plot';
import { rangeText, recordText } from './rating-words';

export function Rated({
  player,
}: {
  player: Pick<RatedPlayer, 'name' | 'model' | 'agent' | 'bot'>;
}): ReactNode {
  if (player.agent ?? player.bot) return <PlayerLink player={player} />;
  return (
    <span className="player">
      <Link href={address('/games/', { model: player.model })}>{player.name}</Link>
    </span>
  );
}

/** `players` are of one group, the best first. */
export function RatingsPlot({ players }: { players: readonly RatedPlayer[] }): ReactNode {
  const rows = players.map((player) => ({
    key: player.id,
    rank: player.rank,
    name: <Rated player={player} />,
    value: player.rating,
    low: player.low,
    high: player.high,
    range: rangeText(player),
    note: player.noShows > 0 && (
      <small title="Games forfeited without fetching the hand. They are not rated.">
        {counted(player.noShows, 'no-show')}
      </small>
    ),
    cells: [recordText(player)],
  }));
  return <Plot measure="Rating" rows={rows} unit={ELO} tick={rounded} columns={['Won–drawn–lost']} />;
}
