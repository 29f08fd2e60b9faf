import { Random } from '@parlor/game-kit';
import { after, botMatch, game, stateAt, uci } from '../test/positions';
import { careful } from './careful';
import { search } from './search';

function decide(state, legal = game.legal(state, game.toMove(state))) {
  const seat = game.toMove(state);
  return { seat, observation: game.observe(state, seat), legal, random: new Random('search', 'test') };
}

test.each([
  ['gives up a rook to mate in two', stateAt('kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1'), 'a1a6'],
  ['forks king and queen', stateAt('q3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1'), 'd5c7'],
  [
    'repeats when it is losing',
    after('Qd7 Kg1 Qd8 Kh1 Qd7 Kg1 Qd8', stateAt('3q3k/8/8/8/8/8/8/7K b - - 0 1')),
    'g1h1',
  ],
])('%s', (_, state, move) => {
  expect(search.choose(decide(state))).toEqual(uci(move));
});

// Results are recorded against the version. If this snapshot changes, raise it.
test('version 1 beats careful as it always has', () => {
  expect(search).toMatchObject({ version: 1, costly: true });
  const { end, result } = botMatch('golden', [search, careful]);
  expect(result).toEqual({ winner: 0, reason: 'checkmate' });
  expect(end.moves.join(' ')).toMatchSnapshot();
});
