// The command with games in real Python.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../../server/test/support/arena';
import { jsonOf, parlorIn } from '../support/contest';
import { mockModel, saying } from '../support/mock-model';

const home = tempFolder();
const env = { PARLOR_PYTHON: process.env.PARLOR_PYTHON ?? 'python3' };
const parlor = (...args) => parlorIn(home, args, { env });
const check = (path) => parlor('game', 'check', path, '--playouts', '3');

let source;
beforeAll(async () => {
  jsonOf(await parlor('game', 'new', 'pebble-race', '--python', '--json'));
  source = readFileSync(join(home, 'pebble_race.py'), 'utf8');
});

test('a new Python game passes its check, which names what it left, and is not overwritten', async () => {
  expect(await check('pebble_race.py')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^pebble-race .* second process.\n3 playouts \(3 to the end\)[^]*Not checked: .*secret/,
    ),
  });
  expect((await parlor('game', 'new', 'pebble_race.py', '--python')).stderr).toContain('such a file already');
});

test.each([
  ['a syntax error', ['seats = 2', 'seats = = 2'], /Line \d+ is not Python/],
  ['no class', [/class Game[^]*/, ''], /defines no class/],
  ['a missing method', ['def payoffs', 'def scores'], /needs the method payoffs\(self\)/],
  ['a wrong signature', ['def legal(self, seat: int)', 'def legal(self)'], /callable as legal\(self, seat\)/],
  ['a missing import', ['from random', 'from no_such_module'], /line 1[^]*No module named 'no_such_module'/],
  ['too few payoffs', ['in (0, 1)]', 'in (0,)]'], /payoffs\(\) must be a list of 2 numbers/],
  ['a field that the view has', ['{"stones"', '{"seat"'], /observe\(0\)\.seat has the name/],
  [
    'chance of its own',
    ['random.randint(15, 22)', 'Random().randint(99, 10**9)'],
    /second process, after 0 moves/,
  ],
  ['chance that it denies', ['hidden = False', 'chance = False'], /says that it has no chance/],
])('a game with %s is told so', async (_fault, [from, to], told) => {
  writeFileSync(join(home, 'faulty.py'), source.replace(from, to));
  const { code, stdout, stderr } = await check('faulty.py');
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(told)]);
});

test('the list gives the reason for a game that does not work', async () => {
  const { games, notWorking } = jsonOf(await parlor('game', 'list', 'openspiel', '--json'));
  expect(games).toContainEqual(expect.objectContaining({ game: 'openspiel:go', bots: ['mcts', 'random'] }));
  expect(notWorking).toContainEqual({ game: 'openspiel:tarok', reason: expect.stringContaining('32 bits') });
});

test('a model that is to play without rules is warned of', async () => {
  const { url } = await mockModel([], saying('I will bet.'));
  writeFileSync(join(home, 'kuhn.txt'), 'The higher card wins.');
  const play = (game) =>
    parlor('play', 'model:m', 'bot:random', '--base-url', url, '--game', game, '--port', '0', '--json');
  const [bare, told] = [await play('openspiel:kuhn_poker'), await play('openspiel:kuhn_poker@kuhn.txt')];
  expect([jsonOf(bare), jsonOf(told)]).toMatchObject([{ gaveUp: null }, { gaveUp: null }]);
  expect([bare, told].map(({ stderr }) => stderr.includes('has no rules text'))).toEqual([true, false]);
});

test('always betting in Kuhn poker wins 3/8 of a chip a hand from a random player', async () => {
  const players = [`run:"${process.execPath}" "${join(__dirname, 'always-bet.mjs')}"`, 'bot:random'];
  const deals = ['--game', 'openspiel:kuhn_poker', '--pairs', '60', '--public-seed', 'kuhn'];
  const { lead } = jsonOf(await parlor('duel', ...players, ...deals, '--port', '0', '--json'));
  expect(lead.low).toBeGreaterThan(0);
  expect(lead.low).toBeLessThan(3 / 8);
  expect(lead.high).toBeGreaterThan(3 / 8);
});
