// From what was played to the league's report.
import type { LeagueGame } from '@parlor/client';
import {
  GIVE_UP_CAUSES,
  type LeagueConduct,
  type LeagueReport,
  type LeagueStandings,
} from '@parlor/protocol';
import { keyOfName, money, type Totals } from '@parlor/runner';
import { VERSION } from '@parlor/server';
import { counted } from '../output';
import { standingsOf } from '../standings';
import { writeExports } from './exports';
import type { LeaguePlayer } from './lineup';
import type { Run } from './play';

/** A player that gave up this share of its matches is ranked by that, more than by its play. */
const DECISIVE_SHARE = 0.25;

/** Only what is public in its games' records already, and its price. A command or an address may hold a secret. */
function settingsOf(player: LeaguePlayer): Record<string, unknown> {
  const { kind, detail, introduction, attempts, price, only } = player;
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
  { estimated, estimatedCost }: Totals,
): Generator<string> {
  const gaveUp = GIVE_UP_CAUSES.reduce((sum, cause) => sum + (forfeits[cause] ?? 0), 0);
  if (gaveUp > 0) {
    const weight =
      gaveUp >= DECISIVE_SHARE * matches ? ' Those endings, and not play, decided its rank.' : '';
    yield `${name} ran out of attempts ${counted(gaveUp, 'time')} in its ${matches} matches.${weight}`;
  }
  if (estimatedCost > 0)
    yield `${money(estimatedCost)} of ${name}'s cost is an estimate, for ${counted(estimated, 'request')} with no count of tokens.`;
}

/** The arena knows a house bot by its own name, and not by the one in the file. */
function renamed(standings: LeagueStandings, names: ReadonlyMap<string, string>): LeagueStandings {
  return JSON.parse(JSON.stringify(standings), (key, value: unknown) =>
    key === 'name' || key === 'opponent' ? names.get(value as string) : value,
  ) as LeagueStandings;
}

export async function findingsOf(
  run: Run,
  failed: readonly string[],
  withLuck?: boolean,
): Promise<LeagueReport> {
  const { parlor, folder, lineup } = run;
  const [{ file }, { books }] = [lineup, folder];
  const totalsOf = (name: string): Totals => books.totals(keyOfName(name));
  const view = await parlor.watchLeague(run.league);
  const matches: LeagueGame[] = [];
  for await (const match of parlor.leagueGames(view.league)) matches.push(match);
  matches.reverse();
  const ofArena = await standingsOf(parlor, view.league, withLuck);
  const head = await writeExports(run, view.version);

  // The arena does not know what the file calls a house bot.
  const entered = new Map(folder.resume.saved.players.map(({ side, name }) => [side, name]));
  const names = view.players.map(({ side, name }) => entered.get(side) ?? name);
  const isComplete = view.ending === 'complete';
  const found = renamed(ofArena, new Map(view.players.map(({ name, side }) => [name, names[side] ?? name])));
  const { conduct, tooEarly } = found;
  const unranked = names.filter((name) => !found.standings.some((row) => row.name === name));
  return {
    ...found,
    league: {
      ...view,
      name: file.name,
      players: view.players.map((player) => ({ ...player, name: names[player.side] ?? '' })),
    },
    standings: found.standings.map((row) => {
      const { cost, refused, answers } = totalsOf(row.name);
      return { ...row, cost, invalidRate: answers > 0 ? refused / answers : 0 };
    }),
    players: names.map((name) => {
      const player = lineup.players.find((each) => each.name === name);
      return {
        name,
        kind: player?.kind ?? 'agent',
        settings: player ? settingsOf(player) : {},
        totals: { ...totalsOf(name) },
      };
    }),
    matches,
    spent: books.spent,
    budget: file.budget ?? null,
    ending: isComplete ? 'complete' : failed.length > 0 ? 'failed' : 'budget',
    warnings: [
      ...failed.map((name) => `${name} could not go on, so its matches are not all played.`),
      ...conduct.flatMap((row) => [...warningsOf(row, totalsOf(row.name))]),
      ...(unranked.length > 0 && !tooEarly
        ? [`Not ranked, for want of a finished block against another player: ${unranked.join(', ')}.`]
        : []),
    ],
    version: VERSION,
    head,
  };
}
