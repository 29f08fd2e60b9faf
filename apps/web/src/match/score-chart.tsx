import type { Chapter, Player } from '@parlor/protocol';
import type { MouseEvent, ReactNode } from 'react';
import { capitalised, signedFigure } from '../ui/format';
import { SeatName } from '../ui/player';

const [WIDTH, HEIGHT] = [320, 104];
const [LEFT, MARGIN] = [50, 9];

interface Props {
  /** Such as "chips". */
  unit: string;
  chapters: readonly Chapter[];
  players: readonly Player[];
  number: number;
  goTo: (move: number) => void;
}

/** Each seat's running score after each chapter. A click leads to the end of the nearest. */
export function ScoreChart({ unit, chapters, players, number, goTo }: Props): ReactNode {
  const points = [players.map(() => 0), ...chapters.map(({ scores = [] }) => scores)];
  const all = points.flat();
  const [low, high] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  const span = WIDTH - LEFT - MARGIN;
  const x = (ended: number): number => LEFT + (span * ended) / chapters.length;
  const y = (score: number): number =>
    high === low ? HEIGHT / 2 : MARGIN + ((HEIGHT - 2 * MARGIN) * (high - score)) / (high - low);
  // The label of 0 gives way to one that it would touch.
  const labelled = [
    ...new Set([high, low, ...([high, low].some((end) => Math.abs(y(end) - y(0)) < 12) ? [] : [0])]),
  ];
  const ended = chapters.findLastIndex(({ to }) => to <= number) + 1;
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const nearest = Math.round(((((clientX - left) / width) * WIDTH - LEFT) / span) * chapters.length);
    goTo(chapters[Math.min(nearest, chapters.length) - 1]?.to ?? 0);
  };
  return (
    <div className="card panel">
      <div className="spread">
        <h2>{capitalised(unit)} won</h2>
        <span className="small soft">
          {ended > 0 ? `After ${chapters[ended - 1]?.title.toLowerCase()}` : 'At the start'}
        </span>
      </div>
      <svg
        className="curve score-chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Each player's ${unit} as the game went on`}
        onClick={seek}
      >
        {labelled.map((score) => (
          <text key={score} x={LEFT - 5} y={y(score) + 3} textAnchor="end">
            {signedFigure(score)}
          </text>
        ))}
        <path className="curve-axis" d={`M${LEFT} ${y(0)}H${WIDTH}`} />
        <path className="curve-cursor" d={`M${x(ended)} 0V${HEIGHT}`} />
        {players.map(({ seat }) => (
          <polyline
            key={seat}
            className={`curve-line seat-${seat}`}
            points={points.map((scores, place) => `${x(place)},${y(scores[seat] ?? 0)}`).join(' ')}
          />
        ))}
      </svg>
      <ul className="score-key">
        {players.map(({ seat }) => (
          <li key={seat}>
            <SeatName players={players} seat={seat} /> {signedFigure(points[ended]?.[seat] ?? 0)}
          </li>
        ))}
      </ul>
    </div>
  );
}
