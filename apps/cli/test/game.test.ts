import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnvironment, PARLOR } from '../../../scripts/processes.cjs';
import { tempFolder } from '../../server/test/support/arena';

const ROOT = join(__dirname, '../../..');
/** Outside the checkout, with nothing installed. */
const home = tempFolder();

function node(...args) {
  const options = { cwd: home, env: cleanEnvironment(), encoding: 'utf8', timeout: 100_000 } as const;
  return spawnSync(process.execPath, args, options);
}

const parlor = (...args) => node(PARLOR, ...args);
const check = (path, ...more) => parlor('game', 'check', path, '--playouts', '5', ...more);
const read = (path) => readFileSync(join(home, path), 'utf8');

function write(path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
  return path;
}

/** A plug-in made of the new game, which is `game` in the expression. */
const variant = (name, expression) =>
  write(`${name}.mjs`, `import game from './pebble-race/index.mjs';\nexport default ${expression};`);
const withFacts = (facts) => `{ ...game, facts: { ...game.facts, ...${JSON.stringify(facts)} } }`;

let made;
beforeAll(() => {
  made = parlor('game', 'new', 'pebble-race');
});

describe('game new', () => {
  test('writes a game of that name, which passes its own tests', () => {
    expect(made.stdout).toContain('main.js serve --game ./pebble-race');
    expect(read('pebble-race/index.mjs')).toMatch(/slug: 'pebble-race'[^]*name: 'Pebble Race'/);
    const tested = parlor('game', 'test', 'pebble-race');
    expect(tested).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass 4\n.*fail 0/) });
  });

  test('leaves a folder that has files in it alone', () => {
    write('taken/index.mjs', 'mine');
    expect(parlor('game', 'new', 'taken')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has files in it'),
    });
    expect(read('taken/index.mjs')).toBe('mine');
  });

  test.each([
    ['Pebble Race', 'lower-case letters'],
    ['waggleporch', 'built-in game'],
  ])('refuses the name %s', (name, why) => {
    expect(parlor('game', 'new', name)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
    expect(existsSync(join(home, name))).toBe(false);
  });
});

describe('game test', () => {
  test('passes Four in a Row, whose tests count its positions', () => {
    const { status, stdout } = parlor('game', 'test', join(ROOT, 'examples/four-in-a-row'));
    expect(stdout).toContain('✔ has the known number of distinct positions');
    expect(status).toBe(0);
  });

  test('passes Fair Share, which has sealed moves', () => {
    const { status, stdout } = parlor('game', 'test', join(ROOT, 'examples/fair-share'));
    expect(stdout).toContain('✔ passes the conformance suite');
    expect(status).toBe(0);
  });

  test('fails when a test does', () => {
    write('failing/game.test.mjs', 'throw new Error("wrong");');
    expect(parlor('game', 'test', 'failing').status).toBe(1);
  });
});

describe('game check', () => {
  test('passes a new game', () => {
    expect(check('pebble-race')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('conforms'),
      stderr: '',
    });
  });

  test('explains a fault with the seed and the moves that lead to it', () => {
    const faulty = read('pebble-race/index.mjs').replace('count > state.stones', 'false');
    const { status, stdout } = check(write('faulty.mjs', faulty));
    expect(stdout).toMatch(
      /"refusal" check failed[^]*start\("[0-9a-f]{64}"\)[^]*1\. seat 0: \{"type":"take"/,
    );
    expect(status).toBe(1);
  });

  test('checks each version of the rules, and the boards that it ships with', () => {
    const second = withFacts({ rules: '2', augmentations: '{"leaderboard": []}' });
    const { status, stdout } = check(variant('versions', `[game, ${second}]`), '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      games: [
        { rules: '1', ok: true, counts: { playouts: 5, finished: 5 } },
        {
          rules: '2',
          ok: false,
          failure: null,
          augmentationErrors: [expect.stringContaining('leaderboard')],
        },
      ],
    });
    expect(status).toBe(1);
  });
});

describe('a plug-in', () => {
  const commonJs = (exported) =>
    read('pebble-race/index.mjs')
      .replace(/^import (.*) from (.*);$/m, 'const $1 = require($2);')
      .replace('export default', exported);

  const accepted = [
    ['CommonJS', () => dirname(write('common/index.js', commonJs('module.exports =')))],
    ['an ES module that awaits', () => variant('awaits', 'await Promise.resolve(game)')],
    [
      'compiled, and named by its package.json',
      () => {
        write('built/out/game.js', commonJs('exports.default ='));
        return dirname(write('built/package.json', '{"main": "out/game.js"}'));
      },
    ],
  ];
  const refused = [
    ['is not there', () => 'nowhere', /nowhere\. There is no such file or folder/],
    ['exports no game', () => write('named.mjs', 'export const game = {};'), /default export must be a game/],
    ['lacks a method', () => variant('lacks', '{ ...game, apply: 1 }'), /apply must be a function/],
    ['repeats a version', () => variant('twice', '[game, game]'), /rules "1" twice/],
    ['takes a built-in slug', () => variant('clash', withFacts({ slug: 'decoherence' })), /built-in game/],
  ];

  let outcomes;
  beforeAll(() => {
    const cases = [...accepted, ...refused];
    const { stdout, stderr } = node(
      join(__dirname, 'support/load-each.mjs'),
      ...cases.map(([, make]) => make()),
    );
    expect(stderr).toBe('');
    outcomes = new Map(JSON.parse(stdout).map((outcome, index) => [cases[index][0], outcome]));
  });

  test.each(accepted)('may be %s', (what) => {
    expect(outcomes.get(what)).toEqual({ failures: [null] });
  });

  test.each(refused)('that %s is refused, with the reason', (what, _, why) => {
    expect(outcomes.get(what).refusal).toMatch(why);
  });

  test("that throws fails the check, with only its author's lines of the stack", () => {
    const { status, stderr } = check(write('throws.mjs', '\nthrow new Error("oops");'));
    expect(stderr).toMatch(/oops\n.*throws\.mjs:2:7\n$/);
    expect(status).toBe(1);
  });

  test("that takes another plug-in's slug stops the server", () => {
    const other = variant('other', withFacts({ rules: '2' }));
    const { stderr } = parlor('serve', '--port', '0', '--game', 'pebble-race', '--game', other);
    expect(stderr).toMatch(/other\.mjs\. The slug "pebble-race" is taken by .*pebble-race.index\.mjs/);
  });
});
