import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { Random, startOf } from '@parlor/game-kit';
import { holdem } from '@parlor/holdem';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import { after, seatAt, until } from '../../test/positions';
import { readReply } from './read';

const board = (line = '') =>
  after(
    chess,
    line
      .split(' ')
      .filter(Boolean)
      .map((san) => ({ type: 'move', san })),
  );
const json = (uci) => JSON.stringify({ move: { type: 'move', uci } });
const [E4, D4] = [json('e2e4'), json('d2d4')];
const bare = (uci) => JSON.stringify({ type: 'move', uci });

/** The move that the arena would record and how it was read, or why either turns it down. */
function judged({ game, state, seat, view, notation }, reply) {
  const reading = readReply(typeof reply === 'string' ? { text: reply } : reply, view, notation);
  if ('problem' in reading) return reading.problem;
  const parsed = game.parse(reading.move);
  const applied = parsed.ok ? game.apply(state, seat, parsed.move) : parsed;
  return applied.ok
    ? [Object.values(applied.move ?? parsed.move).join(' '), reading.lenient]
    : applied.reason;
}

function cases(position, rows) {
  test.each(rows.map(([reply, ...wanted]) => [reply, wanted]))('%j', (reply, [move, how]) => {
    expect(judged(position, reply)).toEqual(
      move instanceof RegExp ? expect.stringMatching(move) : [move, how],
    );
  });
}

describe('a clear last move is played', () => {
  const played = (how, replies) => replies.map((reply) => [reply, 'move e2e4', how]);
  cases(board(), [
    ...played(undefined, [
      E4,
      `I open.\n\`\`\`json\n${E4}\n\`\`\``,
      '{"move": {"type": "move", "san": "e4"}}',
      '{"why": "a } and a \\" in text", "plan": {"a": 1}, "move": {"type": "move", "uci": "e2e4"}}',
      `Not ${D4} but ${E4}`,
      `A stray { and a 5" nail. ${E4}`,
      `I don't want a closed game, so I play ${E4}.`,
      `Should I play d4? No.\n${E4}`,
      `Draft: ${D4}\n\n[Thoughts]\nToo slow for me.\n\n${E4}`,
      `[Reasoning]\nThe centre matters.\n\n[Answer]\n${E4}`,
      `My opponent wrote <think> by mistake. ${E4}`,
      `${E4} {"pieces": 32}`,
      `Draft: {"move": {"type":\n\nFinal: ${E4}`,
      `<answer>${E4}</answer>`,
      `The format is {"move": {...}}.\n${E4}`,
      `The best option:\n${E4}`,
      `Move played:\n${E4}`,
      `I can't see why not: ${E4}`,
      `If I want an open game, e4 is the natural choice:\n${E4}`,
      `The centre is open, given what they played:\n${E4}`,
      `After considering the options:\n${E4}`,
      `${D4}\nToo slow for me.\nHere is my move in JSON:\n${E4}`,
      `${D4} leaves me cramped, so I play ${E4}`,
      { text: 'Not d4.', calls: [E4, E4] },
    ]),
    ...played('layout', [
      bare('e2e4'),
      `${bare('e2e4')}  e4: moves the pawn from e2 to e4.`,
      `${E4}\nThis takes the centre and prepares Nf3. Good luck!`,
      `${E4}\nI play e4.`,
      `{"name": "make_move", "arguments": ${E4}}`,
      `{"moves": [${bare('e2e4')}]}`,
      `${E4}\nNext I develop with Nf3.`,
      `{"move": ${bare('d2d4')}, "final_move": ${bare('e2e4')}}`,
      `Maybe ${D4}? No. ${bare('e2e4')}`,
      `${E4}\nIf Black replies e5, I'll continue with Nf3.`,
      `${E4}\nWhat's your move?`,
      `${E4}\nExplanation: e4 is best because it allows Nf3.`,
      `${E4}\n- Prepares Nf3\n- No weakness is made`,
      `${E4}\nNo threats exist, and e4 doesn't weaken anything.`,
      `${E4}\nThis is better than d4.`,
      `${D4}\n\nWait.\n\n${E4}\nThis is my final answer.`,
    ]),
    ...played('repaired', [
      "{'move': {'type': 'move', 'uci': 'e2e4'}}",
      '{move: {type: "move", uci: "e2e4",},}',
      '{“move”: {“type”: “move”, “uci”: “e2e4”}}',
      E4.slice(0, -1),
    ]),
    ...played('spelling', [
      '{"move": "e2e4"}',
      '{"move": "1. e4", "reason": "It is not d4."}',
      '{"move": {"from": "e2", "to": "e4"}}',
      '{"move": {"uci": "e4"}}',
      '{"move": "e4!?", "confidence": 0.9}',
      '{"move": {"from": "e2", "to": "e4", "promotion": null}}',
      '{"move": {"type": "move", "san": "e2e4"}}',
      { text: '', calls: ['{"move": "e4"}'] },
    ]),
    ...played('words', [
      'e4',
      '"e2e4"',
      '1. e4',
      'I play **e4**.',
      "As White, I'll open with e4.",
      'The centre matters, so I play e4.',
      'Both are good\n### Final Answer\ne4',
      '$$\\boxed{\\text{e4}}$$',
      "I'll play 1. e4 to take the centre.",
      'd4 is solid, but slow.\n\nFinal move: e2-e4',
      'The centre matters.\n\ne4',
      'My move is e4. It frees the bishop.',
      'I move the pawn from e2 to e4.',
      'I play d4. No, wait. I play e4.',
      '<think>I play d4.</think>[Move]\ne4',
    ]),
  ]);
});

