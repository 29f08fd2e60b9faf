import { joinAccounts } from './joined';

const player = (name, cost) => ({ name, kind: 'model', settings: { model: name }, totals: { cost } });
const players = [player('own', 3), player('entrant', 40), player('other', 1)];
const cup = {
  league: {
    ...{ league: 'id', name: 'cup', games: [], progress: {} },
    players: players.map(({ name }, side) => ({ side, name, model: name, bot: null })),
  },
  ...{ players, matches: [], spent: 4, budget: 5, ending: 'complete' },
};

test("a folder's report keeps the organiser's spending, and sets no other sum against its budget", () => {
  expect(joinAccounts([cup], [], [])).toMatchObject({ spent: 4, budget: 5 });
  const { spent, budget } = joinAccounts([cup], ['other'], []);
  expect([spent, budget]).toEqual([undefined, null]);
});
