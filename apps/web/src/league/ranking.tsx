import type { LeaguePlayer, LeagueStandings } from '@parlor/protocol';
import { ELO, inElo, judged } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { counted, figure, rounded } from '../ui/format';
import { Section } from '../ui/page';
import { PlayerLink } from '../ui/player';
import { Plot, type PlotRow } from '../ui/plot';
import { Empty } from '../ui/states';
import { costText } from '../ui/usage';
import { AS_PLAYED, asPlayed } from './as-played';
import { isolated, leaderText } from './words';

interface Props {
  players: readonly LeaguePlayer[];
  results: LeagueStandings;
  costs: ReadonlyMap<string, number> | undefined;
}

export function Ranking({
  players,
  results: { standings, conduct, repeats, watched, tooEarly, luckPending },
  costs,
}: Props): ReactNode {
  if (standings.length === 0)
    return (
      <Empty title={leaderText({ standings, tooEarly })}>
        A deal counts once it has been played from every seat.
      </Empty>
    );
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  const spent = costs ?? new Map(conduct.map(({ name, cost }) => [name, cost ?? 0]));
  const hasCost = [...spent.values()].some(Boolean);
  const columns = [...(hasLuck ? [AS_PLAYED] : []), 'Games', ...(hasCost ? ['Cost'] : [])];
  // No other interval has a width of zero.
  const anchor = standings.find(({ low, high }) => low === high)?.name;
  const rowOf = (row: (typeof standings)[number]): PlotRow => {
    const [{ name, rank, games }, { rating, low, high }] = [row, judged(row)];
    const player = players.find((each) => each.name === name);
    const cost = spent.get(name);
    const { cell, note } = hasLuck ? asPlayed(inElo(row), ELO) : {};
    return {
      ...{ key: name, rank, value: rating, low, high },
      name: player ? <PlayerLink player={player} /> : <bdi>{name}</bdi>,
      range: name === anchor ? 'anchor' : undefined,
      note,
      cells: [...(hasLuck ? [cell] : []), figure(games), cost ? costText(cost) : '–'],
    };
  };
  const groups = [...new Set(standings.map(({ group }) => group))];
  const unranked = players.filter(({ name }) => !standings.some((each) => each.name === name));
  const notes = [
    `Each game weighs the same, and ${anchor === undefined ? 'the mean rating is' : `${isolated(anchor)} is held at`} 1000.`,
    'A rank is 1 more than the number of players that are shown to be better.',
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
