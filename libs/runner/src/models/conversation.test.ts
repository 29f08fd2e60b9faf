import { recalled } from './conversation';

const exchange = (version) => ({ version, asked: 'x'.repeat(98), said: [] });
const all = [1, 2, 2, 5, 6].map(exchange);

test.each([
  ['move', 7, 1000, []],
  ['turn', 7, 1000, [1, 2, 2, 5, 6]],
  ['turn', 8, 1000, []],
  ['game', 9, 500, [1, 2, 2, 5, 6]],
  ['game', 6, 500, [1, 2, 2, 5]],
  ['game', 9, 499, [5, 6]],
  ['game', 9, 50, []],
])('history %s at version %i, within %i characters, keeps %j', (history, version, historyChars, kept) => {
  expect(recalled(all, version, { history, historyChars }).map((each) => each.version)).toEqual(kept);
});
