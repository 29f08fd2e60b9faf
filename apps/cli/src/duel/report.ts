// A league's findings in a duel's words, from the side of the first player on the command line.
import type { DuelView } from '@parlor/client';
import type { GiveUpCause, LeagueProfiles, LeagueStandings, Score } from '@parlor/protocol';
import { ELO, type SprtSettings } from '@parlor/ratings';
import { duelLink, replayLink, type TargetArena } from '../arena/target-arena';
import { warningsOf } from '../competition/findings';
import type { Spender } from '../playing/usage';

/** What --require-lead found. `low` is null if there is no interval. */
export interface Gate {
  readonly required: number;
  readonly low: number | null;
  readonly unit: string;
  readonly passed: boolean;
}

export interface ReportedGame extends Pick<DuelView['games'][number], 'game' | 'pair' | 'score' | 'reason'> {
  /** Where there are payoffs or solo scores: by player. Null for one that did not play. */
  readonly payoffs?: readonly (number | null)[] | undefined;
  readonly gaveUp: GiveUpCause | null;
  readonly counted: boolean;
  readonly link: string;
}

type Figures = Record<'lead' | 'score' | 'luckAdjusted', Score | null> &
  Record<'better' | 'sprtWinner', number | null>;
type Tally = Record<'wins' | 'draws' | 'losses', number>;
type Terms = Pick<
  DuelView,
  'duel' | 'slug' | 'rules' | 'assist' | 'pairs' | 'played' | 'difference' | 'repeats'
>;

/** docs/cli.md says what each field holds. */
export interface Report extends Terms, Readonly<Figures>, Partial<LeagueProfiles> {
  readonly ending: DuelView['ending'] | 'budget';
  readonly players: readonly (Pick<DuelView['players'][number], 'model' | 'label' | 'bot'> &
    Spender &
    Tally)[];
  readonly watched: boolean;
  readonly sprt: SprtSettings | null;
  readonly games: readonly ReportedGame[];
  readonly warnings: readonly string[];
  readonly link: string;
  readonly serve: string | null;
  readonly gate?: Gate | null;
  readonly attempts?: string | null;
  readonly spent?: number;
  readonly budget?: number | null;
}

/** What only the command knows. */
interface Own {
  readonly arena: TargetArena;
  /** Which player made the duel. It is the second if the first is a house bot, which cannot. */
  readonly creator: number;
  readonly spending: readonly Omit<Spender, 'name'>[];
  readonly givenUp: Readonly<Record<string, GiveUpCause>>;
}

/** The same test, about the other player's lead. */
export function turnedSprt({ elo0, elo1, alpha, beta }: SprtSettings): SprtSettings {
  return { elo0: 0 - elo1, elo1: 0 - elo0, alpha: beta, beta: alpha };
}

export function gateOf({ lead }: Pick<Report, 'lead'>, required: number): Gate {
  const { low = null, unit = ELO } = lead ?? {};
  return { required, low, unit, passed: low !== null && low > required };
}

export function reportOf(
  view: DuelView,
  { leads, standings, repeats, watched, conduct }: LeagueStandings,
  { arena, creator, spending, givenUp }: Own,
): Report {
  const { duel, slug, rules, assist, pairs, played, ending, sprt } = view;
  const isWhole = (pair: number): boolean =>
    view.games.filter((game) => game.pair === pair && game.score !== null && !game.voided).length === 2;
  // A sequential test reads the pairs in order, and none after its verdict.
  const whole = [...new Set(view.games.map(({ pair }) => pair))]
    .filter(isWhole)
    .sort((a, b) => a - b)
    .slice(0, sprt ? played : undefined);
  const games = view.games.map(({ game, pair, firstSide, score: points, payoffs, reason }) => ({
    ...{ game, pair, reason },
    score: points === null ? null : Math.abs(creator - points),
    payoffs: payoffs && [0, 1].map((player) => payoffs[player ^ creator ^ firstSide] ?? null),
    gaveUp: givenUp[game] ?? null,
    counted: whole.includes(pair),
    link: replayLink(arena, game),
  }));
  // The two matches of a solo deal are won or lost once.
  const decided = games.filter(({ counted, payoffs }) => counted && payoffs?.[0] !== null);
  const scoring = (points: number): number => decided.filter((game) => game.score === points).length;
  const players = spending.flatMap((used, index) => {
    const player = view.players[index ^ creator];
    if (!player) return [];
    const { name, model, label, bot } = player;
    return {
      name,
      model,
      label,
      bot,
      wins: scoring(1 - index),
      draws: scoring(0.5),
      losses: scoring(index),
      ...used,
    };
  });
  const { name, lead = null, score = null, luckAdjusted = null, difference = null } = leads[creator] ?? {};
  const worse = standings.find(({ rank }) => rank > 1);
  return {
    ...{ duel, slug, rules, assist, pairs, played, ending, players },
    better: worse ? Number(worse.name === name) : null,
    ...{ lead, difference, score, luckAdjusted, repeats, watched },
    sprt:
      sprt &&
      (creator === 1
        ? turnedSprt(sprt)
        : { elo0: sprt.elo0, elo1: sprt.elo1, alpha: sprt.alpha, beta: sprt.beta }),
    sprtWinner: { H1: creator, H0: 1 - creator, continue: null }[sprt?.verdict ?? 'continue'],
    games,
    warnings: conduct.flatMap((row) => [...warningsOf(row, {})]),
    link: duelLink(arena, duel),
    serve: arena.serve,
  };
}
