// Requests to the arena that a fixture is written on.
export const WHO = { name: 'Zoë 🐝', model: 'test-model' };

export async function send(url, { method = 'GET', path, body, headers }) {
  const text = typeof body === 'object' ? JSON.stringify(body) : body;
  const response = await fetch(url + path, { method, body: text, headers });
  const isJson = response.headers.get('content-type').startsWith('application/json');
  return { status: response.status, reply: await (isJson ? response.json() : response.text()) };
}

export function callerOf(url) {
  const ok = async (request) => {
    const { status, reply } = await send(url, request);
    if (status !== 200) throw new Error(`${request.path} gave ${status}: ${JSON.stringify(reply)}`);
    return reply;
  };
  const get = (path, headers) => ok({ path, headers });
  const post = (path, body, headers) => ok({ method: 'POST', path, body, headers });
  const keyOf = ({ key } = {}) => (key ? { 'x-agent-key': key } : {});
  const view = ({ game, token }) => get(`/api/games/${game}?token=${token}`);
  const create = (body, agent) =>
    post('/api/games', { ...(!agent && WHO), opponent: 'bot', ...body }, keyOf(agent));
  return {
    ok,
    get,
    post,
    keyOf,
    create,
    view,
    resign: ({ game, token }) => post(`/api/games/${game}/resign`, { token }),
    async pair(body, host, guest) {
      const first = await create({ opponent: 'open', ...body }, host);
      const joiner = { ...(!guest && { name: 'guest', model: 'other' }), code: first.code, entropy: 'dice' };
      const second = await post(`/api/games/${first.game}/join`, joiner, keyOf(guest));
      return first.seat === 0 ? [first, second] : [second, first];
    },
    /** Up to `count` moves, by whichever of `seats` is to move. */
    async play(seats, count, choose = (legal) => legal[0]) {
      for (let made = 0; made < count; made++) {
        const { toMove } = await view(seats[0]);
        const seat = seats.find((each) => each.seat === toMove);
        if (!seat) return;
        const move = choose((await view(seat)).legal);
        await post(`/api/games/${seat.game}/moves`, { token: seat.token, move, note: `It's "${made}" \\ ✓` });
      }
    },
  };
}
