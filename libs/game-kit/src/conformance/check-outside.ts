// What can be checked of a game in another process, whose state cannot be copied, changed or dealt again from here.
import { botsOf } from '../bots';
import { engineOf } from '../engine';
import { EngineFault } from '../engine-fault';
import type { GameModule, Setup } from '../game';
import { keyOf } from '../move-key';
import { NO_RULES } from '../outside/no-rules';
import type { OutsideState } from '../outside/state';
import { Random } from '../random';
import type { RecordedMove } from '../replay';
import { deriveSeed } from '../seed';
import { type CheckOptions, checkParts, failureOf } from './check-game';
import { compileGrammar } from './facts';
import { difference, same, show } from './json';
import { checkObservation, checkSeedUnseen } from './position';
import { type CheckCounts, type CheckReport, Fault, noCounts } from './report';
import { setupFor } from './setups';

export interface OutsideReport extends CheckReport {
  /** What only a game in this process can be held to, and what this one gave no chance to try. */
  readonly unchecked: readonly string[];
}

interface Playout {
  readonly game: GameModule;
  readonly seed: string;
  readonly setup: Setup;
  readonly maxMoves: number;
  readonly moves: RecordedMove[];
  readonly counts: CheckCounts;
  readonly grammarError: (move: unknown) => string | null;
}

const NO_MOVE = { type: 'text', text: 'No game has this move.' };

function checkPosition({ game, seed, counts, grammarError }: Playout, { position }: OutsideState): void {
  counts.positions++;
  position.observations.forEach((seen, seat) => checkObservation(seen, `observe(${seat})`));
  checkObservation(position.spectator, "The spectator's observation");
  checkSeedUnseen({ seed }, position, 'a position');
  for (const move of position.legal.flat()) {
    const error = grammarError(move);
    if (error !== null) throw new Fault('grammar', `${show(move)} is listed, but ${error}.`);
    const parsed = game.parse(move);
    if (!parsed.ok) throw new Fault('legal', `${show(move)} is listed, but is refused: ${parsed.reason}`);
  }
}

/** Plays at random, and gives each state on the way. */
async function playOut(playout: Playout, withBot: boolean): Promise<OutsideState[]> {
  const { game, seed, setup, maxMoves, moves, counts } = playout;
  const [engine, random, [bot]] = [engineOf(game), new Random(seed, 'conformance'), botsOf(game)];
  const states: OutsideState[] = [];
  for (let state = (await engine.start(seed, setup)) as OutsideState; ;) {
    states.push(state);
    checkPosition(playout, state);
    if (state.position.result) counts.finished++;
    if (state.position.result || moves.length === maxMoves) return states;
    const seat = random.pick(state.position.movers);
    const legal = game.legal(state, seat);
    if (legal.length === 0 && game.facts.unlistedMoves) return states;
    if (legal.length === 0) throw new Fault('turn', `Seat ${seat} is to move, and has no legal move.`);
    if (!game.facts.openMoves) {
      if ((await engine.step(state, seat, NO_MOVE)).ok)
        throw new Fault('refusal', `It took ${show(NO_MOVE)}.`);
      counts.refusals++;
    }
    const isBots = withBot && bot && moves.length === 0;
    const move = isBots ? await engine.choose(state, seat, bot, random) : random.pick(legal);
    moves.push({ seat, move });
    const made = await engine.step(state, seat, move);
    if (!made.ok) throw new Fault('legal', `${show(move)} is listed, but is refused: ${made.reason}`);
    counts.legalMoves++;
    state = made.state as OutsideState;
  }
}

/** How the same moves from `seed` part from `states`, if they do. */
async function parting(
  game: GameModule,
  seed: string,
  { setup, moves }: Playout,
  states: readonly OutsideState[],
): Promise<string | null> {
  const replayed = await engineOf(game).replay(seed, setup, moves);
  let state = replayed.start(seed, setup) as OutsideState;
  for (const [count, { position }] of states.entries()) {
    if (!same(position, state.position))
      return `after ${count} moves, ${difference(position, state.position, '')}`;
    const next = moves[count];
    if (!next) break;
    const applied = replayed.apply(state, next.seat, next.move as object);
    if (!applied.ok) return `move ${count + 1} is refused: ${applied.reason}`;
    state = applied.state as OutsideState;
  }
  return null;
}

async function checkPlayout(playout: Playout, twin: GameModule, index: number): Promise<void> {
  const { game, seed } = playout;
  const states = await playOut(playout, index === 0);
  // The first is played twice here too, since the two processes would keep the same things in step.
  for (const [where, again] of Object.entries({
    'In a second process': twin,
    ...(index === 0 && { 'Played again': game }),
  })) {
    const parted = await parting(again, seed, playout, states);
    if (parted !== null) throw new Fault('repeat', `${where}, ${parted}.`);
  }
  const dealtAgain = game.outside?.chance
    ? null
    : await parting(game, deriveSeed(seed, 'other'), playout, states);
  if (dealtAgain !== null)
    throw new Fault('facts', `It says that it has no chance, but from another seed, ${dealtAgain}.`);
}

function uncheckedIn({ facts }: GameModule, { playouts, finished }: CheckCounts): string[] {
  return [
    "whether an observation, a move's name or a line of the log gives a secret away. Read them as each seat.",
    'the listed moves that were not played, since a position cannot be copied.',
    facts.unlistedMoves && 'any move, since the game lists none. Only its opening positions were checked.',
    facts.openMoves && !facts.unlistedMoves && 'moves other than those listed.',
    finished < playouts && `the end of ${playouts - finished} playouts, which were cut off.`,
    facts.rulesText.includes(NO_RULES) &&
      'its rules text, since it has none. A model would have to guess them.',
  ].filter((line) => typeof line === 'string');
}

/** Plays seeded games, and each again in `twin`, which is the same game in a process of its own. */
export async function checkOutsideGame(
  game: GameModule,
  twin: GameModule,
  { playouts = 200, maxMoves = 200, seed: base = 'conformance', onProgress }: CheckOptions = {},
): Promise<OutsideReport> {
  const [counts, setups, grammarError] = [noCounts(), new Set<string>(), compileGrammar(game.facts)];
  let failure = checkParts(game);
  for (let index = 0; index < playouts && !failure; index++) {
    const seed = deriveSeed(base, `playout ${index}`);
    const setup = setupFor(game.facts, index, new Random(seed, 'setup'));
    counts.setups = setups.add(keyOf(setup)).size;
    const playout: Playout = { game, seed, setup, maxMoves, moves: [], counts, grammarError };
    try {
      await checkPlayout(playout, twin, index);
      counts.playouts++;
      onProgress?.(counts.playouts);
    } catch (error) {
      const fault =
        error instanceof EngineFault ? new Fault('engine', `${error.message}\n${error.detail}`) : error;
      failure = failureOf(fault, seed, playout.moves, setup);
    }
  }
  return { counts, failure, unchecked: uncheckedIn(game, counts) };
}
