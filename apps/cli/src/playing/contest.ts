import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Assist, type IndexedGame, type Introduction, Parlor, ParlorError } from '@parlor/client';
import { namesBot, plural, quote, SLIPS_HINT } from '@parlor/game-kit';
import { ASSISTS } from '@parlor/protocol';
import {
  asFormerly,
  Books,
  BudgetSpent,
  digestOf,
  EXIT,
  Failure,
  memoryIn,
  misuse,
  type Player,
  Playing,
  ProgramFiles,
  type ResumeFile,
  tell,
  unknownCost,
  untilInterrupted,
  withPrice,
} from '@parlor/runner';
import { type Command, Option } from 'commander';
import { budgetOption, gameOption, jsonOption, loadGames, setupOption, whole } from '../options';
import { addPlayerFlags, playersOf, type PlayerFlags } from '../player-flags';
import { openArena, PRIVATE, type TargetArena, type TargetArenaFlags } from '../arena/target-arena';
import { forget, placeFor, placesOf, resumeAt } from './unfinished';
import type { Spender } from './usage';

export interface ContestFlags extends PlayerFlags, TargetArenaFlags {
  readonly slug?: string;
  readonly option?: Record<string, unknown>;
  readonly assist: Assist;
  /** The id of a game to join. */
  readonly join?: string;
  readonly budget?: number;
  readonly fresh?: boolean;
  readonly json?: boolean;
}

/** Adds the options that `play` and `duel` share. */
export function addContestFlags(command: Command): Command {
  command
    .option('--slug <slug>', "which game; by default the one given with --game, or the arena's first")
    .addOption(gameOption())
    .addOption(setupOption())
    .addOption(new Option('--assist <level>', 'what players are told').choices(ASSISTS).default('hints'))
    .option('--url <address>', 'the arena; without it, a private one is started')
    .option('--data-dir <folder>', "for the private arena's data, and what resuming needs", PRIVATE.folder)
    .addOption(
      new Option('--port <port>', `the private arena's (${PRIVATE.port} if it is free)`)
        .argParser(whole(0, 65_535))
        .conflicts('url'),
    )
    .addOption(budgetOption())
    .option('--fresh', 'start again, even if this same command was left unfinished')
    .addOption(jsonOption());
  return addPlayerFlags(command);
}

/** A player that this process plays for. */
export interface LocalPlayer {
  /** 0 for the first player on the command line. It is also its key in the books. */
  readonly index: number;
  readonly parlor: Parlor;
  readonly introduction: Introduction;
}

export interface Contest {
  readonly arena: TargetArena;
  readonly game: IndexedGame;
  /** All that the command line names. */
  readonly players: readonly Player[];
  /** The first takes the first place. The arena provides any opponent that is not here. */
  readonly here: readonly [LocalPlayer, ...LocalPlayer[]];
  /** The house bot that the arena is to play, if not its default. */
  readonly bot: string | undefined;
  readonly resume: ResumeFile;
  readonly resumed: boolean;
  readonly books: Books;
  readonly playing: Playing;
  /** The file of attempts, if any player made one. */
  readonly attempts: () => string | null;
}

async function chooseGame(parlor: Parlor, flags: ContestFlags): Promise<IndexedGame> {
  const games = await parlor.games();
  const plugIn = flags.game && (await loadGames(flags.game)).plugIns.at(-1)?.facts.slug;
  const joined = flags.join && (await parlor.watch(flags.join)).slug;
  const slug = joined ?? flags.slug ?? plugIn ?? games[0]?.slug;
  const game = games.find((each) => each.slug === slug);
  if (game) return game;
  const slugs = games.map((each) => each.slug).join(', ');
  throw misuse(`This arena has no game ${quote(slug)}. Give --slug one of ${slugs}.`);
}

/** Who is played from here, and which bot by the arena. It plays one kind of bot, and only beside an agent. */
function divide(
  players: Player[],
  game: IndexedGame,
  assist: Assist,
  isDuel: boolean,
): [Player[], string | undefined] {
  for (const { kind, detail } of players) {
    if (kind !== 'bot' || detail === '' || namesBot(game.bots, detail)) continue;
    throw misuse(
      `${game.name} has no bot ${quote(detail)}. Its bots are ${game.bots.join(', ')}. ${SLIPS_HINT}`,
    );
  }
  const { max } = game.seatRange;
  if (max < players.length && !isDuel) {
    throw misuse(
      max === 1
        ? `${game.name} is for one player. Give parlor play just one.`
        : `${game.name} has at most ${plural(max, 'seat')}, and you gave ${players.length} players.`,
    );
  }
  const house = players.length > 1 ? players.findLast(({ kind }) => kind === 'bot') : undefined;
  const others = players.filter(({ kind, detail }) => kind !== 'bot' || detail !== house?.detail);
  const here = others.length > 0 ? others : players.slice(0, 1);
  if (assist === 'none' && here.some(({ kind }) => kind === 'bot'))
    throw misuse('A bot that runs here needs the legal moves. Leave out --assist none.');
  return [here, house?.detail === '' ? undefined : house?.detail];
}

