import type { Placement } from '@parlor/protocol';
import { ELO, estimateText, inElo } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { rounded } from '../ui/format';
import { scaleFor } from '../ui/interval';
import './trend.css';

const ANCHOR = 1000;
/** As many labels as fit across a phone. */
const MOST_LABELS = 6;

interface Props {
  title: string;
  /** One for each checkpoint, so that all the charts line up. */
  points: readonly { readonly name: string; readonly rated: Placement['overall'] }[];
  /** A large chart has room for names. */
  isLarge?: boolean;
}

export function TrendChart({ title, points, isLarge = false }: Props): ReactNode {
  const height = isLarge ? 260 : 150;
  const xOf = (place: number): string => `${(100 * (place + 0.5)) / points.length}%`;
  const drawn = points.flatMap(({ name, rated }, place) => (rated ? { ...rated, name, x: xOf(place) } : []));
  const up = scaleFor([ANCHOR, ...drawn.flatMap(({ low, high }) => [low, high])]);
  const yOf = (rating: number): number => height * (1 - parseFloat(up.at(rating)) / 100);
  const stride = Math.ceil(points.length / MOST_LABELS);
  const said = drawn.map((it) => `${it.name}: ${estimateText(inElo(it), ELO)}`);
  return (
    <figure className="card padded trend">
      <figcaption>{title}</figcaption>
      <svg height={height} role="img" aria-label={`${title}. ${said.join('; ')}`}>
        {up.ticks.map((tick) => (
          <g key={tick}>
            <line className="interval-tick" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
            <text x="-8" y={yOf(tick) + 4} textAnchor="end">
              {rounded(tick)}
            </text>
          </g>
        ))}
        <line className="trend-anchor" x2="100%" y1={yOf(ANCHOR)} y2={yOf(ANCHOR)} />
        {drawn.map(({ name, x, rating, low, high }, place) => {
          const next = drawn[place + 1];
          return (
            <g key={name}>
              <title>{said[place]}</title>
              {next && (
                <line className="trend-step" x1={x} x2={next.x} y1={yOf(rating)} y2={yOf(next.rating)} />
              )}
              <line className="interval-range" x1={x} x2={x} y1={yOf(low)} y2={yOf(high)} />
              <circle cx={x} cy={yOf(rating)} r={points.length > 20 ? 2.5 : 5} />
            </g>
          );
        })}
      </svg>
      <ol aria-hidden>
        {points.map(({ name }, place) =>
          isLarge && stride === 1 ? (
            <li key={name} className="clipped" title={name}>
              <bdi>{name}</bdi>
            </li>
          ) : (
            <li key={name}>{place % stride === 0 && <span>{place + 1}</span>}</li>
          ),
        )}
      </ol>
    </figure>
  );
}
