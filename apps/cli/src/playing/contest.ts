import { type Assist, type IndexedGame, type Introduction, Parlor, ParlorError } from '@parlor/client';
import { plural, quote } from '@parlor/game-kit';
import { ASSISTS } from '@parlor/protocol';
import {
  type Entrant,
  EXIT,
  Failure,
  misuse,
  prepareFor,
  Runner,
  tell,
  untilInterrupted,
} from '@parlor/runner';
import { type Command, Option } from 'commander';
import { gameOption, jsonOption, loadGames, setupOption, whole } from '../options';
import { addPlayerFlags, entrantsOf, type PlayerFlags } from '../player-flags';
import { Journal } from './journal';
import { openArena, PRIVATE, type TargetArena, type TargetArenaFlags } from '../arena/target-arena';

export interface ContestFlags extends PlayerFlags, TargetArenaFlags {
  readonly slug?: string;
  readonly option?: Record<string, unknown>;
  readonly assist: Assist;
  /** The id of a game to join. */
  readonly join?: string;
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
    .option('--fresh', 'start again, even if this same command was left unfinished')
    .addOption(jsonOption());
  return addPlayerFlags(command);
}

/** A player that this process plays for. */
export interface Side {
  /** 0 for the first player on the command line. */
  readonly index: number;
  readonly parlor: Parlor;
  readonly introduction: Introduction;
  readonly runner: Runner;
}

export interface Contest {
  readonly arena: TargetArena;
  readonly game: IndexedGame;
  readonly journal: Journal;
  /** The first takes the first place. The arena provides any opponent that is not here. */
  readonly sides: readonly [Side, ...Side[]];
  /** The house bot that the arena is to play, if not its default. */
  readonly bot: string | undefined;
  /** Waits for all sides' play, and gives the first's. If one fails, the others are stopped. */
  together<T>(plays: readonly [Promise<T>, ...Promise<T>[]]): Promise<T>;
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
  entrants: Entrant[],
  game: IndexedGame,
  assist: Assist,
  isDuel: boolean,
): [Entrant[], string | undefined] {
  for (const { kind, detail } of entrants) {
    if (kind !== 'bot' || detail === '' || game.bots.includes(detail)) continue;
    throw misuse(`${game.name} has no bot ${quote(detail)}. Its bots are ${game.bots.join(', ')}.`);
  }
  const { max } = game.seatRange;
  if (max < entrants.length && !isDuel) {
    throw misuse(
      max === 1
        ? `${game.name} is for one player. Give parlor play just one.`
        : `${game.name} has at most ${plural(max, 'seat')}, and you gave ${entrants.length} players.`,
    );
  }
  const house = entrants.length > 1 ? entrants.findLast(({ kind }) => kind === 'bot') : undefined;
  const others = entrants.filter(({ kind, detail }) => kind !== 'bot' || detail !== house?.detail);
  const here = others.length > 0 ? others : entrants.slice(0, 1);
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
  return new Failure(
    `${error.message}\nNo game was given up for this. Run the same command to go on, or add --fresh to start again.${clock}`,
    error instanceof Failure && error.exitCode === EXIT.interrupted ? EXIT.interrupted : EXIT.resumable,
  );
}

/** Gets the arena and the players ready for `work`, and puts them away however it ends. */
export async function holdContest(
  specs: readonly string[],
  flags: ContestFlags,
  terms: { readonly command: string; readonly [term: string]: unknown },
  work: (contest: Contest) => Promise<void>,
): Promise<void> {
  const entrants = entrantsOf(specs, flags, process.env);
  const stop = untilInterrupted();
  const arena = await openArena(flags);
  const connect = (key?: string): Parlor =>
    new Parlor(arena.url, {
      key,
      signal: stop.signal,
      onRetry: ({ message }, seconds) => tell(`${message}\nTrying again in ${Math.ceil(seconds)} s.`),
    });
  const sides: Side[] = [];
  let journal: Journal | undefined;
  try {
    const game = await chooseGame(connect(), flags);
    const [here, bot] = divide(entrants, game, flags.assist, terms.command === 'duel');
    const players = entrants.map(({ kind, detail, introduction, resumesAs, identity }) => [
      kind,
      detail,
      { ...introduction, ...resumesAs },
      identity,
    ]);
    const identity = [
      flags.url && arena.url,
      game.slug,
      game.rules,
      flags.assist,
      { ...terms, options: flags.option },
      players,
    ];
    const opened = (journal = new Journal(flags.dataDir, identity, flags.fresh ?? false));
    for (const entrant of here) {
      const index = entrants.indexOf(entrant);
      const { name, ...nameless } = entrant.introduction;
      const prepared = await prepareFor(entrant, [game], connect(), { memory: opened.memory });
      sides.push({
        index,
        parlor: connect(entrant.agentKey),
        // A key has a name of its own.
        introduction: entrant.agentKey ? nameless : entrant.introduction,
        runner: new Runner({ ...entrant, name }, prepared, opened.recorder(index)),
      });
    }
    const together: Contest['together'] = async (plays) => {
      await Promise.all(plays.map((play) => play.catch((error: unknown) => stop.abort(error))));
      stop.signal.throwIfAborted();
      return plays[0];
    };
    await work({ arena, game, journal, sides: sides as [Side, ...Side[]], bot, together });
    journal.finish();
  } catch (error) {
    throw journal?.started ? resumable(error, arena) : error;
  } finally {
    await Promise.all(sides.map(({ runner }) => runner.close()));
    await Promise.all(entrants.map(async (entrant) => entrant.close?.()));
    await arena.close();
  }
}
