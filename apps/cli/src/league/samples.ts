// How much a seat is asked in a game, from a few matches between its bots.
import type { View } from '@parlor/client';
import {
  type Bot,
  botNamed,
  botsOf,
  botsPlay,
  EngineFault,
  engineOf,
  moversOf,
  randomBot,
  seatsUpTo,
  type Step,
} from '@parlor/game-kit';
import type { Assist } from '@parlor/protocol';
import { Failure } from '@parlor/runner';
import type { LeagueEvent } from '../competition/lineup';
import { type Range, rangeOf } from './range';

/** The slips of the even and the odd seats. A game's length depends on how well it is played, and how evenly. */
const STYLES = [
  [0, 0],
  [30, 30],
  [100, 100],
  [0, 60],
];
const MATCHES_A_STYLE = 3;
const MOST_MOVES = 2000;
/** No model plans further. */
const PLAN_MOVES = 20;
const MOVES_A_VIEW = 23;
const LOG_LINES = 12;
const GUESSED_MOVES: Range = { low: 3, likely: 15, high: 60 };

/** Of one seat in one match, each with the range between styles of play. */
export interface Sample {
  readonly moves: Range;
  /** Those that had a choice. */
  readonly choices: Range;
  /** Runs of its own moves that had one. */
  readonly turns: Range;
  /** The standard deviation of a match's length, as a share of its mean. */
  readonly spread: number;
  readonly views: readonly View[];
}

type Counted = 'moves' | 'choices' | 'turns';

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** It has only what a prompt shows. */
function viewOf(
  { game, setup, maxMoves }: LeagueEvent,
  assist: Assist,
  step: Pick<Step, 'before' | 'seat'>,
  log: string[],
): View {
  const { before, seat } = step;
  const observation = game.observe(before, seat);
  const legal = (assist === 'none' ? [] : game.legal(before, seat)).map((move) => ({
    ...move,
    ...(assist === 'hints' && { hint: game.hint(observation, move, seat) }),
  }));
  const terms = { seats: setup.seats, maxMoves };
  return { ...observation, seat, version: 1, terms, legal, log: log.slice(-LOG_LINES) } as unknown as View;
}

/** A game with no bots cannot be played here, so only its opening is seen, and its length is a guess. */
async function guessOf(event: LeagueEvent, assist: Assist): Promise<Sample> {
  const { game, setup, maxMoves = Infinity } = event;
  const before = await engineOf(game).start('estimate', setup);
  const views = moversOf(game, before).map((seat) => viewOf(event, assist, { before, seat }, []));
  const moves = rangeOf((end) => Math.min(GUESSED_MOVES[end], maxMoves));
  return { moves, choices: moves, turns: moves, spread: 1, views };
}

export async function sampleOf(event: LeagueEvent, assist: Assist): Promise<Sample> {
  try {
    return await (event.game.facts.unlistedMoves ? guessOf(event, assist) : playedSample(event, assist));
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    throw new Failure(`${event.game.facts.name} cannot be estimated. ${error.message}\n${error.detail}`);
  }
}

async function playedSample(event: LeagueEvent, assist: Assist): Promise<Sample> {
  const { game, setup, maxMoves } = event;
  // A bot that lives in an engine searches, which would take minutes.
  const own = game.outside ? [] : botsOf(game).filter((bot) => bot !== randomBot);
  const steady = own.find(({ costly }) => !costly) ?? own[0] ?? randomBot;
  const slipping = (percent = 0): Bot => botNamed(game, `${steady.name}~${percent}`) ?? steady;
  const mayForce = assist !== 'none' && !game.facts.openMoves;
  const views: View[] = [];
  let made = 0;

  async function play(style: readonly number[], seed: string): Promise<Record<Counted, number>> {
    const bots = seatsUpTo(setup.seats).map((seat) => slipping(style[seat % 2]));
    const [count, log] = [{ moves: 0, choices: 0, turns: 0 }, [] as string[]];
    let [last, planned] = [-1, 0];
    for await (const step of botsPlay(game, await engineOf(game).start(seed, setup), seed, bots)) {
      if (made++ % MOVES_A_VIEW === 0) views.push(viewOf(event, assist, step, log));
      log.push(...step.events);
      const hasChoice = !mayForce || game.legal(step.before, step.seat).length > 1;
      planned = step.seat === last ? planned - 1 : 0;
      last = step.seat;
      count.choices += Number(hasChoice);
      if (hasChoice && planned <= 0) [count.turns, planned] = [count.turns + 1, PLAN_MOVES];
      if (++count.moves >= (maxMoves ?? MOST_MOVES)) break;
    }
    return count;
  }

  const byStyle: Record<Counted, number>[][] = [];
  for (const style of STYLES) {
    const matches = [];
    for (const seed of seatsUpTo(MATCHES_A_STYLE))
      matches.push(await play(style, `estimate-${style.join()}-${seed}`));
    byStyle.push(matches);
  }
  const forSeat = (what: Counted): Range => {
    const means = byStyle.map((matches) => mean(matches.map((match) => match[what])) / setup.seats);
    return { low: Math.min(...means), likely: mean(means), high: Math.max(...means) };
  };
  const lengths = byStyle.flat().map(({ moves }) => moves);
  const spread = Math.sqrt(mean(lengths.map((length) => (length / mean(lengths) - 1) ** 2)));
  return { moves: forSeat('moves'), choices: forSeat('choices'), turns: forSeat('turns'), spread, views };
}
