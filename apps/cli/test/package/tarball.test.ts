import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshCopy, install, INSTALL_MS, ROOT, run, serving, testInstalled } from './install';

let clone;
let home;
let server;

const parlor = (...args) => run(home, 'npx', 'parlor', ...args);

beforeAll(async () => {
  clone = freshCopy();
  // Building with nothing installed is the git URL's test.
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  const [{ filename }] = JSON.parse((await run(clone, 'npm', 'pack', '--json')).stdout);
  home = await install(join(clone, filename));
  await parlor('game', 'new', 'river-crossing');
  cpSync(join(home, 'node_modules/parlor/examples/four-in-a-row'), join(home, 'four'), { recursive: true });
  server = await serving(home, 'npx', 'parlor', 'serve', '--game', './river-crossing', '--game', 'four');
}, INSTALL_MS);

testInstalled(() => ({ home, server }), { installs: 1 });

test('a strict TypeScript program plays through the client and the kit, by import and by require', async () => {
  const programs = ['consumer.mts', 'consumer.cts'];
  for (const name of programs) cpSync(join(__dirname, 'consumer.ts'), join(home, name));
  // The games' JSDoc types are held to the same declarations.
  const files = [...programs, 'river-crossing/index.mjs', 'four/index.mjs'];
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    allowJs: true,
    outDir: 'out',
  };
  writeFileSync(join(home, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  await run(home, 'node', join(ROOT, 'node_modules/@typescript/native/bin/tsc'));

  expect(readFileSync(join(home, 'out/consumer.cjs'), 'utf8')).toContain('require("parlor/client")');
  for (const program of ['out/consumer.mjs', 'out/consumer.cjs']) {
    expect((await run(home, 'node', program, server.url)).stdout).toBe('over four-in-a-row\n');
  }
});

test('a new game passes its tests and the check', async () => {
  const { stdout } = await run(join(home, 'river-crossing'), 'node', '--test', '--test-reporter=tap');
  expect(stdout).toContain('# pass 4');
  expect((await parlor('game', 'check', './river-crossing')).stdout).toContain('conforms');
});

test('two programs duel on it, just as the installed docs say', async () => {
  const page = readFileSync(join(home, 'node_modules/parlor/docs/writing-a-game.md'), 'utf8');
  for (const [, name, code] of page.matchAll(/```js\n\/\/ (\w+\.mjs)\n([^`]+)/g)) {
    writeFileSync(join(home, name), code);
  }
  const [command] = /^npx parlor duel .*/m.exec(page);
  // Seeded, since these players repeat themselves, and only different deals count.
  const { stdout } = await run(home, 'sh', '-c', `${command} --public-seed docs --port 0 --json`);
  const { slug, played, players, difference } = JSON.parse(stdout);
  expect({ slug, played }).toEqual({ slug: 'river-crossing', played: 20 });
  expect(players[0]).toMatchObject({ name: 'clever.mjs', wins: 40 });
  expect(difference.low).toBeGreaterThan(0);
});

describe('in the clone', () => {
  test('`npm start` serves with nothing built again, takes paths from where it was typed, and stops with npm', async () => {
    const examples = join(clone, 'examples');
    const made = await run(
      examples,
      'npm',
      'run',
      '--silent',
      'parlor',
      '--',
      'game',
      'new',
      'mine',
      '--json',
    );
    expect(made.stderr).toBe('');
    expect(JSON.parse(made.stdout).slug).toBe('mine');
    expect(existsSync(join(examples, 'mine/index.mjs'))).toBe(true);

    const started = await serving(examples, 'npm', 'start', '--', '--game', 'mine');
    expect((await started.create({ slug: 'mine' })).view.stones).toBeGreaterThan(0);

    // The signal goes to npm alone.
    await started.stop('SIGTERM');
    await expect(started.get('/healthz')).rejects.toThrow('fetch failed');
  });
});
