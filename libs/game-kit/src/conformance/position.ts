import type { GameModule, Seat, Viewer } from '../game';
import { play } from '../replay';
import { seatRangeOf } from '../setup';
import { moversOf } from '../asking';
import { checkJson, copyOf, difference, same, show } from './json';
import { Fault } from './report';
import { checkResult } from './result';
import { nameOf, seatsOf, type Trial } from './trial';

/** The arena's own fields, which a view holds beside the observation's. */
const VIEW_FIELDS = new Set([
  ...['game', 'slug', 'rules', 'assist', 'terms', 'locked', 'status', 'version'],
  ...['seat', 'toMove', 'deadline', 'commitment', 'players', 'legal', 'log', 'result'],
]);
/** A part this long would be no accident. */
const SEED_PREFIX = 12;

function checkMovers(trial: Trial, movers: readonly Seat[], first: Seat | null): void {
  const { game, moves } = trial;
  const stranger = movers.find((seat) => !seatsOf(trial).includes(seat));
  if (stranger !== undefined)
    throw new Fault('turn', `Seat ${stranger} is to move, and there is no such seat.`);
  if (
    (movers[0] ?? null) !== first ||
    !same(
      movers,
      seatsOf(trial).filter((seat) => movers.includes(seat)),
    )
  ) {
    throw new Fault('turn', `movers is ${show(movers)}, but must rise from toMove, which is ${show(first)}.`);
  }
  // Duels swap two seats to share the first move fairly. A larger table's rules say who begins.
  if (moves.length === 0 && (first === null || (first !== 0 && seatRangeOf(game.facts).max <= 2))) {
    throw new Fault('turn', `Seat 0 must move first, but toMove is ${show(first)}.`);
  }
  const gone = moves.find(({ seat, forfeit }) => forfeit && movers.includes(seat));
  if (gone) throw new Fault('forfeit', `Seat ${gone.seat} is to move, though it has forfeited.`);
}

/** Checks that `toMove`, `movers`, `result` and `legal` agree, and gives the seats to move. */
export function checkTurn(trial: Trial, state: unknown): readonly Seat[] {
  const { game } = trial;
  const [first, movers, result] = [game.toMove(state), moversOf(game, state), game.result(state)];
  if ((first === null) === (result === null)) {
    throw new Fault('turn', `toMove is ${show(first)} while result is ${show(result)}.`);
  }
  checkMovers(trial, movers, first);
  if (result) checkResult(trial, result);
  for (const seat of seatsOf(trial)) {
    game.score?.(state, seat);
    const { length } = game.legal(state, seat);
    if (length > 0 !== movers.includes(seat)) {
      throw new Fault('turn', `Seat ${seat} has ${length} legal moves while ${whoMoves(movers)}.`);
    }
  }
  return movers;
}

export function whoMoves(movers: readonly Seat[]): string {
  return movers.length > 1 ? `movers is ${show(movers)}` : `toMove is ${show(movers[0] ?? null)}`;
}

export function checkObservation(observation: object, name: string): void {
  checkJson(observation, name);
  const clash = Object.keys(observation).find((field) => VIEW_FIELDS.has(field));
  if (clash) throw new Fault('view', `${name}.${clash} has the name of one of the view's own fields.`);
}

export function checkSeedUnseen({ seed }: Pick<Trial, 'seed'>, received: unknown, name: string): void {
  if (JSON.stringify(received).includes(seed.slice(0, SEED_PREFIX))) {
    throw new Fault('seed', `The seed is in ${name}.`);
  }
}

/** All that the game tells a viewer of a position, with its answers to the given inputs. */
export function received(game: GameModule, state: unknown, viewer: Viewer, inputs: unknown[] = []): object {
  const observation = game.observe(state, viewer);
  const legal = viewer === null ? [] : game.legal(state, viewer);
  const view = { observation, result: game.result(state), scene: game.draw?.(observation, viewer, legal) };
  if (viewer === null) return view;
  const hints = legal.map((move) => game.hint(observation, move, viewer));
  const refusals = inputs.map((input) => {
    const played = play(game, state, viewer, input);
    return played.ok ? null : `${show(input)}: ${played.reason}`;
  });
  return { ...view, score: game.score?.(state, viewer), legal, hints, refusals };
}

/** Asks twice, then once more of a state that has been through JSON, as a stored one has. */
export function checkRepeatable(state: unknown, name: string, ask: (state: unknown) => unknown): void {
  const [first, second, stored] = [ask(state), ask(state), ask(copyOf(state))];
  if (!same(first, second)) {
    throw new Fault('determinism', `Asked twice, the game differs: ${difference(first, second, name)}.`);
  }
  if (!same(first, stored)) {
    const change = difference(first, stored, name);
    throw new Fault('json', `The game differs once its state has been through JSON: ${change}.`);
  }
}

export function checkView(trial: Trial, state: unknown, viewer: Viewer): void {
  const observation = trial.game.observe(state, viewer);
  checkObservation(observation, 'observation');
  checkSeedUnseen(trial, observation, `the observation of ${nameOf(viewer)}`);
}
