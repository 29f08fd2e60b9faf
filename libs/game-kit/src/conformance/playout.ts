import { askBot } from '../bots';
import type { Bot, Seat, Viewer } from '../game';
import { startProgress } from '../progress';
import { applyInput, recordedStep, ReplayError } from '../replay';
import { isSealedStep } from '../asking';
import { checkForfeit } from './forfeits';
import { checkHiddenMoves } from './hidden-moves';
import { checkJson, difference, same, show } from './json';
import { checkLeaks } from './leaks';
import { checkValuation } from './judges';
import { checkLegalMoves } from './legal-moves';
import { checkReading } from './meanings';
import { checkOpenMoves, checkSpeech } from './open-moves';
import { checkChoosers, chooseBranch, driversOf } from './players';
import { checkRepeatable, checkTurn, checkView, received } from './position';
import { checkRefusals, probesFor } from './refusals';
import { Fault } from './report';
import { checkLeaversLose } from './result';
import { checkReviews } from './review';
import { checkScene } from './scenes';
import { checkOrder, checkSealedMove, leavesStepOpen } from './sealed';
import { findHiddenChance, findHiddenChoice } from './secrets';
import { follow, recordOf, seatsOf, viewersOf, type Branch, type TrialState, type Trial } from './trial';

/** In each thorough playout. */
const MOVES_VALUED = 8;

/** Outside thorough playouts, one position in this many gets the slower checks. */
const REPEAT_EVERY = 8;
/** Even a thorough playout looks at no more of a table's viewers in one position. */
const MOST_VIEWERS = 3;
/** Where open moves or forfeits may be played, one step in this many is. */
const OPEN_MOVE_EVERY = 4;
const FORFEIT_EVERY = 12;

interface Explored {
  readonly legal: readonly object[];
  /** Null once the game is over. */
  readonly chosen: Branch | null;
}

/** One playout as it stands. */
interface Playing {
  readonly drivers: readonly Bot[];
  readonly position: TrialState;
  /** Where the turn in hand began. */
  readonly opened: TrialState;
  /** The legal moves of the position before. */
  readonly previous: readonly object[];
}

function sampleViewers(trial: Trial): Viewer[] {
  const { random, thorough, redealtFor } = trial;
  const shuffled = random.shuffle(viewersOf(trial));
  const sampled = shuffled
    .filter((it, place) => thorough || place === 0 || !redealtFor.has(it))
    .slice(0, MOST_VIEWERS);
  return viewersOf(trial).filter((it) => sampled.includes(it));
}

function checkPosition(trial: Trial, { drivers, position, opened, previous }: Playing): Explored {
  const { game, random, thorough } = trial;
  const { state } = position;
  trial.counts.positions++;
  const viewers = sampleViewers(trial);
  const closely = thorough || random.below(REPEAT_EVERY) === 0;
  const movers = checkTurn(trial, state);
  const mover = movers.length === 0 ? null : random.pick(movers);
  for (const viewer of viewers) checkView(trial, state, viewer);
  const branches = mover === null ? new Map<string, Branch>() : checkLegalMoves(trial, state, mover);
  const listed = [...branches.values()];
  const legal = listed.map(({ move }) => move as object);
  const probes = probesFor(trial, legal, previous);
  checkRefusals(trial, state, { movers, mover }, branches, probes);
  if (closely || mover === null)
    for (const viewer of new Set([...viewers, mover])) checkScene(trial, state, viewer);
  if (mover === null) return { legal, chosen: null };

  checkReading(trial, state, mover, legal);
  const open = checkOpenMoves(trial, state, mover, legal);
  const chosen =
    open.length > 0 && random.below(OPEN_MOVE_EVERY) === 0
      ? random.pick(open)
      : chooseBranch(trial, drivers[mover] as Bot, state, mover, branches);
  checkJson(chosen.applied.state, 'state');
  open.forEach(checkSpeech);
  if (closely) {
    for (const viewer of viewers) checkRepeatable(state, '', (it) => received(game, it, viewer));
    checkRepeatable(state, 'apply', (it) => game.apply(it, mover, chosen.move as object));
  }
  const leaves = trial.withForfeits && random.below(FORFEIT_EVERY) === 0;
  const forfeit = game.forfeit && (closely || leaves) ? checkForfeit(trial, opened, position) : null;
  const inputs = probes.map(({ input }) => input);
  const sealed = leavesStepOpen(position, chosen);
  if (sealed) checkSealedMove(trial, position, chosen, viewers, inputs);
  const onward = [...(thorough && !sealed ? [...listed, ...open] : [chosen]), ...(forfeit ? [forfeit] : [])];
  for (const viewer of viewers) checkLeaks(trial, position, viewer, inputs, onward);
  if (!sealed) {
    findHiddenChoice(trial, chosen, random.pick(listed));
    if (closely) for (const viewer of viewers) checkHiddenMoves(trial, state, viewer, listed);
  }
  return { legal, chosen: leaves && forfeit ? forfeit : chosen };
}

