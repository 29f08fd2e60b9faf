import { readReply } from '@parlor/runner';
import { ACTIONS, texts } from './moves';

const action = (name, id) => ({ type: 'action', name, id });
const text = (said) => ({ type: 'text', text: said });
const POKER = [action('player=1 move=Fold', 0), action('player=1 move=Call', 1)];
const KUHN = [action('Pass', 0), action('Bet', 1)];
const TEXT_ARENA = { ...texts({ isOpen: true, inBrackets: true }), openMoves: true };

function read(reply, form, legal) {
  const reading = readReply({ text: reply }, { legal: legal.map((move) => ({ ...move, version: 1 })) }, form);
  return reading.move ? form.parse(reading.move).move : undefined;
}

test.each([
  ['{"move": {"type": "action", "name": "Bet", "id": 1}}', KUHN, KUHN[1]],
  ['{"move": {"id": 1}}', KUHN, { type: 'action', id: 1 }],
  ['{"move": "bet"}', KUHN, KUHN[1]],
  ['{"move": {"action": 1}}', KUHN, { type: 'action', id: 1 }],
  ['I hold 2 cards. Final move: Bet', KUHN, KUHN[1]],
  ['I will call.', POKER, POKER[1]],
  ['Should I bet?', KUHN, undefined],
  ['{"move": "1"}', POKER, undefined],
])("OpenSpiel's %s", (reply, legal, move) => {
  expect(read(reply, ACTIONS, legal)).toEqual(move);
});

test.each([
  ['[4]', [], '[4]'],
  ['I hold the king, which wins.\n\n[bet 20]', [], '[bet 20]'],
  ['The centre is best, so I take [4].', [], '[4]'],
  ['{"move": "[A C] [A B]"}', [], '[A C] [A B]'],
  ['{"move": {"text": "Half each?"}}', [], 'Half each?'],
  ['{"move": "4"}', [text('[4]'), text('[5]')], '[4]'],
  ['Final move: [BET]', [text('[bet]'), text('[check]')], '[bet]'],
  ['The centre is best. [4]', [], '[4]'],
  ['What must I avoid? [4]', [], undefined],
  ['I should avoid [4].', [], undefined],
  ['Either [4] or [5].', [], undefined],
])("TextArena's %j is sent without the words around it", (reply, legal, move) => {
  expect(read(reply, TEXT_ARENA, legal)).toEqual(move && text(move));
});

test.each([null, {}, { type: 'action', id: -1 }, { type: 'text', name: 'Bet' }, { text: ' ' }, { text: 4 }])(
  '%j is no move in either form',
  (input) => expect([ACTIONS.parse(input).ok, TEXT_ARENA.parse(input).ok]).toEqual([false, false]),
);
