import type { CostlyMove, Digest, Player } from '@parlor/protocol';
import type { MouseEvent, ReactNode } from 'react';
import { percent } from '../ui/format';
import { nameOf, SeatName } from '../ui/player';

const [WIDTH, HEIGHT, MARGIN] = [320, 104, 9];
const MIDDLE = HEIGHT / 2;
const [LEAST_MARK, GREATEST_MARK] = [2, 9];

const costOf = (move: CostlyMove): number => move.chanceAfterBetter - move.chanceAfterPlayed;
/** By area, which is what the eye compares. */
const radiusOf = (move: CostlyMove): number =>
  Math.max(LEAST_MARK, GREATEST_MARK * Math.sqrt(Math.max(0, costOf(move))));

interface Props {
  digest: Digest;
  players: readonly Player[];
  /** Of each step. */
  titles: readonly string[];
  number: number;
  goTo: (move: number) => void;
}

/** Seat 0's chance after each move, so that seat 0 leads above the middle and seat 1 below. */
export function Curve({ digest, players, titles, number, goTo }: Props): ReactNode {
  const { status, moves, curve, judge, marks = [] } = digest.analysis;
  if (curve.length === 0) return null;
  const x = (move: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * move) / moves;
  const y = (chance: number): number => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const line = `M${x(0)} ${MIDDLE}${curve.map(({ move, chance }) => `L${x(move)} ${y(chance)}`).join('')}`;
  const chanceAt = (move: number): number | undefined => curve.find((point) => point.move === move)?.chance;
  const largest = digest.players.flatMap(({ costliest }) => costliest.map(({ move }) => move));
  const others = marks.filter(({ move }) => !largest.includes(move));
  const now = chanceAt(number);
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
    goTo(Math.round(Math.max(0, Math.min(share, 1)) * moves));
  };
  return (
    <div className="card panel">
      <div className="spread">
        <h2>Chance of winning</h2>
        <span className="small soft">
          {now !== undefined && (
            <>
              <SeatName players={players} seat={now < 0.5 ? 1 : 0} /> {percent(Math.max(now, 1 - now))}
            </>
          )}
          {now === undefined && status !== 'ready' && `Analysing, ${percent(curve.length / moves)} done`}
        </span>
      </div>
      <div className="curve-frame">
        <svg
          className="curve"
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          role="img"
          aria-label={`${nameOf(players, 0)}'s chance of winning after each move`}
          aria-busy={status !== 'ready'}
          onClick={seek}
        >
          {[0, 1].map((seat) => (
            <svg
              key={seat}
              className={`seat-${seat}`}
              y={seat * MIDDLE}
              width={WIDTH}
              height={MIDDLE}
              viewBox={`0 ${seat * MIDDLE} ${WIDTH} ${MIDDLE}`}
            >
              <path className="curve-area" d={`${line}V${MIDDLE}z`} />
              <path className="curve-line" d={line} />
            </svg>
          ))}
          <path className="curve-axis" d={`M0 ${MIDDLE}H${WIDTH}`} />
          <path className="curve-cursor" d={`M${x(number)} 0V${HEIGHT}`} />
          {others.map(({ move, mistake, comment }) => (
            <path
              key={move}
              className={mistake ? 'curve-mistake' : 'curve-note'}
              d={`M${x(move)} ${y(chanceAt(move) ?? 0.5) - 3}l3 3l-3 3l-3 -3z`}
            >
              <title>{`${titles[move]}: ${comment ?? judge?.kinds?.[mistake?.kind ?? ''] ?? 'a mistake'}`}</title>
            </path>
          ))}
          {digest.players
            .flatMap(({ costliest }) => costliest)
            .toSorted((one, other) => costOf(other) - costOf(one))
            .map((costly) => (
              <circle
                key={costly.move}
                cx={x(costly.move)}
                cy={y(chanceAt(costly.move) ?? 0.5)}
                r={radiusOf(costly)}
              >
                <title>{`${titles[costly.move]} cost ${Math.round(100 * costOf(costly))} points of chance`}</title>
              </circle>
            ))}
        </svg>
        {[0, 1].map((seat) => (
          <span key={seat} className="curve-half clipped">
            {seat === 0 ? '▲' : '▼'} <SeatName players={players} seat={seat} /> ahead
          </span>
        ))}
      </div>
      <p className="small soft curve-key">
        As each mover could judge it. The larger a red mark, the costlier the move. A hollow one is a note,
        and no mistake.
      </p>
    </div>
  );
}
