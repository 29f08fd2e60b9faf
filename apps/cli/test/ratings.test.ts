import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdem } from '@parlor/holdem';
import { luckOf } from '@parlor/ledger';
import { Recount } from '@parlor/ratings';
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
async function rated(text, options = {}) {
  const [path, recount] = [join(folder, 'results'), new Recount()];
  writeFileSync(path, text);
  await readResults(path, { issued: false, ...options }, (line) => recount.read(line));
  return recount
    .ratings(POOL, 10)
    .ratings.map(({ name, wins, draws, losses }) => [name, wins, draws, losses]);
}

const HEADING = 'slug,rules,winner,name0,model0,name1,model1';
const CSV = `${HEADING}\ngo,1,0,Ada,x,Bo b,y\ngo,1,,Bo b,y,Ada,x\n`;

describe('CSV', () => {
  test.each([
    ['as it is exported', CSV],
    ['with a mark and CRLF', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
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

test.each(
  [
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
  const duel = records.flatMap((record) => [
    { ...record, duel: 'd', rated: false, players: [player(0, 'Ada'), player(1, 'Bo')] },
    {
      ...tableRecordOf(record.game, holdem, { options: { hands: 3 } }, { 0: 'resigned' }),
      ...{ game: `${record.game}2`, duel: 'd', rated: false, players: [player(0, 'Bo'), player(1, 'Ada')] },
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
    const own = duel.map(
      (record, place) => record.result.payoffs[place % 2] - luckOf(holdem, record)[place % 2],
    );
    expect([games, duels.blocks, duels.withoutLuck]).toEqual([6, 3, []]);
    const ada = duels.games[0].standings.find(({ name }) => name === 'Ada');
    expect(ada.luckAdjusted.mean).toBeCloseTo(own.reduce((sum, value) => sum + value) / 6);
  });
});
