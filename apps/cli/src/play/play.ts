import { createHash } from 'node:crypto';
import type { ChooseMove, Seat, View } from '@parlor/client';
import { outcomeOf } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { emptyTotals, misuse, tell } from '@parlor/runner';
import { print, Progress, table } from '../output';
import type { Contest, ContestFlags, Side } from '../playing/contest';
import type { SavedSeat } from '../playing/journal';
import { howToServe, replayLink } from '../arena/target-arena';
import { attemptsLines, attemptsOf, usageLines } from '../playing/usage';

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
  { game, sides: [host] }: Contest,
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

const placeOf = ({ game, token, code }: Seat): SavedSeat => ({ id: game, token, code });

function sitDown(contest: Contest, flags: PlayFlags, players: number, idempotencyKey: string): Promise<Seat> {
  const { game, sides, bot } = contest;
  const [host] = sides;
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
  const invite = sides.length > 1 || flags.invite;
  const bots = sides.length > 1 ? (seats ?? game.seats) - sides.length : undefined;
  return parlor.create(
    { ...choice, opponent: invite ? 'open' : 'bot', invite, bots, maxMoves },
    { idempotencyKey },
  );
}

function outcome({ result, players }: View): string {
  if (!result) return 'The game closed before anyone joined it.';
  if (players.length === 1)
    return `${players[0]?.name ?? ''} scored ${result.scores?.[0] ?? 0} (${result.reason}).`;
  if (players.length > 2 || result.payoffs) {
    const rows = players.map(({ seat, name }) => {
      const { verdict, payoff } = outcomeOf(result, seat, players.length);
      return [seat, name, verdict ?? '', payoff, result.teams?.[seat] ?? ''];
    });
    const heading = ['Seat', 'Player', 'Outcome', 'Payoff', result.teams ? 'Team' : ''];
    return `${table([heading, ...rows])}\nThe game ended: ${result.reason}.`;
  }
  if (result.winner === null) return `A draw (${result.reason}).`;
  const [winner, loser] = [players[result.winner], players[1 - result.winner]];
  return `${winner?.name ?? ''} beat ${loser?.name ?? ''} (${result.reason}).`;
}

function report(
  { arena, journal }: Contest,
  flags: PlayFlags,
  view: View,
  bySeat: ReadonlyMap<number | null, Side>,
): void {
  const players = view.players.map((player) => {
    const side = bySeat.get(player.seat);
    return { ...player, usage: side ? journal.totals(side.index) : emptyTotals() };
  });
  const { game, slug, status, seat, result } = view;
  const link = replayLink(arena, game);
  const [attempts, gaveUp] = [attemptsOf(journal), journal.givenUp[game] ?? null];
  print(
    flags,
    { game, slug, status, seat, result, gaveUp, players, attempts, link, serve: arena.serve },
    () =>
      [
        ...view.log,
        '',
        outcome(view),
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
  const { arena, game, journal, sides } = contest;
  const [[host, ...guests], attended] = [sides, specs.includes('human')];
  const first = await journal.place(0, async (key) =>
    placeOf(await sitDown(contest, flags, specs.length, key)),
  );
  const seated: [Side, SavedSeat][] = [];
  for (const guest of guests) {
    const body = { ...guest.introduction, code: first.code };
    const join = async (idempotencyKey: string): Promise<SavedSeat> =>
      placeOf(await guest.parlor.join(first.id, body, { idempotencyKey }));
    seated.push([guest, await journal.place(seated.length + 1, join)]);
  }
  tell(`${journal.resumed ? 'Resuming' : 'Playing'} ${replayLink(arena, first.id)}`);
  if (flags.invite)
    tell(`Your guest runs: parlor play --url ${arena.url} --join ${first.id} --code ${first.code ?? ''}`);

  const progress = new Progress();
  let moves = 0;
  const bySeat = new Map<number | null, Side>();
  const play = async (side: Side, { id, token }: SavedSeat): Promise<View> => {
    const { parlor, runner } = side;
    const choose: ChooseMove = (view, turn) => {
      if (attended) return runner.choose(view, turn);
      if (turn.refusals.length === 0) moves++;
      progress.show(`Move ${moves}`);
      return game.seats === 1 && moves > (flags.maxMoves ?? SOLO_MOVES)
        ? 'resign'
        : runner.choose(view, turn);
    };
    const end = await parlor.seat({ game: id, token }).play(choose, { maxRefusals: Infinity });
    runner.leave(end);
    bySeat.set(end.seat, side);
    return end;
  };
  const last = await contest
    .together([play(host, first), ...seated.map(([guest, place]) => play(guest, place))])
    .finally(() => progress.clear());
  report(contest, flags, last, bySeat);
}
