import type { ReactNode } from 'react';
import { formatOf } from './format';
import { Axis, Interval, scaleFor } from './interval';
import { Scroller } from './page';
import './plot.css';

export interface PlotRow {
  readonly key: string;
  /** Null for none. */
  readonly rank: number | null;
  readonly name: ReactNode;
  readonly value: number;
  /** Null where there is no interval yet. */
  readonly low: number | null;
  readonly high: number | null;
  /** In place of the interval's own words. */
  readonly range?: string | undefined;
  readonly note?: ReactNode;
  /** One for each of `columns`. */
  readonly cells?: readonly ReactNode[];
}

interface Props {
  label?: string;
  /** What the rows are, if not players. They then have no ranks. */
  heading?: string;
  /** What the values are. */
  measure: string;
  rows: readonly PlotRow[];
  unit: string;
  /** Whether a value above 0 has a sign. */
  isSigned?: boolean;
  /** For the axis. */
  tick: (value: number) => string;
  /** Values that the scale must hold besides, such as zero. */
  holding?: readonly number[];
  /** More headings. On a narrow screen their cells go under the row. */
  columns?: readonly string[];
  /** Keeps the columns on a narrow screen, where they scroll, and leaves out the bars there. */
  scrolls?: boolean;
}

/** Players, the best first, each with a value and its 95% interval on one scale. */
export function Plot({
  label,
  heading,
  measure,
  rows,
  unit,
  isSigned = false,
  tick,
  holding = [],
  columns = [],
  scrolls = false,
}: Props): ReactNode {
  const scale = scaleFor([
    ...holding,
    ...rows.flatMap(({ value, low, high }) => [low ?? value, high ?? value]),
  ]);
  const [bars, extra] = scrolls
    ? ['plot-interval wide-only', 'number']
    : ['plot-interval', 'number plot-more'];
  const table = (
    <table className={scrolls ? 'plot plot-scrolls' : 'plot'} aria-label={label}>
      <thead>
        <tr>
          {!heading && <th className="rank">#</th>}
          <th className="plot-name">{heading ?? 'Player'}</th>
          <th className="number">{measure}</th>
          <th className={bars}>
            <span className="unseen">95% interval</span>
            <Axis scale={scale} format={tick} />
          </th>
          {columns.map((column) => (
            <th key={column} className={extra}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, rank, name, value, low, high, note, cells = [], ...row }) => {
          const format = formatOf({ mean: value, low, high }, unit, isSigned);
          const range =
            row.range ??
            (low === null || high === null ? 'too few games' : `${format(low)} to ${format(high)}`);
          return (
            <tr key={key}>
              {!heading && <td className="rank">{rank ?? '–'}</td>}
              <th scope="row" className="plot-name">
                {name}
              </th>
              <td className="number">
                <b>{format(value)}</b>
                <small>{range}</small>
                {note}
              </td>
              <td className={bars}>
                <Interval scale={scale} low={low ?? value} value={value} high={high ?? value} label={range} />
              </td>
              {columns.map((column, at) => (
                <td key={column} className={`${extra} soft`} data-label={column}>
                  {cells[at]}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
  return scrolls ? (
    <Scroller label={label ?? measure}>{table}</Scroller>
  ) : (
    <div className="card">{table}</div>
  );
}
