import { decoherence } from '@parlor/decoherence';
import { concede } from '@parlor/game-kit';
import { holdem } from '@parlor/holdem';
import { REDACTED } from '@parlor/protocol';
import { werewolf } from '@parlor/werewolf';
import { amendment, chain, recordOf, tableRecordOf } from '../test/exports';
import { digestsOf, entryHash, sealedLine, Verifier } from '.';

const honest = JSON.stringify({
  poker: tableRecordOf('poker', holdem, { seats: 4, options: { hands: 3 } }, { 2: 'idle' }),
  headsUp: tableRecordOf('headsUp', holdem, {}, { 3: 'resigned' }),
  village: tableRecordOf('village', werewolf, { seats: 10 }, { 1: 'resigned' }),
});
const records = () => JSON.parse(honest);

function faultsOf(lines, games = [decoherence, holdem, werewolf]) {
  const verifier = new Verifier(({ slug }) => games.find(({ facts }) => facts.slug === slug));
  lines.forEach((line, place) => verifier.read(JSON.stringify(line), place + 1));
  return verifier.finish().faults.map(({ problem }) => problem);
}

test('a stored resignation that is no step verifies, though its two-seat game has `forfeit`', () => {
  const game = { ...decoherence, forfeit: (state) => ({ ok: true, state, events: [] }) };
  const record = recordOf('one');
  const { result } = concede(decoherence, game.start(record.seed), { seat: 0, reason: 'resigned', seats: 2 });
  expect(faultsOf(chain([{ ...record, result, moves: [] }]), [game])).toEqual([]);
});

test('both formats verify in one chain, with forfeits and with sealed moves out of seat order', () => {
  expect(faultsOf(chain([recordOf('one'), ...Object.values(records()), recordOf('two')]))).toEqual([]);
});

const spoken = (record) => record.moves.findIndex(({ move }) => move?.text);
const FORGERIES = [
  ['seats', 'poker', (it) => it.seats++, '`seats` does not fit'],
  ['options', 'poker', (it) => it.options.hands++, 'The deal is not'],
  ['unknown option', 'poker', (it) => (it.options.ante = 1), 'has no option'],
  ['missing options', 'village', (it) => delete it.options, 'It lacks'],
  [
    'payoff',
    'poker',
    (it) => (it.result.payoffs = it.result.payoffs.map((chips) => chips + 1)),
    'The result is',
  ],
  ['missing payoffs', 'village', (it) => delete it.result.payoffs, 'The result is'],
  ['team', 'village', (it) => it.result.teams.fill('village', 1), 'The result is'],
  ["joiner's entropy", 'village', (it) => (it.entropies[1] = 'loaded'), "seats' own"],
  ["host's entropy", 'poker', (it) => (it.entropies[0] = ''), "seats' own"],
  ['list of forfeits', 'poker', (it) => it.forfeits.pop(), '`forfeits` is not'],
  ['cause of a forfeit', 'village', (it) => (it.moves[1].forfeit = 'idle'), '`forfeits` is not'],
  [
    'timeout off its turn',
    'poker',
    (it) => (it.forfeits[0].seat = it.moves[2].seat = it.moves[1].seat),
    'not to move',
  ],
  ['forfeit with a move', 'poker', (it) => (it.moves[2].move = { type: 'fold' }), 'a move or a forfeit'],
  ['step after the end', 'headsUp', (it) => it.moves.push(it.moves.at(-1)), 'The game was over'],
  ['no-show', 'headsUp', (it) => (it.forfeits[0].noShow = true), 'called a no-show'],
  ['rated no-show', 'poker', (it) => (it.forfeits[0].noShow = true), 'It is rated, but'],
  ['third player', 'poker', (it) => (it.players[3].agent = it.players[2].agent), 'It is rated, but'],
  ['excuse', 'poker', (it) => Object.assign(it, { rated: false, unratedReason: 'No.' }), 'It is unrated'],
  ['format', 'headsUp', (it) => (it.format = 1), 'only format 2 can'],
];

test.each(FORGERIES)(
  'a false %s is caught by the hash, and by the record if the chain is made to fit',
  (_, id, forge, fault) => {
    const [record, [line]] = [records()[id], chain([records()[id]])];
    forge(line);
    expect(faultsOf([line], [])).toContain('It does not match its hash, so it was changed.');
    forge(record);
    expect(faultsOf(chain([record]))).toContainEqual(expect.stringContaining(fault));
  },
);

test('speech can be taken down with an entry, and not changed or dropped without one', () => {
  const [line] = chain([records().village]);
  const [{ move }, path] = [line.moves[spoken(line)], `moves.${spoken(line)}.move.text`];
  const redacted = { [path]: digestsOf(line)[path] };
  move.text = 'I am the seer.';
  expect(faultsOf([line])).toEqual([expect.stringContaining('its hash')]);
  Object.assign(line, { redacted });
  expect(faultsOf([line])[0]).toMatch('holds other text');
  move.text = REDACTED;
  expect(faultsOf([line])).toEqual([expect.stringContaining('no redaction entry')]);
  const lines = chain([line, amendment('redaction', 'village', { redacted })]);
  expect([lines[0].hash, faultsOf(lines)]).toEqual([line.hash, []]);
});

test("a sealed line keeps its hash, and shows nobody's entropy", () => {
  const [line] = chain([records().poker]);
  expect(entryHash(sealedLine(line))).toBe(line.hash);
  expect(JSON.stringify(sealedLine(line))).not.toMatch('dice');
});
