import { PromptCounts } from './cut-prompts';

const promptOf = (words) => [{ role: 'system', content: ' word'.repeat(words) }];

test('a count at a power of two is not paid for twice once a longer prompt has been read whole', () => {
  const counts = new PromptCounts();
  expect(counts.judge(promptOf(2048), 2048)).toBe('doubtful');
  expect(counts.judge(promptOf(2200), 2200)).toBe('whole');
  expect(counts.judge(promptOf(2048), 2048)).toBe('whole');
  expect(counts.judge(promptOf(4200), 2048)).toBe('doubtful');
  expect(counts.judge(promptOf(4200), 4096)).toBe('doubtful');
});
