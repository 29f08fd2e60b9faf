import { join, resolve } from 'node:path';
import type { LeagueSide, Parlor } from '@parlor/client';
import {
  attemptsFileIn,
  Books,
  digestOf,
  EXIT,
  Failure,
  keyOfName,
  Lease,
  memoryIn,
  misuse,
  money,
  type Player,
  Playing,
  playLeague,
  ProgramFiles,
  ResumeFile,
  tell,
  unknownCost,
  untilInterrupted,
  withPrice,
} from '@parlor/runner';
import { connectTo, resumable } from '../competition/remote';
import { progressShower } from '../competition/wording';
import { print, Progress } from '../output';
import { playersOf } from '../player-flags';
import { tellListedPrices, usageLines } from '../playing/usage';
import { leagueAt } from '../results/source';
import { standingsOf } from '../standings';
import { verdictText } from '../verdict-text';
import { enter, gamesOf } from './enter';
import type { JoinFlags } from './flags';

async function priced(player: Player, hasBudget: boolean): Promise<Player> {
  const found = await withPrice(player, hasBudget);
  const fault = hasBudget && unknownCost(found);
  if (fault) throw misuse(fault);
  return found;
}

interface Entered {
  readonly parlor: Parlor;
  readonly place: LeagueSide;
  readonly lease: Lease;
  readonly books: Books;
  readonly key: string;
  readonly player: Player;
  readonly folder: string;
}

/** Gives whether the budget stopped it. */
async function play(
  { parlor, place, lease, books, key, player, folder }: Entered,
  flags: JoinFlags,
): Promise<boolean> {
  const { budget, concurrency } = flags;
  const memory = memoryIn(join(folder, 'history'));
  const players = new Map([[key, player]]);
  const playing = new Playing({ parlor, players, books, budget, shared: lease, memory, concurrency });
  const progress = new Progress();
  const show = progressShower(progress, books, budget ?? lease.limit);
  const view = await place.view();
  const side = view.side as number;
  try {
    const only = view.players[side]?.games;
    const games = gamesOf(player, await parlor.games(), view).filter(
      ({ slug }) => only?.includes(slug) ?? true,
    );
    await playing.prepare(key, games);
    await playLeague(playing, {
      parlor,
      league: place.league,
      tokens: new Map([[key, place.token]]),
      lease,
      onChange(now) {
        if (now.players[side]?.withdrawn) throw new Failure('The organiser has withdrawn this player.');
        show(now);
      },
      onFailure: (_, { message }) =>
        playing.abandon(
          new Failure(
            `${message}\nNo game was given up for this. Run the same command to go on.`,
            EXIT.resumable,
          ),
        ),
    });
    return playing.budgetSpent !== undefined;
  } finally {
    progress.clear();
    await playing.close();
  }
}

async function printOutcome(
  { parlor, place, lease, books, key, player }: Entered,
  isSpent: boolean,
  flags: JoinFlags,
): Promise<void> {
  const { league, side, players, progress, ending: ended } = await place.view();
  const standings = await standingsOf(parlor, league);
  const [name = '', usage] = [players[side as number]?.name, books.totals(key)];
  const ending = ended ?? (isSpent ? 'budget' : 'waiting');
  const limit = Math.min(flags.budget ?? Infinity, lease.limit);
  const budget = limit === Infinity ? null : limit;
  const last = {
    budget: `The budget of ${money(limit)} leaves too little for another request. Raise it, and run the same command to go on.`,
    waiting: 'The rest need a player that is away. Run the same command to go on.',
  }[ending as string];
  print(
    flags,
    { league, side, name, progress, ending, spent: books.spent, budget, usage, ...standings },
    () =>
      [
        verdictText(standings),
        ...usageLines([{ name, usage, price: player.price ?? null }]),
        `${progress.played} of ${progress.matches} matches are played. ${last ?? 'The league has ended.'}`,
      ].join('\n'),
  );
  if (ending === 'waiting') process.exitCode = EXIT.resumable;
}

export async function joinLeague(address: string, spec: string, flags: JoinFlags): Promise<void> {
  const { arena, league } = leagueAt(address) ?? {};
  if (!arena || !league) throw misuse("Give a league's address, such as http://127.0.0.1:3000/leagues/ID.");
  const [given] = playersOf([spec], { ...flags, url: arena }, process.env) as [Player];
  const asked = await priced(given, flags.budget !== undefined);
  const { signal } = untilInterrupted();
  const parlor = connectTo(arena, signal, asked.agentKey);
  const folder = resolve(flags.dataDir, 'joined', digestOf([league, asked.introduction.name]).slice(0, 16));
  const file = join(folder, 'side.json');
  const resume = new ResumeFile(file, "Delete it, and give the side's --token.");
  let lease: Lease | undefined;
  try {
    const view = await parlor.watchLeague(league);
    if (view.kind === 'duel') throw misuse('That is a duel. Only a league can be joined with this command.');
    const token = flags.token?.trim() ?? (await enter(parlor, view, asked, resume, flags));
    const place = parlor.leagueSide({ league, token });
    const { side, players } = await place.view();
    if (side === null) throw misuse("--token is the organiser's. Give that of a player's side.");
    lease = await Lease.open(parlor, place);
    const player = await priced(asked, lease.limit < Infinity);
    await lease.declare(new Map([[token, player]]), flags.budget);
    const name = players[side]?.name ?? '';
    const attempts = attemptsFileIn(folder);
    tell(`Playing as ${name} in ${address}\nEvery attempt goes to ${attempts}`);
    if (flags.token === undefined) tell(`The side's token, for another machine's --token, is in ${file}`);
    tellListedPrices([player]);
    const books = new Books(lease, () => attempts);
    const key = keyOfName(name);
    const programs = await ProgramFiles.of([[key, player]]);
    const changed = programs.refused(key, resume, books).join(', ');
    if (changed) throw misuse(`${name} entered this league with another ${changed}. Put that back.`);
    programs.record(resume, books);
    const entered = { parlor, place, lease, books, key, player, folder };
    const isSpent = await play(entered, flags);
    await lease.close(isSpent ? 'budget' : 'finished');
    await printOutcome(entered, isSpent, flags);
  } catch (error) {
    await lease?.close(signal.aborted ? 'interrupted' : 'failed');
    throw resumable(error, signal, lease !== undefined);
  }
}
