import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { holdem } from '@parlor/holdem';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import { blocksOf, rowsOf } from './rules-text';

test('prose is reflowed, and a listing keeps its lines', () => {
  expect(blocksOf('A TURN†\nDraw one\ncard.\n\nThen:\n  1. Play\n\n  2. End\nDone.\n')).toEqual([
    { kind: 'heading', content: 'A TURN†' },
    { kind: 'prose', content: 'Draw one card.' },
    { kind: 'prose', content: 'Then:' },
    { kind: 'listing', content: '  1. Play\n\n  2. End' },
    { kind: 'prose', content: 'Done.' },
  ]);
});

test('each dash starts an item, which may wrap', () => {
  expect(blocksOf('Pieces:\n- King: one\nsquare.\n- Queen.\n\nDone.').slice(1)).toEqual([
    { kind: 'item', content: '- King: one square.' },
    { kind: 'item', content: '- Queen.' },
    { kind: 'prose', content: 'Done.' },
  ]);
});

test.each([decoherence, waggleporch, chess, holdem, werewolf].map(({ facts }) => facts))(
  "no word of $name's rules is lost",
  ({ rulesText }) => {
    const words = (text) => text.trim().split(/\s+/);
    const texts = blocksOf(rulesText).flatMap(
      ({ kind, content }) =>
        (kind === 'listing' && rowsOf(content)?.flatMap(({ cells }) => cells)) || content,
    );
    expect(texts.flatMap(words)).toEqual(words(rulesText));
  },
);

test.each([
  [
    '  verved up  Gain\n             verve.\n\n  12. Draw.',
    [
      ['verved up', 'Gain verve.'],
      ['12.', 'Draw.'],
    ],
  ],
  [
    '  fig  cat  day 2  feed, pet, indoor-play, litter',
    [['fig', 'cat', 'day 2', 'feed, pet, indoor-play, litter']],
  ],
  [
    '  sides  Each has:\n    deck  A count.',
    [
      ['sides', 'Each has:'],
      ['deck', 'A count.'],
    ],
  ],
  [
    '  +5  for sharing\n  +50 for the last',
    [
      ['+5', 'for sharing'],
      ['+50', 'for the last'],
    ],
  ],
  ['{"type":"bank"}\n  End the\n  visit.', [['{"type":"bank"}', 'End the visit.']]],
  ['  X . O\n  . X .', undefined],
  ['  X  .  O\n  .  X  .', undefined],
])('the listing %j has the rows %j', (listing, rows) => {
  expect(rowsOf(listing)?.map(({ cells }) => cells)).toEqual(rows);
});
