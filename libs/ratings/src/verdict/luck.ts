// Luck as a control variate. Taking all of it off was rejected: where one player wins whatever the cards, that only
// adds noise. A block's share is fitted to the other blocks alone, so what is taken off still has a mean of 0.
import { average, groupBy, sum } from '../fit/counts';
import { ROUNDING } from '../fit/ranks';
import { type Block, matchesOf, type Measure, meetingOf, playerMeans } from './blocks';

/** What the game's other meetings say of a meeting's share is worth so many blocks of its own. */
const BORROWED = 3;

interface Moments {
  /** Sums about the means: of result times luck, and of luck squared. */
  readonly product: number;
  readonly square: number;
}

const totalOf = (moments: readonly Moments[]): Moments => ({
  product: sum(moments.map(({ product }) => product)),
  square: sum(moments.map(({ square }) => square)),
});

/** What each block of one meeting adds. */
function momentsOf(measure: Measure, blocks: readonly Block[]): Moments[] {
  const rows = blocks.map(({ matches }) => playerMeans(measure, matches));
  const centres = new Map(
    [...groupBy(rows.flat(), ({ name }) => name)].map(([name, own]) => [
      name,
      [average(own.map(({ value }) => value)), average(own.map(({ luck }) => luck))],
    ]),
  );
  return rows.map((means) =>
    totalOf(
      means.map(({ name, value, luck }) => {
        const [usual = 0, usualLuck = 0] = centres.get(name) ?? [];
        return { product: (value - usual) * (luck - usualLuck), square: (luck - usualLuck) ** 2 };
      }),
    ),
  );
}

/**
 * One game's blocks, with luck cut to the share of it that shows in the results. Null unless all have their luck,
 * whose mean is 0 only over all matches.
 */
export function withFittedLuck(measure: Measure, blocks: readonly Block[]): Block[] | null {
  if (blocks.length === 0 || !matchesOf(blocks).every(({ luck }) => luck)) return null;
  const meetings = [...groupBy(blocks, ({ matches }) => meetingOf(matches)).values()].map((own) => ({
    own,
    moments: momentsOf(measure, own),
  }));
  const [game, borrowed] = [totalOf(meetings.flatMap(({ moments }) => moments)), BORROWED / blocks.length];
  return meetings.flatMap(({ own, moments }) => {
    const meeting = totalOf(moments);
    return own.map((block, place) => {
      const without = (field: keyof Moments): number => {
        const added = ((moments[place] as Moments)[field] * own.length) / Math.max(1, own.length - 1);
        return meeting[field] - added + borrowed * (game[field] - added);
      };
      const slope = without('square') > ROUNDING * game.square ? without('product') / without('square') : 0;
      const share = Math.min(1, Math.max(0, slope));
      const matches = block.matches.map((match) => ({ ...match, luck: match.luck?.map((it) => share * it) }));
      return { ...block, matches };
    });
  });
}
