import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { startArena } from '../support/arena';
import { recipe, startNginx, underPath } from '../support/nginx';
import { metric } from '../support/wire';

const proxyLines = recipe.match(/^ +proxy_(?!pass).*\n/gm).join('');

const PLAYERS = `
  const { Parlor } = require(${JSON.stringify(resolve('dist/libs/client/src'))});
  const [parlor, me] = [new Parlor(process.argv[1]), { name: 'a', model: 'm' }];
  const briefly = (view) => (view.version < 6 ? view.legal[0] : 'resign');
  parlor.create({ ...me, slug: 'chess', opponent: 'open' })
    .then(async (host) => Promise.all([host.play(briefly), (await parlor.join(host.game, me)).play(briefly)]));`;

let server;
beforeAll(async () => {
  server = await startArena({ PARLOR_TRUST_PROXY: '1' });
});

const movesBy = () =>
  Promise.all(
    ['SOCKET move', 'POST /api/games/:id/moves'].map((route) =>
      metric(server, 'parlor_http_request_seconds_count', { route }),
    ),
  );

test.each([
  ['as written carries the socket', recipe, '', [4, 0]],
  [
    'under a path carries the socket',
    recipe.replace(/ {2}location ~.*(?=\n\}\n$)/s, () =>
      underPath.replace(/ +# and the other.*\n/, () => proxyLines),
    ),
    '/arena',
    [4, 0],
  ],
  ['without its Upgrade line leaves the client HTTP', recipe.replace(/.*header Upgrade.*\n/, ''), '', [0, 4]],
])('the nginx recipe %s', async (_what, text, path, wanted) => {
  const { url, certificate } = await startNginx(text, server.url);
  const before = await movesBy();
  const env = { NODE_EXTRA_CA_CERTS: certificate };
  await promisify(execFile)(process.execPath, ['-e', PLAYERS, url + path], { env });
  expect((await movesBy()).map((count, way) => count - before[way])).toEqual(wanted);
});
