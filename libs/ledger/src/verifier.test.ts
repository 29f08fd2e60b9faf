import { decoherence } from '@parlor/decoherence';
import { REDACTED, VOIDED } from '@parlor/protocol';
import { amendment, chain, player, recordOf } from '../test/exports';
import { digestsOf, entryHash, headOf, sealedLine, Verifier } from '.';

const honest = JSON.stringify(
  chain([
    recordOf('one'),
    recordOf('two'),
    recordOf('three', { cut: 0 }),
    recordOf('four', { duel: 'd', rated: false, unratedReason: 'A duel.' }),
  ]),
);
const copy = () => JSON.parse(honest);

function verify(lines, wanted?, find = () => decoherence) {
  const verifier = new Verifier(find, wanted);
  lines.forEach((line, place) =>
    verifier.read(typeof line === 'string' ? line : JSON.stringify(line), place + 1),
  );
  return verifier.finish();
}
const faultsOf = (...args) => verify(...args).faults.map(({ game, problem }) => `${game}: ${problem}`);
const faults = (...starts) => starts.map((start) => expect.stringContaining(start));

function removeName(line) {
  line.redacted = { 'players.0.name': digestsOf(line)['players.0.name'] };
  line.players[0].name = REDACTED;
  delete line.salts['players.0.name'];
}

function markVoid(line) {
  const { reason, at } = amendment('void', line.game);
  Object.assign(line, {
    rated: false,
    unratedReason: VOIDED,
    voided: { reason, at, priorUnratedReason: null },
  });
}

test('an honest export verifies, whatever the order of its keys', () => {
  const lines = copy().map((line) => Object.fromEntries(Object.entries(line).reverse()));
  expect(verify(lines, headOf(lines[3]))).toMatchObject({ ok: true, games: 4, replayed: 4, reached: 4 });
});

test('a change to any one value of a line is caught, and names its game', () => {
  const lines = copy();
  lines[1] = chain([lines[0], recordOf('two', { cut: 2 })])[1];
  lines.length = 2;
  let tried = 0;
  const alter = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      if (value && typeof value === 'object') {
        alter(value);
        continue;
      }
      holder[key] = { string: `${value}x`, number: value + 1, boolean: !value, object: 'x' }[typeof value];
      const named = verify(lines).faults.map(({ game }) => game);
      expect([key, named]).toEqual([key, expect.arrayContaining([lines[1].game])]);
      holder[key] = value;
      tried++;
    }
  };
  alter(lines[1]);
  expect(tried).toBeGreaterThan(100);
});

test.each([
  ['a row removed', (lines) => lines.splice(1, 1), ['two: Its entry, 2, is missing']],
  ['the first rows removed', (lines) => lines.splice(0, 2), ['two: Entries 1 to 2']],
  [
    'a row repeated',
    (lines) => lines.push(lines[3]),
    ['four: Entry 4 comes after', 'four: This game already'],
  ],
  ['a field added', (lines) => (lines[0].prize = 1), ['one: It does not match its hash']],
  ['a note dropped', (lines) => delete lines[0].moves[0].note, ['one: It does not match its hash']],
  [
    'a row forged whole',
    (lines) => (lines[0] = chain([recordOf('one', { cut: 1 })])[0]),
    ['one: Entry 2 follows'],
  ],
  [
    'a line cut short',
    (lines) => (lines[3] = JSON.stringify(lines[3]).slice(0, 900)),
    ['four: It cannot be read'],
  ],
  ['a name removed with no entry', (lines) => removeName(lines[1]), ['two: players.0.name was removed']],
  ['a void with no entry', (lines) => markVoid(lines[1]), ['two: It is marked as void']],
  ['its play hidden', (lines) => (lines[1] = sealedLine(lines[1])), ['two: It is sealed, but']],
  ['a newer format', (lines) => (lines[1].format = 4), ['two: It has format 4']],
])('%s', (_, tamper, expected) => {
  const lines = copy();
  tamper(lines);
  expect(faultsOf(lines)).toEqual(faults(...expected));
});

