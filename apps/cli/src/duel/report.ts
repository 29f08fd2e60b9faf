import type { DuelView } from '@parlor/client';
import type { GiveUpCause, Score, Verdict } from '@parlor/protocol';
import { groupBy, type SprtSettings } from '@parlor/ratings';
import { duelLink, replayLink, type TargetArena } from '../arena/target-arena';
import type { Spender } from '../playing/usage';
import { warningsOf } from './warnings';

export interface ReportedPlayer
  extends Pick<DuelView['players'][number], 'model' | 'label' | 'bot'>, Spender {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** What --require-lead found. */
export interface Gate {
  readonly required: number;
  /** The low end of the first player's lead. Null if there is no interval. */
  readonly low: number | null;
  readonly unit: string;
  readonly passed: boolean;
}

export interface ReportedGame {
  readonly game: string;
  readonly pair: number;
  /** The first player's: 1, 0.5 or 0. */
  readonly score: number | null;
  /** Where there are payoffs or solo scores: the first player's, then the second's. Null for one that did not play. */
  readonly payoffs?: readonly (number | null)[] | undefined;
  readonly reason: string | null;
  /** Set if its loser, played from here, resigned because its attempts ran out. */
  readonly gaveUp: GiveUpCause | null;
  readonly counted: boolean;
  readonly link: string;
}

/** A duel from the side of the first player on the command line. */
export interface Report extends Pick<
  DuelView,
  'duel' | 'slug' | 'rules' | 'assist' | 'pairs' | 'played' | 'difference' | 'repeats'
> {
  readonly ending: DuelView['ending'] | 'budget';
  readonly players: readonly ReportedPlayer[];
  /** What the verdict and the gate rest on. */
  readonly lead: Score | null;
  /** The player that is shown to be better. */
  readonly better: number | null;
  /** Its share of the points, or its mean lead in payoffs or scores. */
  readonly score: Score | null;
  /** The same with the luck taken off, if that could be done. */
  readonly luckAdjusted: Score | null;
  /** Whether the intervals are a confidence sequence, since the duel is running or could have stopped early. */
  readonly watched: boolean;
  readonly gate: Gate | null;
  /** The sequential test's settings, which are about the first player's lead. */
  readonly sprt: SprtSettings | null;
  /** The player for whom the sequential test stopped. */
  readonly sprtWinner: number | null;
  readonly games: readonly ReportedGame[];
  /** Reasons not to take the result at its word. */
  readonly warnings: readonly string[];
  /** The file of every attempt, if a model or a program played. */
  readonly attempts: string | null;
  /** The duel's own page. */
  readonly link: string;
  readonly serve: string | null;
}

/** What the command knows of the players' attempts. */
interface Attempts {
  readonly givenUp: Readonly<Record<string, GiveUpCause>>;
  readonly attempts: string | null;
}

/** The same test, about the other player's lead. */
export function turnedSprt({ elo0, elo1, alpha, beta }: SprtSettings): SprtSettings {
  return { elo0: 0 - elo1, elo1: 0 - elo0, alpha: beta, beta: alpha };
}

/** The counted games. In a solo game each player has a match of its own, and the two of a deal are won or lost once. */
function decidedIn(games: readonly ReportedGame[]): ReportedGame[] {
  const counted = games.filter((game) => game.counted);
  if (!counted.some(({ payoffs }) => payoffs?.includes(null))) return counted;
  return [...groupBy(counted, ({ pair }) => String(pair)).values()].map((both) =>
    both.reduce((one, other) => ({
      ...one,
      payoffs: one.payoffs?.map((payoff, player) => payoff ?? other.payoffs?.[player] ?? null),
      gaveUp: one.gaveUp ?? other.gaveUp,
    })),
  );
}

/** `creator` is which player made the duel. It is the second if the first is a house bot, which cannot. */
export function reportOf(
  view: DuelView,
  { leads, standings, repeats, watched }: Verdict,
  creator: number,
  spending: readonly Omit<Spender, 'name'>[],
  arena: TargetArena,
  { givenUp, attempts }: Attempts = { givenUp: {}, attempts: null },
): Report {
  const { duel, slug, rules, assist, pairs, played, ending, sprt } = view;
  const turned = creator === 1;
  const isWhole = (pair: number): boolean =>
    view.games.filter((game) => game.pair === pair && game.score !== null && !game.voided).length === 2;
  const whole = [...new Set(view.games.map(({ pair }) => pair))].filter(isWhole).sort((a, b) => a - b);
  const games = view.games.map(({ game, pair, firstSide, score: points, payoffs, reason }) => ({
    game,
    pair,
    score: turned && points !== null ? 1 - points : points,
    payoffs: payoffs && [0, 1].map((player) => payoffs[player ^ creator ^ firstSide] ?? null),
    reason,
    gaveUp: givenUp[game] ?? null,
    // A sequential test reads the pairs in order, and none after its verdict.
    counted: whole.indexOf(pair) >= 0 && (!sprt || whole.indexOf(pair) < played),
    link: replayLink(arena, game),
  }));
  const decided = decidedIn(games);
  const scoring = (points: number): number => decided.filter((game) => game.score === points).length;
  const players = spending.flatMap((used, index) => {
    const player = view.players.find(({ side }) => side === (turned ? 1 - index : index));
    if (!player) return [];
    const { name, model, label, bot } = player;
    const [wins, draws, losses] = [scoring(1 - index), scoring(0.5), scoring(index)];
    return [{ name, model, label, bot, wins, draws, losses, ...used }];
  });
  const { name, lead = null, score = null, luckAdjusted = null, difference = null } = leads[creator] ?? {};
  const worse = standings.find(({ rank }) => rank > 1);
  return {
    duel,
    slug,
    rules,
    assist,
    pairs,
    played,
    ending,
    players,
    better: worse ? Number(worse.name === name) : null,
    ...{ lead, difference, score, luckAdjusted, repeats, watched },
    gate: null,
    sprt:
      sprt &&
      (turned ? turnedSprt(sprt) : { elo0: sprt.elo0, elo1: sprt.elo1, alpha: sprt.alpha, beta: sprt.beta }),
    sprtWinner: { H1: creator, H0: 1 - creator, continue: null }[sprt?.verdict ?? 'continue'],
    games,
    warnings: warningsOf(
      decided,
      players.map(({ name }) => name),
    ),
    attempts,
    link: duelLink(arena, duel),
    serve: arena.serve,
  };
}
