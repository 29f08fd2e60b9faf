import { coin, dice, nim, tricks } from '../../test/toy-games';
import { checkGame, explainFailure, Random, refuse, replay } from '..';

const options = { playouts: 20, maxMoves: 30 };
const broken = (changes, game = tricks) => ({ ...game, ...changes });
const withFacts = (changes) => broken({ facts: { ...tricks.facts, ...changes } });
const showing = (extra, game = tricks) =>
  broken({ observe: (state, viewer) => ({ ...game.observe(state, viewer), ...extra(state, viewer) }) }, game);
const keeping = (extra, game = tricks) =>
  broken({ start: (seed) => ({ ...game.start(seed), ...extra(seed) }) }, game);
/** Alters what `apply` gives for accepted moves, or for refused ones. */
const altering = (ok) => (change) =>
  broken({
    apply(state, seat, move) {
      const applied = tricks.apply(state, seat, move);
      return applied.ok === ok ? { ...applied, ...change(state, seat, move, applied) } : applied;
    },
  });
const [accepting, refusing] = [altering(true), altering(false)];
const allowed = (state) => ({ ok: true, state, events: [] });
const withBot = (choose, costly = false) => broken({ bots: [{ name: 'odd', version: 1, costly, choose }] });
const withChapters = (changes) =>
  broken({ chapters: { title: () => 'All', line: () => 'It ends.', ...changes } });
const withDeeds = (...deeds) => broken({ deeds: () => deeds });

describe('sound games pass', () => {
  test('a card game, with every kind of check counted', () => {
    const { counts, failure } = checkGame(tricks);
    expect(failure).toBeNull();
    expect(counts).toMatchObject({ playouts: 200, finished: 200, positions: 1800 });
    expect(counts.legalMoves).toBeGreaterThanOrEqual(200 * 20);
    expect(counts.refusals).toBeGreaterThan(10_000);
    expect(counts.redeals).toBeGreaterThan(1000);
  });

  test.each([
    ['an open game with no redeal, which tells each seat its side', nim(12)],
    ['a game whose only secret is a choice', coin],
    ['a game that draws its chance as it goes', dice],
    [
      'a lenient parse',
      broken({
        parse: (input) =>
          tricks.parse(
            typeof input?.card === 'string' && /^\d+$/.test(input.card) ? { card: +input.card } : input,
          ),
      }),
    ],
    [
      'a draft-07 grammar',
      withFacts({ actionGrammar: { $schema: 'http://json-schema.org/draft-07/schema#' } }),
    ],
    [
      'a showdown in the last log',
      accepting((state, _, __, after) => (after.state.tricks === 4 ? { events: [`${state.stock}`] } : {})),
    ],
  ])('%s', (_, game) => {
    expect(checkGame(game, options).failure).toBeNull();
  });

  test('an endless game is cut off at maxMoves, and progress is reported', () => {
    const done = [];
    const { counts } = checkGame(dice, {
      playouts: 3,
      maxMoves: 10,
      onProgress: (count) => done.push(count),
    });
    expect(counts).toMatchObject({ playouts: 3, finished: 0, positions: 33 });
    expect(done).toEqual([1, 2, 3]);
  });

  test('a costly bot is asked only a few times', () => {
    const choose = jest.fn(({ legal }) => legal[0]);
    expect(checkGame(withBot(choose, true), options).failure).toBeNull();
    expect(choose).toHaveBeenCalledTimes(9);
  });
});

let calls = 0;
let lastObserved;

