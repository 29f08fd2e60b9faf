import type { GameModule, Setup } from '../game';
import { keyOf } from '../move-key';
import { Random } from '../random';
import type { RecordedMove } from '../replay';
import { deriveSeed } from '../seed';
import { checkEnding } from './ending';
import { checkModule, compileGrammar } from './facts';
import { guard } from './guard';
import { checkProfileParts } from './judges';
import { checkMeanLuck } from './luck';
import { checkPlayout } from './playout';
import { checkObservation } from './position';
import { Fault, noCounts, type CheckFailure, type CheckReport } from './report';
import { checkRedealt } from './secrets';
import { hasChoiceOfSetup, setupFor } from './setups';
import { checkTableFacts } from './table-facts';
import type { Findings, Trial } from './trial';

/** The first playouts run every check in every position, and ask the costly bots about one each. */
const THOROUGH_PLAYOUTS = 3;
/** In one playout of so many, seats forfeit. */
const FORFEITS_EVERY = 3;

export interface CheckOptions {
  /** 200 unless given. */
  readonly playouts?: number;
  /** Where a playout is cut off, as an endless game's must be. 200 unless given. */
  readonly maxMoves?: number;
  /** For long games: after the first playouts, check one position in so many and play through the rest. 1 unless given. */
  readonly checkEvery?: number;
  /** The same seed gives the same report. */
  readonly seed?: string;
  /** Called after each playout, with the number done. */
  readonly onProgress?: (playouts: number) => void;
}

export function failureOf(
  error: unknown,
  seed: string | null,
  moves: readonly RecordedMove[],
  setup?: Setup,
): CheckFailure {
  if (!(error instanceof Fault)) throw error;
  return { check: error.check, message: error.message, seed, ...(setup && { setup }), moves };
}

function runTrial(
  game: GameModule,
  setting: Omit<Trial, 'game' | 'random' | 'moves'>,
  watch: boolean,
  check = checkPlayout,
): CheckFailure | null {
  const random = new Random(setting.seed, 'conformance');
  const trial: Trial = { ...setting, game: guard(game, watch), random, moves: [] };
  try {
    check(trial);
    return null;
  } catch (error) {
    return failureOf(error, trial.seed, trial.moves, hasChoiceOfSetup(game.facts) ? trial.setup : undefined);
  }
}

function runPlayouts(
  game: GameModule,
  findings: Findings,
  options: Required<CheckOptions>,
): CheckFailure | null {
  const { maxMoves, checkEvery } = options;
  const grammarError = compileGrammar(game.facts);
  const setups = new Set<string>();
  for (let index = 0; index < options.playouts; index++) {
    const thorough = index < THOROUGH_PLAYOUTS;
    const seed = deriveSeed(options.seed, `playout ${index}`);
    const setup = setupFor(game.facts, index, new Random(seed, 'setup'));
    findings.counts.setups = setups.add(keyOf(setup)).size;
    const withForfeits = index % FORFEITS_EVERY === FORFEITS_EVERY - 1;
    const setting = { ...findings, seed, setup, thorough, withForfeits, maxMoves, checkEvery, grammarError };
    const [known, redealtFor] = [findings.seenMoves.length, new Set(findings.redealtFor)];
    const failure =
      runTrial(game, setting, index === 0) ?? (thorough ? runTrial(game, setting, false, checkEnding) : null);
    if (failure) {
      // A changed argument can show as any fault. Watching every call is slow, but names the culprit.
      const seenMoves = findings.seenMoves.slice(0, known);
      const seenKeys = new Set(seenMoves.map(keyOf));
      const rewound = { ...setting, seenMoves, seenKeys, redealtFor, counts: { ...findings.counts } };
      const watched = runTrial(game, rewound, true);
      return watched?.check === 'mutation' ? watched : failure;
    }
    options.onProgress(index + 1);
  }
  checkRedealt(guard(game, false), options.seed, findings);
  checkMeanLuck(guard(game, false), options);
  return null;
}

/** The first fault that keeps a game from loading: in the facts, the methods or the bots. It is instant. */
export function checkParts(game: GameModule): CheckFailure | null {
  try {
    checkModule(game);
    checkTableFacts(game);
    checkProfileParts(game);
    if (game.beforeDeal) checkObservation(game.beforeDeal, 'beforeDeal');
    return null;
  } catch (error) {
    return failureOf(error, null, []);
  }
}

/** Holds a game to the GameModule contract over seeded playouts, and stops at the first fault. */
export function checkGame(game: GameModule, options: CheckOptions = {}): CheckReport {
  const { playouts = 200, maxMoves = 200, checkEvery = 1 } = options;
  const { seed = 'conformance', onProgress = () => undefined } = options;
  const sizes = { playouts, maxMoves, checkEvery };
  for (const [name, value] of Object.entries(sizes)) {
    if (!Number.isInteger(value) || value < 1) {
      throw new RangeError(`${name} must be a whole number from 1, not ${value}.`);
    }
  }
  const counts = noCounts();
  const findings: Findings = {
    counts,
    seenMoves: [],
    seenKeys: new Set(),
    hiddenFrom: new Map(),
    redealtFor: new Set(),
  };
  try {
    const failure = checkParts(game) ?? runPlayouts(game, findings, { ...sizes, seed, onProgress });
    return { counts, failure };
  } catch (error) {
    return { counts, failure: failureOf(error, null, []) };
  }
}