describe('thinking is never played', () => {
  const marks = [
    ['<think>', '</think>'],
    ['[THINK]', '[/THINK]'],
    ['', '</think>'],
    ['◁think▷', '◁/think▷'],
    ['<seed:think>', '</seed:think>'],
    ['<|START_THINKING|>', '<|END_THINKING|>'],
    ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  ];
  cases(board(), [
    ...marks.flatMap(([open, close]) => [
      [`${open}${D4} and ${open && '{"a": "'}${close}${E4}`, 'move e2e4'],
      [`${open}${D4}${close}I cannot say.`, /did not end with a move/],
    ]),
    [`<think>${D4}`, /inside its thinking/],
    [`<think><analysis>Hm.</analysis>${D4}`, /inside its thinking/],
    [`${D4}\n<reflection>Too slow. ${E4}`, /inside its thinking/],
    [`${D4}<reflection>Then again ${E4}</reflection>`, /in doubt/],
  ]);
});

describe('what is unclear is refused with its cause', () => {
  const refused = (cause, replies) => replies.map((reply) => [reply, cause]);
  cases(board(), [
    ...refused(/did not end with a move/, [
      '',
      'I will not play e4.',
      "I won't play e4.",
      'Not e4',
      'e4?',
      'Should I play e4?',
      'I play e4 or d4.',
      'I could play e4.',
      'I play e4 if you let me.',
      'I play e4 to start, or maybe d4.',
      'My opponent played e4.',
      'My opponent played:\ne4',
      'He said: "Hello. I play e4. Bye."',
      '> I play e4.',
      'Options:\ne4\nd4',
      'My options.\n- e4\n- d4',
      'e4.\nd4.',
      '1... e4',
      '2. e4',
      'The pawn on e4',
      'If he is timid, the centre is free, so I play e4.',
    ]),
    ...refused(/mentions a move/, [
      `I will not play ${E4}`,
      `I'm not going to play:\n${E4}`,
      `My opponent played ${E4}.`,
      `Their last move was ${E4}`,
      `I could play ${E4}`,
      `For example: ${E4}`,
      `Either ${D4} or ${E4}`,
      `Option 1: ${D4}\nOption 2: ${E4}`,
      `If he is timid, I play ${E4}`,
      `> ${E4}`,
      `A bad move would be ${E4}`,
      `My first thought was ${E4}`,
      'Suppose he is timid. I play e4.',
    ]),
    ...refused(/several moves/, [
      `${D4}\n${E4}`,
      `${bare('d2d4')}\n${bare('e2e4')}\n\nAnswer in the form {"move": {...}}.`,
      `[${D4}, ${E4}]`,
      `${D4} and then ${E4}`,
      `${bare('d2d4')} is solid\n${bare('e2e4')}`,
      `Two ways.\n\n1. ${D4} is solid.\n\n2. ${E4}`,
      'I play d4.\nI play e4.',
      `I play ${E4}. Next turn I plan ${D4}`,
      `${E4}\n\nBackup move: ${D4}`,
      `${E4}\nIt is stronger than ${D4}`,
      `Final answer: ${E4}\n\nI also looked at ${D4}.`,
      { text: '', calls: [D4, E4] },
    ]),
    ...refused(/in doubt.*last move as JSON/, [
      `${D4}\nWait, that is slow. Final move: Nf3`,
      `${D4}\nFinal move: Nf3`,
      `${D4}\nNf3`,
      `${D4}\nThe best is Nf3.`,
      `${D4}\nNein, lieber Sf3, also g1f3.`,
      `${D4}?`,
      `${D4} would be a mistake.`,
      `${D4} That loses a pawn.`,
      `${D4}\nOn second thought, I pass.`,
      `${D4}\nI won't play d4.`,
      `${D4}, or not.`,
      `${D4}\nThat was a typo.`,
      `${D4}\nThen again, e4.`,
      `${D4}\nThis came to mind first, but I'm going with e4.`,
      `${D4}\nIt is dull, so I play e4.`,
      `${D4}\nAfter more thought, e4.`,
      `${D4}\nI'd rather push the king's pawn.`,
      `${D4}\nWould you prefer e4?`,
      `${D4}\nBut d4 doesn't work.`,
      `${D4} is one option.`,
      "I play d4. That's too slow, so let's do e4.",
      'I play d4. Actually, e4 is better.',
    ]),
    ...refused(/not closed/, [
      `${D4} No: {"move": {"type": "move", "uci": "e2`,
      '{"move": "e4"',
      { text: '', calls: ['{"move": {"uci": "e2e4"'] },
    ]),
    ['{"move": {"type": "move", "uci": "e2e4" or "d2d4"}}', /"uci" must be/],
    ['{"move": {...}}', /no move in it/],
    ['{"move": {"type": "move", "uci": "d2d4", "san": "e4"}}', /could mean .*d2d4.* or .*e2e4/],
    ['{"move": "e4 or d4"}', /"e4 or d4" could not be read/],
    ['{"move": "e2e5"}', /e2e5 is not legal here/],
    ['I play Qh5.', /Qh5 is not legal here/],
    ['{"moves": ["e4", "d4"]}', /list of 2 moves/],
    ['{"a": '.repeat(20) + '}'.repeat(20) + '{"a": 1}'.repeat(1000), /more than 1000/],
  ]);
});

