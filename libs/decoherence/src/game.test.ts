import { checkGame, explainFailure, randomBot } from '@parlor/game-kit';
import { botMatch, game, hintOf } from '../test/positions';
import { careful } from './careful';

test('passes the conformance suite', () => {
  const { failure, counts } = checkGame({ ...game, bots: [careful], luck: undefined }, { playouts: 200 });
  expect(failure && explainFailure(failure)).toBeNull();
  expect(counts.finished).toBe(200);
  expect(counts.redeals).toBeGreaterThan(1000);
});

// A change to the moves or the log here is a change of rules, which needs a new rules version.
test.each([
  ['careful', careful],
  ['random', randomBot],
])('the golden playthrough of careful against %s', (_, rival) => {
  const played = botMatch('golden', [careful, rival]);
  const lines = game.deal('golden').decks.map((deck, seat) => `Deck ${seat}: ${deck.join(' ')}`);
  for (const { before, seat, move, events } of played.steps) {
    lines.push('', `Seat ${seat}: ${Object.values(move).join(' ')}`, `  hint: ${hintOf(before, move)}`);
    lines.push(...events.map((event) => `  ${event}`));
  }
  lines.push('', game.critique(played, 0), game.critique(played, 1));
  expect(lines.join('\n')).toMatchSnapshot();
});
