import {
  type Cite,
  citeEach,
  listOf,
  type Playthrough,
  plural,
  prose,
  type Seat,
  unlinked,
} from '@parlor/game-kit';
import { DEFEATS } from './happening';
import { History, total } from './history';
import type { Move } from './move';
import type { State } from './state';
import { asOwner, foeOf, isLeakproof, leakOf, type Owner } from './table';
import { isVerb } from './words';

/** Names the turns of some events. One that knows its move, from 0, leads there, and any other to its turn's start. */
type On = (events: readonly { readonly turn: number; readonly move?: number }[]) => string;

export function critique(
  playthrough: Playthrough<State, Move>,
  viewer: Seat,
  cite: Cite<State> = unlinked,
): string {
  const on = citing(cite);
  const seat = asOwner(viewer);
  const history = new History(playthrough, seat);
  if (!history.lastFaced) return `${outcome(playthrough, seat)} Made no move, so there is no play to judge.`;
  return prose(
    outcome(playthrough, seat),
    lastChance(playthrough.end, history.lastFaced, seat, on),
    missedWins(history, on),
    leaks(history, seat, on),
    nouns(history, seat, on),
    measurements(history, seat, on),
    drains(history, seat, on),
    closings(history, seat, on),
    hardestHit(history, seat, on),
  );
}

function citing(cite: Cite<State>): On {
  return (events) => {
    const link = (words: string, turn: number): string => {
      const move = events.find((event) => event.turn === turn)?.move;
      return cite(words, ({ before, number }) =>
        move === undefined ? before.turn === turn : number === move + 1,
      );
    };
    return `on ${citeEach('turn', [...new Set(events.map(({ turn }) => turn))], link)}`;
  };
}

function outcome({ end, result }: Playthrough<State, Move>, seat: Owner): string {
  const standing = `on turn ${end.turn}, with ${end.sides[seat].verve} verve to ${end.sides[foeOf(seat)].verve}`;
  if (result.winner === null) return `The game stopped ${standing}.`;
  const walkout = result.reason === 'idle' ? 'ran out of time' : 'resigned';
  const cause = end.result ? DEFEATS[end.result.reason] : walkout;
  return result.winner === seat ? `Won ${standing}: the opponent ${cause}.` : `Lost ${standing}: ${cause}.`;
}

/** A classical seat could have stayed in the game if it held a verb and could pay for one open chain. */
function lastChance({ result }: State, faced: State, seat: Owner, on: On): string {
  if (result?.reason !== 'classical' || result.winner === seat) return '';
  const { hand, verve } = faced.sides[seat];
  const verb = hand.find(isVerb);
  const affordable = isLeakproof(faced, seat) || verve > leakOf(faced, seat) + 1;
  return verb && affordable ? `Opening a chain with ${verb} ${on([faced])} would have avoided that.` : '';
}

function missedWins({ missedWins: missed }: History, on: On): string {
  const wins = missed.map((win) => `${on([win])} ("${win.sentence}")`);
  return wins.length > 0 ? `Missed a certain win ${listOf(wins)}.` : '';
}

function leaks(history: History, seat: Owner, on: On): string {
  const leaked = history.losses(seat, 'leak');
  return leaked.length > 0 ? `Leaked ${total(leaked)} verve, ${on(leaked)}.` : 'Leaked no verve.';
}

function nouns(history: History, seat: Owner, on: On): string {
  const sentences = history.sentences(seat);
  const shown = sentences.filter(({ noun }) => noun !== null);
  if (sentences.length === 0) return 'Finished no sentence.';
  const showing =
    shown.length > 0 ? `showed ${plural(shown.length, 'noun')}, ${on(shown)}` : 'showed no noun';
  return `Finished ${plural(sentences.length, 'sentence')} and ${showing}.`;
}

function measurements(history: History, seat: Owner, on: On): string {
  const paid = history.losses(seat, 'measuring');
  const covered = history.of('measured', seat).filter((event) => event.covered);
  return prose(
    paid.length > 0 ? `Lost ${total(paid)} verve by being measured without cover, ${on(paid)}.` : '',
    covered.length > 0 ? `Cover made a measurement harmless ${on(covered)}.` : '',
  );
}

function drains(history: History, seat: Owner, on: On): string {
  const drained = history.losses(seat, 'drain');
  return drained.length > 0 ? `Was drained of ${total(drained)} verve by links, ${on(drained)}.` : '';
}

function closings(history: History, seat: Owner, on: On): string {
  const paid = history.losses(seat, 'closing');
  return paid.length > 0
    ? `Paid ${total(paid)} verve to close ${plural(paid.length, 'chain')}, ${on(paid)}.`
    : '';
}

function hardestHit(history: History, seat: Owner, on: On): string {
  const hit = history.hardestHit(seat);
  return hit ? `The hardest hit took ${hit.amount} verve from the opponent, ${on([hit])}.` : '';
}
