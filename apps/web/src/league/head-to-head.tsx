import type { LeagueStandings } from '@parlor/protocol';
import { judged } from '@parlor/ratings/wording';
import { type ReactNode, useState } from 'react';
import { GameName } from '../api/games';
import { Segments } from '../ui/choice';
import { formatOf, percent } from '../ui/format';
import { Section } from '../ui/page';
import { type Meeting, VersusGrid } from '../ui/versus';
import type { GameTable } from './words';

type Meetings = (readonly [name: string, opponent: string, meeting: Meeting])[];

const overall = ({ headToHead }: LeagueStandings): Meetings =>
  headToHead.map(({ name, opponent, wins, draws, losses }) => {
    const share = (wins + draws / 2) / (wins + draws + losses);
    return [
      name,
      opponent,
      { lean: 2 * share - 1, text: percent(share), detail: `${wins}–${draws}–${losses}` },
    ];
  });

function atGame({ kind, unit, headToHead }: GameTable): Meetings {
  const most = Math.max(...headToHead.map((row) => Math.abs(judged(row).mean))) || 1;
  return headToHead.map((row) => {
    const [{ name, opponent }, { mean, low, high }] = [row, judged(row)];
    const format = formatOf({ mean, low, high }, unit, kind !== 'points');
    const lean = kind === 'points' ? 2 * mean - 1 : mean / most;
    const detail = low === null || high === null ? 'too few deals' : `${format(low)} to ${format(high)}`;
    return [name, opponent, { lean, text: format(mean), detail }];
  });
}

function keyText(table: GameTable | undefined): string {
  if (!table)
    return 'The share of deals in which a row’s player did better than a column’s, and those won–level–lost.';
  const what = table.kind === 'points' ? 'share of the points against' : `mean lead in ${table.unit} over`;
  return `A row’s player’s ${what} a column’s, with its 95% interval.`;
}

export function HeadToHead({ results }: { results: LeagueStandings }): ReactNode {
  const [slug, setSlug] = useState('');
  if (results.headToHead.length === 0) return null;
  const tables = results.games.filter(({ headToHead }) => headToHead.length > 0);
  const table = tables.find((each) => each.slug === slug);
  const meetings = new Map(
    (table ? atGame(table) : overall(results)).map(([name, opponent, met]) => [
      JSON.stringify([name, opponent]),
      met,
    ]),
  );
  const options = [
    ['', 'All games'] as const,
    ...tables.map(({ slug }) => [slug, <GameName slug={slug} />] as const),
  ];
  return (
    <Section
      title="Head to head"
      aside={<Segments label="Game" options={options} value={slug} onChange={setSlug} />}
    >
      <VersusGrid<{ name: string }>
        players={(table ?? results).standings}
        meeting={(player, opponent) => meetings.get(JSON.stringify([player.name, opponent.name]))}
      />
      <p className="small soft">{keyText(table)}</p>
    </Section>
  );
}
