import type { LeagueStandings, ListedDuel } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { GameName } from '../api/games';
import { useApi } from '../api/use-api';
import { amountText, isolated, leaderIn } from '../league/words';
import { counted } from '../ui/format';
import { Tile } from '../ui/matches';
import { When } from '../ui/time';

const LUCK_MS = 5000;

/** From the standings that the duel's own page shows, so that the two cannot disagree. */
function Result({ duel }: { duel: string }): ReactNode {
  const { data } = useApi<LeagueStandings>(`/api/leagues/${duel}/standings`, {
    refresh: ({ luckPending }) => (luckPending > 0 ? LUCK_MS : undefined),
  });
  const leader = data && leaderIn(data);
  if (!leader) return data ? 'No pair was finished' : '…';
  if (!data.standings.some(({ rank }) => rank > 1)) return 'Neither is shown to be better';
  return <b>{`${amountText(leader.lead)} for ${isolated(leader.name)}`}</b>;
}

export function DuelTiles({ duels }: { duels: readonly ListedDuel[] }): ReactNode {
  return (
    <ul className="tiles">
      {duels.map(({ duel, slug, status, players, pairs, createdAt }) => (
        <Tile
          key={duel}
          href={`/duels/${duel}`}
          status={status}
          players={players.map((player) => ({ ...player, seat: player.side }))}
          corner={<When time={createdAt} />}
          foot={status === 'over' && <Result duel={duel} />}
        >
          <GameName slug={slug} /> · {counted(pairs, 'pair')}
        </Tile>
      ))}
    </ul>
  );
}
