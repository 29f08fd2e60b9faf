import { selfPlay } from '@parlor/game-kit';
import { waggleporch as game } from '.';
import { brisk } from './brisk';

test('earns over 1,140 hearts in sixty moves, then banks', () => {
  for (let seed = 0; seed < 8; seed++) {
    const steps = [...selfPlay(game, String(seed), [brisk])];
    expect([steps.length, steps.at(-1).move]).toEqual([61, { type: 'bank' }]);
    expect(steps.at(-1).after.score).toBeGreaterThan(1140);
  }
});
