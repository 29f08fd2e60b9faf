import type { ReportIndex } from '@parlor/protocol';
import { costsOf, unsettledText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notices } from '../league/notices';
import { LeagueResults } from '../league/results';
import { Settings } from '../league/settings';
import { STATES } from '../league/words';
import { CopyLine } from '../ui/copy';
import { counted, figure } from '../ui/format';
import { Page, Section } from '../ui/page';
import { costText } from '../ui/usage';
import { Endings } from './endings';
import { PlayerCard } from './player-card';

function spendingOf(report: ReportIndex['report']): string {
  const [{ spent, budget }, costs] = [report, costsOf(report)];
  if (!costs) return '';
  const limit = budget === null ? '' : ` of a budget of ${costText(budget)}`;
  // Entrants pay for themselves.
  const isShared = costText(spent) !== costText(costs.total);
  return `, for ${costs.sum.total}${isShared ? `, of which the organiser paid ${costText(spent)}` : ''}${limit}`;
}

function summaryOf(report: ReportIndex['report']): string {
  const { league, ending, placement } = report;
  const { players, progress, margin } = league;
  const why = unsettledText({ ending, margin }, report) ?? STATES[league.ending ?? ending];
  const { played, matches } = progress;
  const games = `${played < matches ? `${figure(played)} of ` : ''}${counted(matches, 'game')}${spendingOf(report)}`;
  if (placement) return `It played ${games}. ${ending === 'settled' ? 'It stopped at its margin.' : why}`;
  return `${counted(players.length, 'player')} played ${games}. ${why}`;
}

export function ResultsPage({ index: { report, matches } }: { index: ReportIndex }): ReactNode {
  const { league, standings, notices, warnings, players, budget, exports } = report;
  const toGames = (
    <Link className="button" href="/games">
      Replay the games
    </Link>
  );
  return (
    <Page title={league.name} lead={summaryOf(report)} aside={toGames}>
      <Notices {...{ notices, warnings }} />
      <LeagueResults
        league={league}
        results={report}
        rates={new Map(standings.map(({ name, invalidRate }) => [name, invalidRate]))}
        lenient={new Map(players.map(({ name, totals }) => [name, totals.lenient ?? 0]))}
        endings={<Endings matches={matches} />}
      />
      <Settings league={league} more={{ Budget: budget && costText(budget) }}>
        {players.slice(0, report.placement && 1).map((player) => (
          <PlayerCard key={player.name} player={player} />
        ))}
      </Settings>
      <Section title="Checking it">
        {exports.map(({ file, head, isPart }) => (
          <div key={file} className="stack">
            <p>
              Whoever made this report has its games in {file}. This replays each of them, and shows that none
              has been changed or left out
              {isPart && ', given the address of the arena where they were played'}:
            </p>
            <CopyLine text={`parlor verify ${file} ${isPart ? '--ledger ARENA' : `--head ${head}`}`} />
          </div>
        ))}
      </Section>
    </Page>
  );
}
