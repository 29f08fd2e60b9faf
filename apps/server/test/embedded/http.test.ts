import { gzipSync } from 'node:zlib';
import { LIMITS } from '@parlor/protocol';
import Ajv from 'ajv/dist/2020';
import { eventually } from '../support/api';
import { startArena } from '../support/arena';
import { NEXT_DAY, SOLO, WHO } from '../support/moves';
import { metric, refusal, sendRaw } from '../support/wire';

let server;
beforeAll(async () => {
  server = await startArena({ PARLOR_IDLE_SECONDS: '7200' });
});

const JSON_BODY = JSON.stringify({ ...SOLO, name: 'Zoë 李', model: 'm' }, null, 2);
const create = (body, headers = {}) => server.request('POST', '/api/games', body, headers);
const rawCreate = (head) =>
  sendRaw(
    server,
    `POST /api/games ${head}\r\ncontent-length: ${Buffer.byteLength(JSON_BODY)}\r\n\r\n${JSON_BODY}`,
  );

describe('a body', () => {
  test.each([
    ['no Content-Type', Buffer.from(JSON_BODY), {}],
    ["curl's Content-Type", JSON_BODY, { 'content-type': 'application/x-www-form-urlencoded' }],
    ['a broken Content-Type', JSON_BODY, { 'content-type': 'json;;' }],
    ['a charset as Content-Encoding', JSON_BODY, { 'content-encoding': 'UTF-8' }],
    ['a BOM and CRLF', Buffer.from(`\ufeff${JSON_BODY.replaceAll('\n', '\r\n')}\r\n`), {}],
    ["PowerShell's UTF-16", Buffer.from(`\ufeff${JSON_BODY}`, 'utf16le'), {}],
    ['big-endian UTF-16', Buffer.from(`\ufeff${JSON_BODY}`, 'utf16le').swap16(), {}],
    ["Python's escapes", JSON_BODY.replace('ë', '\\u00eb'), {}],
  ])('with %s is read', async (_kind, body, headers) => {
    expect((await create(body, headers)).body.view.players[0].name).toBe('Zoë 李');
  });

  test.each([
    ['cut short', '{"name": "a",\n "model": ', /line 2, column 11/],
    ['as cmd.exe leaves it', "'{name:a,model:b}'", /shell may have eaten the quotes/],
    ['as old PowerShell leaves it', '{name: a}', /shell may have eaten the quotes/],
    ['with escaped quotes left in', '{\\"name\\": \\"a\\"}', /backslashes/],
    ['as a file name', '@move.json', /file's name/],
    ['in a code fence', '```json\n{}\n```', /code fence/],
    ['as a form', 'name=a&model=b', /not form fields/],
    ['with curly quotes', '{“name”: “a”}', /straight quotes/],
    ['as a Python dict', "{'name': 'a'}", /double quotes/],
    ['with NaN', '{"meta": {"loss": NaN}}', /no NaN/],
    ["with Python's True", '{"invite": True}', /true, false and null/],
    ['with a comment', '// mine\n{}', /comment token at line 1/],
    ['with a last comma', '{"name": "a",}', /no comma/],
    ['with a line end inside text', '{"name": "a\r\nb"}', /end of string at line 1/],
    ['encoded twice', JSON.stringify(JSON_BODY), /encoded twice/],
    ['as a list', '[]', /must be a JSON object/],
    ['in Windows-1252', Buffer.from('{"name": "Zoë"}', 'latin1'), /not valid UTF-8/],
    ['in UTF-16 with no BOM', Buffer.from(JSON_BODY, 'utf16le'), /byte-order mark/],
    ['zipped', gzipSync(JSON_BODY), /uncompressed/],
    ['with nothing in it', '', /`name` is missing/],
  ])('%s is refused, with the cause', async (_kind, body, cause) => {
    const reply = await create(body);
    expect([reply.status, reply.body]).toEqual([
      400,
      { error: 'bad-request', message: expect.stringMatching(cause) },
    ]);
  });

  test.each(['gzip', 'br', 'deflate', 'zstd'])('marked as %s is refused', async (encoding) => {
    expect(refusal(await create('x', { 'content-encoding': encoding }))).toMatch(
      `400 bad-request: The body is compressed with ${encoding}`,
    );
  });
});

describe('what the HTTP parser sees', () => {
  test.each([
    ['no Host', 'HTTP/1.1\r\nconnection: close'],
    ['HTTP/1.0', 'HTTP/1.0'],
    ['Expect: 100-continue', 'HTTP/1.1\r\nconnection: close\r\nexpect: 100-continue'],
    ['an unknown Expect', 'HTTP/1.1\r\nconnection: close\r\nexpect: nothing'],
    [
      "Java's offer of HTTP/2",
      'HTTP/1.1\r\nconnection: close, upgrade, http2-settings\r\nupgrade: h2c\r\nhttp2-settings: AA',
    ],
  ])('a request with %s is served', async (_kind, head) => {
    expect(await rawCreate(head)).toMatchObject({ status: 200, body: { seat: 0 } });
  });

  test.each([
    [
      'a space in the query',
      'GET /api/results?name=a b HTTP/1.1\r\n\r\n',
      /^400 bad-request: .*Percent-encode/,
    ],
    [
      'a name not escaped',
      'GET /api/results?name=李 HTTP/1.1\r\nconnection: close\r\n\r\n',
      /^400 bad-request: .*Percent-encode/,
    ],
    [
      'a CR after a key',
      'GET /api HTTP/1.1\r\nx-agent-key: k\r\r\n\r\n',
      /^400 bad-request: .*stray space or line end/,
    ],
    [
      'a space in a header name',
      'GET /api HTTP/1.1\r\nagent key: k\r\n\r\n',
      /^400 bad-request: .*stray space/,
    ],
    [
      'two lengths',
      'POST /api HTTP/1.1\r\ncontent-length: 1\r\ncontent-length: 2\r\n\r\n',
      /^400 .*one Content-Length/,
    ],
    [
      'a broken chunk',
      'POST /api/games HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n{}\r\n',
      /^400 .*one Content-Length/,
    ],
    ['TLS', '\x16\x03\x01\x02', /^400 bad-request: .*plain HTTP/],
    ['a huge URL', `GET /api?x=${'x'.repeat(200_000)} HTTP/1.1\r\n\r\n`, /^413 too-large: .*16384 bytes/],
  ])('a request with %s gets a JSON error', async (_kind, bytes, wanted) => {
    const reply = await sendRaw(server, bytes);
    expect(refusal(reply)).toMatch(wanted);
    expect(reply.head).toContain('access-control-allow-origin: *');
  });
});

describe('each limit is met exactly', () => {
  const padded = (bytes) => JSON_BODY + ' '.repeat(bytes - Buffer.byteLength(JSON_BODY));
  const nested = (levels) =>
    JSON_BODY.replace('{', `{"x": ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)},`);
  const withText = (field) => (length) => create({ ...SOLO, ...WHO, [field]: '🂡'.repeat(length) });

  test.each([
    ['bodyBytes', 413, (bytes) => create(padded(bytes))],
    ['nesting', 400, (levels) => create(nested(levels))],
    ['nameLength', 400, withText('name')],
    ['modelLength', 400, withText('model')],
    ['labelLength', 400, withText('label')],
    [
      'metaBytes',
      400,
      (bytes) => create({ ...SOLO, ...WHO, meta: { a: 'x'.repeat(bytes - '{"a":""}'.length) } }),
    ],
    [
      'noteLength',
      400,
      async (length) => server.tryMove(await server.create(SOLO), NEXT_DAY, { note: '🂡'.repeat(length) }),
    ],
    [
      'seedLength',
      400,
      (length) => server.request('GET', `/api/games/waggleporch/init?seed=${'7'.repeat(length)}`),
    ],
    ['pageSize', 400, (limit) => server.request('GET', `/api/results?limit=${limit}`)],
  ])('%s', async (name, status, send) => {
    expect((await send(LIMITS[name])).status).toBe(200);
    expect(refusal(await send(LIMITS[name] + 1))).toMatch(new RegExp(`^${status} .* ${LIMITS[name]}\\b`));
  });

  test('far beyond it, the refusal still reaches the caller', async () => {
    expect(refusal(await create('['.repeat(200_000)))).toMatch(/^400 .*nested more than/);
    expect(refusal(await create(nested(100_000)))).toMatch(/^400 .*nested more than/);
    for (let tries = 0; tries < 3; tries++)
      expect(refusal(await create(padded(8_000_000)))).toMatch(/^413 too-large/);
  });
});

describe('headers', () => {
  test.each(['/api', '/docs/api', '/api/nowhere', '/api/games/%zz'])(
    '%s is open to a page on another port, and guarded',
    async (path) => {
      const { headers } = await server.request('GET', path, undefined, { origin: 'http://localhost:5173' });
      expect(Object.fromEntries(headers)).toMatchObject({
        'access-control-allow-origin': '*',
        'cache-control': 'no-store',
        'content-security-policy': expect.stringContaining("default-src 'self'"),
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
    },
  );

  test('a preflight allows the headers that agents send', async () => {
    const { status, headers } = await server.request('OPTIONS', '/api/games');
    expect(status).toBe(204);
    expect(headers.get('access-control-allow-headers')).toMatch(/authorization.*idempotency-key/);
  });

  test("a request's id is in its reply and its log line, and it is counted by its route's pattern", async () => {
    const { headers } = await server.request('GET', '/api/games/x/digest', undefined, {
      'x-request-id': 'not "one"',
    });
    const request = headers.get('x-request-id');
    expect(request).toMatch(/^[\w-]+$/);
    const line = await eventually(() => JSON.parse(server.process.output().match(`.*"${request}".*`)[0]));
    expect(line).toMatchObject({ level: 'info', request, route: 'GET /api/games/:id/digest', status: 404 });
    expect(
      await metric(server, 'parlor_http_request_seconds_count', { route: line.route, status: 404 }),
    ).toBe(1);
    expect(await server.get('/healthz')).toEqual({ ok: true });
  });
});

describe('the guide', () => {
  test("/llms.txt has llmstxt.org's layout, and tells of a pending analysis", async () => {
    const [top, ...sections] = (await server.get('/llms.txt')).split(/^## .*$/m);
    expect(top).toMatch(/^# Parlor\n\n> .+\n\n/);
    expect(top.match(/^#/gm)).toHaveLength(1);
    expect(top).toMatch(/"pending".*ask again/);
    const items = sections.flatMap((section) => section.trim().split('\n'));
    expect(items.length).toBeGreaterThan(5);
    for (const item of items) expect(item).toMatch(/^- \[[^\]]+\]\(http[^)]+\)(: .+)?$/);
  });

  test("/llms.txt has this server's address and settings, whatever a caller claims to have been forwarded", async () => {
    const text = await server.get('/llms.txt', {
      'x-forwarded-host': 'elsewhere.example',
      'x-forwarded-proto': 'https',
    });
    expect(text).toContain(`POST ${server.url}/api/games\n`);
    expect(text).toContain('no move for 2 hours forfeits');
    expect((await server.get('/api')).howToPlay).toBe(text);
    expect((await server.post('/api/games', /^ +(\{"slug".*)$/m.exec(text)[1])).view.status).toBe('playing');
  });

  test('each game has its rules as text and a page, with credit', async () => {
    const { games } = await server.get('/api');
    for (const { name, credit, rulesUrl, docsUrl } of games) {
      const [rules, page] = await Promise.all(
        [rulesUrl, docsUrl].map((url) => server.request('GET', url.replace(server.url, ''))),
      );
      expect([rules, page].map(({ headers }) => headers.get('content-type').split(';')[0])).toEqual([
        'text/plain',
        'text/html',
      ]);
      expect(rules.text).toContain(credit);
      expect(page.text).toContain(`<h1>${name.replace("'", '&#39;')}</h1>`);
    }
    expect(await server.get('/rules.txt')).toBe(await server.get('/api/games/decoherence/rules.txt'));
    expect((await server.request('GET', '/docs/api/backgammon')).status).toBe(404);
  });

  test('OpenAPI describes each route, /docs/api shows it, and real replies fit its schemas', async () => {
    const [document, page] = [await server.get('/openapi.json'), await server.get('/docs/api')];
    expect(document.servers).toEqual([{ url: server.url }]);
    for (const [path, methods] of Object.entries(document.paths)) {
      for (const [method, { summary }] of Object.entries(methods)) {
        expect([path, summary]).toEqual([path, expect.stringMatching(/\w/)]);
        expect(page).toContain(`${method.toUpperCase()} ${path}<`);
      }
    }
    const references = [
      ...JSON.stringify(document).matchAll(/"\$ref":"(?:#\/components\/schemas\/)?([^"]*)"/g),
    ];
    expect(references.map(([, name]) => name).filter((name) => !document.components.schemas[name])).toEqual(
      [],
    );

    const seat = await server.create();
    const ajv = new Ajv({ strict: false, validateFormats: false });
    for (const [method, path, reply] of [
      ['post', '/api/games', seat],
      ['post', '/api/games/{id}/resign', await server.resign(seat)],
      ['get', '/api/games/{id}/record', await server.get(`/api/games/${seat.game}/record`)],
    ]) {
      const { schema } = document.paths[path][method].responses[200].content['application/json'];
      const fits = ajv.compile({ ...schema, components: document.components });
      expect([fits(reply), fits({ ...reply, game: 1 })]).toEqual([true, false]);
    }
  });
});
