export { compareIds, groupBy } from './fit/counts';
export { ANCHOR_RATING, eloOf, type Estimate, scoreOf } from './fit/elo';
export { NoFitError } from './arena/finite-fit';
export type { PairCounts } from './verdict/pair-likelihood';
export { countPairs, pairedDifference, type PairedDifference } from './verdict/paired';
export { type HeadToHead, type Pairing, type WinRecord } from './arena/pairings';
export { fitRatings, type FitOptions, type Rating, type RatingTable } from './arena/ratings';
export { DEFAULT_SPRT, sprt, sprtProblem, type SprtResult, type SprtSettings } from './verdict/sprt';
export { type MeanEstimate, meanOf, type Sample } from './fit/mean';
export { stakesOf } from './verdict/stakes';
export { pairingsOf, type Table } from './arena/tables';
export {
  type Block,
  type BlockMatch,
  distinctBlocks,
  type Measure,
  measureOf,
  SHARE_OF_POINTS,
} from './verdict/blocks';
export { type GameHeadToHead, type GameStanding, type GameTable, mirrored } from './verdict/game-table';
export { ratingsByBlock } from './arena/by-block';
export type { Interval } from './verdict/interval';
export {
  type LeagueResults,
  type LeagueStandings,
  leagueStandings,
  type OverallHeadToHead,
  type OverallStanding,
  type RankedRating,
} from './verdict/league';
export { Recount } from './arena/recount';
export { type ExportedBlock, ExportedBlocks, type ExportedMatch } from './arena/exported-blocks';
export { exportedLeague } from './arena/block-standings';
export { type Fitted, listedPools, ratingsReply, type Selection, standings } from './arena/standings';
export {
  anonymousPage,
  type AnonymousRow,
  type Count,
  countOf,
  type CountRow,
  poolKey,
  RatingCounts,
} from './arena/rating-counts';
export { overallRatings } from './arena/overall-ratings';
export { type KnownMatch, leagueBlocks, sharesDeals } from './verdict/league-blocks';
