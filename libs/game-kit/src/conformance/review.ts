import { concede } from '../concede';
import { unlinked } from '../critiques';
import { deedValueError } from '../deed';
import type { Deed, GameModule, Playthrough, Result } from '../game';
import { playthrough, replayRecord } from '../replay';
import { isText } from './facts';
import { checkJson, difference, same, show } from './json';
import { checkTraits } from './judges';
import { checkLuck } from './luck';
import { checkCitations, checkOutline } from './outline';
import { Fault } from './report';
import { nameOf, seatsOf, type Trial } from './trial';

const ARENA_DEEDS = ['time', 'won'];
const REVIEWING = ['critique', 'deeds', 'notation', 'luck', 'moveName', 'chapters'] as const;
const HEADING = { id: 'match', date: '2000-01-01T00:00:00.000Z' };

function checkDeeds({ facts }: GameModule, deeds: readonly Deed[]): void {
  checkJson(deeds, 'deeds');
  const ids = new Set<string>();
  for (const { id, value } of deeds) {
    const fault = (what: string): Fault => new Fault('review', `The deed ${show(id)} ${what}.`);
    if (ARENA_DEEDS.includes(id)) throw fault('is one that the arena adds');
    if (!Object.hasOwn(facts.deeds ?? {}, id)) throw fault('is not documented in facts.deeds');
    if (ids.has(id)) throw fault('is given twice');
    if ((value as unknown) === undefined)
      throw fault('has the value nothing, where null says that it does not apply');
    const error = deedValueError(value);
    if (error !== null) throw new Fault('review', `The deed ${show(id)} is too large. ${error}`);
    ids.add(id);
  }
}

function reviews(trial: Trial, match: Playthrough): object[] {
  const { game, thorough } = trial;
  const notation = game.notation?.write(match, { ...HEADING, players: seatsOf(trial).map(nameOf) });
  if (game.notation && !isText(notation)) throw new Fault('notation', 'The notation is empty.');
  const outline = thorough && checkOutline(trial, match);
  return seatsOf(trial).map((seat) => {
    const [critique, deeds] = [game.critique?.(match, seat, unlinked), game.deeds?.(match, seat)];
    if (game.critique && !isText(critique)) throw new Fault('review', `Seat ${seat}'s critique is empty.`);
    if (deeds) checkDeeds(game, deeds);
    if (deeds) checkTraits(game, deeds);
    return { critique, deeds, notation, outline };
  });
}

/** Has seats resign until the match is over, and adds to the trial's moves those that are steps. */
function resign({ game, seed, setup, moves, random }: Trial): Result {
  let state = game.start(seed, setup);
  for (const { after } of replayRecord(game, state, moves, setup.seats)) state = after;
  for (let left = setup.seats; left > 0; left--) {
    const seat = game.forfeit ? (game.toMove(state) ?? 0) : random.below(setup.seats);
    const conceded = concede(game, state, { seat, reason: 'resigned', seats: setup.seats });
    if (!conceded.ok)
      throw new Fault('forfeit', `Seat ${seat} is to move, but cannot forfeit: ${conceded.reason}`);
    if (conceded.recorded) moves.push({ seat, move: null, forfeit: 'resigned' });
    if (conceded.result) return conceded.result;
    state = conceded.state;
  }
  throw new Fault('forfeit', 'The game goes on after as many forfeits as it has seats.');
}

/** Reviews the trial's moves as a match. One that is still in play counts as resigned. */
function checkReview(trial: Trial, ended: Result | null): void {
  const { game, seed, setup, moves, thorough } = trial;
  const result = ended ?? resign(trial);
  const match = playthrough(game, seed, moves, result, setup);
  if (thorough) checkLuck(trial, match);
  const first = reviews(trial, match);
  const second = thorough ? reviews(trial, match) : first;
  if (!same(first, second)) {
    throw new Fault('determinism', `Two reviews of a match differ: ${difference(first, second, 'seats')}.`);
  }
  if (thorough) checkCitations(trial, match);
}

/** Reviews the whole playout, then cuts its moves short, so that a failure lists just those reviewed. */
export function checkReviews(trial: Trial, result: Result | null): void {
  const { game, moves, random } = trial;
  if (!REVIEWING.some((part) => game[part])) return;
  const cut = random.below(moves.length);
  checkReview(trial, result);
  for (const length of [cut, 0]) {
    moves.length = length;
    checkReview(trial, null);
  }
}
