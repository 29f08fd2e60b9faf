import { asFormerly, type ResumeFile } from '@parlor/runner';
import type { LeaguePlayer, Lineup } from './lineup';
import { identityOf } from './roster';

/** In a league that release 0.1 began, models are asked as they were then. So is a newcomer, to compare with them. */
export function asEntered(lineup: Lineup, { saved }: ResumeFile): Lineup {
  const enteredAs = ({ name }: LeaguePlayer): string | undefined =>
    saved.players.find((entered) => entered.name === name)?.identity;
  const isFormer = (player: LeaguePlayer): boolean =>
    player.formerly !== undefined && enteredAs(player) === identityOf(asFormerly(player));
  if (!lineup.players.some(isFormer)) return lineup;
  const players = lineup.players.map((player) =>
    enteredAs(player) === identityOf(player) ? player : asFormerly(player),
  );
  return { ...lineup, players };
}
