import type { Ratings } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { figure, signedFigure } from '../ui/format';
import { Section } from '../ui/page';
import { Plot } from '../ui/plot';
import { Rated } from './ratings-plot';

/** For a game such as poker, where how much is won counts for more than how often. */
export function PayoffPlot({ table: { payoffs, ratings } }: { table: Ratings }): ReactNode {
  if (!payoffs || payoffs.ranking.length === 0) return null;
  const rows = payoffs.ranking.map(({ id, name, rank, games, rate, mean }) => {
    const player = ratings.find((each) => each.id === id);
    const { value, low, high } = rate ?? mean;
    const named = player ? <Rated player={player} /> : <bdi>{name}</bdi>;
    return { key: id, rank, name: named, value, low, high, cells: [figure(games)] };
  });
  const unit = payoffs.rateUnit ?? `${payoffs.unit} a game`;
  return (
    <Section title="Mean payoff" aside={<span className="soft">In {unit}, with 95% intervals.</span>}>
      <Plot
        label="Mean payoff"
        measure="Mean"
        rows={rows}
        unit={unit}
        isSigned
        tick={signedFigure}
        holding={[0]}
        columns={['Games']}
      />
    </Section>
  );
}
