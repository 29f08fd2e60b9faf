// Redealing changes the cards and not the past, so it cannot show that the moves themselves give a secret away.
// This plays on from one position in several ways that a viewer's observation cannot tell apart.
import type { Viewer } from '../game';
import { linesFor } from '../log';
import { keyOf } from '../move-key';
import { moversOf } from '../asking';
import { difference, same, show } from './json';
import { wanderer } from './players';
import { Fault } from './report';
import { nameOf, type Branch, type Trial } from './trial';

const RUNS = 6;
const LONGEST_RUN = 12;
const REDEALS = 16;

/** Moves by one other seat, of which only the last changes what the viewer observes, or who is to move. */
interface Run {
  readonly moves: readonly unknown[];
  readonly lines: readonly string[];
  readonly state: unknown;
  readonly seen: string;
}

function runFrom({ game, random }: Trial, seenBefore: string, viewer: Viewer, first: Branch): Run | null {
  const moves = [first.move];
  const lines: string[] = [];
  for (let { applied } = first; moves.length <= LONGEST_RUN;) {
    const { state, events } = applied;
    lines.push(...linesFor(events, viewer));
    const [seat, ...others] = moversOf(game, state);
    // The end of a game may show everything.
    if (seat === undefined) return null;
    const seen = JSON.stringify([seat, game.observe(state, viewer)]);
    if (seen !== seenBefore || others.length > 0) return { moves, lines, state, seen };
    const move = wanderer(game).choose({ seat, observation: {}, legal: game.legal(state, seat), random });
    const next = game.apply(state, seat, move);
    if (!next.ok) return null;
    moves.push(move);
    applied = next;
  }
  return null;
}

/** Whether the game's own `redeal` says that the viewer cannot know which of the two it is in. */
function areInterchangeable({ game, random }: Trial, viewer: Viewer, one: Run, other: Run): boolean {
  const wanted = keyOf(other.state);
  return Array.from({ length: REDEALS }).some(
    () => keyOf(game.redeal?.(one.state, viewer, random)) === wanted,
  );
}

function compare(trial: Trial, viewer: Viewer, one: Run, other: Run): void {
  if (one.seen !== other.seen || same(one.state, other.state)) return;
  const alike = `${show(one.moves)} and ${show(other.moves)} look the same to ${nameOf(viewer)}`;
  if (same(one.lines, other.lines)) {
    if (one.moves.length === other.moves.length) return;
    throw new Fault('version-leak', `${alike}, but its version and deadline count the moves.`);
  }
  if (areInterchangeable(trial, viewer, one, other)) {
    const change = difference(one.lines, other.lines, 'events');
    throw new Fault('log-leak', `${alike}, and redeal mixes them up, but its log does not: ${change}.`);
  }
}

/** `branches` are one seat's moves from `state`, after any of which the turn is over. */
export function checkHiddenMoves(
  trial: Trial,
  state: unknown,
  viewer: Viewer,
  branches: readonly Branch[],
): void {
  const seat = branches[0]?.seat;
  if (seat === viewer) return;
  const seen = JSON.stringify([seat, trial.game.observe(state, viewer)]);
  const runs = Array.from({ length: RUNS }, () => runFrom(trial, seen, viewer, trial.random.pick(branches)));
  const [first, ...others] = runs.filter((run) => run !== null);
  if (first) for (const other of others) compare(trial, viewer, first, other);
}
