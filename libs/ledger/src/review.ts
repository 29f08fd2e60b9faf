// From a record to its review. The arena's job and the command both come here, so they cannot disagree.
import {
  analysisOf,
  type AnyJudge,
  type GameModule,
  givenUpMoves,
  type Judgement,
  judgeFactsOf,
  judgeMoves,
  judgeOf,
  jumpAt,
  nameMove,
  playthrough,
  replayRecord,
  startOf,
  type Step,
  traitCounts,
} from '@parlor/game-kit';
import {
  type AnalysisState,
  type CostlyMove,
  JudgedMove,
  type JudgeFacts,
  Mark,
  type MatchRecord,
  PROFILE_LIMITS,
  Review,
} from '@parlor/protocol';
import { hashJson } from './hash';
import { recordedSetup } from './record-setup';

export type Reviewable = Omit<MatchRecord, 'deal'>;

/** Stands in where a game has no judge, so that its decisions are still counted. */
const SILENT: AnyJudge = { name: '', version: '', depth: '', unit: '', serious: Infinity, value: () => null };

/** `judge` takes the place of the game's own, here and below. */
export function reviewerOf(game: GameModule, judge: AnyJudge | undefined = judgeOf(game)): JudgeFacts | null {
  return judge ? judgeFactsOf(judge) : null;
}

export const canReview = (game: GameModule): boolean =>
  judgeOf(game) !== undefined || game.facts.style !== undefined;

/** What a stored review is kept under. It changes with the judge, its version and depth, and the traits. */
export const reviewKey = (game: GameModule, judge?: AnyJudge): string =>
  hashJson([reviewerOf(game, judge), game.facts.style ?? null]).slice(0, 12);

function named(game: GameModule, { before, seat }: Step, { mistake, costly }: Judgement): object {
  if (!mistake) return {};
  const observation = game.observe(before, seat);
  const names = {
    playedName: nameMove(game, observation, mistake.played, seat),
    betterName: nameMove(game, observation, mistake.better, seat),
  };
  return { mistake: { ...mistake, ...names }, costly: costly && { ...costly, ...names } };
}

async function* judgedMoves(
  game: GameModule,
  record: Reviewable,
  from: number,
  judge: AnyJudge,
): AsyncGenerator<JudgedMove> {
  const [setup, givenUp] = [recordedSetup(game.facts, record), givenUpMoves(record)];
  // A judge may read some steps ahead of the one that it is at.
  const waiting: (Step & { readonly place: number })[] = [];
  function* steps(): Generator<Step> {
    let [place, moves] = [-1, 0];
    for (const step of replayRecord(game, startOf(game, record.seed, setup), record.moves, setup.seats)) {
      place++;
      if (step.move === null) continue;
      const made = { ...step, move: step.move, place };
      if (++moves >= from) waiting.push(made);
      yield made;
    }
  }
  for await (const judgement of judgeMoves(game, { steps: steps(), setup }, record.seed, { from, judge })) {
    const { place, ...step } = waiting.shift() as (typeof waiting)[number];
    const isForced =
      givenUp.has(place) || (!game.facts.openMoves && game.legal(step.before, step.seat).length === 1);
    const said = isForced
      ? { forced: true, loss: null, costly: null, mistake: undefined, comment: undefined }
      : named(game, step, judgement);
    // A plug-in's judge may give anything, and one NaN would spoil every mean.
    yield JudgedMove.parse({ ...judgement, step: place + 1, ...said });
  }
}

function styleOf(game: GameModule, record: Reviewable): Review['style'] {
  const { seed, moves, result, players } = record;
  if (!game.facts.style) return players.map(() => ({}));
  const played = playthrough(game, seed, moves, result, recordedSetup(game.facts, record));
  return Review.shape.style.parse(
    players.map(({ seat }) => traitCounts(game.facts, game.deeds?.(played, seat) ?? [])),
  );
}

export interface Reviewing {
  readonly judge?: AnyJudge | undefined;
  /** The first moves, from a review that was stopped. */
  readonly earlier?: readonly JudgedMove[];
  /** Hears of each further move, and may throw to stop. */
  readonly onMove?: (move: JudgedMove) => void;
}

/** It can take seconds, and throws whatever the game or its judge does. */
export async function reviewMatch(
  game: GameModule,
  record: Reviewable,
  { judge = judgeOf(game), earlier = [], onMove }: Reviewing = {},
): Promise<Review> {
  if (record.moves.filter(({ move }) => move).length > PROFILE_LIMITS.moves)
    throw new RangeError(`A match of over ${PROFILE_LIMITS.moves} moves is not judged.`);
  const moves = [...earlier];
  for await (const move of judgedMoves(game, record, earlier.length + 1, judge ?? SILENT)) {
    moves.push(move);
    onMove?.(move);
  }
  return { judge: reviewerOf(game, judge), moves, style: styleOf(game, record) };
}

/** What a digest shows of a review, which need not be whole. */
export function analysisIn(
  { judge, moves }: Pick<Review, 'judge' | 'moves'>,
  seats: number,
): Omit<AnalysisState, 'status' | 'moves'> & { readonly costliest: readonly (readonly CostlyMove[])[] } {
  const { curve, costliest } = analysisOf(moves, seats);
  const said = judge && {
    judge,
    judged: moves.length,
    marks: moves
      .map((move, at) => ({ ...move, comment: move.comment ?? jumpAt(move, moves[at - 1]) }))
      .filter(({ mistake, comment }) => mistake ?? comment)
      .map((move) => Mark.parse(move)),
  };
  return { curve, costliest: costliest as readonly (readonly CostlyMove[])[], ...said };
}
