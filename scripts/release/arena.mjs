// Puts one of everything that an arena stores into a small one, through its API alone.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { callerOf, send, WHO } from './caller.mjs';
import { fillCompetitions } from './competitions.mjs';
import { fillTables } from './tables.mjs';

export const ADMIN_TOKEN = 'an-admin-token-for-tests';
const ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };
const BOARD = {
  stableID: 'game-last-stone:moves',
  displayName: 'Stones',
  deedID: 'stones',
  formatString: '%@',
};

const ofType = (type) => (legal) => legal.find((move) => move.type === type);

async function finishedGames({ create, pair, play, post, resign }, [ada, bob]) {
  const rated = await pair({}, ada, bob);
  await play(rated, 2, ofType('end'));
  await resign(rated[0]);
  const voided = await create({ bot: 'random' }, ada);
  await resign(voided);
  const visit = await create({ slug: 'waggleporch', label: 'first', meta: { temperature: 0.1 + 0.2 } });
  await play([visit], 3);
  await play([visit], 1, ofType('bank'));
  const daily = await create({ slug: 'waggleporch', daily: true }, bob);
  await play([daily], 2);
  await resign(daily);
  const plugIn = await pair({ slug: 'four-in-a-row' }, ada, bob);
  await play(plugIn, Infinity);
  const extraField = await pair({ slug: 'last-stone', name: 'rude name', meta: { rude: true } });
  await play(extraField, Infinity);

  const reason = 'For the fixture.';
  await post(`/api/admin/results/${voided.game}/void`, { reason }, ADMIN);
  for (const what of [{ name: 'rude name' }, { game: visit.game, move: 1 }])
    await post('/api/admin/redactions', { reason, ...what }, ADMIN);
  return { finished: [rated[0], voided, visit, daily, plugIn[0], extraField[0]], daily };
}

async function runningGames({ create, pair, play }, [ada, bob]) {
  const timed = await pair({ invite: true, moveSeconds: 1800 }, ada, bob);
  await play(timed, 1, ofType('end'));
  // Long enough to have a snapshot.
  const visit = await create({ slug: 'waggleporch' });
  await play([visit], 34, ofType('next-day'));
  const plugIn = await pair({ slug: 'four-in-a-row' });
  await play(plugIn, 3);
  return [timed, [visit], plugIn];
}

/** One game of its first pair is over, and so sealed, and the other is running. */
async function halfDuel({ get, post, resign }) {
  const body = { ...WHO, opponent: 'bot', bot: 'random', pairs: 2, parallel: 1 };
  const { duel, token } = await post('/api/duels', body);
  const path = `/api/duels/${duel}?token=${token}`;
  const [first] = (await get(path)).seats;
  await resign(first);
  while (!(await get(path)).seats.some(({ game }) => game !== first.game)) await sleep(50);
  return { duel, token, sealed: first.game };
}

/** Returns the tokens that play on, and the requests whose replies are to stay the same. */
export async function fillArena(url) {
  const call = callerOf(url);
  const { get, post, keyOf } = call;
  const config = `// Saved by the operator.\n${JSON.stringify({ leaderboards: [BOARD] })}\n`;
  await call.ok({ method: 'PUT', path: '/api/augmentations/last-stone', body: config, headers: ADMIN });
  const agents = [
    await post('/api/agents', { name: 'ada', model: 'model-a' }),
    await post('/api/admin/agents', { name: 'bob', model: 'model-b' }, ADMIN),
  ];
  const { finished, daily } = await finishedGames(call, agents);
  const running = await runningGames(call, agents);
  const duel = await halfDuel(call);
  const tables = await fillTables(call, agents);
  const competitions = await fillCompetitions(call, agents);
  finished.push(...tables.finished);
  const retried = {
    method: 'POST',
    path: '/api/games',
    body: { ...WHO, opponent: 'open', invite: true },
    headers: { 'idempotency-key': randomUUID() },
  };
  const invitation = await call.ok(retried);
  const { ticket } = await post('/api/queue', { ...WHO, wait: 0, botAfter: 300, bot: 'random' });
  const stateless = [];
  for (const slug of ['waggleporch', 'decoherence']) {
    const { stateToken, legalActions } = await get(`/api/games/${slug}/init?seed=7`);
    const body = { stateToken, action: legalActions[0] };
    stateless.push({ method: 'POST', path: `/api/games/${slug}/action`, body });
  }

  const slugs = ['decoherence', 'waggleporch', 'chess', 'holdem', 'werewolf', 'four-in-a-row', 'last-stone'];
  const boards = [];
  for (const slug of slugs) boards.push(...(await get(`/api/leaderboards?slug=${slug}`)).leaderboards);
  const paths = [
    ...['results', 'results?limit=2', 'results?name=ada', 'results/export.csv'],
    ...['games?status=playing&slug=four-in-a-row', 'duels', `duels/${duel.duel}?token=${duel.token}`],
    ...[`games/${duel.sealed}/record`, 'augmentations/last-stone', 'augmentations/last-stone/history'],
    ...finished.flatMap(({ game }) =>
      ['', '/record', '/digest', '/replay'].map((part) => `games/${game}${part}`),
    ),
    ...competitions.paths,
    ...[...running, ...tables.running].flat().map(({ game, token }) => `games/${game}?token=${token}`),
    ...['decoherence', 'four-in-a-row', 'chess', 'holdem'].map((slug) => `ratings?slug=${slug}`),
    ...boards.map(({ stableID }) => `leaderboards/${encodeURIComponent(stableID)}`),
  ];
  // These list what a release offers, so a later one may list more.
  const catalogues = ['games', `profile?agent=${agents[1].agent}`, 'stats/waggleporch'];
  const requests = [
    ...paths.map((path) => ({ path: `/api/${path}` })),
    ...catalogues.map((path) => ({ path: `/api/${path}`, mayGrow: true })),
    ...['me', 'me/games'].map((path) => ({ path: `/api/agents/${path}`, headers: keyOf(agents[0]) })),
    { path: '/api/admin/agents', headers: ADMIN },
    retried,
    ...stateless,
  ];
  const seatOf = ({ game, seat, token }) => ({ game, seat, token });
  const held = {
    running: running.map((seats) => seats.map(seatOf)),
    tables: tables.running.map((seats) => seats.map(seatOf)),
    ...competitions.held,
    invitation: { game: invitation.game, code: invitation.code },
    daily: daily.game,
    duel,
    ticket,
    stateless,
  };
  return { held, requests };
}

/** Once the work that follows a match is done: no analysis is pending, and two rounds agree. */
export async function recordReplies(url, requests) {
  const round = async () => {
    const replies = [];
    for (const request of requests) replies.push({ ...request, ...(await send(url, request)) });
    return replies;
  };
  const settledPart = (replies) => JSON.stringify(replies.filter(({ method }) => !method));
  for (let last = ''; ; await sleep(2000)) {
    const replies = await round();
    const now = settledPart(replies);
    if (now === last && !now.includes('"status":"pending"')) return replies;
    last = now;
  }
}

export async function mcpTools(url) {
  const { Client, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const client = new Client({ name: 'fixture', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url)));
  const { tools } = await client.listTools();
  await client.close();
  return tools;
}
