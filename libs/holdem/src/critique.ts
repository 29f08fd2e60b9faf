import { type Cite, type Playthrough, plural, prose, type Seat, unlinked } from '@parlor/game-kit';
import { isOver, turned } from './hand';
import type { Move } from './move';
import { sevenCards } from './payout';
import { categoryOf } from './ranking';
import { type Played, playedBy } from './review';
import { bigBlindsPer100, signed, sum } from './stakes';
import type { State } from './state';

export function critique(
  playthrough: Playthrough<State, Move>,
  seat: Seat,
  cite: Cite<State> = unlinked,
): string {
  const played = playedBy(playthrough, seat);
  const byNet = played.toSorted((one, other) => other.net - one.net);
  const [best, worst] = [byNet[0], byNet.at(-1)];
  return prose(
    outcome(playthrough.end, seat),
    played.length > 0 ? style(played) : 'No hand was finished, so there is no play to judge.',
    showdowns(played),
    best && best.net > 0 ? `The biggest win was ${account(best, seat, cite)}.` : '',
    worst && worst.net < 0 ? `The biggest loss was ${account(worst, seat, cite)}.` : '',
  );
}

function outcome({ won, hands, forfeited }: State, seat: Seat): string {
  const chips = won[seat] ?? 0;
  const total =
    chips === 0 ? 'Broke even' : `${chips > 0 ? 'Won' : 'Lost'} ${plural(Math.abs(chips), 'chip')}`;
  return prose(
    `${total} in a match of ${plural(hands, 'hand')}: ${signed(bigBlindsPer100(chips, hands))} big blinds per 100.`,
    forfeited.includes(seat) ? 'Forfeited, and folded from then on.' : '',
  );
}

function style(played: readonly Played[]): string {
  const entered = played.filter((it) => it.entered).length;
  const raised = played.filter((it) => it.raisedPreflop).length;
  const [raises, calls] = [sum(played.map((it) => it.raises)), sum(played.map((it) => it.calls))];
  return (
    `Before the flop, entered ${entered} of ${plural(played.length, 'hand')} and raised in ${raised}. ` +
    `In all, made ${plural(raises, 'bet or raise', 'bets or raises')} and ${plural(calls, 'call')}.`
  );
}

function showdowns(played: readonly Played[]): string {
  const shown = played.filter(({ showedDown }) => showedDown);
  if (shown.length === 0) return 'Reached no showdown.';
  const won = shown.filter(({ tookPot }) => tookPot).length;
  const net = signed(sum(shown.map((it) => it.net)));
  return `Won or shared ${won} of ${plural(shown.length, 'showdown')}, for a net of ${net}.`;
}

function account({ hand, net, showedDown, tookPot }: Played, seat: Seat, cite: Cite<State>): string {
  const board = turned(hand).join(' ');
  const cards = `${hand.hole[seat]?.join(' ') ?? ''} ${board ? `on ${board}` : 'before the flop'}`;
  const ending = tookPot ? 'when the rest folded' : 'folding';
  const how = showedDown ? `showing ${categoryOf(sevenCards(hand, seat))}` : ending;
  const named = cite(
    `hand ${hand.number}`,
    ({ after }) => after.hand.number > hand.number || isOver(after.hand),
  );
  return `${Math.abs(net)} in ${named}, with ${cards}, ${how}`;
}
