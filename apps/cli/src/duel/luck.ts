import { type DuelView, type IndexedGame, ParlorError } from '@parlor/client';
import { fingerprintOf } from '@parlor/ledger';
import { type Block, groupBy, leagueStandings, measureOf } from '@parlor/ratings';
import { EXIT, Failure, tell } from '@parlor/runner';
import { lucksOf } from '../luck/lucks';
import { loadGames } from '../options';
import { Progress } from '../output';
import type { LocalPlayer } from '../playing/contest';
import type { Report } from './report';

type Adjust = (host: LocalPlayer, view: DuelView, report: Report) => Promise<Partial<Report>>;

/** What takes the luck off a finished duel, or null if the game cannot. `flags.luck` is set if the user asked. */
export async function luckAdjuster(
  { slug, rules, name }: IndexedGame,
  flags: { readonly game?: readonly string[]; readonly luck?: boolean },
): Promise<Adjust | null> {
  const games = await loadGames(flags.game);
  const game = games.find({ slug, rules });
  if (!game?.luck) {
    const cause = game ? 'has no measure of luck' : `is not loaded here under rules ${rules} (see --game)`;
    if (flags.luck) tell(`${name} ${cause}, so the result will not be adjusted.`);
    return null;
  }
  const measure = measureOf(game.facts);

  const blocksOf = async (
    host: LocalPlayer,
    view: DuelView,
    report: Report,
    progress: Progress,
  ): Promise<Block[]> => {
    const counted = view.games.filter((_, place) => report.games[place]?.counted);
    const records = [];
    for (const { game: id } of counted) {
      records.push(await host.parlor.record(id));
      progress.show(`Fetched ${records.length} of ${counted.length} records`);
    }
    const onProgress = (done: number, total: number): void =>
      progress.show(`Worked out the luck of ${done} of ${total} games`);
    const lucks = await lucksOf(records, { games, onProgress });
    const matches = records.map((record, place) => {
      const { pair, firstSide } = counted[place] as DuelView['games'][number];
      const players = record.players.map(({ seat }) => String(seat ^ firstSide ^ host.index));
      return { pair, players, result: record.result, luck: lucks[place], ...fingerprintOf(record) };
    });
    return [...groupBy(matches, ({ pair }) => String(pair))].map(([deal, own]) => ({
      slug,
      deal,
      matches: own,
    }));
  };

  return async (host, view, report) => {
    const progress = new Progress();
    try {
      const blocks = await blocksOf(host, view, report, progress);
      const [table] = leagueStandings({ games: [measure], blocks, watched: report.watched }).games;
      const lead = table?.headToHead.find((row) => row.name === '0')?.luckAdjusted;
      return { luckAdjusted: lead ? { ...lead, unit: measure.unit } : null };
    } catch (error) {
      // The games are played and paid for, so their result is still shown.
      const isOurs =
        error instanceof ParlorError || (error instanceof Failure && error.exitCode === EXIT.failed);
      if (!isOurs) throw error;
      return { warnings: [...report.warnings, `The luck could not be taken off. ${error.message}`] };
    } finally {
      progress.clear();
    }
  };
}
