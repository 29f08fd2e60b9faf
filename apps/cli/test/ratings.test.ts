import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdem } from '@parlor/holdem';
import { luckOf } from '@parlor/ledger';
import { measureOf, Recount, verdictOf } from '@parlor/ratings';
import { ndjson, player, tableRecordOf } from '../../../libs/ledger/test/exports';
import { cleanEnvironment, PARLOR, scratchFolder } from '../../../scripts/processes.cjs';
import { readResults } from '../src/ratings/read';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const parlor = (args, lines) =>
  spawnSync(process.execPath, [PARLOR, 'ratings', '-', ...args], {
    encoding: 'utf8',
    env: cleanEnvironment(),
    input: ndjson(lines),
  });

const POOL = { slug: 'go', rules: '1', assist: 'hints', by: 'agent', issued: false };
async function rated(text, { file = 'results', ...options } = {}) {
  const [path, recount] = [join(folder, file), new Recount()];
  writeFileSync(path, text);
  await readResults(path, { issued: false, ...options }, (line) => recount.read(line));
  return recount
    .ratings({ ...POOL, ...recount.pools[0] }, 10)
    .ratings.map(({ name, wins, draws, losses }) => [name, wins, draws, losses]);
}

const HEADING = 'slug,rules,winner,name0,model0,name1,model1';
const CSV = `${HEADING}\ngo,1,0,Ada,x,Bo b,y\ngo,1,,Bo b,y,Ada,x\n`;

