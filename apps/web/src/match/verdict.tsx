import { faredText } from '@parlor/game-kit/outcome';
import type { LedgerRow, Result, View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { matchPath } from '../api/http';
import { useApi } from '../api/use-api';
import { DEFEATS, endingOf, leavingOf, OUT_OF_ATTEMPTS, seatsThat, sharedVerdict } from '../ui/outcome';
import { SeatName } from '../ui/player';

/** Who won and how, and how the viewer's own seat fared. */
export function Verdict({
  view: { game, players, seat },
  result,
  row,
}: {
  view: View;
  result: Result;
  /** Fetched, unless it is at hand. */
  row?: LedgerRow | undefined;
}): ReactNode {
  const record = useApi<LedgerRow>(row ? null : matchPath(game, '/record')).data ?? row;
  const seats = players.length;
  const shared = sharedVerdict(result, seats);
  const [winner = 0] = seatsThat('won', result, seats);
  const own =
    seat !== null && seats > 2 && (shared !== null || winner !== seat) && faredText(result, seat, seats);
  const defeat =
    seats === 2 &&
    shared === null &&
    ((record && leavingOf(record, 1 - winner)) ?? DEFEATS.get(result.reason));
  const gaveUp = seats <= 2 && record?.players.some(({ selfReported }) => selfReported?.gaveUp);
  const ending = gaveUp ? OUT_OF_ATTEMPTS : endingOf(result.reason);
  return (
    <>
      {own && `You ${own} · `}
      <b>
        {shared ?? <>{winner === seat ? 'You' : <SeatName players={players} seat={winner} />} won</>}
      </b> ·{' '}
      {defeat ? (
        <>
          <SeatName players={players} seat={1 - winner} /> {defeat}
        </>
      ) : (
        ending
      )}
    </>
  );
}
