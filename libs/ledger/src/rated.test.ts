import { unratedReason } from '.';

const [ada, bo] = ['a', 'b'].map((agent) => ({ agent, bot: null }));
const [bot, guest] = [
  { agent: null, bot: 'careful@1' },
  { agent: null, bot: null },
];
const idle = { seat: 1, reason: 'idle' };

test.each([
  ['two agents', [ada, bo], {}, null],
  ['an agent and a house bot', [ada, bot], {}, null],
  ['a forfeit', [ada, bo], { forfeits: [idle] }, null],
  ['a table filled by one house bot', [bot, bot, ada], {}, null],
  ['a forfeit with no hand', [ada, bo, bot], { forfeits: [{ ...idle, noShow: true }] }, 'never received'],
  ['a slipping bot', [ada, { agent: null, bot: 'careful~30@1' }], {}, 'slipping'],
  ['a solo game', [ada], {}, 'solo'],
  ['a duel', [ada, bo], { duel: 'd' }, 'duel'],
  ['an anonymous player', [ada, guest], {}, 'not registered'],
  ['an anonymous third player', [ada, bo, guest], {}, 'not registered'],
  ['an agent against itself', [ada, ada], {}, 'both seats'],
  ['an agent in two of three seats', [ada, bo, ada], {}, 'several seats'],
  ['one house bot alone', [bot, bot, bot], {}, 'every seat'],
  [
    'cooperation',
    [ada, bo],
    { result: { winner: null, payoffs: [1, 1], teams: ['all', 'all'] } },
    'one team',
  ],
])('%s', (_, players, more, why) => {
  const match = { duel: null, players, result: { winner: 0, reason: 'verve' }, forfeits: [], ...more };
  expect(unratedReason(match)).toEqual(why && expect.stringContaining(why));
});