// prettier-ignore
const FAULTS = [
  ['facts', 'no module', undefined, /must be a GameModule/],
  ['facts', 'a bad slug', withFacts({ slug: 'Toy Game' }), /facts.slug/],
  ['facts', 'no rules text', withFacts({ rulesText: ' ' }), /facts.rulesText/],
  ['facts', 'eleven seats', withFacts({ seats: 11 }), /facts.seats/],
  ['facts', 'a bad deed id', withFacts({ deeds: { bigWin: 'A big win.' } }), /"bigWin"/],
  ['facts', 'a missing method', broken({ hint: undefined }), /hint must be a function/],
  ['facts', 'a second random bot', broken({ bots: [{ ...tricks.bots[0], name: 'random' }] }), /"random"/],
  ['grammar', 'no schema', withFacts({ actionGrammar: { type: 'card' } }), /not a JSON Schema/],
  ['grammar', 'too narrow', withFacts({ actionGrammar: { properties: { card: { maximum: 10 } } } }), /"card":11/],
  ['throws', 'parse on null', broken({ parse: (input) => tricks.parse({ card: input.card }) }), /parse\(null\) threw TypeError/],
  ['throws', 'observe for a spectator', showing((state, viewer) => ({ held: state.hands[viewer].length })), /observe/],
  ['throws', 'a critique with no moves', broken({ critique: ({ steps }) => `${[...steps][0].seat}` }), /critique/],
  ['shape', 'no events', accepting(() => ({ events: undefined })), /apply returned/],
  ['shape', 'a refusal with no reason', refusing(() => ({ reason: '' })), /with a reason/],
  ['shape', 'a score that is no number', broken({ score: () => NaN }), /score returned NaN/],
  ['shape', 'a third seat wins', broken({ result: (state) => tricks.result(state) && { winner: 2, reason: 'x' } }), /winner/],
  ['mutation', 'by a move', accepting((state) => void state.shown.push(0)), /^apply changed.*shown/],
  ['mutation', 'by a refusal', refusing((state) => void (state.tries = 1)), /^apply changed.*tries/],
  ['mutation', 'by a view', showing((state) => void state.stock.sort()), /^observe changed.*stock/],
  ['mutation', 'by a hint', broken({ hint: (seen) => `${seen.hand.sort()}` }), /^hint changed/],
  ['mutation', 'in a rare position', showing((state) => void (state.points[1] === 4 && (state.swept = 1))), /^observe changed/],
  ['mutation', 'by redeal', broken({ redeal: (state) => (state.stock.reverse(), state) }), /^redeal changed/],
  ['json', 'a Set', keeping(() => ({ seen: new Set() })), /state.seen is a Set/],
  ['json', 'a late Infinity', accepting((_, __, ___, { state }) => ({ state: { ...state, best: [1 / (3 - state.tricks)] } })), /state.best\[0\] is Infinity/],
  ['json', 'a bigint in a view', showing(() => ({ big: 1n })), /observation.big is of type bigint/],
  ['json', 'identity', showing((state) => ({ twin: state.a === state.b }), keeping(() => ({ a: options, b: options }))), /through JSON/],
  ['determinism', 'a deal', keeping(() => ({ id: calls++ })), /state.id/],
  ['determinism', 'a log', accepting(() => ({ events: [`${calls++}`] })), /events/],
  ['determinism', 'a view', showing(() => ({ at: calls++ })), /observation.at/],
  ['determinism', 'a rare move', accepting((_, __, ___, { state }) => (state.points[1] === 4 ? { state: { ...state, id: calls++ } } : {})), /state.id/],
  ['determinism', 'a bot', withBot(({ legal }) => legal[calls++ % legal.length], true), /odd's move/],
  ['determinism', 'a critique', broken({ critique: () => `${calls++}` }), /critique/],
  ['turn', 'no result', broken({ result: () => null }), /toMove is null while result is null/],
  ['turn', 'moves off turn', broken({ legal: (state) => tricks.legal(state, tricks.toMove(state)) }), /Seat 1 has 4/],
  ['turn', 'no moves', broken({ legal: () => [] }), /Seat 0 has 0/],
  ['turn', 'seat 1 starts', keeping(() => ({ next: 1 }), nim(5)), /Seat 0 must move first/],
  ['legal', 'listed twice', broken({ legal: (state, seat) => tricks.legal(state, seat).flatMap((it) => [it, it]) }), /twice/],
  ['legal', 'not canonical', broken({ legal: (state, seat) => tricks.legal(state, seat).map((it) => ({ ...it, up: 1 })) }), /turns it into/],
  ['legal', 'a reserved field', broken({ legal: (state, seat) => tricks.legal(state, seat).map((it) => ({ ...it, version: 1 })) }), /reserves/],
  ['legal', 'listed but refused', accepting((_, __, { card }) => (card === 7 ? refuse('No.') : {})), /"card":7.*refuses/],
  ['hint', 'empty', broken({ hint: () => '' }), /empty hint/],
  ['refusal', 'a card not held', refusing((state, seat) => seat === tricks.toMove(state) && allowed(state)), /does not list/],
  ['refusal', 'off turn', refusing((state, seat, { card }) => state.hands[seat].includes(card) && allowed(state)), /toMove is [01]/],
  ['refusal', 'after the end', refusing((state) => state.tricks === 4 && allowed(state)), /toMove is null/],
  ['refusal', 'junk becomes a move', broken({ parse: (input) => (tricks.parse(input).ok ? tricks.parse(input) : tricks.parse({ card: 0 })) }), /does not list/],
  ['resignation', 'goes on', broken({ resignation: { roll: 1 } }, dice), /goes on/],
  ['resignation', 'not always legal', broken({ resignation: { roll: 2 } }, dice), /not listed/],
  ['view', 'an observation', showing(() => ({ status: 'fine' })), /observation.status/],
  ['view', 'before the deal', broken({ beforeDeal: { players: [] } }), /beforeDeal.players/],
  ['seed', 'in a view', showing(({ seed }) => ({ id: seed })), /observation/],
  ['seed', 'in the log', accepting(({ seed }) => ({ events: [seed.slice(0, 16)] })), /events/],
  ['seed', 'in a refusal', refusing(({ seed }) => ({ reason: seed })), /refusal/],
  ['leak', 'by a view', showing(({ stock }) => ({ top: stock[0] })), /observation.top/],
  ['leak', 'to spectators alone', showing(({ hands }, viewer) => viewer === null && { hands }), /a spectator.*observation.hands/],
  ['leak', 'by a hint', broken({ hint: () => `Beat ${lastObserved.led}.` }, showing((state) => void (lastObserved = state))), /hints\[0\]/],
  ['leak', 'by a refusal', refusing(({ stock }, _, { card }) => stock.includes(card) && { reason: 'In the stock.' }), /refusals.*In the stock/],
  ['leak', 'by the order of legal', broken({ legal: (state, seat) => (state.stock[0] % 2 ? tricks.legal(state, seat) : tricks.legal(state, seat).reverse()) }), /legal\[0\]/],
  ['leak', 'by a score', broken({ score: ({ stock }) => stock[0] }), /score/],
  ['log-leak', 'of the stock', accepting(({ stock }) => ({ events: [`${stock[0]} is next.`] })), /is next/],
  ['log-leak', 'of a card played face down', accepting((_, seat, { card }) => seat === 0 && { events: [`Led ${card}.`] }), /Led \d/],
  ['redeal', 'missing', broken({ redeal: undefined }), /has no redeal/],
  ['redeal', 'missing, with a hidden choice', broken({ redeal: undefined }, coin), /cannot tell/],
  ['redeal', 'missing, with a hidden number', keeping((seed) => ({ mine: new Random(seed, 'mine').below(9) }), nim(5)), /state.mine/],
  ['redeal', 'missing, where no deals look alike', showing(({ seed }, viewer) => ({ mine: viewer === 0 && new Random(seed, 'mine').below(9), map: new Random(seed, 'map').below(1e9) }), nim(5)), /is dealt something/],
  ['redeal', 'idle', broken({ redeal: (state) => state }), /never changed anything\./],
  ['redeal', 'idle for one viewer', broken({ redeal: (state, viewer, random) => (viewer === null ? state : tricks.redeal(state, viewer, random)) }), /a spectator.*never changed/],
  ['bot', 'an illegal move', withBot(() => ({ card: 99 })), /"odd" chose/],
  ['bot', 'an illegal move, at a cost', withBot(() => ({ card: 99 }), true), /"odd" chose/],
  ['bot', 'too few chances', broken({ winChances: () => [] }), /winChances/],
  ['bot', 'chances in percent', broken({ winChances: ({ legal }) => legal.map(() => 50) }), /winChances/],
  ['review', 'silent on an unfinished game', broken({ critique: ({ end }) => (end.tricks === 4 ? 'Fine.' : '') }), /empty/],
  ['review', 'words that only a link has', broken({ critique: (_match, _seat, cite) => cite("Fine.", () => true).slice(1) }), /otherwise with cite/],
  ['outline', 'a move with no name', broken({ moveName: () => ' ' }), /name of move 1 is empty/],
  ['outline', 'a chapter that comes back', withChapters({ title: (seen) => `Trick ${(seen.points[0] + seen.points[1]) % 2}` }), /"Trick 0" begins again/],
  ['outline', 'a line that is two', withChapters({ line: () => 'One.\nTwo.' }), /not one line/],
  ['facts', 'chapters with no line', withChapters({ line: undefined }), /chapters/],
  ['throws', 'a line that needs its chapter whole', withChapters({ line: (_first, last) => last.missing.trick }), /chapters.line/],
  ['review', 'an undocumented deed', withDeeds({ id: 'sweeps', value: 1 }), /"sweeps" is not documented/],
  ['review', "the arena's deed", withDeeds({ id: 'won', value: true }), /arena adds/],
  ['review', 'a repeated deed', withDeeds({ id: 'points', value: 1 }, { id: 'points', value: 2 }), /twice/],
  ['review', 'a deed with no value', withDeeds({ id: 'points' }), /the value nothing/],
];

test.each(FAULTS)('the %s check catches: %s', (check, _, game, message) => {
  const { failure } = checkGame(game, { playouts: 60 });
  expect(failure).toMatchObject({ check, message: expect.stringMatching(message) });
});

describe('with checkEvery', () => {
  const sampled = { playouts: 23, checkEvery: 4 };

  test('games are played to their end, and fewer positions are checked', () => {
    const { counts, failure } = checkGame(tricks, sampled);
    expect(failure).toBeNull();
    expect(counts.finished).toBe(23);
    // Three playouts have all nine checked. The rest have their last, and about a quarter of the other eight.
    expect(counts.positions).toBeGreaterThan(3 * 9 + 20 * 2);
    expect(counts.positions).toBeLessThan(3 * 9 + 20 * 4);
  });

  test.each([
    ['leak', showing((state) => ({ top: state.late && state.stock[0] }))],
    ['legal', accepting(({ late }) => late && refuse('No.'))],
  ])('the %s check catches a fault that only later playouts have', (check, game) => {
    const [start, done] = [game.start, []];
    const late = { ...game, start: (seed) => ({ ...start(seed), late: done.length >= 3 }) };
    const { failure } = checkGame(late, { ...sampled, onProgress: (count) => done.push(count) });
    expect(failure).toMatchObject({ check });
  });
});

describe('a failure', () => {
  const game = showing((state) => state.tricks === 2 && { top: state.stock[0] });

  test('leads back to the position at fault, and says what to do', () => {
    const { failure } = checkGame(game);
    const steps = [...replay(game, game.start(failure.seed), failure.moves)];
    expect(steps.at(-1).after.tricks).toBe(2);
    const text = explainFailure(failure);
    expect(text).toMatch(/^The "leak" check failed: .*observation.top.*\n\nTo fix it: Build what/);
    expect(text).toContain(`start("${failure.seed}") and play:\n  1. seat 0: {"card":`);
  });

  test('depends on the seed alone', () => {
    expect(checkGame(game, { seed: 'a' })).toEqual(checkGame(game, { seed: 'a' }));
    expect(checkGame(game, { seed: 'a' }).failure.seed).not.toBe(checkGame(game, { seed: 'b' }).failure.seed);
  });

  test('names no position where there is none', () => {
    expect(explainFailure(checkGame(withFacts({ seats: 0 })).failure)).not.toContain('start(');
  });
});

test.each([{ playouts: 0 }, { playouts: NaN }, { maxMoves: 1.5 }, { checkEvery: 0 }])(
  'refuses the options %p',
  (bad) => {
    expect(() => checkGame(tricks, bad)).toThrow(/must be a whole number from 1/);
  },
);
