import { concede } from '../concede';
import type { Seat } from '../game';
import { moversOf } from '../asking';
import { checkJson, difference, same } from './json';
import { checkRepeatable } from './position';
import { Fault } from './report';
import { leavesStepOpen, sent } from './sealed';
import { follow, seatsLeft, type Branch, type TrialState, type Trial } from './trial';

function forfeitOf({ game, setup }: Trial, state: unknown, seat: Seat): Branch | null {
  const conceded = concede(game, state, { seat, reason: 'resigned', seats: setup.seats });
  if (conceded.ok) return { seat, move: null, forfeit: 'resigned', applied: conceded };
  if (!moversOf(game, state).includes(seat)) return null;
  throw new Fault('forfeit', `Seat ${seat} is to move, but cannot forfeit: ${conceded.reason}`);
}

/** A forfeit in a sealed step must look the same whoever has moved so far. */
function checkMidStep(trial: Trial, opened: TrialState, position: TrialState, branch: Branch): void {
  const early = forfeitOf(trial, opened.state, branch.seat);
  if (!early || branch.applied.result) return;
  const one = sent(trial, follow(trial.game, opened, early), null);
  const other = sent(trial, follow(trial.game, position, branch), null);
  if (!same(one, other)) {
    const change = difference(one, other, '');
    throw new Fault(
      'sealed',
      `Seat ${branch.seat}'s forfeit shows a spectator that seats have moved: ${change}.`,
    );
  }
}

/** Has some seat forfeit, on its turn or off it. `opened` is where this turn began. Null if the seat is out. */
export function checkForfeit(trial: Trial, opened: TrialState, position: TrialState): Branch | null {
  const { game, random, setup } = trial;
  const seat = random.pick(seatsLeft(trial));
  const branch = forfeitOf(trial, position.state, seat);
  if (!branch) return null;
  checkJson(branch.applied.state, 'state');
  checkRepeatable(position.state, 'forfeit', (it) => game.forfeit?.(it, seat));
  if (moversOf(game, branch.applied.state).includes(seat)) {
    throw new Fault('forfeit', `Seat ${seat} is still to move after it forfeits.`);
  }
  if (setup.seats <= 2 && game.result(branch.applied.state) === null) {
    throw new Fault('forfeit', `The game goes on after seat ${seat} forfeits, with no table left.`);
  }
  if (position.progress.turn.left.length === 0 && leavesStepOpen(position, branch)) {
    checkMidStep(trial, opened, position, branch);
  }
  trial.counts.forfeits++;
  return branch;
}
