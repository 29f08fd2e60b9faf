import { Injectable } from '@nestjs/common';
import { Counter, Gauge } from 'prom-client';
import { Database } from '../../platform/database/database';
import { Metrics } from '../../platform/observability/metrics';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { CHAIN, measureLedger } from './ledger.queries';

/** On a timer, so that a scrape is answered while the database is away. */
const MEASURE_MS = 2000;
const MATCHES_NAMED = 20;

/** How the work after a match stands. The gauges are read from the database, so every process gives the same. */
@Injectable()
export class LedgerMetrics {
  readonly gameFaults: Counter;
  private readonly behind: Gauge;
  private readonly setAside: Gauge;
  private readonly named: Gauge;
  private readonly followers: string[] = [];

  constructor(
    private readonly database: Database,
    { registry }: Metrics,
    periodicTasks: PeriodicTasks,
  ) {
    const registers = [registry];
    this.gameFaults = new Counter({
      name: 'parlor_game_faults_total',
      help: "Finished matches on which a game's deal, deeds, critique or outline threw.",
      labelNames: ['slug', 'part'],
      registers,
    });
    this.behind = new Gauge({
      name: 'parlor_ledger_behind',
      help: 'Results and other entries that a stage has yet to take.',
      labelNames: ['stage'],
      registers,
    });
    this.setAside = new Gauge({
      name: 'parlor_results_set_aside',
      help: 'Results that a stage could not process.',
      labelNames: ['stage'],
      registers,
    });
    this.named = new Gauge({
      name: 'parlor_result_set_aside_info',
      help: `Names the latest ${MATCHES_NAMED} results that were set aside.`,
      labelNames: ['stage', 'game'],
      registers,
    });
    periodicTasks.every('ledger-metrics', MEASURE_MS, () => this.measure());
  }

  addFollower(name: string): void {
    this.followers.push(name);
  }

  private async measure(): Promise<void> {
    const [measures] = await measureLedger(this.database, MATCHES_NAMED);
    if (!measures) return;
    const { unnumbered, head, places, counts, latest } = measures;
    for (const stage of [CHAIN, ...this.followers]) {
      this.behind.set({ stage }, unnumbered + (stage === CHAIN ? 0 : head - (places?.[stage] ?? 0)));
      this.setAside.set({ stage }, counts?.[stage] ?? 0);
    }
    this.named.reset();
    for (const labels of latest ?? []) this.named.set(labels, 1);
  }
}
