import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { cleanEnvironment, freePort, PARLOR } from '../../../scripts/processes.cjs';
import { ADMIN_TOKEN, atEnd, startArena, tempFolder } from '../../server/test/support/arena';

const KEY = 'a-key-for-the-mock';
const MINUTE = {
  stableID: 'game-waggleporch:under-a-minute',
  displayName: 'Under a minute',
  filterExp: 'time < 60',
  deedID: 'time',
  order: 'Lower=better',
  formatString: '[time]',
};
const folder = tempFolder();
let arena, visit, shipped;

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

const augment = (args, env = {}): Promise<{ status; stdout; stderr }> =>
  new Promise((resolve) => {
    const settings = { PORT: arena.env.PORT, PARLOR_ADMIN_TOKEN: ADMIN_TOKEN, OPENAI_API_KEY: KEY, ...env };
    const options = { cwd: folder, env: { ...cleanEnvironment(), ...settings } };
    execFile(process.execPath, [PARLOR, 'augment', ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

/** An endpoint that gives these answers in turn. */
async function mockModel(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ key: request.headers.authorization, ...((await json(request)) as object) });
    const [content, finish_reason = 'stop'] = answers[Math.min(requests.length, answers.length) - 1];
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content }, finish_reason }] }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  atEnd(() => server.close());
  const { port } = server.address() as { port };
  return { requests, flags: ['--model', 'mock', '--base-url', `http://127.0.0.1:${port}/v1`] };
}

const withBoard = (board) =>
  JSON.stringify({
    augmentations: { ...shipped, leaderboards: [...shipped.leaderboards, board] },
    explanation: 'Adds a board.',
  });
const stored = () => arena.get('/api/augmentations/waggleporch');

beforeAll(async () => {
  arena = await startArena();
  visit = await arena.create({ slug: 'waggleporch' });
  await arena.resign(visit);
  shipped = (await stored()).augmentations;
  file(
    'minute.jsonc',
    Buffer.from(`\ufeff// Ours\r\n{"leaderboards": [${JSON.stringify(MINUTE)},]}`, 'utf16le'),
  );
});

test('check and try need no server, and name what is wrong', async () => {
  const alone = { PORT: String(await freePort()) };
  const misspelt = file(
    'misspelt.jsonc',
    JSON.stringify({ leaderboards: [{ ...MINUTE, deedID: 'cudles' }] }),
  );
  const [tried, strict, broken] = await Promise.all([
    augment(['try', 'minute.jsonc', '--deeds', '{"time": 45}'], alone),
    augment(['check', misspelt, '--strict'], alone),
    augment(['check', 'waggleporch', file('broken.jsonc', '{\n  “leaderboards”: []\n}'), '--json'], alone),
  ]);
  expect(tried).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/time +45\n[^]*under-a-minute +0:45/),
  });
  expect(strict).toMatchObject({ status: 1, stdout: expect.stringContaining('Did you mean "cuddles"?') });
  expect(broken).toMatchObject({ status: 1, stderr: expect.stringContaining('curly') });
  expect(JSON.parse(broken.stdout)).toMatchObject({ ok: false, errors: [{ line: 2, column: 3 }] });
});

test('draft repairs a truncated and an invalid answer, reads a fenced one, and applies nothing', async () => {
  const { requests, flags } = await mockModel(
    [withBoard(MINUTE).slice(0, 200), 'length'],
    [withBoard({ ...MINUTE, order: 'lowest' })],
    [`Here it is:\n\`\`\`json\n${withBoard(MINUTE)}\n\`\`\``],
  );
  const { status, stdout } = await augment([
    'draft',
    'waggleporch',
    'under a minute',
    ...flags,
    '--json',
    '--out',
    'out.jsonc',
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ...JSON.parse(withBoard(MINUTE)),
    diff: expect.stringMatching(/^\+ +"filterExp": "time < 60",$/m),
    tried: [
      {
        game: visit.game,
        leaderboards: expect.arrayContaining([expect.objectContaining({ stableID: MINUTE.stableID })]),
      },
    ],
    applied: null,
  });
  expect(requests[0]).toMatchObject({ key: `Bearer ${KEY}`, model: 'mock' });
  expect(
    requests[2].messages.filter(({ role }) => role !== 'assistant').map(({ content }) => content),
  ).toEqual([
    expect.stringContaining('"scoreTechnique"'),
    expect.stringMatching(/cuddles: Cuddles given[^]*weekly-hearts[^]*under a minute$/),
    expect.stringContaining('cut off'),
    expect.stringContaining('Lower=better'),
  ]);
  expect(readFileSync(join(folder, 'out.jsonc'), 'utf8')).toContain('// A visit is endless');
  expect((await stored()).version).toBe(0);
});

test('draft needs an endpoint, and does not apply a board that fails on a recent match', async () => {
  const { flags, requests } = await mockModel([withBoard({ ...MINUTE, valueExp: '1 / points' })]);
  file('.env', 'OPENROUTER_API_KEY=from-the-file\n');
  const [unnamed, failing] = await Promise.all([
    augment(['draft', 'waggleporch', 'more', '--model', 'mock']),
    augment(['draft', 'waggleporch', 'more', ...flags, '--provider', 'openrouter', '--apply']),
  ]);
  expect(unnamed).toMatchObject({ status: 2, stderr: expect.stringContaining('--base-url') });
  expect(failing).toMatchObject({ status: 1, stdout: expect.stringContaining('under-a-minute fails') });
  expect(requests[0].key).toBe('Bearer from-the-file');
  expect((await stored()).version).toBe(0);
});

test('a board is tried on a match, applied with its history, rolled back and drafted again', async () => {
  const tried = await augment(['try', 'minute.jsonc', '--match', visit.game, '--json']);
  expect(JSON.parse(tried.stdout).leaderboards).toMatchObject([{ stableID: MINUTE.stableID }]);
  expect((await augment(['apply', 'minute.jsonc', '--rebuild', '--note', 'Quick ones.'])).stdout).toContain(
    'version 1',
  );
  expect((await arena.get(`/api/leaderboards/${MINUTE.stableID}`)).entries).toMatchObject([
    { game: visit.game },
  ]);
  await augment(['rollback', 'waggleporch']);
  expect((await stored()).augmentations).toEqual(shipped);
  const { flags } = await mockModel([withBoard(MINUTE)]);
  await augment(['draft', 'waggleporch', 'under a minute', ...flags, '--apply']);
  expect((await stored()).augmentations.leaderboards.at(-1)).toEqual(MINUTE);
  expect((await augment(['history', 'waggleporch'])).stdout).toMatch(
    /^3 .*Drafted by mock: under a minute\n2 .*Rolled back to version 0.\n1 .*Quick ones/m,
  );
});

test('a variant is drafted that is new, and again once it has been removed', async () => {
  const board = { ...MINUTE, stableID: 'game-waggleporch:brisk' };
  const { flags } = await mockModel([
    JSON.stringify({ augmentations: { leaderboards: [board] }, explanation: 'New.' }),
  ]);
  const path = '/api/augmentations/waggleporch?variant=brisk';
  for (let times = 0; times < 2; times++) {
    const drafted = await augment([
      'draft',
      'waggleporch',
      'a board',
      '--variant',
      'brisk',
      ...flags,
      '--apply',
    ]);
    expect(drafted).toMatchObject({ status: 0, stderr: expect.stringContaining('drafts a new one') });
    expect((await arena.get(path)).augmentations).toEqual({ leaderboards: [board] });
    await arena.admin('DELETE', path);
  }
});
