// A viewer must be sent the same things whatever the cards that it cannot see. So the same moves are made in many
// deals, and all that each viewer was sent by every route is compared.
import { inflateRawSync } from 'node:zlib';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Parlor } from '@parlor/client';
import { eventually } from '../support/api';
import { OWN_PROCESS, startArena } from '../support/arena';
import { exported } from '../support/ledger';
import { connect } from '../support/mcp';
import { openSocket } from '../support/socket';
import { follow } from '../support/wire';

const action = (name) => ({ type: 'action', name });
const text = (words) => ({ type: 'text', text: words });
const CARD = /(?:10|[2-9JQKA])[♠♥♦♣]/g;

/** The moves stop short of a showdown and of any public card. */
const GAMES = {
  'openspiel-kuhn-poker': {
    moves: [action('Pass'), action('Bet')],
    handIn: ({ informationState }) => informationState[0],
  },
  'openspiel-leduc-poker': {
    moves: [action('Raise'), action('Raise')],
    handIn: ({ observation }) => /Private: (\d)/.exec(observation)[1],
  },
  'textarena-kuhnpoker-v0': {
    moves: [text('[bet]')],
    handIn: ({ messages }) => /card is: '?(\w)/.exec(messages.join())[1],
  },
  'textarena-poker-v0': {
    moves: [text('[raise 40]'), text('[raise 40]')],
    handIn: (view) => [...new Set(JSON.stringify(view).match(CARD))].join(),
  },
};
const MOST_DEALS = 60;

let arena, socket, mcp;
beforeAll(async () => {
  const PARLOR_GAMES = 'openspiel:kuhn_poker,openspiel:leduc_poker,textarena:KuhnPoker-v0,textarena:Poker-v0';
  arena = await startArena({ PARLOR_GAMES, PARLOR_PYTHON: process.env.PARLOR_PYTHON }, OWN_PROCESS);
  socket = await openSocket(arena);
  mcp = await connect(new StreamableHTTPClientTransport(new URL(`${arena.url}/mcp`)));
});

async function listen({ game, token }) {
  const query = token ? `token=${token}` : '';
  const [events, followed] = [
    await follow(arena, `/api/games/${game}/events?${query}`),
    socket.follow({ game, token }),
  ];
  const said = [];
  async function look() {
    const get = async (part) => (await arena.request('GET', `/api/games/${game}${part}${query}`)).text;
    const view = JSON.parse(await get('?scene=true&'));
    await Promise.all([events.reach(view.version), followed.reach(view.version)]);
    said.push(view, events.events().at(-1).data, followed.views().at(-1));
    said.push(await mcp.call('wait_for_turn', { game, token, wait: 0 }));
    for (const part of ['/record?', '/replay?view=all&', '/digest?', '/outline?']) said.push(await get(part));
    if (!token) return view;
    const move = { type: 'nonsense' };
    said.push(
      (await arena.tryMove({ game, token }, move)).body,
      await mcp.attempt('make_move', { game, token, move, version: view.version }),
    );
    // The engine's own refusal, which the arena passes on.
    if (view.toMove === view.seat)
      said.push(
        (await arena.tryMove({ game, token }, view.slug.startsWith('text') ? text('[peek]') : action('Peek')))
          .body,
      );
    return view;
  }
  return { said, look, close: events.close };
}

/** For each seat and then a spectator, its hand and all that it was sent, less what names the match or the time. */
async function deal(slug) {
  const { moves, handIn } = GAMES[slug];
  const seats = await arena.pair({ slug }, { name: 'host' });
  const [{ game }] = seats;
  const viewers = await Promise.all([...seats, { game }].map(listen));
  const lookAll = () => Promise.all(viewers.map(({ look }) => look()));
  let views = await lookAll();
  for (const move of moves) {
    const { toMove } = views[0];
    viewers[toMove].said.push(await arena.move(seats[toMove], move));
    views = await lookAll();
  }
  expect(views[0].status).toBe('playing');
  // TextArena's poker shows a seat its hand only on its first turn.
  const hands = views.slice(0, 2).map(handIn);
  return viewers.map(({ said, close }, place) => {
    close();
    const sent = JSON.stringify(said)
      .replaceAll(game, 'GAME')
      .replaceAll(views[0].commitment, 'COMMITMENT')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');
    return { hand: hands[place], others: hands.filter((_, seat) => seat !== place).join(' '), sent };
  });
}

