import { game, match } from '../test/positions';
import { wonMatch } from '../test/won-match';

const valuesOf = (played, seat) =>
  Object.fromEntries(game.deeds(played, seat).map(({ id, value }) => [id, value]));

test("a winner's deeds are the documented ones", () => {
  const values = valuesOf(wonMatch, 0);
  expect(Object.keys(values)).toEqual(Object.keys(game.facts.deeds));
  expect(values).toEqual({
    points: 8,
    'chains-opened': 3,
    'won-outright': true,
    ending: 'verve',
    turns: 5,
    'verve-left': 8,
    'lowest-verve': 8,
    'verve-leaked': 1,
    'verve-taken': 10,
    'hardest-hit': 6,
    sentences: 3,
    'verbs-used': 3,
    'nouns-shown': 1,
    'chains-closed': 1,
    'pieces-measured': 2,
    'links-made': 1,
    'wins-missed': 0,
  });
});

test('a loser has no points, and no credit for a chain that was closed on it', () => {
  expect(valuesOf(wonMatch, 1)).toMatchObject({
    points: 0,
    'won-outright': false,
    'lowest-verve': 0,
    sentences: 0,
  });
});

test('a win by resignation is not outright', () => {
  const played = match(game.start('a'), [], { winner: 1, reason: 'resigned' });
  expect(valuesOf(played, 1)).toMatchObject({
    points: 10,
    'won-outright': false,
    ending: 'resigned',
    turns: 1,
  });
  expect(valuesOf(played, 0)).toMatchObject({ points: 0, 'verve-left': 10, 'hardest-hit': 0 });
});
