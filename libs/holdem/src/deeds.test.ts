import { loadConfig, mergeConfigs, runCompletion } from '@parlor/augmentations';
import { dealt, game, match } from '../test/hands';

// Seat 0 doubles up with four aces, then folds its big blind to a raise.
const played = match(dealt('AhAd KhKd', 'AcAs8dJs2d', 2), '300 900 10000 c 300 f');
const valuesOf = (seat) => Object.fromEntries(game.deeds(played, seat).map(({ id, value }) => [id, value]));

test('the deeds count what each seat did', () => {
  expect(valuesOf(0)).toEqual({
    points: 9900,
    chips: 9900,
    folds: 1,
    decisions: 3,
    'bets-faced': 3,
    'big-blinds-per-hundred': 4950,
    'played-out': true,
    hands: 2,
    'hands-entered': 1,
    'hands-raised': 1,
    raises: 2,
    calls: 0,
    'all-ins': 1,
    'pots-won': 1,
    showdowns: 1,
    'showdowns-won': 1,
    'biggest-win': 10000,
    'biggest-loss': 100,
    'best-shown': 'four of a kind',
  });
  expect(valuesOf(1)).toMatchObject({ points: 0, chips: -9900, calls: 1, 'showdowns-won': 0, 'pots-won': 1 });
});

test('the shipped boards and awards take them, and a loss counts against chips won', () => {
  const { slug, augmentations, deeds } = game.facts;
  const loaded = loadConfig(augmentations, { slug, deeds: Object.keys(deeds) });
  expect(loaded).toMatchObject({ ok: true, warnings: [] });
  const earned = (seat) => {
    const arena = [
      { id: 'time', value: 9 },
      { id: 'won', value: seat === 0 },
    ];
    const all = [...game.deeds(played, seat), ...arena];
    const outcome = runCompletion(mergeConfigs({ game: loaded.config }), { slug, deeds: all });
    expect(outcome.problems).toEqual([]);
    return [...outcome.leaderboards, ...outcome.completionNotables].map((it) => it.display ?? it.title);
  };
  expect(earned(0)).toEqual(['1 win', '9,900 chips', '10,000 chips', 'Doubled up', 'Monster']);
  expect(earned(1)).toEqual(['-9,900 chips', '100 chips']);
});
