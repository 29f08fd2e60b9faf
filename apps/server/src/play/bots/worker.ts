// Runs on the threads of worker-pool.ts.
import { type MessagePort, workerData } from 'node:worker_threads';
import { type GameModule, Random, type Seat } from '@parlor/game-kit';
import { luckOf, type Replayable, type Reviewable, reviewMatch } from '@parlor/ledger';
import type { JudgedMove, Review } from '@parlor/protocol';
import { Games } from '../games/games';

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

export interface ReviewTask {
  readonly record: Reviewable;
  readonly earlier: readonly JudgedMove[];
  /** Takes each further move as it is judged. */
  readonly port: MessagePort;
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

export async function review({ record, earlier, port }: ReviewTask): Promise<Review> {
  const [, game] = await load(record);
  return reviewMatch(game, record, { earlier, onMove: (move) => port.postMessage(move) });
}
