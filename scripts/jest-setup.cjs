const { makeEmptyDatabase } = require('./empty-database.cjs');
const { startPostgres, startRedis } = require('./processes.cjs');

module.exports = async () => {
  const preload = `--require ${JSON.stringify(require.resolve('./short-lived.cjs'))}`;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} ${preload}`;
  process.env.TEST_EMPTY_DATABASE = await makeEmptyDatabase();
  if (process.env.TEST_SUITE !== 'postgres') return;
  // While this file runs, Jest compiles whatever require() loads, and execa does not survive that.
  const execa = await import('execa');
  globalThis.loadExeca = () => execa;
  globalThis.services = await Promise.all([
    startPostgres({ fsync: 'off', max_connections: 300 }),
    startRedis(),
  ]);
  [process.env.TEST_DATABASE_URL, process.env.TEST_REDIS_URL] = globalThis.services.map(({ url }) => url);
};
