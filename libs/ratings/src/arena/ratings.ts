import { compareIds, groupBy } from '../fit/counts';
import { type Contest, type Fit, fitModel, oneAgainst, type Term } from '../fit/bradley-terry';
import { dot } from '../fit/cholesky';
import { ANCHOR_RATING, ELO_PER_LOGIT, type Estimate, Z_95 } from '../fit/elo';
import { checkPlayersBounded, checkSeatBounded, NoFitError } from './finite-fit';
import { reachable } from '../fit/graph';
import {
  type HeadToHead,
  headToHeads,
  mergePairings,
  type Pairing,
  totalOf,
  type WinRecord,
} from './pairings';
import { pairingsOf, type Table, type TeamGame, teamGameOf } from './tables';

/**
 * The priors' standard deviations, in Elo. Players are drawn towards their common mean, the anchor like any
 * other: a prior centred on the anchor would grow overconfident as the players grew in number.
 */
const PLAYER_PRIOR = 500;
const SEAT_PRIOR = 200;

export interface FitOptions {
  /** The player who is held at 1000. */
  readonly anchor?: string;
  /** Whether a weak prior keeps every rating finite. True unless given. */
  readonly prior?: boolean;
  /** Whether to fit the worth of the first seat. True unless given. */
  readonly seat?: boolean;
}

export interface Rating extends WinRecord {
  readonly id: string;
  readonly rating: number;
  /** The 95% interval, measured from the anchor, whose own therefore has no width. */
  readonly low: number;
  readonly high: number;
  /** False with no path of games to the anchor. The group's mean then stands in for it, at 1000. */
  readonly anchored: boolean;
  /** Ratings compare only within a group. Groups count from 0: the anchor's, then by size. */
  readonly group: number;
  /** How many different opponents. */
  readonly opponents: number;
  readonly headToHead: readonly HeadToHead[];
}

export interface RatingTable {
  /** By group, the best first. */
  readonly ratings: readonly Rating[];
  /** What moving first is worth. Null with no seat term or no games of two seats. */
  readonly firstSeat: Estimate | null;
}

type Records = ReadonlyMap<string, readonly HeadToHead[]>;

/** Players joined by games. Those with most opponents come last in each group, which suits `Cholesky`. */
function groupsOf(records: Records, anchor: string | undefined): string[][] {
  const opponents = (id: string): readonly HeadToHead[] => records.get(id) ?? [];
  const left = new Set(records.keys());
  const groups: string[][] = [];
  for (const id of left) {
    const group = [...reachable(id, (from) => opponents(from).map(({ opponent }) => opponent))];
    for (const member of group) left.delete(member);
    groups.push(group.sort((a, b) => opponents(a).length - opponents(b).length || compareIds(a, b)));
  }
  const size = (group: string[]): number => (group.some((id) => id === anchor) ? records.size : group.length);
  return groups.sort((a, b) => size(b) - size(a));
}

function precisionsOf(
  groups: readonly string[][],
  prior: boolean,
  kinds: number,
  seat: boolean,
): Float64Array {
  const precision = (deviation: number): number => (prior ? (ELO_PER_LOGIT / deviation) ** 2 : 0);
  // With no prior, holding one player of each group still changes no difference, nor its variance.
  const players = groups.flatMap((group) =>
    group.map((_, index) => (!prior && index === 0 ? 1 : precision(PLAYER_PRIOR))),
  );
  const teams = Array<number>(kinds).fill(precision(PLAYER_PRIOR));
  return Float64Array.from([...players, ...teams, ...(seat ? [precision(SEAT_PRIOR)] : [])]);
}

function teamContest(
  { sides, score, games }: TeamGame,
  edge: number,
  placeOf: (id: string) => number,
): Contest {
  const factors = new Map([[edge, 1]]);
  for (const [team, side] of sides.entries()) {
    for (const place of side.map(placeOf))
      factors.set(place, (factors.get(place) ?? 0) + (team === 0 ? 1 : -1) / side.length);
  }
  return { terms: [...factors], won: games * score, lost: games * (1 - score) };
}