describe.each(['hints', 'none'])('chess, with assist %s', (assist) => {
  const at = (line) => seatAt(chess, board(line).state, assist);
  const spelled = (move, spellings) =>
    spellings.map((text) => [JSON.stringify({ move: text }), move, 'spelling']);
  cases(at('e4'), [
    ...spelled('move g8f6', [
      '♞f6',
      'Ng8-f6',
      '1...Nf6',
      '1. ... Nf6',
      'nf6',
      'G8F6',
      'knight to f6',
      'Nf6 (g8f6)',
    ]),
    ['{"move": {"type": "move", "san": "1...d5"}}', 'move d7d5', 'spelling'],
    ['{"move": {"type": "move", "san": "b8c6"}}', 'move b8c6', 'spelling'],
    ['I play 1... d5.', 'move d7d5', 'words'],
    ['1. e4', /did not end/],
    ['{"move": "Bg8-f6"}', /not legal/],
    ['{"move": "Nxf6"}', /not legal/],
  ]);
  cases(at('e4 a6 e5 d5'), spelled('move e5d6', ['exd6 e.p.', 'exd6ep', 'e5xd6']));
  cases(at('Nf3 a6 g3 a5 Bg2 a4 d3 h6'), [
    ...spelled('move e1g1', ['0-0', 'castle kingside', 'castles']),
    ['Nd2', /could mean .*b1d2.* or .*f3d2|could mean .*f3d2.* or .*b1d2/],
  ]);
  cases(at('d3 e6 Bd2 Bb4 a3 Bc3'), [...spelled('move b2c3', ['bxc3']), ...spelled('move d2c3', ['Bxc3'])]);
  cases(at('a4 b5 axb5 h6 b6 h5 bxa7 h4'), [
    ...spelled('move a7b8n', ['axb8=N', 'a7b8n', 'axb8(N)']),
    ['axb8', /could mean/],
  ]);
});

