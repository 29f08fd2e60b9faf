import { Random } from '@parlor/game-kit';
import { END, game, noun, position, transcript, verb } from '../test/positions';
import { search, winShares } from './search';

const decide = (state) => ({
  seat: 0,
  observation: game.observe(state, 0),
  legal: game.legal(state, 0),
  random: new Random('search', 'test'),
});

test('does no work for a forced move', () => {
  const decision = decide(position());
  expect([search.choose(decision), decision.random.position]).toEqual([END, 0]);
});

test('finds a win by closing, which careful never tries', () => {
  const spent = "tapped tapped verved verved boo'd boo'd twigged twigged riffed up down down through through";
  const theirs = {
    chains: { 9: 'riffed up' },
    hand: 'out out kiki kiki bouba bouba lulu',
    discard: `${spent} kiki kiki bouba bouba lulu`,
  };
  const state = position({ hand: 'kiki', verve: 4 }, theirs);
  expect(search.choose(decide(state))).toEqual(noun('kiki', 9));
  expect(winShares(decide(state), game.legal(state, 0), 100)).toEqual([1, 0]);
});

test('win chances meet the same deals for every move', () => {
  const state = position({ hand: 'tapped up lulu' }, { hand: 'up kiki verved' });
  const [first, ending, again] = winShares(decide(state), [verb('tapped'), END, verb('tapped')], 100);
  expect([again, ending]).toEqual([first, 0]);
  expect(first).toBeGreaterThan(0.1);
  expect(first).toBeLessThan(0.9);
});

// Results are recorded against the version. If this snapshot changes, raise it.
test('version 1 plays as it always has', () => {
  expect(search).toMatchObject({ version: 1, costly: true });
  expect(transcript('golden', [search, search])).toMatchSnapshot();
});
