import { hostAndOriginCheck } from './host-and-origin';

const LOCAL = 'localhost:3000';
const FOREIGN = 'other.example';
const publicUrl = 'https://Parlor.example/arena';
const SETTING = 'must set PARLOR_PUBLIC_URL';

describe.each(['127.0.0.1', '127.0.0.2', '::1', 'localhost'])('listening on %s', (host) => {
  const [closed, published] = [hostAndOriginCheck({ host }), hostAndOriginCheck({ host, publicUrl })];

  test.each([
    {},
    { host: LOCAL },
    { host: '[::1]:3000', origin: 'http://127.0.0.1:6274' },
    { host: '192.0.2.1' },
    { host: 'arena.localhost', origin: 'http://[::1]' },
  ])('takes %j', (headers) => expect(closed(headers)).toBeUndefined());

  test.each([FOREIGN, `localhost.${FOREIGN}`, `127.0.0.1.${FOREIGN}`, 'a b', ''])(
    'refuses Host %j',
    (name) => {
      for (const check of [closed, published]) expect(check({ host: name }).message).toMatch(SETTING);
    },
  );

  test.each([`http://${FOREIGN}`, `http://localhost.${FOREIGN}`, 'http://192.0.2.1', 'null'])(
    'takes Origin %j only with a public address, and never for MCP',
    (origin) => {
      expect(closed({ host: LOCAL, origin }).message).toMatch(SETTING);
      expect(published({ host: LOCAL, origin })).toBeUndefined();
      expect(published({ host: LOCAL, origin }, '/mcp').message).toMatch(SETTING);
    },
  );

  test('takes its public name', () => {
    expect(published({ host: 'parlor.example', origin: 'https://parlor.example' }, '/mcp')).toBeUndefined();
  });
});

test.each(['0.0.0.0', '::', 'parlor.example'])('listening on %s, any name is taken', (host) => {
  expect(hostAndOriginCheck({ host })({ host: FOREIGN, origin: `https://${FOREIGN}` })).toBeUndefined();
});
