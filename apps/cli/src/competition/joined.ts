// Several leagues as one, joined by the players that they share, and judged again from their games.
import { isDeepStrictEqual } from 'node:util';
import { suggest } from '@parlor/augmentations';
import { quote } from '@parlor/game-kit';
import type { ExportLine, LeagueEvent, LeagueGame, LeaguePlayer, Verdict } from '@parlor/protocol';
import { misuse, tell } from '@parlor/runner';
import type { Games } from '@parlor/server';
import { type DuelOptions, DuelResults } from '../results/duels';
import { linesOf } from '../results/source';
import type { Draft } from './exports';
import type { Account } from './sources';

type Reported = Account['players'][number];
interface Joined {
  readonly entry: LeaguePlayer;
  readonly reported: Reported;
}

/** These may differ for one player, or be known to only one source. */
const INCIDENTAL = ['price', 'games', 'attempts', 'files', 'mended'];
const decisive = ({ settings }: Reported): unknown =>
  Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => !INCIDENTAL.includes(key) && (value ?? null) !== null),
  );

/** A name alone is not enough: one league's "mine" may be another prompt or program than the next one's. */
function isSame(one: Joined, other: Joined, nameOfOne: string): boolean {
  const [a, b] = [one, other].map(({ entry }) => entry.bot?.replace(/@[^@]*$/, ''));
  if (a ?? b) return a === b;
  const files = new Set([one, other].flatMap(({ reported }) => reported.settings.files ?? []));
  return (
    nameOfOne === other.entry.name &&
    files.size < 2 &&
    isDeepStrictEqual(decisive(one.reported), decisive(other.reported))
  );
}

function added(one: Reported, other: Reported): Reported {
  const totals = { ...one.totals };
  for (const [what, amount] of Object.entries(other.totals)) totals[what] = (totals[what] ?? 0) + amount;
  return { ...one, settings: { ...other.settings, ...one.settings }, totals };
}

/** `notes` gains a sentence for each thing that a reader should know of it. */
export function joinAccounts(
  accounts: readonly Account[],
  without: readonly string[],
  notes: string[],
): Account {
  const [first] = accounts as [Account];
  const joined: (Joined & { readonly given: string })[] = [];
  const matches = new Map<string, LeagueGame>();
  const games = new Map<string, LeagueEvent>();
  const dropped = new Set<string>();
  for (const { league, players, matches: own } of accounts) {
    for (const game of league.games) {
      if ((games.get(game.slug) ?? game).assist !== game.assist)
        throw misuse(`These leagues played ${game.slug} with different "assist", so they do not compare.`);
      games.set(game.slug, game);
    }
    const sides: number[] = [];
    for (const entry of league.players) {
      const next = { entry, reported: players[entry.side] as Reported, given: entry.name };
      let side = joined.findIndex((it, place) => !sides.includes(place) && isSame(it, next, it.given));
      const known = joined[side];
      if (known) {
        const withdrawn = known.entry.withdrawn && entry.withdrawn;
        const both = { entry: { ...known.entry, withdrawn }, reported: added(known.reported, next.reported) };
        joined[side] = { ...known, ...both };
      } else {
        let name = entry.name;
        for (let count = 2; joined.some((it) => it.entry.name === name); count++)
          name = `${entry.name} (${count})`;
        if (name !== entry.name && !entry.bot)
          notes.push(`${name} has another model, settings or files than ${entry.name}, and is ranked apart.`);
        side = joined.length;
        joined.push({ ...next, entry: { ...entry, side, name }, reported: { ...next.reported, name } });
      }
      sides[entry.side] = side;
    }
    for (const match of own) {
      if (matches.has(match.game))
        throw misuse(`Two sources have the games of ${quote(league.name)}. Give just one.`);
      if (match.sides.some((side) => league.players[side ?? -1]?.withdrawn)) dropped.add(match.game);
      matches.set(match.game, { ...match, sides: match.sides.map((side) => sides[side ?? -1] ?? null) });
    }
  }
  const names = joined.map(({ entry }) => entry.name);
  const unknown = without.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw misuse(`No player is called ${quote(unknown)}. ${suggest(unknown, names)}`);
  if (without.length > 0) notes.push(`Left out of the ranking, with their matches: ${without.join(', ')}.`);
  const players = joined.map(({ entry }) => ({
    ...entry,
    withdrawn: entry.withdrawn || without.includes(entry.name),
  }));
  const isKept = ({ game, sides }: LeagueGame): boolean =>
    !dropped.has(game) && !sides.some((side) => players[side ?? -1]?.withdrawn);

  const leagues = accounts.map(({ league }) => league);
  const total = (what: keyof Account['league']['progress']): number =>
    leagues.reduce((sum, { progress }) => sum + (progress[what] ?? 0), 0);
  const { league, kind, assist, createdAt } = first.league;
  const shared = {
    ...{ league, kind, assist, createdAt },
    name: leagues.map(({ name }) => name).join(' + '),
    games: [...games.values()],
    progress: {
      matches: total('matches'),
      played: total('played'),
      running: total('running'),
      held: total('held'),
    },
  };
  const isOne = accounts.length === 1;
  const isCut = accounts.some(({ ending }) => ['budget', 'failed', 'unfinished'].includes(ending));
  return {
    league: { ...(isOne ? first.league : shared), players },
    players: joined.map(({ reported }) => reported),
    matches: [...matches.values()].map((match) => ({ ...match, counted: isKept(match) })),
    // An organiser's spending and budget go together, and leave out what entrants paid.
    ...(isOne && without.length === 0 && first.spent !== undefined
      ? { spent: first.spent, budget: first.budget }
      : { budget: null }),
    // Without a player, its neighbours' gap is not one that was settled.
    ending:
      without.length > 0 && first.ending === 'settled'
        ? 'unfinished'
        : isOne
          ? first.ending
          : isCut
            ? 'unfinished'
            : 'complete',
  };
}

/** The verdict on a joined account, and its matches with the blocks that were found. */
export async function judgeAgain(
  { league, matches }: Account,
  drafts: readonly Draft[],
  games: Games,
  how: Pick<DuelOptions, 'luck' | 'aims'>,
): Promise<{ verdict: Verdict; matches: LeagueGame[] }> {
  const results = new DuelResults(games, { by: 'agent', issued: false, assist: league.assist, ...how });
  const kept = new Map(matches.filter(({ counted, result }) => counted && result).map((it) => [it.game, it]));
  for (const { path } of drafts)
    for await (const { text } of linesOf(path)) {
      const line = JSON.parse(text) as ExportLine;
      const sides = kept.get(line.game)?.sides;
      if (!sides) continue;
      const named = line.kind === 'result' && {
        // So that a game with an assist of its own is not passed over.
        assist: league.assist,
        players: line.players.map((player, seat) => {
          const name = league.players[sides[seat] ?? -1]?.name;
          return name === undefined ? player : { ...player, name, agent: null, bot: null };
        }),
      };
      results.read({ ...line, ...named });
    }
  const { blocks, summary } = await results.finish();
  const { blocks: _blocks, unfinished: _unfinished, withoutLuck, ...verdict } = summary;
  for (const reason of withoutLuck) if (reason.includes('--game')) tell(`Luck is left in: ${reason}`);
  const blockOf = new Map(blocks.flatMap((block, place) => block.matches.map(({ game }) => [game, place])));
  return {
    verdict,
    matches: matches.map((it) => ({
      ...it,
      block: blockOf.get(it.game) ?? -1,
      counted: blockOf.has(it.game),
    })),
  };
}
