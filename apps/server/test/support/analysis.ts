import { analysisIn, reviewMatch } from '@parlor/ledger';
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
  const record = await arena.get(`/api/games/${game}/record`);
  const { costliest, ...whole } = analysisIn(await reviewMatch(BUILT_IN_GAMES[0], record), 2);
  expect(analysis.curve).toHaveLength(record.moves.length);
  expect(analysis).toEqual({ status: 'ready', moves: record.moves.length, ...whole });
  expect(players.map((player) => player.costliest)).toEqual(costliest);
}
