// Written by `npm run bench:scale -- --write`.
import type { Scale } from '@parlor/game-kit';

export const houseScale: Scale = {
  rules: 'parlor-1',
  moves: 60,
  rungs: [
    { name: 'random', version: 1, rating: -1050, error: 110, score: 10 },
    { name: 'random~60', version: 1, rating: -952, error: 107, score: 26 },
    { name: 'random~85', version: 1, rating: -868, error: 104, score: 42 },
    { name: 'brisk~100', version: 1, rating: -718, error: 100, score: 77 },
    { name: 'brisk~96', version: 1, rating: -568, error: 96, score: 110 },
    { name: 'brisk~92', version: 1, rating: -424, error: 91, score: 150 },
    { name: 'brisk~83', version: 1, rating: -243, error: 85, score: 213 },
    { name: 'brisk~74', version: 1, rating: -43, error: 79, score: 279 },
    { name: 'brisk~66', version: 1, rating: 160, error: 71, score: 365 },
    { name: 'brisk~58', version: 1, rating: 347, error: 63, score: 447 },
    { name: 'brisk~51', version: 1, rating: 517, error: 55, score: 526 },
    { name: 'brisk~44', version: 1, rating: 672, error: 45, score: 605 },
    { name: 'brisk~37', version: 1, rating: 848, error: 31, score: 688 },
    { name: 'careful', version: 1, rating: 1000, error: 0, score: 742 },
    { name: 'brisk~27', version: 1, rating: 1118, error: 30, score: 790 },
    { name: 'brisk~22', version: 1, rating: 1287, error: 44, score: 865 },
    { name: 'brisk~17', version: 1, rating: 1457, error: 54, score: 939 },
    { name: 'brisk~13', version: 1, rating: 1590, error: 62, score: 984 },
    { name: 'brisk~9', version: 1, rating: 1751, error: 70, score: 1044 },
    { name: 'brisk~6', version: 1, rating: 1853, error: 76, score: 1080 },
    { name: 'brisk~3', version: 1, rating: 2041, error: 82, score: 1131 },
    { name: 'brisk~1', version: 1, rating: 2228, error: 87, score: 1165 },
    { name: 'brisk', version: 1, rating: 2364, error: 89, score: 1179 },
  ],
};
