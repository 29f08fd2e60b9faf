export { exportedLeague, type LeagueSource } from './arena/block-standings';
export { type ExportedBlock, ExportedBlocks, type ExportedMatch, isWatched } from './arena/exported-blocks';
export { exportedLadder } from './arena/exported-ladder';
export { NoFitError } from './arena/finite-fit';
export { overallRatings } from './arena/overall-ratings';
export {
  anonymousPage,
  type AnonymousRow,
  type Count,
  countOf,
  type CountRow,
  poolKey,
  RatingCounts,
} from './arena/rating-counts';
export { fitRatings } from './arena/ratings';
export { Recount } from './arena/recount';
export { type Fitted, listedPools, ratingsReply, type Selection, standings } from './arena/standings';
export { ANCHOR_RATING, Z_95 } from './fit/elo';
export { groupBy } from './fit/counts';
export { type MeanEstimate, meanOf } from './fit/mean';
export { chosenMatches, type JudgedDeals } from './profile/chosen';
export { type ProfiledGame, type ProfiledMatch, profilesOf } from './profile/profiles';
export type { Refusal } from './profile/misunderstandings';
export { type Tally, talliesOf } from './profile/tally';
export { type Block, type Measure, measureOf, sharesDeals } from './verdict/blocks';
export { dealsToSettle } from './verdict/expected-deals';
export { mirrored } from './verdict/game-table';
export { type KnownMatch, leagueBlocks } from './verdict/league-blocks';
export { type Choice, type NextRound, nextRound, openingDeals } from './verdict/next-round';
export { nearestRung, nextRungs } from './verdict/next-rungs';
export { type LadderRule, type Placed, placedOn } from './verdict/placement';
export type { Rung } from './verdict/rungs';
export { gateOutcome, type GateSettings } from './verdict/settling';
export { DEFAULT_SPRT, isLook, sprtProblem, type SprtSettings } from './verdict/sprt';
export { stakesOf } from './verdict/stakes';
export { type Played, type Rule, verdictOf } from './verdict/verdict';
export {
  beyondText,
  ELO,
  estimateText,
  formatFor,
  headline,
  inElo,
  judged,
  placementText,
  rangeText,
  SHARE_OF_POINTS,
  unsettledText,
  badShareText,
  costOf,
  costsOf,
  gapText,
  gateText,
  attemptsWarning,
  noticesOf,
} from './wording';