function resumable(error: unknown, { serve }: TargetArena): unknown {
  if (!(error instanceof Failure || error instanceof ParlorError)) return error;
  // The arena refused a player's introduction, and would refuse the same command again.
  if (error instanceof ParlorError && ['bad-request', 'name-taken'].includes(error.code)) return error;
  const clock =
    serve === null ? "\nThe arena's clock still runs: a move that misses its deadline loses." : '';
  const run = error instanceof BudgetSpent ? 'Raise --budget and run' : 'Run';
  return new Failure(
    `${error.message}\nNo game was given up for this. ${run} the same command to go on, or add --fresh to start again.${clock}`,
    error instanceof Failure && error.exitCode === EXIT.interrupted ? EXIT.interrupted : EXIT.resumable,
  );
}

async function pricedPlayers(specs: readonly string[], flags: ContestFlags): Promise<Player[]> {
  const hasBudget = flags.budget !== undefined;
  const players = await Promise.all(
    playersOf(specs, flags, process.env).map((it) => withPrice(it, hasBudget)),
  );
  const faults = new Set(hasBudget ? players.flatMap((player) => unknownCost(player) ?? []) : []);
  if (faults.size > 0) throw misuse([...faults].join('\n'));
  return players;
}

/** Gets the arena and the players ready for `work`, and puts them away however it ends. */
export async function holdContest<Terms extends { readonly command: string }>(
  specs: readonly string[],
  flags: ContestFlags,
  asked: Terms,
  work: (contest: Contest, terms: Terms) => Promise<void>,
  former = asked,
): Promise<void> {
  const given = await pricedPlayers(specs, flags);
  const { signal } = untilInterrupted();
  const arena = await openArena(flags);
  const connect = (key?: string): Parlor =>
    new Parlor(arena.url, {
      key,
      signal,
      onRetry: ({ message }, seconds) => tell(`${message}\nTrying again in ${Math.ceil(seconds)} s.`),
    });
  let contest: Contest | undefined;
  try {
    const game = await chooseGame(connect(), flags);
    // The same command has the same name here in every release.
    const memoriesOf = ([lineup, terms]: readonly [readonly Player[], Terms]): string => {
      const name = digestOf([
        flags.url && arena.url,
        game.slug,
        game.rules,
        flags.assist,
        { ...terms, options: flags.option },
        lineup.map(({ kind, detail, introduction, resumesAs, identity }) => [
          kind,
          detail,
          { ...introduction, ...resumesAs },
          identity,
        ]),
      ]);
      return join(flags.dataDir, 'unfinished', name.slice(0, 16));
    };
    const anew = [given, asked] as const;
    const ways = [anew, [given.map(asFormerly), former] as const];
    if (flags.fresh) ways.map(memoriesOf).flatMap(placesOf).forEach(forget);
    const [players, terms] = ways.find((way) => placesOf(memoriesOf(way)).length > 0) ?? anew;
    const [own, bot] = divide(players, game, flags.assist, terms.command === 'duel');
    const byKey = new Map(players.map((player, index) => [String(index), player]));
    const programs = await ProgramFiles.of(byKey);
    const memories = placeFor(memoriesOf([players, terms]), programs);
    const resume = resumeAt(memories);
    const attemptsFile = (): string =>
      resolve(flags.dataDir, 'reports', `${encodeURIComponent(resume.saved.places[0]?.id ?? '')}.jsonl`);
    const books = new Books(resume, attemptsFile);
    const playing = new Playing({
      parlor: connect(),
      players: byKey,
      books,
      budget: flags.budget,
      memory: memoryIn(memories),
      // --parallel is the limit.
      concurrency: Infinity,
    });
    const here = own.map((player) => {
      const { name: _name, ...nameless } = player.introduction;
      // A key has a name of its own.
      const introduction = player.agentKey ? nameless : player.introduction;
      return { index: players.indexOf(player), parlor: connect(player.agentKey), introduction };
    }) as [LocalPlayer, ...LocalPlayer[]];
    const attempts = (): string | null => (existsSync(attemptsFile()) ? attemptsFile() : null);
    const resumed = 0 in resume.saved.places;
    contest = { arena, game, players, here, bot, resume, resumed, books, playing, attempts };
    for (const { index } of here) await playing.prepare(String(index), [game]);
    programs.record(resume, books);
    await work(contest, terms);
    if (playing.budgetSpent) throw playing.budgetSpent;
    forget(memories);
  } catch (error) {
    throw contest?.resume.saved.places[0] ? resumable(error, arena) : error;
  } finally {
    await contest?.playing.close();
    await arena.close();
  }
}

/** What the player at this place on the command line has used. One that is not played from here has no place. */
export const spendingOf = ({ books, players }: Contest, index = -1): Omit<Spender, 'name'> => ({
  usage: books.totals(String(index)),
  price: players[index]?.price ?? null,
});
