import { analysisOf, checkGame, judgeMatch, step } from '@parlor/game-kit';
import { after, game, INITIAL, LEGALS_MATE, OPERA_GAME, san, stateAt } from '../../test/positions';

function judged(line, state = INITIAL, options = {}) {
  const steps = line.split(' ').map((move) => {
    const made = step(game, state, { seat: game.toMove(state), move: san(move) });
    state = made.after;
    return made;
  });
  return judgeMatch(game, { steps }, 'seed', options);
}

const mistakesOf = (judgements, seat) =>
  judgements.filter((it) => it.seat === seat && it.mistake).map(({ mistake }) => mistake);
const sanOf = (hint) => hint.split(':')[0];

test("in Légal's mate, taking the queen is the losing move, and giving it is no mistake", async () => {
  const judgements = await judged(LEGALS_MATE);
  expect(mistakesOf(judgements, 0)).toEqual([]);
  expect(judgements[9]).toMatchObject({
    chance: 1,
    phase: 'opening',
    comment: 'It allows mate in 2 moves.',
    mistake: { serious: true, kind: 'allowed-mate', better: { uci: 'd6e5' } },
    costly: { chanceAfterPlayed: 0 },
  });
  expect(await judged(LEGALS_MATE, INITIAL, { from: 9 })).toEqual(judgements.slice(8));
});

test('in the Opera game, no sacrifice is a mistake, and the losing moves are marked', async () => {
  const judgements = await judged(OPERA_GAME);
  expect(mistakesOf(judgements, 0)).toEqual([]);
  // Stockfish marks the same two.
  expect(mistakesOf(judgements, 1).map(({ playedHint, kind }) => [sanOf(playedHint), kind])).toEqual([
    ['cxb5', 'exposed-king'],
    ['Nxd7', 'allowed-mate'],
  ]);
  // Neither is serious, since Black is worse already, but a digest must show where the game went.
  expect(analysisOf(judgements).costliest).toMatchObject([[], [{ move: 20 }]]);
  expect(judgements.slice(29).map(({ chance }) => chance)).toEqual([1, 1, 1, 1]);
});

test('a forced mate that is too long for the search is followed to its end', async () => {
  // Edward Lasker against Thomas, London 1912.
  const before = after('d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5');
  const hunt = 'Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#';
  const judgements = await judged(hunt, before);
  expect(mistakesOf(judgements, 0)).toEqual([]);
  expect(judgements[0].mistake).toMatchObject({ serious: true, kind: 'allowed-mate' });
});

test('a sacrifice that won only because the other side erred is still a mistake', async () => {
  const judgements = await judged('Nxe5 Bxd1 Bxf7+ Ke7 Nd5#', after('e4 e5 Nf3 d6 Bc4 Bg4 Nc3 Nc6'));
  expect(judgements.slice(0, 2)).toMatchObject([
    { mistake: { serious: true } },
    { mistake: { serious: true, kind: 'allowed-mate' } },
  ]);
});

test.each([
  ['hung-piece', after('e4 e5'), 'Ba6', 'opening', /^2\.\.\. [bN]xa6 takes the bishop\.$/],
  ['hung-piece', after('e4 e5 Qh5 Nc6'), 'Qxf7+', 'opening', /^3\.\.\. Kxf7 takes the queen\.$/],
  ['missed-mate', after('f3 e5 g4'), 'a6', 'opening', /mate in 1 move/],
  ['allowed-mate', after('f3 e5'), 'g4', 'opening', /mate in 1 move/],
  ['missed-capture', after('e4 e5 Nf3 Qh4'), 'Nc3', 'opening', /^3\. Nxh4 takes a queen/],
  [
    'missed-tactic',
    stateAt('r3k3/6pp/8/1N6/8/8/5PPP/6K1 w - - 0 40'),
    'h3',
    'endgame',
    /^40\. Nc7\+ K\w+ 41\. Nxa8 .*wins material/,
  ],
  ['allowed-draw', stateAt('7k/8/8/8/8/8/8/K5Q1 w - - 0 40'), 'Qg6', 'endgame', /draws/],
])('names %s', async (kind, state, move, phase, comment) => {
  const [judgement] = await judged(move, state);
  expect(judgement).toMatchObject({ phase, comment: expect.stringMatching(comment), mistake: { kind } });
  expect(sanOf(judgement.mistake.betterHint)).not.toBe(move);
});

test('a third repetition is a draw, and a move with no other is no loss', async () => {
  const start = after('Qd7 Kg1 Qd8 Kh1 Qd7 Kg1 Qd8', stateAt('3q3k/8/8/8/8/8/8/7K b - - 0 1'));
  expect(await judged('Kh1', start)).toMatchObject([{ loss: 0, chance: 0.5 }]);
  expect(await judged('Kxg2', stateAt('7k/8/8/8/8/8/6q1/7K w - - 0 1'))).toMatchObject([
    { loss: 0, chance: 0.5 },
  ]);
});

test('passes the conformance suite', () => {
  expect(checkGame({ ...game, bots: [] }, { playouts: 1, maxMoves: 8 }).failure).toBeNull();
});
