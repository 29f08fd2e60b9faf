import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { holdem } from '@parlor/holdem';
import { bareMove } from '@parlor/protocol';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import Ajv from 'ajv';
import { after, seatAt, until } from '../../test/positions';
import { choicesIn, MOST_CHOICES } from './choices';

const grammar = { type: 'object' };
const admits = ({ view, notation }) => new Ajv({ strict: false }).compile(choicesIn(view, grammar, notation));

test.each([chess, decoherence, holdem, waggleporch, werewolf])(
  '$facts.slug: the choices are the moves that apply takes',
  (game) => {
    const positions = [after(game, [])];
    while (positions.length < 8) {
      const { state, seat } = positions.at(-1);
      positions.push(seatAt(game, game.apply(state, seat, game.legal(state, seat)[0]).state));
    }
    const moves = positions.flatMap(({ view }) => view.legal.map(bareMove));
    for (const at of positions) {
      const fits = admits(at);
      expect(moves.filter((move) => fits(move))).toEqual(
        moves.filter((move) => game.apply(at.state, at.seat, move).ok),
      );
    }
  },
);

test('any size of raise and any speech stay possible', () => {
  const fits = admits(after(holdem, []));
  expect([199, 200, 777, 10000, 10001].map((to) => fits({ type: 'raise', to }))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(
    admits(until(werewolf, ({ phase }) => phase === 'talk'))({ type: 'say', text: 'My own words.' }),
  ).toBe(true);
});

test('the grammar stands in for a list that is withheld, too long, or only examples', () => {
  const { state, view, notation } = after(holdem, []);
  const legal = Array.from({ length: MOST_CHOICES + 1 }, (_, cell) => ({ cell }));
  expect(choicesIn(seatAt(holdem, state, 'none').view, grammar, notation)).toBe(grammar);
  expect(choicesIn({ legal }, grammar, {})).toBe(grammar);
  expect(choicesIn(view, grammar, { openMoves: true })).toBe(grammar);
});
