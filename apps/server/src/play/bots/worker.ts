// Runs on the threads of worker-pool.ts.
import { workerData } from 'node:worker_threads';
import {
  type GameModule,
  type Judgement,
  judgeMoves,
  playthrough,
  Random,
  type RecordedMove,
  type Result,
  type Seat,
  type Setup,
} from '@parlor/game-kit';
import { luckOf, type Replayable } from '@parlor/ledger';
import { Games } from '../games/games';

/** With one more judgement, the longest that a live move waits behind an analysis. */
const SLICE_MS = 25;

interface Task {
  readonly slug: string;
  readonly rules: string;
  readonly seed: string;
}

/** What a bot's seat may see, and nothing more. */
export interface BotTask extends Task {
  readonly bot: string;
  readonly stream: string;
  readonly seat: Seat;
  readonly observation: object;
  readonly legal: readonly object[];
}

/** A finished match, and the number of its first move that is still to be judged. */
export interface AnalysisTask extends Task {
  readonly moves: readonly RecordedMove[];
  readonly result: Result;
  readonly setup: Setup;
  readonly from: number;
}

export type LuckTask = Task & Replayable;

let loading: Promise<Games> | undefined;

async function load(task: Task): Promise<[Games, GameModule]> {
  const games = await (loading ??= Games.load(workerData as string[]));
  const game = games.find(task);
  if (!game) throw new Error(`${task.slug} under rules ${task.rules} is not loaded in this process.`);
  return [games, game];
}

export async function choose(question: BotTask): Promise<object> {
  const { bot, seed, stream, seat, observation, legal } = question;
  const [games, game] = await load(question);
  return games.botNamed(game, bot).choose({ seat, observation, legal, random: new Random(seed, stream) });
}

export async function weigh(record: LuckTask): Promise<number[] | null> {
  return luckOf((await load(record))[1], record);
}

/** Judges the next move, and more while there is time. */
export async function judge(slice: AnalysisTask): Promise<Judgement[]> {
  const { seed, moves, result, setup, from } = slice;
  const [, game] = await load(slice);
  const judgements: Judgement[] = [];
  const end = performance.now() + SLICE_MS;
  for await (const judgement of judgeMoves(game, playthrough(game, seed, moves, result, setup), seed, {
    from,
  })) {
    judgements.push(judgement);
    if (performance.now() > end) break;
  }
  if (judgements.length === 0) throw new Error(`${slice.slug} has no judge in this process.`);
  return judgements;
}
