import { writeResults } from '../competition/report';
import { openSource, type Source } from '../competition/sources';
import { leagueText } from '../competition/wording';
import { print } from '../output';
import { type JudgeFlags, withEngines } from '../profiles/judges';

export interface ReportFlags extends JudgeFlags {
  readonly out: string;
  readonly without?: readonly string[];
  readonly luck?: boolean;
  readonly game?: readonly string[];
  readonly json?: boolean;
}

export async function report(given: readonly string[], flags: ReportFlags): Promise<void> {
  const sources: Source[] = [];
  for (const source of given) sources.push(await openSource(source, flags.luck));
  const { report: found, page } = await withEngines(flags.judge, (engines) =>
    writeResults(sources, { ...flags, engines, plugIns: flags.game ?? [] }),
  );
  const { league, matches: _matches, ...rest } = found;
  print(
    flags,
    { league: league.league, name: league.name, progress: league.progress, ...rest, report: page },
    () =>
      // Only the league's own command can go on with it.
      leagueText(
        ['budget', 'failed'].includes(found.ending) ? { ...found, ending: 'unfinished' } : found,
        page,
      ),
  );
}
