import { judged } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { useGameName } from '../api/games';
import { counted, figure, formatOf, percent } from '../ui/format';
import { Section } from '../ui/page';
import { Plot } from '../ui/plot';
import { Empty } from '../ui/states';
import { AS_PLAYED, type GameTable, tickText, unitText } from './words';

const HELD: Record<GameTable['kind'], number[]> = { points: [0, 1], payoffs: [0], solo: [], cooperative: [] };

function Table({ table }: { table: GameTable }): ReactNode {
  const [game, { unit }] = [useGameName(table.slug), table];
  // Chips are won and lost, so they have a sign. A count of wins has none.
  const isSigned = table.kind === 'payoffs' && table.standings.some(({ mean }) => mean < 0);
  const hasLuck = table.standings.some(({ luckAdjusted }) => luckAdjusted);
  const columns = [...(hasLuck ? [AS_PLAYED] : []), 'Games'];
  const rows = table.standings.map((row) => {
    const [{ name, rank, games }, { mean, low, high }] = [row, judged(row)];
    return {
      ...{ key: name, rank, value: mean, low, high },
      name: (
        <bdi className="clipped league-name" title={name}>
          {name}
        </bdi>
      ),
      cells: [...(hasLuck ? [formatOf(row, unit, isSigned)(row.mean)] : []), figure(games)],
    };
  });
  return (
    <div className="game-table">
      <div className="spread">
        <h3>{game}</h3>
        <span className="small soft">
          {unitText(table)}
          {hasLuck && ', less luck'}
          {table.repeats > 0 && `, without ${counted(table.repeats, 'repeated game')}`}
        </span>
      </div>
      {rows.length > 0 ? (
        <Plot
          label={game}
          measure="Mean"
          {...{ rows, unit, isSigned, columns }}
          holding={HELD[table.kind]}
          tick={table.kind === 'points' ? percent : tickText}
        />
      ) : (
        <Empty title="No deal has been played from every seat" />
      )}
    </div>
  );
}

export function GameTables({ tables }: { tables: readonly GameTable[] }): ReactNode {
  return (
    <Section title="By game" aside={<span className="soft">Each in its own unit, with 95% intervals.</span>}>
      <div className="game-tables">
        {tables.map((table) => (
          <Table key={table.slug} table={table} />
        ))}
      </div>
    </Section>
  );
}
