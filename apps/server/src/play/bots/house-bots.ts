import { setImmediate as nextLoop } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Bot, engineOf, type GameModule, Random, type Seat } from '@parlor/game-kit';
import { sha256 } from '../../platform/arena/arena';
import { Log } from '../../platform/observability/log';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../games/games';
import { type Payer, Shares } from './shares';
import { WorkerPool } from './worker-pool';

/** The most moves that quick bots make without letting other work in. */
export const MOVES_AT_ONCE = 40;

export interface BotTurn {
  readonly game: GameModule;
  readonly state: unknown;
  readonly seat: Seat;
  readonly bot: Bot;
  /** The match's seed and a count of its moves, so that any server makes the same choice. */
  readonly seed: string;
  readonly count: number;
}

/** Asks house bots for their moves: quick ones here, and costly ones on a bounded pool of threads. */
@Injectable()
export class HouseBots implements OnApplicationShutdown {
  readonly threads: WorkerPool;
  /** Threads of their own, so that no live move waits in line behind a match that is being judged. */
  readonly judging: WorkerPool;
  private readonly eventLoop = new Shares(1);

  constructor(games: Games, settings: Settings, log: Log) {
    const pool = (): WorkerPool =>
      new WorkerPool(games.plugInPaths, settings.niceness, (error) => log.failure('A thread failed', error));
    [this.threads, this.judging] = [pool(), pool()];
  }

  async choose({ game, state, seat, bot, seed: matchSeed, count }: BotTurn, payer: Payer): Promise<object> {
    // A bot that held the match's own seed could work out the deal.
    const [seed, stream] = [sha256(`bots:${matchSeed}`), String(count)];
    if (!bot.costly || game.outside) return engineOf(game).choose(state, seat, bot, new Random(seed, stream));

    const { slug, rules } = game.facts;
    return this.threads.choose(payer, () => {
      const [observation, legal] = [game.observe(state, seat), game.legal(state, seat)];
      return { slug, rules, bot: bot.name, seed, stream, seat, observation, legal };
    });
  }

  /** Runs a stretch of quick bots' moves. One runs in each turn of the event loop, and payers share those fairly. */
  inTurn<T>(payer: Payer, stretch: () => Promise<T>): Promise<T> {
    return this.eventLoop.run(payer, () => nextLoop().then(stretch));
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.threads.close(), this.judging.close()]);
  }
}
