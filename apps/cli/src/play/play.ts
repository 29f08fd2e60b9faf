import { createHash } from 'node:crypto';
import type { ChooseMove, Seat, View } from '@parlor/client';
import { outcomeOf } from '@parlor/game-kit';
import { ENGINE_FAULT, GAME_FAILED, LIMITS } from '@parlor/protocol';
import { misuse, type Place, tell } from '@parlor/runner';
import { commandLine, print, Progress, table } from '../output';
import { type Contest, type ContestFlags, type LocalPlayer, spendingOf } from '../playing/contest';
import { howToServe, replayLink } from '../arena/target-arena';
import { attemptsLines, tellListedPrices, usageLines } from '../playing/usage';

export interface PlayFlags extends ContestFlags {
  readonly seats?: number;
  readonly queue?: boolean;
  readonly invite?: boolean;
  readonly code?: string;
  readonly maxMoves?: number;
}

/** A solo game may have no end of its own. */
export const SOLO_MOVES = 500;

/** The arena ends a two-seat game, and takes a lower limit only from a host that plays unrated. */
function drawAfter(
  { game, here: [host] }: Contest,
  { maxMoves, queue, join }: PlayFlags,
): number | undefined {
  if (game.seats === 1 || maxMoves === undefined) return undefined;
  // A player with a key sends no name.
  const mayChoose = !queue && join === undefined && host.introduction.name !== undefined;
  if (mayChoose && maxMoves <= LIMITS.movesPerMatch) return maxMoves;
  const why = mayChoose ? "is above the arena's limit" : 'is not for --queue, --join or a player with a key';
  tell(`--max-moves ${why}, so this game is a draw after ${LIMITS.movesPerMatch} moves.`);
  return undefined;
}

const placeOf = ({ game, token, code }: Seat): Place => ({ id: game, token, code });

function sitDown(contest: Contest, flags: PlayFlags, players: number, idempotencyKey: string): Promise<Seat> {
  const { game, here, bot } = contest;
  const [host] = here;
  const seats = flags.seats ?? (players > game.seats ? players : undefined);
  const maxMoves = drawAfter(contest, flags);
  const { parlor, introduction } = host;
  if (flags.join !== undefined) {
    // Unknown to the arena until now, and the same if the request has to be repeated.
    const entropy = createHash('sha256').update(`entropy:${idempotencyKey}`).digest('hex');
    const body = { ...introduction, code: flags.code, entropy };
    return parlor.join(flags.join, body, { idempotencyKey });
  }
  const choice = {
    ...introduction,
    slug: game.slug,
    assist: flags.assist,
    bot,
    seats,
    options: flags.option,
  };
  if (game.seats === 1 && (flags.queue || flags.invite))
    throw misuse(`${game.name} is for one player, so there is nobody to wait for.`);
  if (flags.queue) {
    tell('Waiting in the queue for an opponent.');
    return parlor.queue(choice);
  }
  const invite = here.length > 1 || flags.invite;
  const bots = here.length > 1 ? (seats ?? game.seats) - here.length : undefined;
  return parlor.create(
    { ...choice, opponent: invite ? 'open' : 'bot', invite, bots, maxMoves },
    { idempotencyKey },
  );
}

function outcome({ result, players }: View, gaveUp: boolean): string {
  if (!result) return 'The game closed before anyone joined it.';
  if (result.reason === ENGINE_FAULT) return GAME_FAILED;
  // A table may play on without the seat, and end in any way.
  const reason = gaveUp && players.length <= 2 ? 'out of attempts' : result.reason;
  if (players.length === 1) return `${players[0]?.name ?? ''} scored ${result.scores?.[0] ?? 0} (${reason}).`;
  if (players.length > 2 || result.payoffs) {
    const rows = players.map(({ seat, name }) => {
      const { verdict, payoff } = outcomeOf(result, seat, players.length);
      return [seat, name, verdict ?? '', payoff, result.teams?.[seat] ?? ''];
    });
    const heading = ['Seat', 'Player', 'Outcome', 'Payoff', result.teams ? 'Team' : ''];
    return `${table([heading, ...rows])}\nThe game ended: ${reason}.`;
  }
  if (result.winner === null) return `A draw (${reason}).`;
  const [winner, loser] = [players[result.winner], players[1 - result.winner]];
  return `${winner?.name ?? ''} beat ${loser?.name ?? ''} (${reason}).`;
}