describe("hold'em", () => {
  cases(after(holdem, []), [
    ['{"move": {"type": "all-in"}}', 'raise 10000', 'spelling'],
    ['{"move": {"type": "raise_to", "amount": 300}}', 'raise 300', 'spelling'],
    ['{"action": "raise", "to": 300}', 'raise 300', 'spelling'],
    ['{"move": {"raise_to": 300}}', 'raise 300', 'spelling'],
    ['I raise to 1,000.', 'raise 1000', 'words'],
    ['I raise by 200', 'raise 300', 'words'],
    ["I'll call to see the flop.", 'call', 'words'],
    ['{"move": {"type": "raise", "to": 300}}\nThis makes weak hands fold.', 'raise 300', 'layout'],
    ['{"move": "raise 300"}', /could mean .*300.*350.*400/],
    ['{"move": "check"}', /cannot check/],
    ['{"move": "call 500"}', /could not be read/],
    ['{"move": {"type": "raise", "to": 30', /not closed/],
    ['{"move": {"type": "raise", "to": 1,000}}', /not valid/],
    ['{"move": {"type": "call", "to": 1}}\nI fold.', /in doubt/],
    ['If he raises, I fold.', /did not end/],
    ['I fold to any raise.', /did not end/],
    ['I fold nothing.', /did not end/],
    ['{"action": "fold", "amount": 0}', 'fold', 'spelling'],
    ['{"move": {"type": "fold"}}\nThis is a weak hand. My cards are too low to call.', 'fold', 'layout'],
    ['{"move": {"type": "call"}}\nI don\'t want to fold. If he bets, I will fold.', 'call', 'layout'],
    ['{"move": {"type": "call"}}\nScrap that.', /in doubt/],
    ['Let me check. I hold two cards.', /did not end/],
    ['I call. He bets. A club comes. He bets again. I am stuck.', /did not end/],
    ["I don't fold.", /did not end/],
    ['I call to mind his last bluff.', /did not end/],
    ['{"move": {"type": "call"}}\nOn balance I\'ll raise.', /in doubt/],
    ['{"move": {"type": "call"}}\nIf he bets, I will raise.', 'call', 'layout'],
    ["With a weak hand like this, I'll fold.", 'fold', 'words'],
    ["I'm all in.", 'raise 10000', 'words'],
  ]);
  cases(after(holdem, [{ type: 'raise', to: 10000 }]), [['All in!', 'call', 'words']]);
});

describe('werewolf', () => {
  const speeches = [
    'Seat 1 leaked <think>I bite</think> just now.',
    'It ends </think> here, [THINK] and there.',
    'He sent {"move": {"type": "vote", "seat": 2}}. Wait, no?',
    '  Two  spaces, a \\ and “curls” // too  ',
  ];
  cases(
    until(werewolf, ({ phase }) => phase === 'talk'),
    [
      ...speeches.map((text) => [JSON.stringify({ move: { type: 'say', text } }), `say ${text}`]),
      ...speeches.map((text) => [
        `{move: {type: "say", text: ${JSON.stringify(text)},}}`,
        `say ${text}`,
        'repaired',
      ]),
      ['{"move": {"type": "say", "text": "One.\nTwo."}}', 'say One.\nTwo.', 'repaired'],
      ['{"move": {"type": "say", "content": "Hello"}}', 'say Hello', 'spelling'],
      ['{"move": {"type": "speak", "message": "Hello ALL"}}', 'say Hello ALL', 'spelling'],
      ['{"move": {"type": "say", "text": "A path C:\\dir here"}}', /not valid/],
      ['{"move": {"type": "say", "text": "I am the se', /not closed/],
      ['{"move": {"type": "say", "text": "Hi\n\nNo: {"move":{"type":"say","text":"Bye"}}', /not valid/],
      ['I am the wolf, so I should lie.', /did not end/],
    ],
  );
  const voting = until(werewolf, ({ phase }) => phase === 'vote');
  const { seat } = voting.view.legal[0];
  cases(voting, [
    [`I vote for seat ${seat}.`, `vote ${seat}`, 'words'],
    ['{"move": "abstain"}', 'vote ', 'spelling'],
    [`Seat 5 said: "I vote for seat ${seat}."`, /did not end/],
    [`I trust seat ${seat}.`, /did not end/],
    ['{"move": {"type": "vote", "seat": }}', /not valid/],
  ]);
});

