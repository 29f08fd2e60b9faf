// The short game with a judge, which counts its calls in the file that JUDGE_LOG names.
import { appendFileSync } from 'node:fs';
import game from './short-game.mjs';

export default {
  ...game,
  winChances: undefined,
  judge: {
    name: 'Counter',
    version: process.env.JUDGE_VERSION ?? '1',
    depth: 'counts in fours',
    unit: 'wins',
    serious: 1,
    kinds: { miscounted: 'miscounted the stones' },
    value({ observation: { stones } }, { count }) {
      appendFileSync(process.env.JUDGE_LOG, '.');
      if (process.env.JUDGE_VERSION === 'broken') throw new Error('It cannot count.');
      const better = { type: 'take', count: stones % 4 };
      return [0, count].includes(better.count) ? { loss: 0 } : { loss: 1, better, kind: 'miscounted' };
    },
  },
};