function report(
  contest: Contest,
  flags: PlayFlags,
  view: View,
  bySeat: ReadonlyMap<number | null, number>,
): void {
  const { arena, books } = contest;
  const players = view.players.map((player) => ({
    ...player,
    ...spendingOf(contest, bySeat.get(player.seat)),
  }));
  const { game, slug, status, seat, result } = view;
  const link = replayLink(arena, game);
  const [attempts, gaveUp] = [contest.attempts(), books.givenUp[game] ?? null];
  print(
    flags,
    {
      game,
      slug,
      status,
      seat,
      result,
      gaveUp,
      players,
      spent: books.spent,
      attempts,
      link,
      serve: arena.serve,
    },
    () =>
      [
        ...view.log,
        '',
        outcome(view, gaveUp !== null),
        ...usageLines(players),
        ...(gaveUp ? ['Warning: a player ran out of attempts, so play did not decide this game.'] : []),
        ...attemptsLines(attempts),
        `Replay: ${link}`,
        ...howToServe(arena.serve),
      ].join('\n'),
  );
}

/** Plays one game to its end, and prints how it went. */
export async function playGame(contest: Contest, flags: PlayFlags, specs: readonly string[]): Promise<void> {
  const { arena, game, resume, playing } = contest;
  const [[host, ...guests], attended] = [contest.here, specs.includes('human')];
  const first = await resume.place('0', async ({ idempotencyKey }) =>
    placeOf(await sitDown(contest, flags, specs.length, idempotencyKey)),
  );
  const seated: [LocalPlayer, Place][] = [[host, first]];
  for (const guest of guests) {
    const body = { ...guest.introduction, code: first.code };
    const place = await resume.place(String(seated.length), async (once) =>
      placeOf(await guest.parlor.join(first.id, body, once)),
    );
    seated.push([guest, place]);
  }
  tell(`${contest.resumed ? 'Resuming' : 'Playing'} ${replayLink(arena, first.id)}`);
  tellListedPrices(contest.players);
  if (flags.invite) {
    const words = ['play', '--url', arena.url, '--join', first.id, '--code', first.code ?? ''];
    tell(`Your guest runs: ${commandLine(words)}`);
  }

  const progress = new Progress();
  let moves = 0;
  const counting =
    (choose: ChooseMove): ChooseMove =>
    (view, turn) => {
      if (turn.refusals.length === 0) moves++;
      progress.show(`Move ${moves}`);
      return game.seats === 1 && moves > (flags.maxMoves ?? SOLO_MOVES) ? 'resign' : choose(view, turn);
    };
  const bySeat = new Map<number | null, number>();
  let last: View | undefined;
  const plays = seated.map(([{ index, parlor }, { id, token }]) =>
    playing.play(String(index), async (choose, how) => {
      const end = await parlor.seat({ game: id, token }).play(attended ? choose : counting(choose), how);
      how.onGameOver(end);
      bySeat.set(end.seat, index);
      if (index === host.index) last = end;
    }),
  );
  await playing.together(plays).finally(() => progress.clear());
  if (last && !playing.budgetSpent) report(contest, flags, last, bySeat);
  if (!playing.budgetSpent) return;
  const spenders = contest.players.map(({ introduction: { name } }, index) => ({
    name,
    ...spendingOf(contest, index),
  }));
  for (const line of usageLines(spenders)) tell(line);
}
