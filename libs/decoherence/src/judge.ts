import { byChances, type Decision, type Judge, keyOf, type Valuation, WIN_CHANCE } from '@parlor/game-kit';
import { unfold } from './apply';
import { guess } from './guess';
import type { Move } from './move';
import type { Observation } from './observe';
import { plansOf } from './plans';
import { winShares } from './search';
import type { State } from './state';
import { winningSentence } from './sure-win';
import { asOwner, chainById, isLeakproof, leakOf, openChains, type Owner } from './table';
import { failsClassicalCheck } from './turn';

/** Guessed deals: to find the best other move, to value it and the played one, and to be sure of a mistake. */
const [TO_FIND, TO_VALUE, TO_CONFIRM] = [16, 60, 140];
/** Other moves that are valued, since the first look is a rough one. */
const RIVALS = 2;
/** In points. A smaller loss is not worth confirming. */
const NOTABLE = 5;
const [LAST_EARLY_TURN, LAST_MIDDLE_TURN] = [4, 8];

const KINDS = {
  'left-chain': 'left a chain to leak',
  'went-classical': 'went classical',
  'missed-win': 'missed a winning sentence',
  'missed-closing': "did not close the opponent's chain",
  'bad-closing': 'closed a chain to its own cost',
  'ended-early': 'ended its turn too soon',
  'played-on': 'played on when it should have ended its turn',
  'weaker-sentence': 'built a weaker sentence',
  'wrong-target': 'chose the wrong target',
  'wrong-discard': 'discarded the wrong card',
};
type Kind = keyof typeof KINDS;

const closes = (state: State, seat: Owner, move: Move): boolean =>
  move.type === 'noun' && chainById(state, move.chain)?.owner !== seat;

/** What is wrong with a move that `better` beats. `state` is a guess, of which only the seat's own part is read. */
function kindOf(state: State, seat: Owner, played: Move, better: Move): Kind {
  if (played.type === 'target') return 'wrong-target';
  if (played.type === 'discard') return 'wrong-discard';
  if (closes(state, seat, played)) return 'bad-closing';
  const leaks = !isLeakproof(state, seat);
  if (played.type === 'end' && leaks && openChains(state, seat) > 0) return 'left-chain';
  if (winningSentence(state, seat)) return 'missed-win';
  if (closes(state, seat, better)) return 'missed-closing';
  if (played.type === 'end') return 'ended-early';
  const { after } = unfold(state, seat, played);
  const canFinish = plansOf(after, seat, after.sides[seat].hand).some(
    ({ chain }) => chain?.id === state.nextId,
  );
  if (played.type === 'verb' && leaks && !canFinish) return 'left-chain';
  return better.type === 'end' ? 'played-on' : 'weaker-sentence';
}

/** A verb that would keep a seat in the game, where ending its turn now loses it for being classical. */
function rescueOf({ observation, seat, legal }: Decision<Move, Observation>, played: Move): Move | undefined {
  const owner = asOwner(seat);
  if (played.type !== 'end' || !failsClassicalCheck(observation, owner)) return undefined;
  const canPay =
    isLeakproof(observation, owner) || observation.sides[owner].verve > leakOf(observation, owner) + 1;
  return canPay ? legal.find(({ type }) => type === 'verb') : undefined;
}

/** The best of many rough estimates flatters itself, so each look takes new deals. */
function compare(decision: Decision<Move, Observation>, played: Move): Valuation<Move> {
  let rivals = decision.legal.filter((move) => keyOf(move) !== keyOf(played));
  if (rivals.length > RIVALS) {
    const shares = winShares(decision, rivals, TO_FIND);
    rivals = rivals
      .map((move, at) => ({ move, share: shares[at] ?? 0 }))
      .sort((one, other) => other.share - one.share)
      .slice(0, RIVALS)
      .map(({ move }) => move);
  }
  const look = (others: readonly Move[], deals: number): Valuation<Move> => {
    const shares = winShares(decision, [played, ...others], deals).map((it) => Math.round(1000 * it) / 1000);
    const [chance = 0, ...theirs] = shares;
    const best = Math.max(0, ...theirs);
    return byChances(chance, others[theirs.indexOf(best)] ?? played, best);
  };
  const first = look(rivals, TO_VALUE);
  return first.better && first.loss >= NOTABLE ? look([first.better], TO_CONFIRM) : first;
}

export const judge: Judge<Move, Observation> = {
  name: 'Parlor playouts',
  version: '1',
  depth: `lets careful finish the game on ${TO_VALUE} guessed deals, and on ${TO_CONFIRM} more to confirm a mistake`,
  ...WIN_CHANCE,
  kinds: KINDS,
  phases: {
    early: `turns 1 to ${LAST_EARLY_TURN}`,
    middle: `turns ${LAST_EARLY_TURN + 1} to ${LAST_MIDDLE_TURN}`,
    late: 'later turns',
  },
  value(decision, played) {
    const { observation, seat, random } = decision;
    const { turn } = observation;
    const phase = turn <= LAST_EARLY_TURN ? 'early' : turn <= LAST_MIDDLE_TURN ? 'middle' : 'late';
    const valuation = { ...compare(decision, played), phase };
    // However small the chance that was left, giving up the game is a mistake by the rules alone.
    const rescue = rescueOf(decision, played);
    if (rescue) return { better: rescue, ...valuation, kind: 'went-classical' };
    const { better, loss } = valuation;
    // Half of the smaller losses are noise, so they get no name.
    if (!better || loss < WIN_CHANCE.serious) return valuation;
    return { ...valuation, kind: kindOf(guess(observation, seat, random), asOwner(seat), played, better) };
  },
};