test.each(Object.keys(GAMES).slice(0, 3))(
  'in %s, what a viewer is sent does not depend on a hidden card',
  async (slug) => {
    const [seen, compared] = [new Map(), [0, 0, 0]];
    for (let deals = 0; compared.some((count) => count < 2); deals++) {
      expect(deals).toBeLessThan(MOST_DEALS);
      for (const [place, { hand, others, sent }] of (await deal(slug)).entries()) {
        const first = seen.get(`${place} ${hand}`) ?? { others, sent };
        seen.set(`${place} ${hand}`, first);
        expect(sent).toBe(first.sent);
        if (others !== first.others) compared[place]++;
      }
    }
  },
);

test("in TextArena's poker, deals differ for a viewer only in its own cards", async () => {
  const deals = [await deal('textarena-poker-v0'), await deal('textarena-poker-v0')];
  for (const place of [0, 1, 2]) {
    const [one, other] = deals.map((viewers) => {
      const { hand = '', sent } = viewers[place];
      expect(hand.match(CARD) ?? []).toHaveLength(place < 2 ? 2 : 0);
      return hand.split(',').reduce((rest, card) => (card ? rest.replaceAll(card, 'OWN') : rest), sent);
    });
    expect(one).toBe(other);
    expect(one).not.toMatch(CARD);
  }
});

test('a sealed match shows no position and no hash of one, until its deal is spent', async () => {
  const parlor = new Parlor(arena.url);
  const cup = await parlor.createLeague({
    name: 'cup',
    games: ['openspiel-kuhn-poker'],
    deals: 1,
    sharedDeals: true,
  });
  const { token } = await arena.post(`/api/leagues/${cup.league}/join`, {
    name: 'A',
    model: 'm',
    code: cup.code,
  });
  await cup.addBot({ bot: 'random' });
  await cup.start();
  const nextSeat = (after) =>
    eventually(async () => {
      const { seats } = await arena.get(`/api/leagues/${cup.league}?token=${token}`);
      expect(seats.filter(({ game }) => game !== after)).toHaveLength(1);
      return seats.find(({ game }) => game !== after);
    });
  const first = await nextSeat();
  await arena.playOut(first, ({ legal }) => legal[0]);
  const second = await nextSeat(first.game);
  const paths = ['', '/record', '/replay?view=all', '/outline', '/digest'].map(
    (part) => `/api/games/${first.game}${part}`,
  );
  const replies = await Promise.all(paths.map((path) => arena.request('GET', path)));
  expect(replies.map(({ body }) => body.error)).toEqual([undefined, 'sealed', 'sealed', 'sealed', undefined]);
  const line = (await exported(arena)).find(({ game }) => game === first.game);
  expect(line).toMatchObject({ sealed: true, format: 3 });
  const shown = JSON.stringify([line, replies.map(({ text: body }) => body)]);
  expect(shown).not.toMatch(/informationState|observation|opening|delta/);

  await arena.playOut(second, ({ legal }) => legal[0]);
  const { seed, opening, moves } = await eventually(() => arena.get(paths[1]));
  for (const secret of [seed, opening.hash, ...moves.map(({ position }) => position.hash)])
    expect(shown).not.toContain(secret);
  expect(inflateRawSync(Buffer.from(opening.delta, 'base64')).toString()).toContain('informationState');
});

test.each(['openspiel-kuhn-poker', 'openspiel-leduc-poker', 'textarena-kuhnpoker-v0'])(
  'a stateless game of %s keeps the other hand in its token, which cannot be read',
  async (slug) => {
    const {
      stateToken,
      state: _same,
      spec: _spec,
      ...reply
    } = await arena.get(`/api/games/${slug}/init?seed=7`);
    expect(JSON.stringify(reply)).not.toMatch(/observations|spectator|"hash"|"seed"/);
    const bytes = Buffer.from(stateToken, 'base64url');
    expect(bytes.toString('latin1')).not.toMatch(/observation|messages/);
    for (let start = 0; start < 20; start++) {
      let inflated = '';
      try {
        inflated = inflateRawSync(bytes.subarray(start)).toString();
      } catch {
        // As it should be.
      }
      expect(inflated).not.toContain('observations');
    }
  },
);
