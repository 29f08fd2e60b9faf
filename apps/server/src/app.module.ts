import { type DynamicModule, Module } from '@nestjs/common';
import { CompetitionsModule } from './competitions/competitions.module';
import { GuideModule } from './interfaces/guide/guide.module';
import { HealthController } from './interfaces/health/health.controller';
import { McpModule } from './interfaces/mcp/mcp.module';
import { RecoveryModule } from './interfaces/recovery/recovery.module';
import { RequestHooks } from './interfaces/request-hooks';
import { SiteModule } from './interfaces/site/site.module';
import { SocketModule } from './interfaces/socket/socket.module';
import { AppendHealth } from './platform/arena/append-health';
import { Arena } from './platform/arena/arena';
import { Chance } from './platform/arena/chance';
import { Clock } from './platform/arena/clock';
import { DateShift } from './platform/arena/date-shift';
import { Database } from './platform/database/database';
import { Vacuum } from './platform/database/vacuum';
import { Jobs } from './platform/jobs/jobs';
import { RedisConnections } from './platform/jobs/redis-connections';
import { RateLimits } from './platform/limits/rate-limits';
import { Log } from './platform/observability/log';
import { Metrics } from './platform/observability/metrics';
import { RequestLog } from './platform/observability/request-log';
import { Intervals } from './platform/scheduling/intervals';
import { PeriodicTasks } from './platform/scheduling/periodic-tasks';
import { Shutdown } from './platform/scheduling/shutdown';
import { Settings } from './platform/settings/settings';
import { AgentsModule } from './play/agents/agents.module';
import { HouseBots } from './play/bots/house-bots';
import { Games } from './play/games/games';
import { MatchesModule } from './play/matches/matches.module';
import { QueueModule } from './play/queue/queue.module';
import { StatelessModule } from './play/stateless/stateless.module';
import { AnalysisModule } from './results/analysis/analysis.module';
import { OTHER_JUDGES, type OtherJudges } from './results/analysis/judges';
import { AuditModule } from './results/audit/audit.module';
import { ConfigEditorModule } from './results/config-editor/config-editor.module';
import { DigestsModule } from './results/digests/digests.module';
import { LeaderboardsModule } from './results/leaderboards/leaderboards.module';
import { LedgerModule } from './results/ledger/ledger.module';
import { RatingsModule } from './results/ratings/ratings.module';
import { ReplaysModule } from './results/replays/replays.module';

/** What is opened before Nest starts, so that a failure there is a plain message. */
export type Opened = readonly [Settings, Log, Games, Database, Arena];

/** What a test may put in place of the real randomness, date and intervals, and a command in place of a judge. */
export interface Overrides {
  readonly chance?: Chance;
  readonly dateShift?: DateShift;
  readonly intervals?: Partial<Intervals>;
  readonly judges?: OtherJudges | undefined;
}

@Module({})
class PlatformModule {}

@Module({
  imports: [
    MatchesModule,
    DigestsModule,
    LedgerModule,
    StatelessModule,
    AgentsModule,
    RecoveryModule,
    QueueModule,
    CompetitionsModule,
    RatingsModule,
    AuditModule,
    AnalysisModule,
    ConfigEditorModule,
    LeaderboardsModule,
    McpModule,
    SocketModule,
    GuideModule,
    SiteModule,
    ReplaysModule,
  ],
  controllers: [HealthController],
})
class FeaturesModule {}

/** The features, over the platform, which any of them may inject. */
export function appModule(
  opened: Opened,
  { chance, dateShift, intervals, judges }: Overrides,
): DynamicModule {
  const providers = [
    ...opened.map((useValue) => ({ provide: useValue.constructor, useValue })),
    { provide: Chance, useValue: chance ?? new Chance() },
    { provide: DateShift, useValue: dateShift ?? new DateShift() },
    { provide: Intervals, useValue: Object.assign(new Intervals(), intervals) },
    { provide: OTHER_JUDGES, useValue: judges ?? new Map() },
    ...[
      AppendHealth,
      Clock,
      RequestHooks,
      RequestLog,
      HouseBots,
      Jobs,
      RateLimits,
      Metrics,
      RedisConnections,
      Shutdown,
      PeriodicTasks,
      Vacuum,
    ],
  ];
  return {
    module: FeaturesModule,
    imports: [{ module: PlatformModule, global: true, providers, exports: providers }],
  };
}
