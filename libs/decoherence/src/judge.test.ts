import { judgeMatch, traitCounts } from '@parlor/game-kit';
import { botMatch, END, game, match, position, verb } from '../test/positions';
import { careful } from './careful';

const judged = async (state, move) => (await judgeMatch(game, match(state, [move]), 'seed'))[0];
const HIDDEN = { 1: 'tapped up lulu' };

test('names going classical, even where little chance was left', async () => {
  const theirs = { hand: 'verved out kiki tapped up bouba', board: HIDDEN };
  expect(await judged(position({ hand: 'riffed', verve: 2 }, theirs), END)).toMatchObject({
    chance: 0,
    phase: 'early',
    mistake: { kind: 'went-classical', better: verb('riffed') },
  });
});

test('a seat with no way to stay in the game made no mistake', async () => {
  const judgement = await judged(position({ hand: 'kiki up' }, { board: HIDDEN }), END);
  expect(judgement).toEqual({ move: 1, seat: 0, loss: 0, chance: 0, costly: null, phase: 'early' });
});

test('names a missed win', async () => {
  const state = position(
    { hand: 'verved out kiki', verve: 2, board: { 2: 'tapped down lulu' } },
    { verve: 2, board: HIDDEN, hand: 'up up down down out kiki lulu' },
  );
  expect((await judged(state, END)).mistake).toMatchObject({
    serious: true,
    kind: 'missed-win',
    better: verb('verved'),
  });
});

test('a player that never finishes a chain shows it, by kind and by style', async () => {
  const choose = (decision) => {
    const move = careful.choose(decision);
    return move.type === 'noun' ? END : move;
  };
  const [losses, insteadOfEnding] = [{}, new Set()];
  for (const seed of ['a', 'b', 'c']) {
    const played = botMatch(seed, [{ choose }, careful]);
    const judgements = await judgeMatch(game, played, seed);
    expect(judgements.map(({ loss }) => loss)).not.toContain(null);
    for (const { seat, loss, mistake } of judgements)
      if (seat === 0 && mistake) losses[mistake.kind] = (losses[mistake.kind] ?? 0) + loss;
    const stops = judgements.flatMap(({ mistake }) => (mistake?.better.type === 'end' ? mistake.kind : []));
    for (const kind of stops) insteadOfEnding.add(kind);
    const [own, theirs] = [0, 1].map((seat) => traitCounts(game.facts, game.deeds(played, seat)).finished);
    expect([own.count, theirs.count > 0]).toEqual([0, true]);
  }
  expect([insteadOfEnding.has('played-on'), insteadOfEnding.has('weaker-sentence')]).toEqual([true, false]);
  expect(losses['left-chain']).toBe(Math.max(...Object.values(losses)));
});
