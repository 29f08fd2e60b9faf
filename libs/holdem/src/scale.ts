// Written by `npm run bench:scale -- --write`.
import type { Scale } from '@parlor/game-kit';

export const houseScale: Scale = {
  rules: 'parlor-1',
  options: { hands: 10 },
  rungs: [
    { name: 'random', version: 1, rating: 607, error: 35 },
    { name: 'careful~40', version: 1, rating: 716, error: 30 },
    { name: 'careful~15', version: 1, rating: 849, error: 23 },
    { name: 'careful', version: 1, rating: 1000, error: 0 },
    { name: 'bold~7', version: 1, rating: 1077, error: 20 },
    { name: 'bold', version: 1, rating: 1152, error: 30 },
  ],
};
