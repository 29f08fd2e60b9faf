import type { Viewer } from '../game';
import { linesFor } from '../log';
import { keyOf } from '../move-key';
import { progressFor } from '../progress';
import { applyInput } from '../replay';
import { isSealedStep, moversOf, waitingOn } from '../asking';
import { difference, same, show } from './json';
import { received } from './position';
import { Fault } from './report';
import { follow, nameOf, viewersOf, type Branch, type TrialState, type Trial } from './trial';

/** All that the arena would send a viewer. */
export function sent(
  { game }: Trial,
  { state, progress }: TrialState,
  viewer: Viewer,
  inputs: unknown[] = [],
): object {
  const { askedAt: deadline, ...told } = progressFor(progress, viewer);
  return { ...told, deadline, ...received(game, state, viewer, inputs) };
}

/** Whether other seats will still owe their moves after this one's. */
export function leavesStepOpen({ progress: { turn } }: TrialState, { seat }: Branch): boolean {
  return isSealedStep(turn) && waitingOn(turn).some((it) => it !== seat);
}

/** A sealed move that is not the last must change nothing for anyone else. */
export function checkSealedMove(
  trial: Trial,
  before: TrialState,
  branch: Branch,
  viewers: readonly Viewer[],
  inputs: unknown[],
): void {
  const { seat, move, applied } = branch;
  const owing = waitingOn(before.progress.turn).filter((it) => it !== seat);
  const movers = moversOf(trial.game, applied.state);
  if (!same(movers, owing)) {
    throw new Fault(
      'sealed',
      `After seat ${seat}'s sealed move, movers is ${show(movers)}, not ${show(owing)}.`,
    );
  }
  const after = follow(trial.game, before, branch);
  for (const viewer of viewers.filter((it) => it !== seat)) {
    const [was, is] = [before, after].map((it) => sent(trial, it, viewer, inputs));
    if (same(was, is)) continue;
    const [line] = linesFor(applied.events, viewer);
    const change = line === undefined ? difference(was, is, '') : `its log gains ${show(line)}`;
    throw new Fault(
      'sealed',
      `Seat ${seat}'s sealed move ${show(move)} shows to ${nameOf(viewer)}: ${change}.`,
    );
  }
}

/** Plays a whole sealed step again in another order. Each viewer must read the same, and the state be the same. */
export function checkOrder(trial: Trial, opened: TrialState, played: readonly Branch[]): void {
  const { game, random } = trial;
  const shuffled = random.shuffle(played);
  const order = shuffled.at(-1) === played.at(-1) ? played.toReversed() : shuffled;
  const fault = (change: string): Fault =>
    new Fault(
      'sealed',
      `If the sealed moves come from seats ${show(order.map(({ seat }) => seat))} in turn, ${change}.`,
    );
  let { state } = opened;
  const events = order.flatMap(({ seat, move }) => {
    const made = applyInput(game, state, seat, move);
    if (!made.ok) throw fault(`${show(move)} is refused: ${made.reason}`);
    state = made.state;
    return made.events;
  });
  const reached = played.at(-1)?.applied.state;
  if (keyOf(reached) !== keyOf(state))
    throw fault(`the game differs: ${difference(reached, state, 'state')}`);
  const original = played.flatMap(({ applied }) => applied.events);
  for (const viewer of viewersOf(trial)) {
    // The order of an object's keys can show who moved first, though the states are equal.
    const one = { log: linesFor(original, viewer), observation: game.observe(reached, viewer) };
    const other = { log: linesFor(events, viewer), observation: game.observe(state, viewer) };
    if (!same(one, other)) throw fault(`${nameOf(viewer)} can tell: ${difference(one, other, '')}`);
  }
  trial.counts.sealedSteps++;
}
