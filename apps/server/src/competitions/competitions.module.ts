import { Module } from '@nestjs/common';
import { MatchesModule } from '../play/matches/matches.module';
import { AnalysisModule } from '../results/analysis/analysis.module';
import { AuditModule } from '../results/audit/audit.module';
import { LedgerModule } from '../results/ledger/ledger.module';
import { RatingsModule } from '../results/ratings/ratings.module';
import { CompetitionStore } from './director/competition-store';
import { Competitions } from './director/competitions';
import { Director } from './director/director';
import { MatchStarter } from './director/match-starter';
import { Rounds } from './director/rounds';
import { SideTokens } from './director/side-tokens';
import { Silences } from './director/silences';
import { Unsealer } from './director/unsealer';
import { VerdictFits } from './director/verdict-fits';
import { Duels } from './duels/duels';
import { DuelsController } from './duels/duels.controller';
import { LeagueLobby } from './leagues/league-lobby';
import { LeagueOrganiser } from './leagues/league-organiser';
import { LeaguePlanner } from './leagues/league-planner';
import { LeagueChanges } from './leagues/league-changes';
import { Profiles } from './leagues/league-profiles';
import { Leagues } from './leagues/leagues';
import { LeaguesController } from './leagues/leagues.controller';
import { Leases } from './leases/leases';
import { LeasesController } from './leases/leases.controller';
import { Machines } from './leases/machines';

const directing = [
  Competitions,
  CompetitionStore,
  Director,
  MatchStarter,
  Rounds,
  SideTokens,
  Silences,
  Unsealer,
  VerdictFits,
];

@Module({
  imports: [AnalysisModule, AuditModule, LedgerModule, MatchesModule, RatingsModule],
  controllers: [DuelsController, LeaguesController, LeasesController],
  providers: [
    ...directing,
    Duels,
    LeagueChanges,
    LeagueLobby,
    LeagueOrganiser,
    LeaguePlanner,
    Leagues,
    Leases,
    Machines,
    Profiles,
  ],
  exports: [MatchesModule, SideTokens],
})
export class CompetitionsModule {}
