import { critiquesOf, outlineOf, playthrough } from '@parlor/game-kit';
import { dealt, game, setup, stepsFrom } from '../test/hands';

test('a hand is a chapter, with its pot, its winners and the chips after it', () => {
  const start = dealt('AhKd 2c7d', 'As9cTc3h4d', 3);
  const { chapters, moveNames } = outlineOf(game, start, stepsFrom(start, '300 c 1200 c k k k k f c'), 2);
  expect(chapters).toEqual([
    { title: 'Hand 1', line: 'Seat 0 takes 3,000, with one pair.', from: 1, to: 8, scores: [1500, -1500] },
    {
      title: 'Hand 2',
      line: 'Seat 0 takes 150, unopposed before the flop.',
      from: 9,
      to: 9,
      scores: [1550, -1550],
    },
    { title: 'Hand 3', line: 'It was not played to its end.', from: 10, to: 10, scores: [1550, -1550] },
  ]);
  expect(moveNames.slice(0, 5)).toEqual(['Raise to 300', 'Call 200', 'Bet 1,200', 'Call 1,200', 'Check']);
});

test('a critique links to the end of the hand that it names, counting a forfeit as the record does', () => {
  const chosen = setup(3, 6);
  const start = game.start('links', chosen);
  const moves = [{ seat: 1, move: null, forfeit: 'resigned' }];
  let state = game.forfeit(start, 1).state;
  for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state)) {
    const move = game.legal(state, seat).find(({ type }) => type !== 'fold');
    moves.push({ seat, move });
    state = game.apply(state, seat, move).state;
  }
  const match = playthrough(game, 'links', moves, game.result(state), chosen);
  const { chapters, moveNames } = outlineOf(game, start, moves, 3);
  expect([moveNames.length, moveNames[0]]).toEqual([moves.length, null]);
  for (const [seat, { critique, critiqueLinks }] of critiquesOf(game, match, moves).entries()) {
    expect(critique).toBe(game.critique(match, seat));
    const links = critiqueLinks.map(({ start: from, end, move }) => [critique.slice(from, end), move]);
    const named = critique.match(/hand \d+/g);
    expect(links).toEqual(named.map((words) => [words, chapters[words.slice(5) - 1].to]));
  }
});
