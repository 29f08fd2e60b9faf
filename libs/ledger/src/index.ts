export {
  EMPTY_HEAD,
  entryHash,
  headOf,
  type Link,
  linkAfter,
  resultLine,
  type ChainDetail,
  sealedLine,
} from './chain';
export { conductOf, seatConductOf } from './conduct';
export { type Fingerprint, fingerprintOf } from './fingerprint';
export { forfeitsOf } from './forfeits';
export { hashJson } from './hash';
export { luckOf, type Replayable } from './luck';
export { ownCritiques, plainCritique } from './critiques';
export { NO_OUTLINE, recordedOutline } from './outline';
export { unratedReason } from './rated';
export { rulesOf } from './record-rules';
export { recordedSetup } from './record-setup';
export { LineError, resultLineOf } from './result-line';
export {
  analysisIn,
  canReview,
  type Reviewable,
  type Reviewing,
  reviewerOf,
  reviewKey,
  reviewMatch,
} from './review';
export { Reel, type Sight, type Still } from './reel';
export {
  digestsOf,
  notePath,
  playerPath,
  saltAt,
  speechIn,
  speechPath,
  textDigest,
  textsOfMove,
} from './texts';
export { type Fault, type Verdict, Verifier, type WantedHead } from './verifier';
