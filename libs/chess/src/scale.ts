// Written by `npm run bench:scale -- --write`.
import type { Scale } from '@parlor/game-kit';

export const houseScale: Scale = {
  rules: 'parlor-1',
  rungs: [
    { name: 'random', version: 1, rating: -321, error: 135 },
    { name: 'careful~90', version: 1, rating: -182, error: 131 },
    { name: 'careful~80', version: 1, rating: -22, error: 126 },
    { name: 'careful~70', version: 1, rating: 104, error: 122 },
    { name: 'careful~60', version: 1, rating: 271, error: 115 },
    { name: 'careful~50', version: 1, rating: 359, error: 110 },
    { name: 'careful~40', version: 1, rating: 440, error: 104 },
    { name: 'careful~30', version: 1, rating: 629, error: 89 },
    { name: 'careful~22', version: 1, rating: 723, error: 79 },
    { name: 'careful~15', version: 1, rating: 793, error: 71 },
    { name: 'careful~9', version: 1, rating: 919, error: 54 },
    { name: 'careful~4', version: 1, rating: 942, error: 39 },
    { name: 'careful', version: 1, rating: 1000, error: 0 },
    { name: 'keen~9', version: 1, rating: 1132, error: 47 },
    { name: 'keen~4', version: 1, rating: 1245, error: 61 },
    { name: 'keen', version: 1, rating: 1352, error: 76 },
    { name: 'search~10', version: 1, rating: 1474, error: 104 },
    { name: 'search~3', version: 1, rating: 1676, error: 129 },
    { name: 'search', version: 1, rating: 1775, error: 138 },
  ],
};