/** Makes the driver's move, or gives null if this position is one to check. A game's last position always is. */
function playThrough(trial: Trial, { drivers, position: { state } }: Playing): Explored | null {
  const { game, random, thorough, checkEvery } = trial;
  if (thorough || checkEvery === 1 || random.below(checkEvery) === 0) return null;
  const movers = checkTurn(trial, state);
  if (movers.length === 0) return null;
  const seat: Seat = random.pick(movers);
  const bot = drivers[seat] as Bot;
  const input = askBot(game, state, seat, bot, random);
  const made = applyInput(game, state, seat, input);
  if (!made.ok) {
    throw new Fault('legal', `"${bot.name}" chose ${show(input)}, but apply refuses it: ${made.reason}`);
  }
  return { legal: [made.move], chosen: { seat, move: made.move, applied: made } };
}

/** Plays the moves again from the seed alone, as anyone who checks a record will. */
function checkReplay({ game, seed, setup }: Trial, path: readonly Branch[]): void {
  let state = game.start(seed, setup);
  for (const [index, branch] of path.entries()) {
    const fault = (change: string): Fault =>
      new Fault('determinism', `Played again, the game differs by move ${index + 1}: ${change}`);
    let made;
    try {
      made = recordedStep(game, state, recordOf(branch), setup.seats);
    } catch (error) {
      throw error instanceof ReplayError ? fault(error.message) : error;
    }
    state = made.after;
    const { events, state: reached } = branch.applied;
    if (!same(made.allEvents, events) || (index === path.length - 1 && !same(state, reached))) {
      throw fault(`${difference({ state: reached, events }, { state, events: made.allEvents }, 'apply')}.`);
    }
  }
}

/** Goes back to one position for the costly checks, with the trial's moves cut to match meanwhile. */
function judgeOnePosition(trial: Trial, path: readonly Branch[]): void {
  const { game, seed, setup } = trial;
  const index = trial.random.below(path.length);
  const later = trial.moves.splice(index);
  const state = path[index - 1]?.applied.state ?? game.start(seed, setup);
  const seat = game.toMove(state) as Seat;
  checkChoosers(trial, state, seat, checkLegalMoves(trial, state, seat));
  trial.moves.push(...later);
}

/** Goes back to some positions to ask the judge. The last is among them, since mistakes gather there. */
function valueSomeMoves(trial: Trial, path: readonly Branch[]): void {
  const { game, seed, setup } = trial;
  const stride = Math.ceil(path.length / MOVES_VALUED);
  for (const [index, { seat, move, applied }] of path.entries()) {
    if (move === null || (path.length - 1 - index) % stride !== 0) continue;
    const later = trial.moves.splice(index);
    const before = path[index - 1]?.applied.state ?? game.start(seed, setup);
    const sequel = path.slice(index + 1).flatMap((it) => (it.move ? [it.move] : []));
    checkValuation(trial, { seat, move, before, after: applied.state, events: [] }, sequel);
    trial.moves.push(...later);
  }
}

function begin(trial: Trial): Playing {
  const { game, seed, setup, random } = trial;
  const drivers = seatsOf(trial).map(() => random.pick(driversOf(game)));
  const state = game.start(seed, setup);
  checkJson(state, 'state');
  checkJson(game.deal?.(seed, setup) ?? null, 'deal');
  checkRepeatable(null, '', () => ({ state: game.start(seed, setup), deal: game.deal?.(seed, setup) }));
  const position = {
    state,
    progress: startProgress(game, state, { seats: setup.seats, version: 0, now: 0 }),
  };
  return { drivers, position, opened: position, previous: [] };
}

/** Plays one game from the trial's seed, and throws a Fault at the first thing wrong. */
export function checkPlayout(trial: Trial): void {
  const { game, moves, counts } = trial;
  const path: Branch[] = [];
  let playing = begin(trial);
  let openedAt = 0;
  for (;;) {
    const { state } = playing.position;
    const before = JSON.stringify(state);
    const { legal, chosen } = playThrough(trial, playing) ?? checkPosition(trial, playing);
    if (JSON.stringify(state) !== before) {
      throw new Fault(
        'mutation',
        `A method changed the state: ${difference(JSON.parse(before), state, 'state')}.`,
      );
    }
    if (!chosen || moves.length === trial.maxMoves) break;
    path.push(chosen);
    moves.push(recordOf(chosen));
    checkSpeech(chosen);
    const position = follow(game, playing.position, chosen);
    playing = { ...playing, position, previous: legal };
    if (position.progress.turn.since === playing.opened.progress.turn.since) continue;
    const played = path.slice(openedAt);
    if (isSealedStep(playing.opened.progress.turn) && played.every(({ move }) => move)) {
      checkOrder(trial, playing.opened, played);
    }
    [playing, openedAt] = [{ ...playing, opened: position }, path.length];
  }

  const result = path.at(-1)?.applied.result ?? game.result(playing.position.state);
  if (result) checkLeaversLose(trial, result);
  checkReplay(trial, path);
  findHiddenChance(trial);
  if (trial.thorough) judgeOnePosition(trial, path);
  if (trial.thorough) valueSomeMoves(trial, path);
  checkReviews(trial, result);
  counts.playouts++;
  if (result) counts.finished++;
}