test.each([
  ['secret', (line) => (line.commitment = 'other'), 'The secret is not'],
  ['entropy', (line) => (line.entropy = null), 'The seed does not follow'],
  ['deal', (line) => line.deal.decks.reverse(), 'The deal is not'],
  ['move', (line) => (line.moves[0].move = { type: 'win' }), 'moves.0 is not legal'],
  ['mover', (line) => (line.moves[0].seat = 1), 'moves.0 is not legal'],
  ['winner', (line) => (line.result.winner = 1 - line.result.winner), 'The result is'],
  ['scores', (line) => (line.result.scores = [99, 0]), 'The result is'],
  ['ending', (line) => line.moves.pop(), 'The result is'],
  [
    'forfeit',
    (line) => (Object.assign(line, recordOf('one', { cut: 0 })).result.reason = 'idle'),
    'The result is',
  ],
  ['rating', (line) => (line.players[1] = player(1, 'Ada')), 'It is rated, but'],
  [
    'excuse',
    (line) => Object.assign(line, { rated: false, unratedReason: 'Because.' }),
    'It is unrated, and',
  ],
])('a false %s is caught even when the chain is made to fit', (_, forge, expected) => {
  const record = recordOf('one');
  forge(record);
  expect(faultsOf(chain([record]))).toEqual(faults(`one: ${expected}`));
});

test('a text cannot be cut short by moving its start into its salt', () => {
  const [line] = chain([recordOf('one', { players: [player(0, 'not "Ada'), player(1, 'Bo')] })]);
  line.salts['players.0.name'] += '"not \\';
  line.players[0].name = 'Ada';
  expect(entryHash(line)).toBe(line.hash);
  expect(faultsOf([line])).toEqual(faults('one: It is not a line of an export: `salts.players.0.name`'));
});

test('a forfeit by a seat that never moved may be rated or not', () => {
  const forfeit = recordOf('one', { cut: 0 });
  Object.assign(forfeit.result, { winner: 1, reason: 'idle' });
  const excused = { ...forfeit, game: 'two', rated: false, unratedReason: 'It never received its hand.' };
  expect(faultsOf(chain([forfeit, excused]))).toEqual([]);
});

test('a void and a redaction leave every hash as it was, and hide nothing else', () => {
  const lines = copy();
  removeName(lines[0]);
  markVoid(lines[1]);
  const entries = [amendment('redaction', 'one', { redacted: lines[0].redacted }), amendment('void', 'two')];
  const amended = chain([...lines, ...entries]);
  expect(verify(amended, headOf(copy()[3]))).toMatchObject({ ok: true, voids: 1, redactions: 1, reached: 4 });
  // As when an older export is extended.
  expect(faultsOf([...copy(), ...amended.slice(4)])).toEqual([]);

  amended[0].players[0].name = 'Eve';
  amended[1].voided.reason = 'cheating';
  expect(faultsOf(amended)).toEqual(faults('one: players.0.name is marked', 'two: It is marked as void'));
});

test('a sealed line has the same hash and no secret, and its row is still checked', () => {
  const lines = copy();
  const { secret, seed } = lines[3];
  lines[3] = sealedLine(lines[3]);
  expect(JSON.stringify(lines[3])).not.toMatch(new RegExp(`${secret}|${seed}|decks|moves|a plan`));
  expect(verify(lines)).toMatchObject({ ok: true, replayed: 3, sealed: 1 });
  lines[3].result.winner = null;
  expect(faultsOf(lines)).toEqual(faults('four: It does not match'));
});

test('a game that is not loaded, at either end, is counted as unchecked', () => {
  expect(verify(copy(), undefined, () => undefined)).toMatchObject({
    ok: true,
    replayed: 0,
    notLoaded: { 'decoherence under rules parlor-1': 4 },
  });
  expect(verify(copy().map((line) => ({ ...line, deal: null })))).toMatchObject({ ok: true, withoutDeal: 4 });
});

test('only a head shows a cut tail, a rewritten chain or an invented tail', () => {
  const lines = copy();
  const [cut, rewritten] = [lines.slice(0, 3), chain(lines.slice(1))];
  for (const other of [cut, rewritten]) {
    expect(verify(other).ok).toBe(true);
    expect(faultsOf(other, headOf(lines[3]))).toEqual(faults('four: The export ends at entry 3'));
  }
  expect(faultsOf(lines, { ...headOf(lines[2]), final: true })).toEqual(faults('four: The export goes on'));
});

test('one record alone is replayed, but several need their chain', () => {
  expect(verify([recordOf('one')])).toMatchObject({ ok: true, replayed: 1, head: null });
  expect(faultsOf([recordOf('one'), recordOf('two')])).toEqual(
    faults('two: It is not a line', 'one: It has no place'),
  );
});
