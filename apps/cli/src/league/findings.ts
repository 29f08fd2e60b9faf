// From what was played to the league's report.
import type { LeagueGame } from '@parlor/client';
import { GIVE_UP_CAUSES, type LeagueConduct, type LeagueReport } from '@parlor/protocol';
import { leagueBlocks, leagueStandings } from '@parlor/ratings';
import { VERSION } from '@parlor/server';
import { counted } from '../output';
import type { LeagueTotals } from './books';
import { knownFromExport, writeExports } from './exports';
import type { Contender } from './lineup';
import type { Run } from './run';

/** A player that gave up this share of its matches is ranked by that, more than by its play. */
const DECISIVE_SHARE = 0.25;

/** Only what is public in its games' records already, and its price. A command or an address may hold a secret. */
function settingsOf({ entry: { price }, entrant, only }: Contender): Record<string, unknown> {
  const { kind, detail, introduction, attempts } = entrant;
  if (kind === 'bot') return { bot: detail, games: only };
  return {
    model: introduction.model,
    label: introduction.label,
    ...introduction.meta,
    attempts,
    price,
    games: only,
  };
}

function* warningsOf(
  { name, matches, forfeits }: LeagueConduct,
  totals: LeagueTotals,
  hasBudget: boolean,
): Generator<string> {
  const gaveUp = GIVE_UP_CAUSES.reduce((sum, cause) => sum + (forfeits[cause] ?? 0), 0);
  if (gaveUp > 0) {
    const weight =
      gaveUp >= DECISIVE_SHARE * matches ? ' Those endings, and not play, decided its rank.' : '';
    yield `${name} ran out of attempts ${counted(gaveUp, 'time')} in its ${matches} matches.${weight}`;
  }
  if (totals.uncounted > 0)
    yield `${name}'s cost leaves out the replies that had no count of tokens: ${totals.uncounted}.`;
  if (hasBudget && totals.requests > 0 && totals.cost === 0)
    yield `${name} has no price and reported no cost, so the budget does not hold it.`;
}

export async function findingsOf(
  run: Run,
  failures: ReadonlyMap<number, string>,
  withLuck: boolean,
): Promise<LeagueReport> {
  const { parlor, organiser, folder, lineup, books } = run;
  const { file, events, contenders } = lineup;
  const view = await organiser.view();
  const matches: LeagueGame[] = [];
  for await (const match of parlor.leagueGames(view.league)) matches.push(match);
  matches.reverse();
  const ofArena = await parlor.leagueStandings(view.league);
  const head = await writeExports(run, view.version);

  const names = folder.saved.players.toSorted((a, b) => a.side - b.side).map(({ name }) => name);
  const games = events.map(({ measure }) => measure);
  const blocks = leagueBlocks(await knownFromExport(run, matches, withLuck), names, games);
  const isComplete = view.ending === 'complete';
  const found = leagueStandings({ games, blocks, players: names, watched: !isComplete });
  const conduct = ofArena.conduct.map((row, side) => ({ ...row, name: names[side] ?? row.name }));
  const unranked = names.filter((name) => !found.standings.some((row) => row.name === name));
  return {
    ...found,
    league: {
      ...view,
      name: file.name,
      players: view.players.map((player) => ({ ...player, name: names[player.side] ?? '' })),
    },
    standings: found.standings.map((row) => {
      const { cost, refused, answers } = books.totals(row.name);
      return { ...row, cost, invalidRate: answers > 0 ? refused / answers : 0 };
    }),
    conduct,
    players: names.map((name) => {
      const contender = contenders.find(({ entry }) => entry.name === name) as Contender;
      return {
        name,
        kind: contender.entrant.kind,
        settings: settingsOf(contender),
        totals: { ...books.totals(name) },
      };
    }),
    matches,
    spent: books.spent,
    budget: file.budget ?? null,
    ending: isComplete ? 'complete' : failures.size > 0 ? 'failed' : 'budget',
    warnings: [
      ...[...failures.keys()].map(
        (side) => `${names[side] ?? ''} could not go on, so its matches are not all played.`,
      ),
      ...conduct.flatMap((row) => [...warningsOf(row, books.totals(row.name), file.budget !== undefined)]),
      ...(unranked.length > 0
        ? [`Not ranked, for want of a finished block against another player: ${unranked.join(', ')}.`]
        : []),
    ],
    version: VERSION,
    head,
  };
}
