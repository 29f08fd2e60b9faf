import { loadConfig, mergeConfigs, runCompletion } from '@parlor/augmentations';
import { game, match } from '../test/positions';

// Légal's mate: White gives up the queen.
const legals = match('e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#');
const wasted = match('f3 e5 g4 Qg5 h4 Qxg4 fxg4 a6', { winner: 0, reason: 'resigned' });
const drawn = match('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
const valuesOf = (played, seat) =>
  Object.fromEntries(game.deeds(played, seat).map(({ id, value }) => [id, value]));

test('deeds count what a seat did', () => {
  expect(valuesOf(legals, 0)).toEqual({
    points: 2,
    'moves-made': 7,
    'won-outright': true,
    ending: 'checkmate',
    color: 'white',
    opening: null,
    'game-length': 7,
    captures: 2,
    checks: 2,
    promotions: 0,
    'material-lead': -7,
    'worst-deficit': 7,
    'mates-missed': 0,
    'last-move': 'Nd5#',
  });
  expect(valuesOf(wasted, 1)).toMatchObject({ points: 0, 'mates-missed': 1, ending: 'resigned' });
  expect(valuesOf(drawn, 1)).toMatchObject({ points: 1, 'won-outright': false });
});

test('the critique names the missed mate and the lost queen', () => {
  expect(game.critique(wasted, 1)).toBe(
    'Lost as Black after 4 moves, 8 points down in material: Black resigned. Missed mate in one: 2... Qh4#. ' +
      'The biggest loss of material, 8 points, came after 3... Qxg4. Made 1 capture and gave 0 checks.',
  );
  expect(game.critique(drawn, 0)).toMatch(
    /^Drew as White after 4 moves, level in material, by the third rep/,
  );
  expect(game.critique(match('', { winner: 1, reason: 'idle' }), 0)).toMatch(/ran out of time. Made no move/);
});

test('the shipped boards take a mate, and only count a walkover as a win', () => {
  const { slug, augmentations, deeds } = game.facts;
  const loaded = loadConfig(augmentations, { slug, deeds: Object.keys(deeds) });
  expect(loaded).toMatchObject({ ok: true, warnings: [] });
  const shown = (played) => {
    const all = [...game.deeds(played, 0), { id: 'time', value: 9 }, { id: 'won', value: true }];
    const outcome = runCompletion(mergeConfigs({ game: loaded.config }), { slug, deeds: all });
    expect(outcome.problems).toEqual([]);
    return [
      ...outcome.leaderboards.map((it) => it.display),
      ...outcome.completionNotables.map((it) => it.title),
    ];
  };
  expect(shown(legals)).toEqual(['1 win', '7 moves', '7 points', 'Miniature', 'Comeback']);
  expect(shown(wasted)).toEqual(['1 win']);
});
