import { agreeing } from './ranks';

const sharingARank = (...intervals) =>
  agreeing(intervals.map(([low, high]) => ({ rank: 1, low, high }))).map(({ low, high }) => [low, high]);

test('intervals that share a rank are widened until they touch', () => {
  expect(sharingARank([1040, 1200], [900, 1000])).toEqual([
    [1020, 1200],
    [900, 1020],
  ]);
});

test('an anchor stays a point when it shares a rank with an interval that left it out', () => {
  const anchor = [1000, 1000];
  expect(sharingARank([1040, 1200], anchor)).toEqual([[1000, 1200], anchor]);
  expect(sharingARank(anchor, [700, 980])).toEqual([anchor, [700, 1000]]);
});
