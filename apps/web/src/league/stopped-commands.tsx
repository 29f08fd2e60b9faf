import type { LeagueMachines, LeagueView } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { isolated } from './words';

const WHY = {
  budget: 'its budget is spent',
  failed: 'a player or the command could not go on',
  interrupted: 'it was interrupted',
  lost: 'it was killed, or its machine is off or out of reach',
  finished: 'it had nothing left to play',
};

/** Says why nothing is happening. */
export function StoppedCommands({
  league,
  machines,
}: {
  league: LeagueView;
  machines: LeagueMachines;
}): ReactNode {
  return machines.sides.map(({ side, stopped }) => {
    const player = side === null ? undefined : league.players[side];
    if (!stopped || player?.withdrawn) return null;
    return (
      <p key={String(side)} className="problem" role="status">
        {player ? `The command that joined as ${isolated(player.name)}` : "The organiser's command"} has
        stopped: {WHY[stopped]}. No game is lost for it.
      </p>
    );
  });
}
