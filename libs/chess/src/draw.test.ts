import { after, game, INITIAL, PROMOTING, stateAt } from '../test/positions';

const sceneOf = (state, viewer) => game.draw(game.observe(state, viewer), viewer, game.legal(state, viewer));

/** The moves that clicks can lead to from a selection. */
const reachable = (shapes, selection) =>
  shapes
    .filter(({ when }) => when === selection)
    .flatMap(({ move, select }) => move?.uci ?? (select ? reachable(shapes, select) : []));

test.each([INITIAL, after('e4 a6 e5 d5'), stateAt(PROMOTING), stateAt('k7/8/8/8/8/8/1p6/R6K b - - 0 1')])(
  'clicks reach each legal move once in $fen',
  (state) => {
    const seat = game.toMove(state);
    const legal = game.legal(state, seat).map(({ uci }) => uci);
    expect(reachable(sceneOf(state, seat).shapes).sort()).toEqual(legal.sort());
    expect(reachable(sceneOf(state, 1 - seat).shapes)).toEqual([]);
  },
);

test.each([
  ['r3k2r/8/8/8/8/8/8/R3K2R w Kkq - 0 1', { 'Castle with the rook on h1': 'e1g1' }],
  ['r3k2r/8/8/8/8/8/8/R3K1R1 b Qkq - 0 1', { 'Castle with the rook on a8': 'e8c8' }],
  ['k7/8/8/8/8/8/K7/4R2R w - - 0 1', {}],
])('a king castles by its rook only where it may, in %s', (fen, wanted) => {
  const state = stateAt(fen);
  const rooks = sceneOf(state, game.toMove(state)).shapes.filter(({ label }) => label?.startsWith('Castle'));
  expect(Object.fromEntries(rooks.map(({ label, move }) => [label, move.uci]))).toEqual(wanted);
});

test('Black sees the board from its own side', () => {
  const rook = (viewer) => sceneOf(INITIAL, viewer).shapes.find(({ label }) => label === 'White rook on a1');
  expect([0, null, 1].map(rook)).toMatchObject([
    { x: 32, y: 732 },
    { x: 32, y: 732 },
    { x: 732, y: 32 },
  ]);
});
