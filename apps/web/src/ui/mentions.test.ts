import { decoherence } from '@parlor/decoherence';
import { lineOf, outlineOf, randomBot, replayRecord, selfPlay } from '@parlor/game-kit';
import { holdem } from '@parlor/holdem';
import { werewolf } from '@parlor/werewolf';
import { reword } from '../drawings/werewolf/words';
import { speechIn } from '../match/log-line';
import { mentionsIn } from './mentions';

test.each([
  ["Seat 1 closes seat 0's chain 2.", [1, ' closes ', 0, "'s chain 2."]],
  ['Seats 1 and 2 split the pot of 5.', [1, ' and ', 2, ' split the pot of 5.']],
  ['To seats 0, 3 and 4.', ['To ', 0, ', ', 3, ' and ', 4, '.']],
  ['Seat 1, 3 times, and seat 12.', [1, ', 3 times, and seat 12.']],
  ['Say "seat 1 \\" seat 2" to seat 3', ['Say "seat 1 \\" seat 2" to ', 3]],
])('%s', (text, parts) => {
  expect(mentionsIn(text)).toEqual(parts);
});

/** What is left of a match's lines once its seats are named. */
function unnamed(game, seed, setup, worded = (line) => line) {
  const start = game.start(seed, setup);
  const moves = [...selfPlay(game, seed, Array(setup.seats).fill(randomBot), setup)];
  const events = [...replayRecord(game, start, moves, setup.seats)].flatMap(({ allEvents }) => allEvents);
  const lines = events.map(lineOf).filter((line) => !speechIn(line));
  const { chapters } = outlineOf(game, start, moves, setup.seats);
  return [...lines.map(worded), ...chapters.map(({ line }) => line)]
    .flatMap(mentionsIn)
    .filter((part) => typeof part === 'string');
}

test.each(['a', 'b', 'c'])('no line of a game leaves a seat unnamed: deal %s', (seed) => {
  const others = [
    ...unnamed(holdem, seed, { seats: 6, options: { hands: 30 } }),
    ...unnamed(decoherence, seed, { seats: 2, options: {} }),
  ];
  expect(others.filter((part) => /seats? \d/i.test(part))).toEqual([]);
  const village = unnamed(werewolf, seed, { seats: 9, options: {} }, reword);
  expect(village.filter((part) => /\bYou\b|(?<!Day |Night |\d)\d/.test(part))).toEqual([]);
});
