// @ts-check
import { COLUMNS } from './board.mjs';

/** @type {import('parlor/game-kit').Facts} */
export const facts = {
  slug: 'four-in-a-row',
  rules: '1',
  name: 'Four in a Row',
  seats: 2,
  genre: 'Connection game',
  description: 'Drop discs into an upright grid, and line up four before your opponent does.',
  goal: 'Be the first with four discs in a line: across, up or diagonal.',
  scoring: 'There is no score. A line of four wins, and a full board without one is a draw.',
  credit: "Four in a Row is a classic game. The code and this wording of its rules are Parlor's own.",
  rulesText: `Four in a Row

The board has 7 columns, numbered 0 to 6 from the left, and 6 rows. Seat 0 plays X and moves first. Seat 1 plays O.
On your turn, drop a disc into a column that is not full. It falls to the lowest empty cell.
Four of your discs in an unbroken line, across, up or diagonal, win at once. A full board with no such line is a draw.

A move is {"type":"drop","col":3}.
You see "board", the six rows from the top, with "." for an empty cell, and "disc", which is your own.`,
  actionGrammar: {
    type: 'object',
    properties: { type: { const: 'drop' }, col: { enum: COLUMNS } },
    required: ['type', 'col'],
    additionalProperties: false,
  },
  deeds: {
    points: '2 for a win, 1 for a draw and 0 for a loss.',
    discs: 'How many discs the seat dropped.',
    'made-four': 'Whether the seat won with a line, and not by resignation or idleness.',
  },
  style: { discs: { label: 'discs dropped', deed: 'discs' } },
  augmentations: `{
  "leaderboards": [
    {
      "stableID": "game-four-in-a-row:fewest-discs",
      "displayName": "Fewest discs",
      "rules": "The discs that it took to make four in a row.",
      "filterExp": "madeFour",
      "deedID": "discs",
      "order": "Lower=better",
      "formatString": "%@ discs"
    }
  ]
}`,
};
