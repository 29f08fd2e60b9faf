// A solo game whose rules depend on words: choose one, then say it again.
module.exports = {
  facts: {
    slug: 'password',
    rules: '1',
    name: 'Password',
    seats: 1,
    openMoves: true,
    genre: 'test',
    description: 'Repeat a word.',
    goal: 'Remember.',
    scoring: '1 for the same word.',
    credit: 'A test fixture.',
    rulesText: 'Send {"text": "a word"} twice.',
    actionGrammar: { type: 'object' },
    deeds: { said: 'The first word.' },
    augmentations: JSON.stringify({
      leaderboards: [
        { stableID: 'game-password:said', displayName: 'Said', deedID: 'said', formatString: '%TD' },
      ],
    }),
  },
  start: () => ({ words: [] }),
  toMove: ({ words }) => (words.length < 2 ? 0 : null),
  legal: ({ words }) => (words.length < 2 ? [{ text: 'word' }] : []),
  parse: ({ text }) => ({ ok: true, move: { text } }),
  apply: ({ words }, _seat, { text }) => ({ ok: true, state: { words: [...words, text] }, events: [] }),
  result: ({ words: [first, second] }) =>
    second === undefined ? null : { winner: null, reason: 'said', scores: [Number(first === second)] },
  observe: ({ words }) => ({ said: words.length }),
  deeds: ({ end }) => [{ id: 'said', value: 1, textRepresentation: end.words[0] }],
  hint: () => 'Says it.',
};
