export * from './analysis';
export * from './assist';
export * from './bots';
export * from './concede';
export * from './critiques';
export * from './decode';
export * from './deed';
export * from './engine';
export * from './engine-fault';
export * from './english';
export * from './game';
export * from './input';
export * from './judge';
export * from './log';
export * from './meanings';
export * from './outcome';
export type * from './outside/host';
export * from './outside/no-rules';
export * from './outside/outside-game';
export * from './outside/packed';
export { MAX_OUTSIDE_MOVE, rulesOnTape } from './outside/rules';
export { MAX_POSITION_CHARACTERS, type OutsideState } from './outside/state';
export * from './outline';
export * from './plural';
export * from './progress';
export * from './random';
export * from './replay';
export * from './rungs';
export * from './scale';
export * from './scene';
export * from './scene-schema';
export * from './seed';
export * from './setup';
export * from './speech';
export * from './style';
export * from './trait';
export * from './valuation';
export * from './asking';
export { checkGame, checkParts, type CheckOptions } from './conformance/check-game';
export { checkOutsideGame, type OutsideReport } from './conformance/check-outside';
export { isSlug } from './conformance/facts';
export {
  explainFailure,
  type CheckCounts,
  type CheckFailure,
  type CheckName,
  type CheckReport,
} from './conformance/report';
export * from './move-key';
