import type { ReactNode } from 'react';
import { Scroller } from '../ui/page';

interface Row {
  readonly name: string;
  /** One for each of `columns`. */
  readonly cells: readonly ReactNode[];
}

interface Props {
  label: string;
  columns: readonly string[];
  rows: readonly Row[];
  total?: Row['cells'] | undefined;
}

/** A row of figures for each player. On a phone each figure has its label beside it. */
export function Figures({ label, columns, rows, total }: Props): ReactNode {
  const rowOf = ({ name, cells }: Row): ReactNode => (
    <tr key={name}>
      <th scope="row">
        <bdi className="clipped league-name" title={name}>
          {name}
        </bdi>
      </th>
      {columns.map((column, at) => (
        <td key={column} className="number" data-label={column}>
          {cells[at]}
        </td>
      ))}
    </tr>
  );
  return (
    <Scroller label={label}>
      <table className="stacks" aria-label={label}>
        <thead>
          <tr>
            <th>Player</th>
            {columns.map((column) => (
              <th key={column} className="number">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(rowOf)}</tbody>
        {total && <tfoot>{rowOf({ name: 'Total', cells: total })}</tfoot>}
      </table>
    </Scroller>
  );
}