describe('CSV', () => {
  test.each([
    ['as it is exported', CSV],
    ['with a mark and CRLF', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
    ["with Excel's first line", `sep=,\r\n${CSV}`],
    ['with the separator that it names', `"sep=|"\n${CSV.replaceAll(',', '|')}`],
    ['with a tab that it names', `sep=\t\n${CSV.replaceAll(',', '\t')}`],
    ['with CR alone', `sep=,\n${CSV}`.replaceAll('\n', '\r')],
    ['with semicolons', CSV.replaceAll(',', ';')],
    ['with tabs, in UTF-16', Buffer.from(`\uFEFF${CSV.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'with capitals, quotes and empty rows',
      `${CSV.replace('winner', ' Winner').replaceAll('Ada', '"Ada"')}\n,,,,,,\n`,
    ],
    ['with a no-break space in a name', CSV.replace('Bo b', 'Bo\u00A0b')],
    ['joined from two files', CSV.replace('\ngo,1,,', `\n${HEADING}\ngo,1,,`)],
  ])('is read %s', async (_, text) => {
    expect(await rated(text)).toEqual([
      ['Ada', 1, 1, 0],
      ['Bo b', 0, 1, 1],
    ]);
  });

  test("loses a formula's guard, counts a game once, and leaves out what is unrated", async () => {
    const rows = ["a,true,go,1,0,'=Ada,x,Bo,y", "a,true,go,1,0,'=Ada,x,Bo,y", "b,FALSE,go,1,1,'=Ada,x,Bo,y"];
    expect((await rated([`game,rated,${HEADING}`, ...rows].join('\n')))[0]).toEqual(['=Ada', 1, 0, 0]);
  });
});

test('a slip in a slug is pointed out', () => {
  const line = { rules: '1', players: [player(0, 'Ada'), player(1, 'Bo')], result: { winner: 0 } };
  const lines = ['go', 'Go'].map((slug) => ({ ...line, slug }));
  expect(parlor([], lines).stderr).toMatch(/Only one .*"go" under rules "1"; "Go" under/);
});

const game = (white, black, result, moves = `1. e4 e5 ${result}`) =>
  `[Event "Cup"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${moves}\n\n`;
const [WIN, DRAW] = [game('Zoë', 'Bo, B.', '1-0'), game('Bo, B.', 'Zoë', '1/2-1/2')];
const PGN = WIN + DRAW;

describe('PGN', () => {
  const annotated =
    '1. e4 {[%clk 0:01:00] (0-1\n[Black "x"] ;} e5 $1 (1... c5 (1... e6 0-1) *) ; { 0-1\n2. Z0 0-0 1-0';
  const latin = (text) => Buffer.from(text, 'latin1');
  test.each(
    [
      ['as the standard has it', PGN],
      ['with comments, variations and odd moves', game('Zoë', 'Bo, B.', '1-0', annotated) + DRAW],
      ['after an escaped line, with a mark and CRLF', `\uFEFF% [White "x"]\n${PGN}`.replaceAll('\n', '\r\n')],
      ['on one line', PGN.replaceAll('\n', ' ')],
      ['with no moves', PGN.replace(/^1\..*/gm, '')],
      ['with no Event or Result', PGN.replace(/\[(Event|Result).*/g, '')],
      ['with a draw as people type it', PGN.replaceAll('1/2-1/2', '½–½')],
      ['with a quote and a backslash left bare', PGN.replace('Cup', 'The "Cup" C:\\')],
      ['in Latin-1', latin(PGN), 'games.pgn'],
      ['joined from Latin-1 and UTF-8', Buffer.concat([latin(WIN), Buffer.from(DRAW)]), 'games.PGN'],
      ['in UTF-16', Buffer.from(`\uFEFF${PGN}`, 'utf16le'), 'games.pgn'],
      ['under a title, with only CR', `{Round 1, at last}\n${PGN}`.replaceAll('\n', '\r'), 'games.pgn'],
    ].map(([name, text, file]) => [name, text, file]),
  )('is read %s', async (_, text, file) => {
    expect(await rated(text, { file })).toEqual([
      ['Zoë', 1, 1, 0],
      ['Bo, B.', 0, 1, 1],
    ]);
  });

  test('has its names unescaped, and says what is left out', () => {
    const others = [game('a', 'b', '*'), game('a', 'b', '+/-'), game('?', 'b', '0-1'), '1. d4 1-0\n'];
    const input = [game('A \\"1\\"', 'b', '0-1'), ...others, `[Variant "Atomic"]\n${WIN}`].join('');
    const options = { encoding: 'utf8', env: cleanEnvironment(), input };
    const { stdout, stderr } = spawnSync(process.execPath, [PARLOR, 'ratings', '-', '--json'], options);
    expect(JSON.parse(stdout)).toMatchObject({
      slug: 'chess',
      games: 1,
      ratings: [{ name: 'b' }, { name: 'A "1"' }],
    });
    expect(stderr).toMatch(
      /2 games with no result.*\n.*2 games with a player that has no name.*\n.*1 game of a variant/,
    );
  });
});

test.each(
  [
    [
      'two results of one game',
      WIN + game('a', 'b', '1-0', '1. e4 0-1'),
      /Line 8 .* says 1-0, and its moves end in 0-1/,
    ],
    ['an open comment', game('a', 'b', '1-0', '1. e4 { good') + PGN, /Line 6 .* has no \}/],
    ['PGN with --duels', PGN, /A PGN file does not say/, { duels: true }],
    ['a log', '[INFO] started, at last', /no JSON object, heading of CSV or tag of PGN/],
    ['a row after sep=', `sep=,\n${CSV}go,1,0,Ada,x`, /Line 5 .* Seat 1 has no name/],
    ['an empty file', ' \n', /is empty, so there is nothing to rate/],
    ['a JSON array', '[{"slug": "go"}]', /is a JSON array/],
    ['a page of results', '{"results": []}', /is a page of \/api\/results/],
    ['indented JSON', '{\n  "slug": "go"\n}', /is JSON spread over several lines/],
    ['a missing column', 'slug,rules,name0,name1\ngo,1,a,b', /Line 1 .* no column winner, model0, model1/],
    ['a column twice', `${HEADING},slug\n`, /Line 1 .* the column slug twice/],
    ["a winner's name", `${CSV}\n\ngo,1,Ada,Ada,x,Bo,y`, /Line 6 .*winner/],
    ['a missing player', `${CSV}go,1,0,Ada,x`, /Line 4 .* Seat 1 has no name/],
    ['an open quote', `${CSV}go,1,0,"Ada,x,Bo,y`, /Line 4 .* Quote Not Closed/],
    ['CSV with --issued', CSV, /whose keys were issued/, { issued: true }],
    ['CSV with --duels', CSV, /which games shared a deal/, { duels: true }],
  ].map(([name, text, message, options = {}]) => [name, text, message, options]),
)('%s is named', async (_, text, message, options) => {
  await expect(rated(text, options)).rejects.toThrow(message);
});

describe('poker', () => {
  const records = ['a', 'b', 'c'].map((id) => tableRecordOf(id, holdem, { options: { hands: 3 } }));
  // The second seating has another ending: its first mover resigns.
  const inDuel = { duel: 'd', rated: false, entropy: null };
  const duel = records.flatMap((record) => [
    { ...record, ...inDuel, players: [player(0, 'Ada'), player(1, 'Bo')] },
    {
      ...tableRecordOf(record.game, holdem, { options: { hands: 3 } }, { 0: 'resigned' }),
      ...{ game: `${record.game}2`, ...inDuel, players: [player(0, 'Bo'), player(1, 'Ada')] },
    },
  ]);

  test('is ranked by its payoffs too', () => {
    const { payoffs } = JSON.parse(parlor(['--json'], records).stdout);
    const total = records.reduce((sum, { result }) => sum + result.payoffs[0], 0);
    expect(payoffs.unit).toBe('chips');
    expect(payoffs.ranking.find(({ name }) => name === 'Player 0').mean.value).toBeCloseTo(total / 3);
  });

  test('in duels is not rated, and the report says why and what to add', () => {
    expect(parlor([], duel).stdout).toMatch(
      /No game is rated:\n {2}6 games: It is a game of a duel.\n\nAdd --duels/,
    );
  });

  test('in duels has its luck worked out again', () => {
    const { games, duels } = JSON.parse(parlor(['--luck', '--json'], duel).stdout);
    const matches = duel.map((record) => ({
      ...record,
      players: record.players.map(({ name }) => name),
      luck: luckOf(holdem, record),
    }));
    const blocks = [0, 1, 2].map((deal) => ({
      slug: 'holdem',
      deal,
      matches: matches.slice(2 * deal, 2 * deal + 2),
    }));
    const [own] = verdictOf(
      { games: [measureOf(holdem.facts)], blocks, players: ['Ada', 'Bo'] },
      { watched: true },
    ).leads;
    expect([games, duels.blocks, duels.withoutLuck]).toEqual([6, 3, []]);
    const ada = duels.games[0].standings.find(({ name }) => name === 'Ada');
    expect(ada.luckAdjusted.mean).toBeCloseTo(own.luckAdjusted.mean);
  });
});
