import { join } from 'node:path';
import { startParlor } from '../../../scripts/processes.cjs';
import { Api, eventually } from '../../server/test/support/api';
import { atEnd, embeddedStorage } from '../../server/test/support/arena';
import { jsonOf, parlorIn } from './support/contest';
import { mockModel, playing, TOKENS } from './support/mock-model';

const PLUG_IN = join(__dirname, '../../../examples/four-in-a-row');

test('a duel on a plug-in survives a kill, and its links can be served afterwards', async () => {
  const folder = embeddedStorage().PARLOR_DATA_DIR;
  const mock = await mockModel([playing, playing, playing], () => undefined);
  // A server that read this would refuse to start.
  const env = { DATABASE_URL: 'not an address', OPENAI_BASE_URL: mock.url };
  const shared = ['--game', PLUG_IN, '--data-dir', folder, '--json'];
  const args = ['duel', 'model:m', 'bot:random', '--pairs', '2', '--parallel', '1', '--port', '0', ...shared];

  const killed = parlorIn(folder, args, { env });
  await eventually(() => expect(mock.requests).toHaveLength(4));
  killed.child.kill('SIGKILL');
  await killed;
  mock.otherwise = playing;
  const report = jsonOf(await parlorIn(folder, args, { env }));
  expect(killed.output.stderr).toContain(report.duel);
  expect(report).toMatchObject({ slug: 'four-in-a-row', played: 2, ending: 'pairs' });
  expect(report.players[0].usage.outputTokens).toBe((mock.requests.length - 1) * TOKENS.completion_tokens);

  expect(report.serve).toMatch(/^DATABASE_URL= node .*main.js serve /);
  const served = await startParlor({}, { args: report.serve.split(' ').slice(3) });
  atEnd(() => served.stop('SIGKILL'));
  const { results } = await new Api(served.url).get('/api/results');
  const links = results.map(({ game }) => `${served.url}/games/${game}`);
  expect(report.games.map(({ link }) => link).sort()).toEqual(links.sort());
});
