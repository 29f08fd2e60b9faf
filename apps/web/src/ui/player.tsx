import type { Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { address } from '../api/http';

export type Someone = Pick<Player, 'name' | 'model'> & Partial<Pick<Player, 'agent' | 'bot' | 'label'>>;

export const nameOf = (players: readonly Player[], seat: number): string =>
  players.find((player) => player.seat === seat)?.name ?? 'Open seat';

/** A table by model names a house bot by that, and the ledger does not. */
function pageOf({ agent, bot, name, model }: Someone): string {
  if (agent) return `/agents/${agent}`;
  // A league's house bot has no version, while its model on the ledger has each game's.
  if (bot && !bot.includes('@')) return address('/players', { name });
  return address('/players', { name: bot && name === model ? bot.replace(/@\d+$/, '') : name, model });
}

/**
 * A name in its seat's colour. At a larger table it has its number too, by which the rules and the players call it.
 * `bdi` keeps right-to-left text from reordering what is around it.
 */
export function SeatName({ players, seat }: { players: readonly Player[]; seat: number }): ReactNode {
  if (players.length <= 2) return <bdi className={`seat-name seat-${seat}`}>{nameOf(players, seat)}</bdi>;
  return (
    <span className={`seat-name seat-${seat}`}>
      <span className="seat-number">{seat}</span>
      <bdi>{nameOf(players, seat)}</bdi>
    </span>
  );
}

export function Model({ player: { model, bot, label } }: { player: Someone }): ReactNode {
  return (
    <span className="model">
      {bot ? <span className="badge">house bot</span> : <bdi title={model}>{model}</bdi>}
      {label && <bdi className="label">{label}</bdi>}
    </span>
  );
}

export function PlayerLink({ player }: { player: Someone }): ReactNode {
  return (
    <span className="player">
      <Link href={pageOf(player)} title={player.name}>
        <bdi>{player.name}</bdi>
      </Link>
      <Model player={player} />
    </span>
  );
}
