import type { LeagueConduct } from '@parlor/protocol';
import type { CostRow, Costs } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { figure } from '../ui/format';
import { Section } from '../ui/page';
import { Figures } from './figures';

interface Props {
  costs: Costs;
  conduct: readonly LeagueConduct[];
  /** Whether what was spent outside finished games is known. */
  isWhole: boolean;
}

export function CostTable({ costs: { rows, sum, hasOther }, conduct, isWhole }: Props): ReactNode {
  const columns = [
    ...['Games finished', 'Tokens in', 'Tokens out', 'Cost a game'],
    ...(hasOther ? ['Finished', 'Unfinished'] : []),
    'In all',
  ];
  const amountsOf = ({ finished, other, total }: Costs['sum']): ReactNode[] => [
    ...(hasOther ? [finished, other] : []),
    <b key="total">{total}</b>,
  ];
  const cellsOf = (row: CostRow): ReactNode[] => {
    const { inputTokens = 0, outputTokens = 0 } = conduct.find(({ name }) => name === row.name)?.usage ?? {};
    return [...[row.games, inputTokens, outputTokens].map(figure), row.each, ...amountsOf(row)];
  };
  const notes = [
    'Tokens and the cost a game are over all of a player’s finished games, whether they count or not.',
    hasOther &&
      '“Unfinished” was spent on games that did not end or were voided, and on requests that brought no move.',
    !isWhole && 'What unfinished and voided games have cost is known only to whoever runs the players.',
  ];
  return (
    <Section title="Costs" aside={<span className="soft">As the players reported them.</span>}>
      <Figures
        label="Costs"
        columns={columns}
        rows={rows.map((row) => ({ name: row.name, cells: cellsOf(row) }))}
        total={rows.length > 1 ? [null, null, null, null, ...amountsOf(sum)] : undefined}
      />
      <p className="small soft">{notes.filter(Boolean).join(' ')}</p>
    </Section>
  );
}
