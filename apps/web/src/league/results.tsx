import type { LeagueReport, LeagueStandings, ReportedLeague } from '@parlor/protocol';
import { costsOf, gateText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { Section } from '../ui/page';
import { Conduct } from './conduct';
import { CostChart } from './cost-chart';
import { CostTable } from './cost-table';
import { DuelLead } from './duel-lead';
import { GameTables } from './game-tables';
import { HeadToHead } from './head-to-head';
import './league.css';
import { PlacementTable } from './placement';
import { Profiles } from './profiles/profiles';
import { Ranking } from './ranking';
import { isolated, leaderText } from './words';

interface Props {
  league: ReportedLeague;
  /** Only a report has all that each player has spent. */
  results: LeagueStandings & Partial<Pick<LeagueReport, 'players' | 'spent'>>;
  /** By name: the share of its answers that were bad, and how many were read leniently. */
  rates?: ReadonlyMap<string, number>;
  lenient?: ReadonlyMap<string, number>;
  /** How the games ended, where all of them are at hand. */
  endings?: ReactNode;
}

/** What a league has found, both on its live page and in its report. */
export function LeagueResults({
  league: { kind, players },
  results,
  rates,
  lenient,
  endings,
}: Props): ReactNode {
  const [{ placement, gate, conduct }, costs] = [results, costsOf(results)];
  const isRanked = !placement && results.standings.length > 0;
  return (
    <>
      {results.standings.length > 0 && <p className="league-verdict">{leaderText(results)}</p>}
      {gate && (
        <p className="league-gate" data-outcome={gate.outcome}>
          {gateText(gate, isolated)}
        </p>
      )}
      {kind === 'duel' && <DuelLead verdict={results} />}
      {placement ? <PlacementTable placement={placement} /> : <Ranking {...{ players, results, costs }} />}
      {results.games.some(({ standings }) => standings.length > 0) && <GameTables tables={results.games} />}
      {!placement && kind !== 'duel' && <HeadToHead results={results} />}
      <Profiles {...{ players, results }} />
      {costs && <CostTable {...{ costs, conduct }} isWhole={results.spent !== undefined} />}
      {isRanked && <CostChart results={results} />}
      {conduct.some(({ matches }) => matches > 0) && (
        <Section title="Bad answers and endings">
          <Conduct conduct={conduct.slice(0, placement && 1)} rates={rates} lenient={lenient} />
          {endings && <h3>How the games ended</h3>}
          {endings}
        </Section>
      )}
    </>
  );
}
