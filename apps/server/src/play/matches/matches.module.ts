import { Module } from '@nestjs/common';
import { AgentsModule } from '../agents/agents.module';
import { ConfigsModule } from '../configs/configs.module';
import { Lobby } from '../lobby/lobby';
import { MatchFactory } from '../lobby/match-factory';
import { MatchOptions } from '../lobby/match-options';
import { ChangeNotifier } from '../match-store/change-notifier';
import { EngineTime } from '../match-store/engine-time';
import { Idempotency } from '../match-store/idempotency';
import { MatchLogs } from '../match-store/match-logs';
import { MatchReader } from '../match-store/match-reader';
import { MatchStore } from '../match-store/match-store';
import { MatchWriter } from '../match-store/match-writer';
import { BotMoves } from '../moves/bot-moves';
import { Deadlines } from '../moves/deadlines';
import { Referee } from '../moves/referee';
import { SeatAuth } from '../seats/seat-auth';
import { SeatTokens } from '../seats/seat-tokens';
import { AbandonedGames } from '../views/abandoned-games';
import { EventStream } from '../views/event-stream';
import { MatchLists } from '../views/match-lists';
import { MatchViews } from '../views/match-views';
import { MatchWatcher } from '../views/match-watcher';
import { SeenDeals } from '../views/seen-deals';
import { MalformedMoves } from './malformed-moves';
import { MatchesController } from './matches.controller';

const shared = [
  ChangeNotifier,
  BotMoves,
  Deadlines,
  MalformedMoves,
  MatchLists,
  Lobby,
  MatchLogs,
  MatchStore,
  MatchOptions,
  Referee,
  SeatAuth,
  MatchFactory,
  SeatTokens,
  MatchViews,
  MatchWatcher,
];

@Module({
  imports: [AgentsModule, ConfigsModule],
  controllers: [MatchesController],
  providers: [
    ...shared,
    AbandonedGames,
    MatchWriter,
    EngineTime,
    EventStream,
    Idempotency,
    MatchReader,
    SeenDeals,
  ],
  exports: [AgentsModule, ...shared],
})
export class MatchesModule {}
