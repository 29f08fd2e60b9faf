import type { LeagueStandings } from '@parlor/protocol';
import { judged } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { rounded } from '../ui/format';
import { scaleFor } from '../ui/interval';
import { Section } from '../ui/page';
import { costText } from '../ui/usage';
import { costScale, labelHeights } from './cost-layout';

const TITLE = 'Strength against cost';
const LEAST_PX = 300;
const LINE_PX = 17;
/** Past this share of the width, in percent, a label stands to the left of its point. */
const LABELS_LEFT = 60;

export function CostChart({ results: { standings, conduct } }: { results: LeagueStandings }): ReactNode {
  const players = standings
    .filter(({ group }) => group === 0)
    .map((standing) => {
      const { cost = null, matches = 0 } = conduct.find(({ name }) => name === standing.name) ?? {};
      return { ...standing, ...judged(standing), cost: cost && matches ? cost / matches : 0 };
    });
  if (!players.some(({ cost }) => cost > 0)) return null;
  const height = Math.max(LEAST_PX, 2 * LINE_PX * players.length);
  const across = costScale(players.map(({ cost }) => cost));
  const up = scaleFor(players.flatMap(({ low, high }) => [low, high]));
  const yOf = (rating: number): number => height * (1 - parseFloat(up.at(rating)) / 100);
  const points = players.map((player) => ({ ...player, x: across.at(player.cost), y: yOf(player.rating) }));
  const labels = labelHeights(points, LINE_PX);
  const hasFree = players.some(({ cost }) => cost === 0);
  const foot = Math.max(height, ...labels.map((y) => y + LINE_PX / 2));
  return (
    <Section title={TITLE} aside={<span className="soft">Rating, by the mean cost of a game.</span>}>
      <div className="card padded">
        <div className="cost-chart">
          <svg height={foot + 20} aria-hidden>
            {up.ticks.map((tick) => (
              <g key={tick}>
                <line className="interval-tick" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
                <text x="-8" y={yOf(tick) + 4} textAnchor="end">
                  {rounded(tick)}
                </text>
              </g>
            ))}
            {[...(hasFree ? [0] : []), ...across.ticks].map((tick) => (
              <g key={tick}>
                <line
                  className="interval-tick"
                  x1={`${across.at(tick)}%`}
                  x2={`${across.at(tick)}%`}
                  y2={foot}
                />
                <text x={`${across.at(tick)}%`} y={foot + 16} textAnchor="middle">
                  {tick > 0 ? costText(tick) : 'none'}
                </text>
              </g>
            ))}
            {points.map(({ name, x, y, low, high, rating, cost }, place) => (
              <g key={name}>
                {/* To its label, if that had to move down. */}
                {(labels[place] ?? y) > y + 1 && (
                  <svg x={`${x}%`}>
                    <line className="cost-leader" y1={y} x2={x > LABELS_LEFT ? -9 : 9} y2={labels[place]} />
                  </svg>
                )}
                <line className="interval-range" x1={`${x}%`} x2={`${x}%`} y1={yOf(low)} y2={yOf(high)} />
                <circle
                  cx={`${x}%`}
                  cy={y}
                  r="5"
                  data-priced={cost > 0}
                  data-beaten={players.some(
                    (other) => other.rating > rating && other.cost > 0 && other.cost <= cost,
                  )}
                />
              </g>
            ))}
          </svg>
          <ol aria-label={TITLE}>
            {points.map(({ name, x, rating, cost }, place) => {
              const facts = `rated ${rounded(rating)}, ${cost > 0 ? `${costText(cost)} a game` : 'with no cost reported'}`;
              const side = x > LABELS_LEFT ? { right: `${100 - x}%` } : { left: `${x}%` };
              return (
                <li
                  key={name}
                  className="clipped"
                  style={{ top: labels[place], ...side }}
                  title={`${name}, ${facts}`}
                >
                  <bdi>{name}</bdi>
                  <span className="unseen">, {facts}</span>
                </li>
              );
            })}
          </ol>
        </div>
      </div>
      <p className="small soft">
        Costs are on a log scale. A point is hollow if another player with a cost is rated higher and costs no
        more.
      </p>
    </Section>
  );
}
