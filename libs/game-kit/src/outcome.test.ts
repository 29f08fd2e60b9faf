import { auction } from '../test/table-games';
import { dice, nim } from '../test/toy-games';
import {
  faredText,
  concede,
  outcomeOf,
  payoffRate,
  playthrough,
  ReplayError,
  scoreAgainst,
  seatsUpTo,
  startOf,
  stoppedResult,
} from '.';

const fared = (result, seats) =>
  seatsUpTo(seats)
    .map((seat) => Object.values(outcomeOf(result, seat, seats)).join(' '))
    .join(', ');

test.each([
  [{ winner: 1 }, 'lost 0, won 1'],
  [{ winner: null }, 'drew 0.5, drew 0.5'],
  [{ winner: null, scores: [7] }, ' 7'],
  [{ winner: 2, payoffs: [-3, 1, 2] }, 'lost -3, lost 1, won 2'],
  [{ winner: null, payoffs: [-2, 1, 1] }, 'lost -2, drew 1, drew 1'],
  [{ winner: 1, payoffs: [5, -5] }, 'lost 5, won -5'],
  [{ winner: null, payoffs: [1, 1, 0, 0], teams: ['a', 'a', 'a', 'b'] }, 'won 1, won 1, lost 0, lost 0'],
  [{ winner: null, payoffs: [1, 1], teams: ['all', 'all'] }, 'won 1, won 1'],
  [{ winner: null, payoffs: [0, 0], teams: ['all', 'all'] }, 'lost 0, lost 0'],
])('%j is "%s"', (result, wanted) => {
  expect(fared(result, wanted.split(',').length)).toBe(wanted);
});

test('team-mates are not compared', () => {
  const result = { winner: null, payoffs: [1, 0, 0], teams: ['a', 'a', 'b'] };
  expect([scoreAgainst(result, 0, 1), scoreAgainst(result, 0, 2), scoreAgainst(result, 2, 0)]).toEqual([
    null,
    1,
    0,
  ]);
});

test('a rate divides by its option', () => {
  expect(payoffRate(auction.facts, { options: { rounds: 2 } }, 3)).toBe(15);
});

describe('conceding', () => {
  const setup = (seats) => ({ seats, options: { rounds: 1 } });
  const resign = (game, seats) =>
    concede(game, startOf(game, 'seed', setup(seats)), { seat: 0, reason: 'resigned', seats });
  const withoutForfeit = (payoffs) => ({
    ...auction,
    forfeit: undefined,
    facts: { ...auction.facts, payoffs },
  });

  test('ends a game that has no forfeit, and is no step of its record', () => {
    expect(resign(nim(5), 2)).toMatchObject({ events: ['Seat 0 resigned.'], recorded: false });
    expect(JSON.stringify(resign(nim(5), 2).result)).toBe('{"winner":1,"reason":"resigned"}');
    expect(resign(dice, 1).result).toEqual({ winner: null, reason: 'resigned', scores: [0] });
    expect(fared(resign(withoutForfeit(), 3).result, 3)).toBe('lost 0, drew 0.5, drew 0.5');
    expect(fared(resign(withoutForfeit({ cooperative: true }), 2).result, 2)).toBe('lost 0, lost 0');
  });

  test("keeps the game's own payoffs with two seats, and plays on with three", () => {
    expect(resign(auction, 2).result).toEqual({ winner: 1, reason: 'resigned', payoffs: [-100, 0] });
    expect(resign(auction, 3)).toMatchObject({ result: null, recorded: true, state: { out: [0] } });
  });

  test('is replayed between the moves', () => {
    const left = { seat: 2, move: null, forfeit: 'idle' };
    const moves = [{ seat: 0, move: { text: 'Hi.' } }, left, { seat: 1, move: { bid: 3 } }];
    const match = playthrough(auction, 'seed', moves, {}, setup(3));
    expect([...match.steps].map(({ events }) => events)).toEqual([['Seat 0 says: "Hi."'], []]);
    expect(match).toMatchObject({
      end: { out: [2] },
      forfeits: [{ seat: 2, reason: 'idle', afterMoves: 1 }],
    });
    for (const [game, bad] of [
      [auction, [left, left]],
      [auction, [{ ...left, seat: 3 }]],
      [nim(5), [left]],
    ]) {
      expect(() => playthrough(game, 'seed', bad, {}, setup(3))).toThrow(ReplayError);
    }
  });
});

test('a match that is stopped is drawn, in its own unit', () => {
  expect(fared(stoppedResult(nim(5), null, 2, 'move-limit'), 2)).toBe('drew 0.5, drew 0.5');
  expect(fared(stoppedResult(auction, null, 2, 'move-limit'), 2)).toBe('drew 0, drew 0');
});

test.each([
  [{ winner: 1, payoffs: [100, 300, 0, -400] }, ['came 2nd', 'won', 'came 3rd', 'lost']],
  [{ winner: 0, payoffs: [1, 0, 0] }, ['won', 'lost', 'lost']],
  [{ winner: 0, payoffs: [-50, 50] }, ['won', 'lost']],
])('a seat that came out ahead at a table is given its place: %j', (result, words) => {
  expect(words.map((_, seat) => faredText(result, seat, words.length))).toEqual(words);
});
