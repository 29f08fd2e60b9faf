import { auction, dial } from '../../test/table-games';
import { coin, nim, tricks } from '../../test/toy-games';
import { checkGame, checkParts, explainFailure, refuse, replayRecord } from '..';

const broken = (changes, game = auction) => ({ ...game, ...changes });
const withFacts = (changes, game = auction) => broken({ facts: { ...game.facts, ...changes } }, game);
/** Alters what a method gives, by its arguments and then its own answer. */
const altering =
  (name, game = auction) =>
  (change) =>
    broken(
      {
        [name]: (...args) => {
          const given = game[name](...args);
          return given && given.ok !== false ? { ...given, ...change(...args, given) } : given;
        },
      },
      game,
    );
const [showing, applying, ending, drawing, leaving] = ['observe', 'apply', 'result', 'draw', 'forfeit'].map(
  (name) => altering(name),
);
const logging = (extra) =>
  applying((state, seat, move, { events }) => ({ events: [...events, ...extra(state, seat, move)] }));
const bidders = ({ bids }) => bids.filter((bid) => bid !== null).length;
const drawingShape = (shape) =>
  drawing(() => ({ shapes: [{ type: 'circle', x: 0, y: 0, radius: 1, ...shape }] }));

/** Who is asked follows from a secret, as if only werewolves woke at night. */
function asking(choose) {
  const movers = (state) =>
    state.done ? [] : choose(state.secret).filter((seat) => !state.moved.includes(seat));
  return {
    ...coin,
    facts: { ...coin.facts, seats: 4 },
    start: () => ({ secret: 0, moved: [], done: false }),
    movers,
    toMove: (state) => movers(state)[0] ?? null,
    legal: (state, seat) => (movers(state).includes(seat) ? [{ hand: 0 }, { hand: 1 }] : []),
    apply: (state, seat) =>
      movers(state).includes(seat)
        ? {
            ok: true,
            state: { ...state, moved: [...state.moved, seat].sort(), done: movers(state).length === 1 },
            events: [],
          }
        : refuse('It is not your move.'),
    result: ({ done }) => (done ? { winner: null, reason: 'done' } : null),
    observe: () => ({}),
    redeal: (state, viewer, random) =>
      viewer === null && state.moved.length === 0 ? { ...state, secret: random.below(2) } : state,
  };
}

const passing = broken(
  {
    legal: (state, seat) => (state.sticks > 0 && seat === state.next ? [{ take: 0 }, { take: 1 }] : []),
    apply: (state, seat, { take }) =>
      state.sticks > 0 && seat === state.next && take < 2
        ? { ok: true, state: { ...state, sticks: state.sticks - take, next: 1 - seat }, events: [] }
        : refuse('No.'),
  },
  nim(5),
);

test('a table game passes over its seats and options, with every new check counted', () => {
  const { counts, failure } = checkGame(auction, { playouts: 40 });
  expect(failure).toBeNull();
  expect(counts).toMatchObject({ finished: 40, endings: 9 });
  expect(counts.setups).toBeGreaterThan(12);
  for (const name of ['sealedSteps', 'openMoves', 'forfeits', 'scenes'])
    expect(counts[name]).toBeGreaterThan(30);
});

let lastObserved;

