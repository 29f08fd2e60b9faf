import { moveIn } from './reply';

const end = { type: 'end' };

test.each([
  ['{"move": {"type": "end"}}', end],
  ['I pass.\n```json\n{\n  "move": {"type": "end"}\n}\n```\nGood luck!', end],
  ['```\n{"type": "end"}\n```', end],
  ['{"why": "a } and a \\" in text", "plan": {"a": 1}, "move": {"type": "end"}}', end],
  ['Not {"move": {"type": "verb"}} but {"move": {"type": "end"}}', end],
  ['<think>{"move": {"type": "verb"}}</think>{"type": "end"}', end],
  ['A stray { and a 5" nail. {"move": {"type": "end"}}', end],
  ['So: {"move": {"move": "e4"}}', { move: 'e4' }],
  ...[
    ['[THINK]', '[/THINK]'],
    ['', '</think>'],
    ['◁think▷', '◁/think▷'],
    ['<seed:think>', '</seed:think>'],
    ['<|START_THINKING|>', '<|END_THINKING|>'],
    ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  ].flatMap(([open, close]) => [
    [`${open}Maybe {"move": {"type": "verb"}}? No.${close}{"type": "end"}`, end],
    [`${open}Maybe {"move": {"type": "verb"}}? No.${close}I cannot say.`, undefined],
  ]),
  ['«hm» Maybe {"move": {"type": "verb"}}? No. «so» {"type": "end"}', end],
  ['Maybe {"move": {"type": "verb"}}? No: {"type": "end"} is better.', undefined],
  ['{"move": {"type": "end"}}<think>Or {"move": {"type": "verb"}}?</think>', end],
  ['{"move": {"type": "end"}} leaves {"stones": 3}', end],
  ['I pass: <answer>{"type": "end"}</answer>', end],
  ['I could play {"type": "end"}, or not.', undefined],
  ['<think>Perhaps {"move": {"type": "end"}}', undefined],
  ['<think>{"move": {"type": "end"}}</think>No idea.', undefined],
  ['Not {"move": {"type": "end"}} but {"move": {"type": "verb"', undefined],
  ['Not {"move": {"type": "end"}} but {\'move\': {\'type\': \'verb\'}}', undefined],
  ['Not {"move": {"type": "end"}} but {move: {type: "verb"}}', undefined],
  ['{"move": 3}', undefined],
  ['', undefined],
])('reads %j as %j', (reply, move) => {
  expect(moveIn(reply)).toEqual(move);
});
