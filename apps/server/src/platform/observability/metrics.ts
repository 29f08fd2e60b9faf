import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

@Injectable()
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly requests = new Histogram({
    name: 'parlor_http_request_seconds',
    help: 'Time to answer a request, waits included.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: this.registers,
  });
  readonly moves = new Counter({
    name: 'parlor_moves_total',
    help: "Moves committed, with house bots'.",
    registers: this.registers,
  });
  readonly results = new Counter({
    name: 'parlor_results_total',
    help: 'Matches finished.',
    labelNames: ['slug', 'reason'],
    registers: this.registers,
  });
  readonly stuckTurns = new Counter({
    name: 'parlor_stuck_turns_total',
    help: 'Times that a running match could not go on, since its game or house bot is broken or not loaded.',
    labelNames: ['slug', 'cause'],
    registers: this.registers,
  });
  readonly commits = new Histogram({
    name: 'parlor_commit_size',
    help: 'Requests that shared one commit.',
    buckets: [1, 4, 16, 64, 256],
    registers: this.registers,
  });
  readonly waiting = new Gauge({
    name: 'parlor_waiting_clients',
    help: 'Open long polls, event streams, sockets and their follows.',
    registers: this.registers,
  });
  readonly spectatorViews = new Counter({
    name: 'parlor_spectator_views_total',
    help: "Views built for spectators. A match's spectators share each.",
    registers: this.registers,
  });
  readonly leagueFits = new Counter({
    name: 'parlor_league_fits_total',
    help: "Fits of a duel's or a league's verdict. All who ask between two results share one.",
    registers: this.registers,
  });
  readonly jobs = new Counter({
    name: 'parlor_jobs_total',
    help: 'Jobs run, by how they arrived.',
    labelNames: ['job', 'via', 'outcome'],
    registers: this.registers,
  });
  readonly ticks = new Counter({
    name: 'parlor_ticks_total',
    help: 'Runs of periodic work.',
    labelNames: ['task', 'outcome'],
    registers: this.registers,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }
}