// prettier-ignore
const FAULTS = [
  ['facts', 'a default outside the range', withFacts({ seatRange: { min: 4, max: 6 } }), /seatRange.min/],
  ['facts', 'an option with no default', withFacts({ options: { rounds: { type: 'integer' } } }), /facts.options.rounds/],
  ['facts', 'an option that is no schema', withFacts({ options: { rounds: { type: 'few', default: 1, description: 'Some.' } } }), /not a JSON Schema/],
  ['facts', 'a bad duel option', withFacts({ duelOptions: { rounds: 9 } }), /duelOptions is refused/],
  ['facts', 'chips with no forfeit', broken({ forfeit: undefined }), /needs forfeit/],
  ['facts', 'a header in a media type', broken({ notation: { ...auction.notation, mediaType: 'text/plain\r\nX: 1' } }), /mediaType/],
  ['throws', 'at the largest table alone', showing(({ cards }) => ({ at: cards.length === 10 && cards[10].x })), /observe/],
  ['throws', 'with one option alone', showing(({ rounds }) => ({ at: rounds === 1 && null.x })), /observe/],
  ['shape', 'a private event for nobody named', logging(() => [{ text: 'Psst.' }]), /apply returned/],
  ['turn', 'toMove is not the first mover', broken({ toMove: (state) => auction.movers(state).at(-1) ?? null }), /must rise from toMove/],
  ['payoffs', 'too few', ending(() => ({ payoffs: [1] })), /for each seat/],
  ['payoffs', 'none', ending(() => ({ payoffs: undefined })), /for each seat/],
  ['payoffs', 'a winner that is behind', ending(() => ({ winner: 0 })), /sole winner is/],
  ['payoffs', 'cooperation with no team', withFacts({ payoffs: { unit: 'coins', cooperative: true } }), /one team/],
  ['open-moves', 'wider than the grammar', withFacts({ actionGrammar: { properties: { bid: { multipleOf: 10 } } } }), /was accepted, but move.bid/],
  ['meanings', 'any words are a move', broken({ moveMeanings: (_written, _seen, legal) => legal.slice(0, 1) }), /is read as/],
  ['meanings', 'an open field that is too wide', broken({ openFields: () => ({ bid: { maximum: 21 } }) }), /allows a "bid"/],
  ['refusal', 'undeclared open moves', withFacts({ openMoves: false }), /does not list/],
  ['speech', "in the game's own line", logging((_, seat, { text }) => (text ? [`Seat ${seat}: ${text}`] : [])), /own line/],
  ['speech', 'repeated some moves later', logging(({ said }, seat, { text }) => (text ? [{ text: `After ${said}`, to: [seat] }] : [])), /own line/],
  ['speech', 'of any length', broken({ parse: (input) => (input?.text?.length > 1000 ? { ok: true, move: input } : auction.parse(input)) }, withFacts({ actionGrammar: {} })), /10001 characters/],
  ['sealed', 'a bid in a view', showing(({ bids }) => ({ first: bids[0] })), /observation.first/],
  ['sealed', 'how many have moved', showing((state) => ({ in: bidders(state) })), /observation.in/],
  ['sealed', 'who has moved, in the log', logging((_, seat, { text }) => (text ? [] : [`Seat ${seat} is in.`])), /log gains "Seat \d is in/],
  ['sealed', 'a private line that comes early', logging((_, seat, { text }) => (text ? [] : [{ text: 'Ready.', to: [0] }])), /to seat 0: its log gains/],
  ['sealed', 'the last mover is kept', applying((_, seat, __, { state }) => state.speaking && { state: { ...state, last: seat } }), /in turn.*state.last/],
  ['sealed', 'a mover is told its place', logging((state, seat) => [{ text: `After ${bidders(state)}.`, to: [seat] }]), /in turn, seat \d can tell: log/],
  ['sealed', 'a forfeit tells who had moved', leaving((state) => ({ events: [`${bidders(state)} were in.`] })), /forfeit shows a spectator/],
  ['log-leak', 'a private line to the wrong seat', logging(({ cards, speaking }) => (speaking ? [{ text: `Seat 0 has ${cards[0]}.`, to: [1] }] : [])), /to seat 1 .*Seat 0 has/],
  ['log-leak', 'by length', logging(({ cards, speaking }) => (speaking && cards[0] > 9 ? ['Time passes.'] : [])), /Time passes/],
  ['log-leak', 'by a forfeit', leaving(({ cards }, seat, { events }) => ({ events: [...events, `It held ${cards[seat]}.`] })), /forfeit looks the same/],
  ['log-leak', 'a line for each hidden move', dial(['Click.']), /redeal mixes them up.*Click/],
  ['log-leak', 'a hidden choice', altering('apply', coin)((_, __, { hand }) => ({ events: [`Hand ${hand}.`] })), /redeal mixes them up.*Hand/],
  ['version-leak', 'a count of hidden moves', dial([]), /version and deadline count the moves/],
  ['leak', 'by toMove', asking((secret) => [secret, 3]), /a spectator.*toMove is [01]/],
  ['leak', 'by how many are asked', asking((secret) => (secret ? [0, 1, 2] : [0, 1])), /a spectator.*version/],
  ['leak', 'by a scene', broken({ draw: (...args) => ({ ...auction.draw(...args), label: `${lastObserved.cards}` }) }, showing((state) => void (lastObserved = state))), /scene.label/],
  ['scene', 'a colour that loads a file', drawingShape({ fill: 'url(//example.com/a)' }), /shapes.0.fill/],
  ['scene', 'a shape with no size', drawingShape({ radius: undefined }), /radius/],
  ['scene', 'a move with no label', drawingShape({ move: { bid: 0 } }), /no label/],
  ['scene', 'a move that is refused', drawingShape({ move: { bid: 99 }, label: 'Bid' }), /99.* cannot be played/],
  ['scene', 'a second click with no first', drawingShape({ when: 'e2' }), /nothing selects "e2"/],
  ['scene', 'a control that goes too far', drawing((_, __, ___, { controls }) => ({ controls: controls.map((it) => ({ ...it, max: 21 })) })), /21.* cannot be played/],
  ['forfeit', 'refused', broken({ forfeit: () => refuse('Stay.') }), /cannot forfeit: Stay/],
  ['forfeit', 'ignored', broken({ forfeit: (state) => ({ ok: true, state, events: [] }) }), /still to move|goes on/],
  ['forfeit', 'rewarded', ending(({ out, cards }) => out.length > 0 && { winner: null, teams: cards.map((_, seat) => `${seat}`), payoffs: cards.map((_, seat) => +(seat === out[0])) }), /forfeited, yet wins/],
  ['notation', 'empty', broken({ notation: { ...auction.notation, write: () => '' } }), /empty/],
  ['ending', 'seats that may pass for ever', passing, /first legal move.*10000 moves/],
  ['review', 'a huge deed', broken({ deeds: () => [{ id: 'points', value: Array(3000).fill(0) }] }, tricks), /4000 characters/],
];

test.each(FAULTS)('the %s check catches: %s', (check, _, game, message) => {
  const { failure } = checkGame(game, { playouts: 60 });
  expect(failure).toMatchObject({ check, message: expect.stringMatching(message) });
});

test.each([
  ['a deed that is a list', broken({ deeds: () => [{ id: 'points', value: [1, { a: null }] }] }, tricks)],
  ['a result with a field of its own', altering('result', tricks)(() => ({ margin: 1 }))],
  ['a count of moves that the log tells openly', broken({ redeal: undefined }, dial(['Click.']))],
])('%s passes', (_, game) => {
  expect(checkGame(game, { playouts: 20 }).failure).toBeNull();
});

test.each([
  ['counts hidden moves', dial([])],
  ['need not end', passing],
])('a two-seat game that %s still loads', (_, game) => {
  expect(checkParts(game)).toBeNull();
});

test.each([
  ['draw must be a function', broken({ draw: 2 }, tricks)],
  ['luck must be a function', broken({ luck: 7 }, tricks)],
  ['notation must be an object', broken({ notation: 'x' }, tricks)],
  ['facts.options must be an object', withFacts({ options: [null] }, tricks)],
  ['facts.payoffs must be an object', withFacts({ payoffs: 'None.' }, tricks)],
])('a two-seat game does not load with its own use for a name: %s', (message, game) => {
  expect(checkParts(game).message).toContain(message);
});

test('a failure gives the seats, the options and the forfeits that reach it', () => {
  const game = showing(({ out, cards }) => out.length === 2 && { top: cards[0] });
  const { failure } = checkGame(game);
  const { seed, setup, moves } = failure;
  expect([...replayRecord(game, game.start(seed, setup), moves, setup.seats)].at(-1).after.out).toHaveLength(
    2,
  );
  expect(explainFailure(failure)).toMatch(
    /start\("\w+", \{"seats":\d+,"options":\{"rounds":\d\}\}\)[^]*: forfeits/,
  );
});
