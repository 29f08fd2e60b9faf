import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { transformFileSync } from '@swc/core';
import { startArena, tempFolder } from '../../../../apps/server/test/support/arena';
import { cleanEnvironment, PARLOR } from '../../../../scripts/processes.cjs';

const root = join(__dirname, '../../../..');
const example = (name) => join(root, 'examples/agents', name);
const run = async (command, ...args) =>
  (await promisify(execFile)(command, args, { env: { ...cleanEnvironment(), no_proxy: '127.0.0.1' } }))
    .stdout;
let server;

beforeAll(async () => {
  server = await startArena();
});

async function expectPlayed(name, output) {
  const [row] = (await server.get(`/api/results?name=${name}`)).results;
  const won = row.players[row.result.winner]?.name === name;
  expect(output).toBe(`${won ? 'Won' : 'Did not win'} ${server.url}/games/${row.game}\n`);
}

test.each(['agent.mts', 'agent.py'])('%s has under 40 lines', (name) => {
  expect(readFileSync(example(name), 'utf8').trimEnd().split('\n').length).toBeLessThan(40);
});

test("the TypeScript agent plays a game through the package's export", async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/parlor'));
  const options = { swcrc: false, jsc: { target: 'es2023', parser: { syntax: 'typescript' } } };
  writeFileSync(join(folder, 'agent.mjs'), transformFileSync(example('agent.mts'), options).code);
  await expectPlayed(
    'typescript-example',
    await run(process.execPath, join(folder, 'agent.mjs'), server.url),
  );
});

test('the Python agent plays a game with the standard library alone', async () => {
  await expectPlayed('python-example', await run('python3', '-I', '-S', example('agent.py'), server.url));
});

test('the Python program plays through the command', async () => {
  const player = `run:python3 "${example('program.py')}"`;
  const args = ['play', player, '--url', server.url, '--data-dir', tempFolder(), '--json'];
  const { status, players, seat } = JSON.parse(await run(process.execPath, PARLOR, ...args));
  expect([status, players[seat].name, players[seat].usage.refused]).toEqual(['over', 'program.py', 0]);
});
