import { concede } from '../concede';
import type { GameModule, Viewer } from '../game';
import { linesFor } from '../log';
import { askSeats, moversOf, askingFor } from '../asking';
import { checkJson, difference, same, show } from './json';
import { received } from './position';
import { Fault } from './report';
import { nameOf, type Branch, type TrialState, type Trial } from './trial';

/** With few cards left unseen, dealing again often gives the same deal. */
const THOROUGH_TRIES = 8;

/** Where the other dealing does not allow the move, as when it names a hidden card, its own moves stand in. */
function outcomesIn(
  { game, setup }: Trial,
  redealt: unknown,
  { seat, move, forfeit }: Branch,
): Branch['applied'][] {
  const again = move
    ? game.apply(redealt, seat, move)
    : concede(game, redealt, { seat, reason: forfeit ?? 'resigned', seats: setup.seats });
  if (again.ok) return [again];
  return game
    .legal(redealt, seat)
    .map((it) => game.apply(redealt, seat, it))
    .filter((it) => it.ok);
}

/** The log may tell a viewer only what its observation then shows. */
function checkLog(trial: Trial, redealt: unknown, viewer: Viewer, branch: Branch): void {
  const { game } = trial;
  const { seat, move, applied } = branch;
  // The move that ends a game may show all the cards.
  if (game.toMove(applied.state) === null) return;
  const seen = JSON.stringify(game.observe(applied.state, viewer));
  const lines = linesFor(applied.events, viewer);
  const alike = outcomesIn(trial, redealt, branch)
    .filter(({ state }) => JSON.stringify(game.observe(state, viewer)) === seen)
    .map(({ events }) => linesFor(events, viewer));
  if (alike[0] && !alike.some((other) => same(other, lines))) {
    throw new Fault(
      'log-leak',
      `Seat ${seat}'s ${move ? `move ${show(move)}` : 'forfeit'} looks the same to ${nameOf(viewer)} when the unseen cards are ` +
        `dealt again, but its log does not: ${difference(lines, alike[0], 'events')}.`,
    );
  }
}

/** What asking these seats gives away: one of them at once, and their number when the version rises by it. */
function askingSeen(game: GameModule, state: unknown, viewer: Viewer): object {
  const movers = moversOf(game, state);
  return { toMove: askingFor(askSeats(movers, 0, 0), viewer).toMove, 'the rise in version': movers.length };
}

/** Deals again what the viewer has not seen, and demands that it be told exactly the same. */
export function checkLeaks(
  trial: Trial,
  { state, progress: { turn } }: TrialState,
  viewer: Viewer,
  inputs: unknown[],
  branches: readonly Branch[],
): void {
  const { game } = trial;
  if (!game.redeal) return;
  let redealt = state;
  for (let tries = trial.thorough ? THOROUGH_TRIES : 1; tries > 0 && redealt === state; tries--) {
    const dealt = game.redeal(state, viewer, trial.random);
    checkJson(dealt, 'redeal(state)');
    if (!same(state, dealt)) redealt = dealt;
  }
  if (redealt === state) return;
  trial.redealtFor.add(viewer);
  trial.counts.redeals++;
  const [real, other] = [state, redealt].map((it) => ({
    ...(turn.moved.length === 0 && askingSeen(game, it, viewer)),
    ...received(game, it, viewer, inputs),
  }));
  if (!same(real, other)) {
    const change = difference(real, other, '');
    throw new Fault(
      'leak',
      `Dealing again what ${nameOf(viewer)} has not seen changes what it gets: ${change}.`,
    );
  }
  for (const branch of branches) checkLog(trial, redealt, viewer, branch);
}
