import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chain, ndjson, recordOf } from '../../../libs/ledger/test/exports';
import { seasonGames } from '../../../libs/ratings/test/season';
import { cleanEnvironment, freePort, PARLOR, scratchFolder } from '../../../scripts/processes.cjs';
import { linesOf } from '../src/results/source';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function saved(content) {
  const path = join(folder, `${files++}.ndjson`);
  writeFileSync(path, content);
  return path;
}
const parlor = (args, input?) =>
  spawnSync(process.execPath, [PARLOR, ...args], { encoding: 'utf8', env: cleanEnvironment(), input });

describe('an export is read as people save it', () => {
  // Longer than one chunk of a file, so that characters are split between chunks.
  const long = JSON.stringify('é🎲\u2028'.repeat(20_000));
  const text = `{}\r\n\r\n${long}\n  \n[]`;
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}\n`)],
    ['UTF-16LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('%s', async (_, bytes) => {
    const lines = [];
    for await (const line of linesOf(saved(bytes))) lines.push(line);
    expect(lines).toEqual([
      { number: 1, text: '{}' },
      { number: 3, text: long },
      { number: 5, text: '[]' },
    ]);
  });

  test('but not in Windows-1252, where two names would become one', () => {
    const { status, stderr } = parlor(['ratings', saved(Buffer.from('{"name": "Zoé"}', 'latin1'))]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/not valid UTF-8.*Windows-1252/)]);
  });
});

describe('parlor verify', () => {
  const lines = chain([recordOf('one'), recordOf('two', { slug: 'draughts' })]);

  test('says what it could not check', () => {
    const { status, stdout } = parlor(['verify', '-'], ndjson(lines));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^OK: 2 games, 1 replayed/);
    expect(stdout).toMatch(/^Not checked: .* 1 game of draughts under rules parlor-1. Load it with --game/m);
    expect(stdout).toMatch(/^Not checked: whether the tail was cut/m);
  });

  test('--head catches a cut tail', () => {
    const { status, stdout } = parlor([
      'verify',
      saved(ndjson([lines[0]])),
      '--json',
      '--head',
      lines[1].hash,
    ]);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, faultCount: 1, reached: null }]);
  });

  test.each([
    ['an empty file', () => [saved('\n')], 1, 'is empty, so nothing was checked'],
    ['a missing file', () => [join(folder, 'none')], 1, 'no such file'],
    ['a file with a bare --head', () => [saved(''), '--head'], 2, '64 hex digits'],
    [
      'an arena that is down',
      async () => [`http://127.0.0.1:${await freePort()}`],
      1,
      'Is the arena running?',
    ],
  ])('%s is told plainly', async (_, args, status, message) => {
    expect(parlor(['verify', ...(await args())])).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('parlor ratings', () => {
  const ELO = 400 / Math.LN10;
  const line = (home, away, winner) => ({
    ...{ slug: 'baseball', rules: '1987', result: { winner } },
    players: [home, away].map((name) => ({ name, model: 'team' })),
  });
  const season = saved(
    ndjson(
      seasonGames.flatMap(({ first, second, firstWins, secondWins }) => [
        ...Array(firstWins).fill(line(first, second, 0)),
        ...Array(secondWins).fill(line(first, second, 1)),
      ]),
    ),
  );
  const fit = (...args) => JSON.parse(parlor(['ratings', season, '--json', '--no-prior', ...args]).stdout);

  test("minimal lines give Agresti's abilities and home advantage", () => {
    const { ratings } = fit('--no-seat');
    expect(ratings.map(({ rating }) => ((rating - ratings[6].rating) / ELO).toFixed(2)).join(' ')).toBe(
      '1.58 1.44 1.29 1.25 1.11 0.68 0.00',
    );
    expect(fit().firstSeat.elo / ELO).toBeCloseTo(0.302, 3);
  });

  test('prints a table for people', () => {
    const { stdout } = parlor(['ratings', season]);
    expect(stdout).toMatch(/^baseball, rules 1987, assist hints: 273 rated games$/m);
    expect(stdout).toMatch(/^Milwaukee +team +10\d\d +10\d\d to 11\d\d +78 +50-0-28 +6 +unanchored/m);
  });

  test.each([
    [[line('a', 'b', 0), line('a', 'b', 'a')], /^Line 2 of - cannot be counted: `result.winner`/],
    [[line('a', 'b', 0)], /"name:a" never dropped a point/],
  ])('what cannot be fitted is told plainly', (lines, message) => {
    const run = parlor(['ratings', '-', '--no-prior'], ndjson(lines));
    expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});
