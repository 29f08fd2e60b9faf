import { positionMessage, templateFault } from './prompt';

const view = { seat: 1, log: ['Ann said {{legal}} $&'], legal: [{ type: 'end', version: 3 }], stones: 4 };

test("a template is filled once, so a player's words stay as they are", () => {
  expect(
    positionMessage(
      view,
      { moveBy: 'tool' },
      '{{ seat }}|{{log}}|{{position}}|{{position.stones}}|{{legal}}\n',
    ),
  ).toBe(
    '1|Ann said {{legal}} $&|{"stones":4}|4|{"type":"end"}\n\nPlay your move by calling make_move once.',
  );
});

test('a mistake in a template is named', () => {
  expect(templateFault('{{board}}')).toMatch(/{{board}}, which stands for nothing/);
  expect(templateFault('Move.')).toMatch(/shows nothing/);
  expect(() => positionMessage(view, { moveBy: 'text' }, '{{position.pile}}')).toThrow(/has only stones/);
});
