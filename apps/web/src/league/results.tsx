import type { LeaguePlayer, LeagueStandings } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Section } from '../ui/page';
import { Conduct } from './conduct';
import { CostChart } from './cost-chart';
import { GameTables } from './game-tables';
import { HeadToHead } from './head-to-head';
import './league.css';
import { PlacementTable } from './placement';
import { Ranking } from './ranking';

interface Props {
  players: readonly LeaguePlayer[];
  results: LeagueStandings;
  /** By name: all that it cost, and the share of its answers that were bad. Only whoever runs the players knows these. */
  costs?: ReadonlyMap<string, number>;
  rates?: ReadonlyMap<string, number>;
  lenient?: ReadonlyMap<string, number>;
  /** How the games ended, where all of them are at hand. */
  endings?: ReactNode;
}

/** What a league has found, both on its live page and in its report. */
export function LeagueResults({ players, results, costs, rates, lenient, endings }: Props): ReactNode {
  const { placement } = results;
  const isRanked = !placement && results.standings.length > 0;
  return (
    <>
      {placement ? <PlacementTable placement={placement} /> : <Ranking {...{ players, results, costs }} />}
      {results.games.some(({ standings }) => standings.length > 0) && <GameTables tables={results.games} />}
      {!placement && <HeadToHead results={results} />}
      {isRanked && <CostChart results={results} />}
      {results.conduct.some(({ matches }) => matches > 0) && (
        <Section
          title="Bad answers and endings"
          aside={<span className="soft">A bad answer is one that was no legal move.</span>}
        >
          <Conduct conduct={results.conduct.slice(0, placement && 1)} rates={rates} lenient={lenient} />
          {endings}
        </Section>
      )}
    </>
  );
}
