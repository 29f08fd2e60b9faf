import { faredText } from '@parlor/game-kit/outcome';
import type { LedgerPlayer, LedgerRow } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGame } from '../api/games';
import {
  endingOf,
  leavingOf,
  OUT_OF_ATTEMPTS,
  outcomesOf,
  scoreOf,
  seatsThat,
  sharedVerdict,
} from './outcome';
import { payoffText } from './payoff';
import { nameOf, PlayerLink } from './player';
import './results.css';
import { When } from './time';
import { usageText } from './usage';

function ResultSeat({ row, player }: { row: LedgerRow; player: LedgerPlayer }): ReactNode {
  const { seat, selfReported } = player;
  const fared = faredText(row.result, seat, row.players.length);
  const { payoff = 0 } = outcomesOf(row.result, row.players.length)[seat] ?? {};
  const atTable = row.players.length > 2;
  const notes = [
    atTable && row.result.teams?.[seat],
    payoffText(useGame(row.slug), payoff),
    // Between two seats, the ending says who left.
    atTable && leavingOf(row, seat),
    selfReported?.usage && usageText(selfReported.usage),
  ].filter(Boolean);
  return (
    <span className={`result-seat result-seat-${seat}`} data-lost={fared === 'lost'}>
      <PlayerLink player={player} />
      {atTable && <span className="unseen">{fared}</span>}
      {notes.length > 0 && <small>{notes.join(' · ')}</small>}
    </span>
  );
}

function ResultRow({ row }: { row: LedgerRow }): ReactNode {
  const { game, slug, players, result, rated, voided, duel, endedAt } = row;
  const tag = voided ? 'voided' : rated && 'rated';
  const atTable = players.length > 2;
  const seats = players.map((player) => <ResultSeat key={player.seat} row={row} player={player} />);
  const gaveUp = !atTable && players.some(({ selfReported }) => selfReported?.gaveUp);
  const [winner = 0] = seatsThat('won', result, players.length);
  return (
    <li className="result" data-table={atTable}>
      <Link className="result-game" href={`/games/${game}`}>
        <span className="unseen">Replay </span>
        {useGame(slug)?.name ?? slug}
      </Link>
      {atTable ? (
        <>
          <bdi className="result-score clipped">
            {sharedVerdict(result, players.length) ?? `${nameOf(players, winner)} won`}
          </bdi>
          <span className="result-table">{seats}</span>
        </>
      ) : (
        <>
          {seats}
          <span className="result-score">{scoreOf(result, players.length)}</span>
        </>
      )}
      <span className="result-ending">
        {gaveUp ? OUT_OF_ATTEMPTS : endingOf(result.reason)}{' '}
        {tag ? (
          <span className={`badge ${tag}`}>{tag}</span>
        ) : (
          duel && <span className="badge">duel or league</span>
        )}
      </span>
      <When time={endedAt} />
    </li>
  );
}

export function ResultList({ results }: { results: readonly LedgerRow[] }): ReactNode {
  return (
    <ol className="card rows results">
      {results.map((row) => (
        <ResultRow key={row.game} row={row} />
      ))}
    </ol>
  );
}
