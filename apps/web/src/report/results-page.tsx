import type { ReportIndex } from '@parlor/protocol';
import { unsettledText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LeagueResults } from '../league/results';
import { Settings, SettingsCard } from '../league/settings';
import { leaderText } from '../league/words';
import { CopyLine } from '../ui/copy';
import { counted, figure } from '../ui/format';
import { Page, Section } from '../ui/page';
import { costText } from '../ui/usage';
import { Endings } from './endings';

const ENDINGS = {
  complete: '',
  settled: 'It stopped once its order was settled.',
  gate: 'It stopped once its gate was decided.',
  budget: 'It stopped at its budget.',
  unfinished: 'Play is not known to have reached its planned end.',
  failed: 'It stopped early, since a player could not go on.',
};

function summaryOf(report: ReportIndex['report']): string {
  const { league, spent, budget, ending, placement } = report;
  const { players, progress, margin } = league;
  const why = unsettledText({ ending, margin }, report) ?? ENDINGS[ending];
  const { played, matches } = progress;
  const games = `${played < matches ? `${figure(played)} of ` : ''}${counted(matches, 'game')}`;
  const cost = spent > 0 ? `, for ${costText(spent)}${budget === null ? '' : ` of ${costText(budget)}`}` : '';
  if (placement)
    return `It played ${games}${cost}. ${ending === 'settled' ? 'It stopped at its margin.' : why}`;
  return `${counted(players.length, 'player')} played ${games}${cost}. ${why}`;
}

export function ResultsPage({ index: { report, matches } }: { index: ReportIndex }): ReactNode {
  const { league, standings, warnings, players, budget, version, exports } = report;
  // With what unfinished games have cost, so that the players' costs add up to what was spent.
  const costs = new Map(players.map(({ name, totals }) => [name, totals.cost ?? 0]));
  const toGames = (
    <Link className="button" href="/games">
      Replay the games
    </Link>
  );
  return (
    <Page title={league.name} lead={summaryOf(report)} aside={toGames}>
      {warnings.map((warning, place) => (
        <p key={place} className="problem report-warning" role="note">
          {warning}
        </p>
      ))}
      {standings.length > 0 && <p className="league-verdict">{leaderText(report)}</p>}
      <LeagueResults
        players={league.players}
        results={report}
        costs={costs}
        rates={new Map(standings.map(({ name, invalidRate }) => [name, invalidRate]))}
        lenient={new Map(players.map(({ name, totals }) => [name, totals.lenient ?? 0]))}
        endings={<Endings matches={matches} />}
      />
      {/* The command's own arena allows a year for a move, which is no setting of the league's. */}
      <Settings league={league} more={{ moveSeconds: null, budget, version }}>
        {players.slice(0, report.placement && 1).map(({ name, kind, settings }) => (
          <SettingsCard key={name} title={<bdi>{name}</bdi>} values={{ kind, ...settings }} />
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