/** Gives a function that estimates any parameter, less the mean of those at `base`. */
function measureFrom({ parameters, curvature }: Fit, base: readonly number[]): (place: number) => Estimate {
  const meanOf = (places: readonly number[]): Float64Array => {
    const weights = new Float64Array(parameters.length);
    for (const place of places) weights[place] = 1 / places.length;
    return weights;
  };
  const origin = dot(meanOf(base), parameters);
  const originError = curvature.whiten(meanOf(base));
  return (place) => {
    const error = curvature.whiten(meanOf([place])).map((it, index) => it - (originError[index] as number));
    const elo = ELO_PER_LOGIT * ((parameters[place] as number) - origin);
    const margin = ELO_PER_LOGIT * Z_95 * Math.sqrt(dot(error, error));
    return { elo, low: elo - margin, high: elo + margin };
  };
}

/**
 * Bradley-Terry ratings on the Elo scale, with a draw as half a win. The order of `results` changes no digit.
 * Throws a NoFitError where, with no prior, no finite fit exists.
 */
export function fitRatings(results: Iterable<Pairing | Table>, options: FitOptions = {}): RatingTable {
  const { anchor, prior = true } = options;
  const read = [...results].map((it) =>
    'players' in it ? { pairs: pairingsOf(it), teams: teamGameOf(it) } : { pairs: [it], teams: null },
  );
  const merged = mergePairings(read.flatMap(({ pairs, teams }) => (teams ? [] : pairs)));
  const teamGames = [
    ...groupBy(
      read.flatMap(({ teams }) => teams ?? []),
      (it) => JSON.stringify(it),
    ),
  ]
    .sort(([one], [other]) => compareIds(one, other))
    .flatMap(([, alike]) => alike);
  if (!prior && teamGames.length > 0)
    throw new NoFitError(
      "Teams are fitted only with the prior, since few games tell a team's players apart.",
    );
  const records = headToHeads(mergePairings(read.flatMap(({ pairs }) => pairs)));
  if (records.size === 0) return { ratings: [], firstSeat: null };
  const seat = (options.seat ?? true) && merged.some(({ perObservation }) => perObservation === undefined);
  const groups = groupsOf(records, anchor);
  const places = new Map(groups.flat().map((id, place) => [id, place]));
  const placeOf = (id: string): number => places.get(id) as number;
  const kinds = [...new Set(teamGames.map(({ kind }) => kind))];
  const firstSeat: Term = [places.size + kinds.length, 1];
  const contests: Contest[] = [
    ...merged.map(({ first, second, firstWins, secondWins, draws, perObservation }) => ({
      terms: [
        ...oneAgainst(placeOf(first), placeOf(second)),
        ...(seat && !perObservation ? [firstSeat] : []),
      ],
      won: (firstWins + draws / 2) / (perObservation ?? 1),
      lost: (secondWins + draws / 2) / (perObservation ?? 1),
    })),
    ...teamGames.map((game) => teamContest(game, places.size + kinds.indexOf(game.kind), placeOf)),
  ];
  if (!prior) {
    for (const group of groups) checkPlayersBounded(group, records);
    if (seat) checkSeatBounded(merged, places.size);
  }
  const fit = fitModel({ contests, precisions: precisionsOf(groups, prior, kinds.length, seat) });

  const ratings = groups.flatMap((members, group) => {
    const anchored = anchor !== undefined && members.includes(anchor);
    const measure = measureFrom(fit, (anchored ? [anchor] : members).map(placeOf));
    const rated = members.map((id): Rating => {
      const { elo, low, high } = measure(placeOf(id));
      const headToHead = records.get(id) ?? [];
      return {
        id,
        rating: ANCHOR_RATING + elo,
        low: ANCHOR_RATING + low,
        high: ANCHOR_RATING + high,
        anchored,
        group,
        ...totalOf(headToHead),
        opponents: headToHead.length,
        headToHead,
      };
    });
    return rated.sort((a, b) => b.rating - a.rating || compareIds(a.id, b.id));
  });
  return { ratings, firstSeat: seat ? measureFrom(fit, [])(firstSeat[0]) : null };
}
