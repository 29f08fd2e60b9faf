import type { LedgerRow, View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGameName } from '../api/games';
import { useDrawing } from '../drawings/drawings';
import { counted, optionsText } from '../ui/format';
import { DEFEATS } from '../ui/outcome';
import { useTitle } from '../ui/page';
import { Model, SeatName } from '../ui/player';
import { Verdict } from './verdict';
import { isPaused } from './view-board';

interface Props {
  view: View;
  connected: boolean;
  /** The match's result on the ledger, where there is no server to ask. */
  row?: LedgerRow | undefined;
}

function Standing({ view, connected, row }: Props): ReactNode {
  if (view.result) return <Verdict view={view} result={view.result} row={row} />;
  if (view.status === 'over') return 'Over';
  if (view.status === 'expired') return 'Closed';
  if (!connected) return <b className="danger">Reconnecting…</b>;
  if (isPaused(view)) return <b>Paused</b>;
  if (view.status !== 'waiting') return <b className="live">Live</b>;
  const free = view.terms.seats - view.players.length;
  return `Waiting for ${free === 1 ? 'a player' : counted(free, 'player')}`;
}

/** Who sits at a table that is too large to name in a heading. */
function Roster({ view: { players } }: { view: View }): ReactNode {
  return (
    <ul className="roster" aria-label="Players">
      {players.map((player) => (
        <li key={player.seat}>
          <SeatName players={players} seat={player.seat} /> <Model player={player} />{' '}
          {player.forfeit && <span className="badge voided">{DEFEATS.get(player.forfeit)}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Heading({ view, connected, row }: Props): ReactNode {
  const { slug, players, terms, legal, status } = view;
  const game = useGameName(slug);
  const { showsPlayers, sides } = useDrawing(slug);
  const table = terms.seats > 2 ? `A table of ${terms.seats}` : null;
  useTitle(
    `${legal.length > 0 ? 'Your move · ' : ''}${table ?? players.map(({ name }) => name).join(' v ')} · ${game}`,
  );
  return (
    <div className="match-head">
      <div>
        <p className="eyebrow">
          {[game, ...optionsText(terms.options)].join(' · ')}
          {terms.variant && ` · ${terms.variant}`}
          {terms.daily && ` · daily ${terms.daily}`}
          {terms.duel && (
            <>
              {' · '}
              <Link href={`/leagues/${terms.duel}`}>part of a duel or league</Link>
            </>
          )}
        </p>
        <h1>
          {table ??
            players.map((player, place) => (
              <span key={player.seat} className="contestant">
                {place > 0 && <i>v </i>}
                <SeatName players={players} seat={player.seat} /> {!showsPlayers && <Model player={player} />}{' '}
                {sides && <span className="badge">{sides[player.seat]}</span>}
              </span>
            ))}
        </h1>
      </div>
      <p className="standing" role="status">
        <Standing view={view} connected={connected} row={row} />
      </p>
      {table && (!showsPlayers || status === 'waiting') && <Roster view={view} />}
    </div>
  );
}
