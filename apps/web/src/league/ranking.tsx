import type { LeaguePlayer, LeagueStandings } from '@parlor/protocol';
import { costOf, type Costs, ELO, gapText, inElo, judged } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { counted, figure, formatOf, rounded } from '../ui/format';
import { Section } from '../ui/page';
import { PlayerLink } from '../ui/player';
import { Plot, type PlotRow } from '../ui/plot';
import { Empty } from '../ui/states';
import { AS_PLAYED, isolated, leaderText } from './words';

interface Props {
  players: readonly LeaguePlayer[];
  results: LeagueStandings;
  costs: Costs | null;
}

/** Its row of the head-to-head grid, added up. */
function recordOf(player: string, meetings: LeagueStandings['headToHead']): string {
  const own = meetings.filter(({ name }) => name === player);
  return (['wins', 'draws', 'losses'] as const)
    .map((what) => figure(own.reduce((sum, met) => sum + met[what], 0)))
    .join('–');
}

export function Ranking({
  players,
  results: { standings, headToHead, gaps, repeats, watched, tooEarly, luckPending },
  costs,
}: Props): ReactNode {
  if (standings.length === 0)
    return (
      <Empty title={leaderText({ standings, tooEarly })}>
        A deal counts once it has been played from every seat.
      </Empty>
    );
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  const columns = [...(hasLuck ? [AS_PLAYED] : []), 'Games counted', 'Record', ...(costs ? ['Cost'] : [])];
  // No other interval has a width of zero.
  const anchor = standings.find(({ low, high }) => low === high)?.name;
  const rowOf = (row: (typeof standings)[number]): PlotRow => {
    const [{ name, rank, games }, { rating, low, high }] = [row, judged(row)];
    const player = players.find((each) => each.name === name);
    return {
      ...{ key: name, rank, value: rating, low, high },
      name: player ? <PlayerLink player={player} /> : <bdi>{name}</bdi>,
      range: name === anchor ? 'anchor' : undefined,
      cells: [
        ...(hasLuck ? [formatOf(inElo(row), ELO)(row.rating)] : []),
        figure(games),
        recordOf(name, headToHead),
        costs && costOf(costs, player ?? row),
      ],
    };
  };
  const groups = [...new Set(standings.map(({ group }) => group))];
  const unranked = players.filter(({ name }) => !standings.some((each) => each.name === name));
  const notes = [
    `Each game weighs the same, and ${anchor === undefined ? 'the mean rating is' : `${isolated(anchor)} is held at`} 1000.`,
    'A rank is 1 more than the number of players that are shown to be better.',
    'A game counts once its deal has been played from every seat. A record is in deals won–level–lost, against each opponent in them.',
    ...gaps.map((gap) => gapText(gap, isolated)),
    groups.length > 1 && 'No game joins these groups, so ratings compare only within each.',
    watched && 'The intervals are wide enough to allow for watching them, and for stopping early.',
    hasLuck && 'Luck is taken off in the games that can measure it. “As played” leaves it in.',
    luckPending > 0 && `The luck of ${counted(luckPending, 'game')} is still being worked out.`,
    repeats > 0 && `${counted(repeats, 'game')} only repeated others. Identical games count once.`,
    unranked.length > 0 && `Not compared yet: ${unranked.map(({ name }) => isolated(name)).join(', ')}.`,
  ];
  return (
    <Section
      title="Ranking"
      aside={<span className="soft">Over all games, in Elo, with 95% intervals.</span>}
    >
      {groups.map((group) => (
        <Plot
          key={group}
          label={groups.length > 1 ? `Ranking of group ${group + 1}` : 'Ranking'}
          measure="Rating"
          rows={standings.filter((each) => each.group === group).map(rowOf)}
          unit={ELO}
          tick={rounded}
          columns={columns}
        />
      ))}
      <p className="small soft">{notes.filter(Boolean).join(' ')}</p>
    </Section>
  );
}
