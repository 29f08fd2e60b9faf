export type {
  Assist,
  Digest,
  DuelView,
  IndexedGame,
  LeagueGame,
  LeagueStandings,
  LeagueView,
  LedgerRow,
  LegalMove,
  ListedDuel,
  ListedLeague,
  ListedMatch,
  MatchRecord,
  Registration,
  View,
} from '@parlor/protocol';
export { type Choice, type ChooseMove, type PlayOptions, type Turn, withNote, withReport } from './choice';
export type { ParlorOptions, RequestOptions } from './connection';
export type { DuelPlayOptions, DuelSide, LeaguePlayOptions, LeagueSide } from './competition';
export { ParlorError, type ParlorErrorCode } from './error';
export { Parlor } from './parlor';
export type * from './requests';
export type { Seat } from './seat';