describe('the other games', () => {
  const cards = until(decoherence, (_seen, legal) => legal[0].type === 'verb');
  const { word } = cards.view.legal[0];
  cases(cards, [
    [`I play ${word}.`, `verb ${word}`, 'words'],
    ['{"move": "end turn"}', 'end', 'spelling'],
    [`{"move": "${word} kiki"}`, /could not be read/],
  ]);
  const pets = after(waggleporch, []);
  const care = pets.view.legal.find(({ type }) => type === 'care');
  cases(pets, [
    [
      `{"move": "${care.care} ${care.petId}"}`,
      `care ${care.petId} ${care.requestId} ${care.care}`,
      'spelling',
    ],
    [
      JSON.stringify({ move: { type: care.care, pet: care.petId } }),
      `care ${care.petId} ${care.requestId} ${care.care}`,
      'spelling',
    ],
    ['I go to the garden.', 'scene garden', 'words'],
    ['{"move": {"type": "bank", "reason": "Enough."}}', 'bank', 'spelling'],
    ['{"move": "miso"}', /could not be read/],
  ]);
});

describe('a game whose code is not here', () => {
  const read = (text, legal, notation) => readReply({ text }, { legal }, notation);
  const slides = [{ type: 'slide', from: 3, to: 5 }, { type: 'slide', from: 3, to: 4 }, { type: 'pass' }];

  test.each([
    ['I slide from 3 to 5.', slides[0]],
    ['{"move": "PASS"}', slides[2]],
    ['{"move": {"from": 3, "to": 4}}', slides[1]],
    ['slide 5 3', undefined],
    ['slide 5', undefined],
    ['slide', undefined],
    ['not pass', undefined],
  ])('%j is read by the list', (text, move) => expect(read(text, slides).move).toEqual(move));

  test('an example is not played for an open move', () => {
    const legal = [
      { type: 'say', text: 'Hello' },
      { type: 'bid', chips: 5 },
    ];
    for (const move of [{ type: 'say', text: 'hello' }, { type: 'say' }, { type: 'bid' }])
      expect(read(JSON.stringify({ move }), legal, { openMoves: true })).toEqual({ move });
  });

  test("a move's own field may be called move", () => {
    for (const legal of [[], [{ move: 'e4' }]])
      expect(read('{"move": {"move": "e4"}}', legal)).toEqual({ move: { move: 'e4' } });
  });
});

test.each([chess, decoherence, holdem, waggleporch, werewolf])(
  '$facts.slug: a listed move is read as itself, with its hint',
  (game) => {
    const random = new Random('replies', game.facts.slug);
    let state = startOf(game, 'replies');
    for (let made = 0; made < 40 && game.toMove(state) !== null; made++) {
      const { seat, view, notation } = seatAt(game, state);
      const { hint, version: _version, ...move } = random.pick(view.legal);
      expect(readReply({ text: JSON.stringify({ move }) }, view, notation)).toEqual({ move });
      expect(readReply({ text: `${JSON.stringify(move)}  ${hint}` }, view, notation)).toEqual({
        move,
        lenient: 'layout',
      });
      state = game.apply(state, seat, move).state;
    }
  },
);
