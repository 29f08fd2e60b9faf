import { join } from 'node:path';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Verdict } from '@parlor/protocol';
import type { Choice, NextRound } from '@parlor/ratings';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { Log } from '../../platform/observability/log';
import { Metrics } from '../../platform/observability/metrics';
import { Games } from '../../play/games/games';
import { Lucks } from '../../results/ratings/lucks';
import { type Competition, playerNames } from './competition';
import { ladderRule } from './ladders';
import fit, { type FitTask } from './verdict-fitter';
import { countedBlocks, eventsIn, isWatched, type LuckByMatch, playedIn } from './verdicts';

type Fitted = ReturnType<typeof fit>;

const VERDICTS_KEPT = 200;
/** Up to this many blocks, a fit takes less time than a thread does to start. */
const SMALL = 20;
const IDLE_MS = 60_000;

/** Verdicts, kept until what they rest on changes. A pause or a match that starts is no such change. */
@Injectable()
export class VerdictFits implements OnApplicationShutdown {
  private readonly verdicts = new LRUCache<string, Fitted, () => FitTask>({
    max: VERDICTS_KEPT,
    fetchMethod: (_state, _stale, { context: task }) => this.refit(task()),
    ignoreFetchAbort: true,
  });
  private thread: Piscina<FitTask, Fitted> | undefined;

  constructor(
    private readonly games: Games,
    private readonly lucks: Lucks,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  /** The luck that is known of the matches that count, and how many have theirs still to come. */
  async lucksIn(competition: Competition, withLuck = true): Promise<{ lucks: LuckByMatch; pending: number }> {
    // A sequential test must be read at once after each pair, so it takes the results as they were played.
    const wanted = (withLuck && !competition.plan.sprt ? countedBlocks(competition).counted : [])
      .filter(({ event }) => this.games.find(event.terms)?.luck !== undefined)
      .flatMap(({ matches }) => matches.filter(({ sealed }) => !sealed).map(({ game }) => game));
    const lucks = await this.lucks.of(competition.row.id, wanted);
    return { lucks, pending: wanted.length - lucks.size };
  }

  /** `names` has a different one for each side. Those who are withdrawn, or yet to be scheduled, are not ranked. */
  of(competition: Competition, names: readonly string[], lucks?: LuckByMatch): Promise<Verdict> {
    return this.fetch(competition, names, lucks) as Promise<Verdict>;
  }

  nextRound(competition: Competition, lucks: LuckByMatch, choices: readonly Choice[]): Promise<NextRound> {
    return this.fetch(competition, playerNames(competition.row), lucks, choices) as Promise<NextRound>;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.destroy();
  }

  private fetch(
    competition: Competition,
    names: readonly string[],
    lucks?: LuckByMatch,
    choices?: readonly Choice[],
  ): Promise<Fitted> {
    const { row, plan, meetings } = competition;
    const [{ counted }, events] = [countedBlocks(competition), eventsIn(competition)];
    const scheduled = new Set(meetings.flatMap(({ sides }) => sides));
    const players = names.filter((_, side) => scheduled.has(side));
    const terms = { players, anchor: plan.anchor, adaptive: plan.schedule === 'adaptive' };
    const [{ sprt, margin, gate }, ladder] = [plan, plan.ladder && ladderRule(row, plan.ladder)];
    const rule = { watched: isWatched(competition), sprt, margin, gate, ladder };
    const open = counted.filter(({ matches }) => !matches.some(({ sealed }) => sealed));
    const sizes = [row.voids, events.length, counted.length, open.length, lucks?.size ?? 0];
    return this.verdicts.forceFetch(JSON.stringify([row.id, terms, rule, sizes, choices]), {
      context: () => [{ ...playedIn({ events }, counted, names, lucks), ...terms }, rule, choices],
    });
  }

  private async refit(task: FitTask): Promise<Fitted> {
    this.metrics.leagueFits.inc();
    if (task[0].blocks.length <= SMALL) return fit(task);
    this.thread ??= new Piscina<FitTask, Fitted>({
      filename: join(__dirname, 'verdict-fitter.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
    }).on('error', (error) => this.log.failure('The thread that fits verdicts failed', error));
    return this.thread.run(task);
  }
}
