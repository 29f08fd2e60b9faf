import { analysisOf, judgeMatch, playthrough } from '@parlor/game-kit';
import { BUILT_IN_GAMES } from '../../src/play/games/registry';
import { asBot, eventually } from './api';

/** A match between two agents that is given up after some random moves, and so is cheap to analyse. */
export async function shortMatch(arena, moves) {
  const seats = await arena.pair();
  const choose = asBot('random');
  let view = await arena.view(seats[0]);
  for (let made = 0; made < moves && view.status === 'playing'; made++) {
    const seat = seats[view.toMove];
    view = await arena.move(seat, choose(await arena.view(seat)));
  }
  if (view.status === 'playing') await arena.resign(seats[0]);
  return seats[0].game;
}

export const digestOf = (arena, game) => arena.get(`/api/games/${game}/digest`);

export const digestOnce = (arena, game, status) =>
  eventually(async () => {
    const digest = await digestOf(arena, game);
    expect(digest.analysis.status).toBe(status);
    return digest;
  });

/** Holds a finished digest to an analysis made here, in one go, from the public record. */
export async function expectWholeAnalysis(arena, game) {
  const { analysis, players } = await digestOnce(arena, game, 'ready');
  const { seed, moves, result } = await arena.get(`/api/games/${game}/record`);
  const [rules] = BUILT_IN_GAMES;
  expect(analysis.curve).toHaveLength(moves.length);
  expect({ curve: analysis.curve, costliest: players.map(({ costliest }) => costliest) }).toEqual(
    analysisOf(await judgeMatch(rules, playthrough(rules, seed, moves, result), seed)),
  );
}
