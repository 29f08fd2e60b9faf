import { freePort, startPostgres, startRedis } from '../../../../scripts/processes.cjs';
import { atEnd, OWN_PROCESS, startArena } from '../../../server/test/support/arena';
import { recipe, startNginx } from '../../../server/test/support/nginx';
import { button, holding, shows, visit } from './browser';

test('a live page outlasts a restart, on Postgres and Redis behind nginx, and its move is made once', async () => {
  const [postgres, redis] = await Promise.all([startPostgres({ fsync: 'off' }), startRedis()]);
  atEnd(() => Promise.all([postgres.remove(), redis.remove()]));
  const port = await freePort();
  const proxy = await startNginx(recipe, `http://127.0.0.1:${port}`);
  const settings = { PORT: `${port}`, PARLOR_PUBLIC_URL: proxy.url, PARLOR_TRUST_PROXY: '1' };
  const arena = await startArena(
    { ...settings, DATABASE_URL: postgres.url, REDIS_URL: redis.url },
    OWN_PROCESS,
  );
  const [white, black] = await arena.pair({ slug: 'chess' });
  const page = await visit(
    proxy,
    `/games/${black.game}`,
    holding(proxy, [black], { ignoreHTTPSErrors: true }),
  );
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await shows(page, 'White to move');
  await arena.move(white, { type: 'move', uci: 'e2e4' });
  await button(page, 'Black pawn on e7').click();

  await arena.stop();
  await shows(page, 'Reconnecting');
  const [refused] = await Promise.all([
    page.waitForResponse(/\/moves\?/),
    button(page, 'Move from e7 to e5').click(),
  ]);
  expect(refused.status()).toBe(502);
  await shows(page, 'This page keeps asking');

  await arena.start();
  await page.getByRole('status').getByText('Live').waitFor();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await arena.view(white, '&wait=50');
  // Only the stream can bring this one.
  const { moves } = await arena.move(white, { type: 'move', uci: 'g1f3' });
  await page.getByRole('img', { name: 'White knight on f3' }).waitFor();
  expect([moves, loads]).toEqual([['e4', 'e5', 'Nf3'], 0]);
});
