// Written by `npm run bench:scale -- --write`.
import type { Scale } from '@parlor/game-kit';

export const houseScale: Scale = {
  rules: 'parlor-1',
  seats: 6,
  rungs: [
    { name: 'random', version: 1, rating: 821, error: 23 },
    { name: 'careful~50', version: 1, rating: 919, error: 17 },
    { name: 'careful', version: 1, rating: 1000, error: 0 },
  ],
};
