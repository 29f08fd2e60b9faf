// What a report can be made from: a league at its arena, a report's folder, or an export.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Parlor } from '@parlor/client';
import {
  type LeagueEvent,
  LeagueGame,
  type LeaguePlayer,
  type LeagueReport,
  type LeagueStandings,
  type LeagueView,
} from '@parlor/protocol';
import { groupBy } from '@parlor/ratings';
import { Failure, misuse, parseJson } from '@parlor/runner';
import { z } from 'zod';
import type { AtArena } from '../profiles/at-arena';
import { exportsIn, PUBLISHED } from '../publish/published';
import { leagueAt } from '../results/source';
import { standingsOf } from '../standings';
import type { Row } from './exports';

/** Who played what in one league. An entry of `players` may lack its settings and totals. */
export interface Account extends Pick<LeagueReport, 'league' | 'matches' | 'players' | 'budget' | 'ending'> {
  readonly spent?: number;
  /** As its folder has it, to be judged again. */
  readonly gate?: LeagueReport['gate'];
  /** Its arena's verdict, under the names in `league`. */
  readonly standings?: LeagueStandings;
}

export interface Source {
  /** Files or addresses. */
  readonly exports: readonly string[];
  /** Without one, the exports have to say it all. */
  readonly account?: Account;
  /** An earlier report's, whose replays have the refused answers. */
  readonly folder?: string;
  /** It may have judged the games already. */
  readonly arena?: AtArena;
}

/** What is relied on of a folder's results, in those of any release. */
const Saved = z.looseObject({
  league: z.looseObject({
    name: z.string(),
    createdAt: z.string(),
    players: z.array(z.looseObject({ side: z.int(), name: z.string() })),
    games: z.array(z.looseObject({ slug: z.string() })),
    progress: z.looseObject({ matches: z.int(), played: z.int() }),
  }),
  matches: z.array(LeagueGame.pick({ game: true, slug: true, sides: true, result: true }).loose()),
  players: z.array(z.looseObject({ settings: z.looseObject({}), totals: z.record(z.string(), z.number()) })),
});

const unknownPlayers = (players: readonly LeaguePlayer[]): Account['players'] =>
  players.map(({ name, bot }) => ({ name, kind: bot ? 'bot' : 'agent', settings: {}, totals: {} }));

const endingOf = ({ ending }: LeagueView): Account['ending'] =>
  ending === null || ending === 'stopped' || ending === 'abandoned'
    ? 'unfinished'
    : ending === 'sprt' || ending === 'repeats'
      ? 'complete'
      : ending;

export async function sourceAt(
  parlor: Parlor,
  id: string,
  withLuck?: boolean,
): Promise<Source & { account: Required<Omit<Account, 'spent' | 'gate'>> }> {
  const league = await parlor.watchLeague(id);
  const matches: LeagueGame[] = [];
  for await (const match of parlor.leagueGames(id)) matches.push(match);
  const standings = await standingsOf(parlor, id, withLuck);
  const [players, ending] = [unknownPlayers(league.players), endingOf(league)];
  const account = { league, matches: matches.reverse(), players, budget: null, ending, standings };
  return { exports: [`${parlor.url}/leagues/${id}`], account, arena: { parlor, league: id } };
}

function sourceIn(folder: string): Source {
  const [exports, file] = [
    exportsIn(folder).map((name) => join(folder, name)),
    join(folder, PUBLISHED.results),
  ];
  if (exports.length === 0) throw misuse(`${folder} has no games.ndjson. Give a league's --out folder.`);
  if (!existsSync(file)) return { exports, folder };
  const { data } = Saved.safeParse(parseJson(readFileSync(file, 'utf8').trim()));
  if (!data) throw new Failure(`${file} is damaged. Give ${exports.join(' and ')} in place of its folder.`);
  const { league, matches, players, spent, budget, ending, gate } = data as unknown as LeagueReport;
  return { exports, folder, account: { league, matches, players, spent, budget, ending, gate } };
}

export function openSource(source: string, withLuck?: boolean): Source | Promise<Source> {
  const address = leagueAt(source);
  if (address) return sourceAt(new Parlor(address.arena), address.league, withLuck);
  return statSync(source, { throwIfNoEntry: false })?.isDirectory()
    ? sourceIn(source)
    : { exports: [source] };
}

function accountOf(id: string, rows: readonly [Row, ...Row[]]): Account {
  const players = new Map<unknown, LeaguePlayer>();
  const games = new Map<string, LeagueEvent>();
  const deals = new Map<string, string[]>();
  const matches = rows.map((row): LeagueGame => {
    const { game, slug, rules, options = {}, result, voided, sealed, inLeague, dealName } = row;
    const sides = row.players.map(({ name, model, label, agent, bot }, seat) => {
      // An export of version 0.1 has no sides.
      const key = inLeague ? inLeague.sides[seat] : JSON.stringify([name, agent, bot === null]);
      if (key === null) return null;
      const rest = { side: players.size, games: null, paused: false, withdrawn: false };
      if (!players.has(key)) players.set(key, { name, model, label, agent, bot, ...rest });
      return players.get(key)?.side ?? null;
    });
    const meeting = JSON.stringify([slug, sides.toSorted((a, b) => Number(a) - Number(b))]);
    const dealt = [...new Set(deals.get(meeting)).add(dealName)];
    deals.set(meeting, dealt);
    const most = Math.max(dealt.length, games.get(slug)?.deals ?? 0);
    games.set(slug, {
      slug,
      rules,
      seats: sides.length,
      options,
      assist: row.assist,
      deals: most,
      moves: null,
    });
    const deal = dealt.indexOf(dealName);
    return { game, slug, block: 0, deal, sides, result, counted: true, voided: voided !== null, sealed };
  });
  const [{ assist, createdAt }, entered] = [rows[0], [...players.values()]];
  const progress = { matches: rows.length, played: rows.length, running: 0, held: 0 };
  const about = { league: id, kind: 'league', name: `League ${id}`, assist, createdAt, progress } as const;
  const ending = rows.some(({ inLeague }) => inLeague?.watched === false) ? 'complete' : 'unfinished';
  const league = { ...about, players: entered, games: [...games.values()] };
  return { league, matches, players: unknownPlayers(entered), budget: null, ending };
}

/** One for each duel and league of an export. */
export const accountsIn = (rows: readonly Row[]): Account[] =>
  [...groupBy(rows, ({ duel }) => duel ?? '')].flatMap(([id, own]) =>
    id ? accountOf(id, own as [Row, ...Row[]]) : [],
  );
