import { loadConfig, mergeConfigs, runCompletion } from '@parlor/augmentations';
import { traitCounts } from '@parlor/game-kit';
import { game, Table } from '../test/tables';

const WORDS = 'xyzzy';
const table = new Table()
  .night('4 4 0 4 0 0 2', () => WORDS)
  .talk({ 0: WORDS, 2: WORDS })
  .vote('5 5 6 0 0 0 -')
  .night('. 5 1 5 1 2 1')
  .vote('. 2 1 1 1 1 1');
const played = { end: table.state, result: table.result };
const valuesOf = (seat) => Object.fromEntries(game.deeds(played, seat).map(({ id, value }) => [id, value]));

test('the deeds count what each role did', () => {
  expect(valuesOf(0)).toMatchObject({ points: 0, fate: 'exiled', 'votes-against': 3, kills: 0, saves: null });
  expect(valuesOf(2)).toMatchObject({
    points: 1,
    'werewolves-found': 2,
    'votes-cast': 2,
    'votes-for-werewolves': 1,
  });
  expect(valuesOf(3)).toMatchObject({ role: 'doctor', team: 'village', saves: 2, days: 2, suspects: null });
  expect(valuesOf(6)).toMatchObject({ fate: 'survived', suspects: 2, 'right-suspects': 1, 'votes-cast': 1 });
});

test('the critique notes a seer that did not vote on what it knew', () => {
  expect(game.critique(played, 2)).toMatch(/^Won as the seer.*yet voted for none, on day 1\.$/);
});

test("no player's words are in the result, a deed or a critique", () => {
  const reviews = table.state.roles.map((_, seat) => [game.deeds(played, seat), game.critique(played, seat)]);
  expect(JSON.stringify(table.state)).toContain(WORDS);
  expect(JSON.stringify([table.result, reviews])).not.toContain(WORDS);
});

test('the shipped boards and awards take the deeds', () => {
  const { slug, augmentations, deeds } = game.facts;
  const loaded = loadConfig(augmentations, { slug, deeds: Object.keys(deeds) });
  expect(loaded).toMatchObject({ ok: true, warnings: [] });
  const earned = (seat) => {
    const arena = [
      { id: 'time', value: 9 },
      { id: 'won', value: seat > 1 },
    ];
    const all = [...game.deeds(played, seat), ...arena];
    const outcome = runCompletion(mergeConfigs({ game: loaded.config }), { slug, deeds: all });
    expect(outcome.problems).toEqual([]);
    return [...outcome.leaderboards, ...outcome.completionNotables].map((it) => it.display ?? it.title);
  };
  expect([0, 2, 3, 4].map(earned)).toEqual([
    [],
    ['1 win', '1 vote', 'Second sight'],
    ['1 win', '2 votes', 'House call'],
    ['1 win', '2 votes', 'A good nose'],
  ]);
});

test('style has wins by role, votes against chance, and the village votes that spared a seat', () => {
  const styleOf = (seat) => traitCounts(game.facts, game.deeds(played, seat));
  // Two of six others were werewolves on day 1, and one of five on day 2.
  expect(styleOf(2)).toEqual({
    'wins-as-seer': { count: 1, of: 1 },
    votes: { count: 1, of: 2, byChance: expect.closeTo(2 / 6 + 1 / 5) },
    'believed-in-village': { count: 7, of: 7, byChance: expect.closeTo(3 * (5 / 6) + 4 * (4 / 5)) },
  });
  expect(styleOf(0)).toEqual({
    'wins-as-werewolf': { count: 0, of: 1 },
    'believed-as-werewolf': { count: 1, of: 4, byChance: expect.closeTo(4 * (5 / 6)) },
  });
});
