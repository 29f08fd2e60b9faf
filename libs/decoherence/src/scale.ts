// Written by `npm run bench:scale -- --write`.
import type { Scale } from '@parlor/game-kit';

export const houseScale: Scale = {
  rules: 'parlor-1',
  rungs: [
    { name: 'random', version: 1, rating: 511, error: 28 },
    { name: 'careful~60', version: 1, rating: 681, error: 24 },
    { name: 'careful~40', version: 1, rating: 778, error: 19 },
    { name: 'careful~15', version: 1, rating: 920, error: 12 },
    { name: 'careful', version: 1, rating: 1000, error: 0 },
    { name: 'search~10', version: 1, rating: 1135, error: 56 },
    { name: 'search~5', version: 1, rating: 1208, error: 79 },
    { name: 'search', version: 1, rating: 1296, error: 98 },
  ],
};
