import { coverage } from '../../test/leagues.cjs';
import { verdictOf } from '..';

// Sized to the spread of the blocks alone, the rating's interval misses one time in seven, or more.
test.each(['teams of two and five', 'poker, heads-up'])(
  'a run with no upset does not overrate a lopsided player at %s',
  (slug) => {
    const { overall } = coverage(verdictOf, { slugs: [slug], skills: { a: 2, b: 0 }, deals: 20, runs: 150 });
    expect(overall).toBeGreaterThanOrEqual(0.93);
  },
);
