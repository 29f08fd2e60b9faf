import {
  type Bot,
  botsOf,
  defaultSetup,
  type GameModule,
  outcomeOf,
  payoffRate,
  seatsUpTo,
  type Setup,
} from '@parlor/game-kit';
import { type MeanEstimate, meanOf } from '@parlor/ratings';
import { playTrial, type Trial, UNFINISHED } from './trial';

/** The bot of one seat, and then the bot of every other seat, if there are any. */
export type Pairing = readonly Bot[];

/** A row of the balance table. */
export interface Balance {
  readonly bots: readonly string[];
  readonly games: number;
  /** For one seat, in the order of `bots`. Null in a solo game, and for a bot against itself. */
  readonly wins: readonly number[] | null;
  readonly firstSeatWins: number | null;
  readonly draws: number | null;
  /** The games that each team won. Only in a game of teams. */
  readonly teamWins: Readonly<Record<string, number>> | null;
  /** The first bot's mean, with a deal as one observation. Only for two bots, in a game that has payoffs. */
  readonly payoff: (MeanEstimate & { readonly unit: string }) | null;
  readonly medianMoves: number;
  readonly medianTurns: number | null;
  /** Only in a solo game. */
  readonly scores: { readonly least: number; readonly median: number; readonly most: number } | null;
  /** Games by their reason, the commonest first. */
  readonly endings: Readonly<Record<string, number>>;
}

interface SeatedTrial extends Trial {
  readonly deal: number;
  /** Where the pairing's first bot sat. */
  readonly seat: number;
}

export function pairingsOf(game: GameModule, seats = game.facts.seats): Pairing[] {
  const bots = botsOf(game);
  if (seats === 1) return bots.map((bot) => [bot]);
  // At a larger table it matters which of the two is alone.
  return bots.flatMap((bot, index) => bots.slice(seats > 2 ? 0 : index).map((other) => [bot, other]));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

function spreadOf(scores: readonly number[]): Balance['scores'] {
  const sorted = scores.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted.at(-1)];
  return least === undefined || most === undefined ? null : { least, median: median(sorted), most };
}

function endingsOf(trials: readonly Trial[]): Balance['endings'] {
  const counts = new Map<string, number>();
  for (const { result } of trials) counts.set(result.reason, (counts.get(result.reason) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

const verdictsOf = ({ result }: Trial, seats: number): (string | null)[] =>
  seatsUpTo(seats).map((seat) => (result === UNFINISHED ? null : outcomeOf(result, seat, seats).verdict));

function teamWinsOf(trials: readonly Trial[], seats: number): Balance['teamWins'] {
  const wins = new Map<string, number>();
  for (const trial of trials) {
    const { teams = [] } = trial.result;
    const verdicts = verdictsOf(trial, seats);
    for (const team of new Set(teams)) {
      const won = teams.some((each, seat) => each === team && verdicts[seat] === 'won');
      wins.set(team, (wins.get(team) ?? 0) + Number(won));
    }
  }
  return wins.size === 0 ? null : Object.fromEntries([...wins].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function payoffOf({ facts }: GameModule, setup: Setup, trials: readonly SeatedTrial[]): Balance['payoff'] {
  if (!facts.payoffs) return null;
  const deals = new Map<number, { total: number; size: number; games: 1 }>();
  for (const { result, seat, deal } of trials) {
    if (result === UNFINISHED) continue;
    const { payoff } = outcomeOf(result, seat, setup.seats);
    const { total = 0, size = 0 } = deals.get(deal) ?? {};
    deals.set(deal, {
      total: total + (payoffRate(facts, setup, payoff) ?? payoff),
      size: size + 1,
      games: 1,
    });
  }
  const { unit } = facts.payoffs.rate ?? facts.payoffs;
  return deals.size === 0 ? null : { ...meanOf([...deals.values()]), unit };
}

/** Plays on the deals `SEED-0`, `SEED-1` and so on. `games` is rounded up to whole deals. */
export async function measure(
  game: GameModule,
  pairing: Pairing,
  {
    games,
    seed,
    setup = defaultSetup(game.facts),
  }: { readonly games: number; readonly seed: string; readonly setup?: Setup },
  onGame: (played: number) => void,
): Promise<Balance> {
  const { seats } = setup;
  const [lone, rest = lone] = pairing as readonly [Bot, Bot?];
  const mixed = lone !== rest;
  const trials: SeatedTrial[] = [];
  for (let deal = 0; trials.length < games; deal++) {
    // Moving a bot among its own kind would play the same game again, and count it twice.
    for (const seat of seatsUpTo(mixed ? seats : 1)) {
      const bots = Array<Bot>(seats).fill(rest).with(seat, lone);
      onGame(trials.push({ ...(await playTrial(game, `${seed}-${deal}`, bots, setup)), deal, seat }));
    }
  }
  const solo = seats === 1;
  const verdicts = trials.map((trial) => verdictsOf(trial, seats));
  const allWins = verdicts.flat().filter((verdict) => verdict === 'won').length;
  const loneWins = trials.filter(({ seat }, index) => verdicts[index]?.[seat] === 'won').length;
  const turns = trials.flatMap((trial) => trial.turns ?? []);
  return {
    bots: pairing.map(({ name }) => name),
    games: trials.length,
    wins: mixed ? [loneWins, (allWins - loneWins) / (seats - 1)] : null,
    firstSeatWins: solo ? null : verdicts.filter(([first]) => first === 'won').length,
    draws: solo ? null : verdicts.filter((each) => each.includes('drew')).length,
    teamWins: teamWinsOf(trials, seats),
    payoff: mixed ? payoffOf(game, setup, trials) : null,
    medianMoves: median(trials.map(({ moves }) => moves)),
    medianTurns: turns.length === trials.length ? median(turns) : null,
    scores: solo ? spreadOf(trials.flatMap(({ score }) => score ?? [])) : null,
    endings: endingsOf(trials),
  };
}
