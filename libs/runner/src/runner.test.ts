import { fitNote } from './runner';

test('a note loses only what the arena would refuse', () => {
  expect(fitNote('a\r\n\tb\u0000\ud800😀')).toBe('a\n\tb\uFFFD\uFFFD😀');
});

test('a long note keeps its end', () => {
  const note = fitNote(`${'😀'.repeat(20_000)} so I pass`);
  expect(Array.from(note)).toHaveLength(16_000);
  expect(note).toMatch(/^\[\.\.\.\] 😀+ so I pass$/u);
});
