import type { Move, Observation, RaiseRange } from '@parlor/holdem';
import { moveName, opensBetting } from '@parlor/holdem/move-name';
import { type ReactNode, useState } from 'react';
import type { Controls } from '../drawing';
import { amountFault, AmountInput } from '../inputs';

interface Props {
  seen: Observation;
  controls: Controls<Move>;
}

/** The usual sizes that this position allows. The pot is counted after calling. */
function sizesOf({ pot, toCall, table }: Observation, { min, max }: RaiseRange): [string, number][] {
  const bet = Math.max(...table.map((seat) => seat.bet));
  const shares: [string, number][] = [
    ['Half pot', bet + Math.floor((pot + toCall) / 2)],
    ['Pot', bet + pot + toCall],
  ];
  if (min === max) return [];
  return [['Least', min], ...shares.filter(([, to]) => to > min && to < max), ['All-in', max]];
}

export function Betting({ seen, controls }: Props): ReactNode {
  const { raise } = seen;
  const [amount, setAmount] = useState(String(raise?.min ?? ''));
  const raising = { type: 'raise', to: Number(amount) } as const;
  return (
    <form
      className="betting"
      aria-label="Your bet"
      onSubmit={(event) => {
        event.preventDefault();
        controls.play(raising);
      }}
    >
      {raise && (
        <div className="open-move">
          {sizesOf(seen, raise).map(([name, to]) => (
            <button
              key={name}
              type="button"
              className="quiet"
              aria-pressed={to === Number(amount)}
              onClick={() => setAmount(String(to))}
            >
              {name}
            </button>
          ))}
          <span className="betting-amount">
            <AmountInput
              label={opensBetting(seen) ? 'Bet' : 'Raise'}
              value={amount}
              onChange={setAmount}
              {...raise}
            />
          </span>
        </div>
      )}
      <div className="betting-moves">
        {controls.legal.map(
          (move) =>
            move.type !== 'raise' && (
              <button key={move.type} type="button" onClick={() => controls.play(move)}>
                {moveName(seen, move)}
              </button>
            ),
        )}
        {raise && (
          <button className="primary" disabled={amountFault(amount, raise) !== undefined}>
            {moveName(seen, raising)}
          </button>
        )}
      </div>
    </form>
  );
}
