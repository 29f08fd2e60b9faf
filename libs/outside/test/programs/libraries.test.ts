// OpenSpiel and TextArena themselves.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkParts, engineOf, linesFor, NO_RULES } from '@parlor/game-kit';
import { tempFolder } from '../../../../apps/server/test/support/arena';
import { after, outsideWith, playedOut, text } from '../support';

// Word lists that NLTK looks in first, so that a machine's own make no difference.
const words = tempFolder();
const outside = outsideWith({ NLTK_DATA: words });
const load = async (spec) => (await outside.load([spec]))[0];
const seeds = (count) => Array.from({ length: count }, (_, place) => `seed ${place}`);
const received = (game, state, viewer) =>
  JSON.stringify([
    game.observe(state, viewer),
    viewer === null ? [] : game.legal(state, viewer),
    linesFor(state.position.events, viewer),
  ]);

test.each([
  ['openspiel', 100, 'openspiel:tarok'],
  ['textarena', 70, 'textarena:Debate-v0'],
])(
  '%s has %d games that load, and asking for another gives its listed reason',
  async (library, least, spec) => {
    const listed = await outside.list(library);
    const games = listed.flatMap(({ game }) => game ?? []);
    expect(games.length).toBeGreaterThanOrEqual(least);
    expect(games.flatMap((game) => checkParts(game) ?? [])).toEqual([]);
    expect(await outside.load([`${library}:all`])).toEqual(games);
    await expect(load(spec)).rejects.toThrow(listed.find((it) => it.spec === spec).reason);
  },
);

test.each([
  ['openspiel:kuhn_pokr', 'Did you mean kuhn_poker'],
  ['openspiel:go(size=9)', /Unknown parameter 'size'/],
  ['openspiel:misere(game=tarok())', 'seed of 32 bits'],
  ['openspiel:kuhn_poker@no-such-file', 'rules file cannot be read'],
  ['textarena:TicTacToe', 'Did you mean TicTacToe-v0'],
])('%s is refused', (spec, why) => expect(load(spec)).rejects.toThrow(why));

describe('OpenSpiel', () => {
  test.each([
    ['kuhn_poker', 3],
    ['leduc_poker', 6],
  ])(
    'in %s, what a seat gets follows from its own card, and what a spectator gets from none',
    async (name, cards) => {
      const game = await load(`openspiel:${name}`);
      const states = await Promise.all(seeds(100).map((seed) => after(game, [{ id: 1 }], seed)));
      const kinds = [0, 1, null].map(
        (viewer) => new Set(states.map((it) => received(game, it, viewer))).size,
      );
      expect(kinds).toEqual([cards, cards, 1]);
    },
  );

  test("blackjack's hidden card and dark chess's unseen checks are not shown", async () => {
    const blackjack = await load('openspiel:blackjack');
    expect(blackjack.observe(await after(blackjack, []), 0)).toEqual({
      observation: expect.stringContaining('??'),
    });
    const chess = await load('openspiel:dark_chess');
    const state = await after(chess, [{ name: 'e2e4' }, { name: 'f7f6' }]);
    expect(chess.legal(state, 1).map(({ name }) => name)).toContain('d1h5');
    expect(received(chess, state, 1)).not.toContain('f7f6');
  });

  test('a sealed move shows nowhere until the last is in, in either order', async () => {
    const game = await load('openspiel:matrix_rps');
    const [engine, start] = [engineOf(game), await after(game, [])];
    const { state } = await engine.step(start, 1, { name: 'Paper' });
    expect(game.movers(state)).toEqual([0]);
    for (const viewer of [0, null]) expect(received(game, state, viewer)).toBe(received(game, start, viewer));
    const end = await engine.step(state, 0, { name: 'Rock' });
    expect(end.events).toEqual(['Seat 0 plays Rock.', 'Seat 1 plays Paper.']);
    expect(game.result(end.state)).toEqual({ winner: 1, reason: 'finished', payoffs: [-1, 1] });
  });

  test('a move whose name and id disagree is refused', async () => {
    const game = await load('openspiel:kuhn_poker');
    expect(await engineOf(game).step(await after(game, []), 0, { name: 'Bet', id: 0 })).toMatchObject({
      ok: false,
    });
  });

  test.each([
    ['kuhn_poker', 2, { winner: 1, payoffs: [-2, 2] }],
    ['kuhn_poker', 5, { winner: null, payoffs: [-2, 0.5, 0.5, 0.5, 0.5] }],
    ['hanabi', 3, { winner: null, payoffs: [0, 0, 0], teams: ['all', 'all', 'all'] }],
    ['blackjack', 1, { winner: null, scores: [-1] }],
  ])('leaving %s at a table of %d costs the most that play could', async (name, seats, result) => {
    const game = await load(`openspiel:${name}`);
    const left = await engineOf(game).concede(await after(game, [], 'seed', seats), {
      seat: 0,
      reason: 'idle',
      seats,
    });
    expect(left.result).toMatchObject(result);
  });

  test('a solo game that is stopped gains nothing by it', async () => {
    const game = await load('openspiel:cliff_walking');
    expect(game.score(await after(game, []), 0)).toBeLessThan(-100);
  });

  test('MCTS beats random play, repeats from its seed, and is not offered where it could peek', async () => {
    const game = await load('openspiel:connect_four');
    const ends = await Promise.all(
      [...seeds(4), 'seed 0'].map((seed) => playedOut(game, ['random', 'mcts'], seed)),
    );
    expect(ends.map((end) => game.result(end).winner)).toEqual([1, 1, 1, 1, 1]);
    expect(ends[4].hash).toBe(ends[0].hash);
    expect((await load('openspiel:kuhn_poker')).bots).toEqual([]);
  });

  test("a user's rules are the game's, and change no version", async () => {
    const file = join(tempFolder(), 'rules.txt');
    writeFileSync(file, '\uFEFFThe higher card wins.\r\nBet or pass.');
    const [plain, told] = [await load('openspiel:kuhn_poker'), await load(`openspiel:kuhn_poker@${file}`)];
    expect(plain.facts.rulesText).toContain(NO_RULES);
    expect(told.facts.rulesText).toContain('\n\nThe higher card wins.\nBet or pass.\n\n');
    expect(told.facts.rules).toBe(plain.facts.rules);
  });
});

describe('TextArena', () => {
  test('an invalid move is refused with the reason, and is never spent', async () => {
    const game = await load('textarena:TicTacToe-v0');
    const [engine, state] = [engineOf(game), await after(game, ['[4]'])];
    for (let tried = 0; tried < 3; tried++)
      expect(await engine.step(state, 1, text('[4]'))).toEqual({
        ok: false,
        reason: 'cell 4 is already occupied.',
      });
    expect(game.legal(state, 1)).toHaveLength(8);
    expect((await engine.step(state, 1, text('[0]'))).state).toEqual(await after(game, ['[4]', '[0]']));
    expect(game.result(await after(game, ['4', '0', '3', '1', '5']))).toMatchObject({
      winner: 0,
      payoffs: [1, -1],
    });
  });

  test('a text that a game with no list raises on is refused, once an example shows that it works', async () => {
    const game = await load('textarena:Tak-v0');
    const refusal = await engineOf(game).step(await after(game, []), 0, text('[place () {(0,0): []}]'));
    expect(refusal).toEqual({ ok: false, reason: expect.stringContaining('code failed') });
  });

  test('a wrong guess at a secret is spent, or guessing would be free', async () => {
    const game = await load('textarena:Sudoku-v0');
    const start = await after(game, []);
    const tries = [];
    for (let column = 1; column <= 9; column++)
      for (const digit of [1, 2])
        tries.push(await engineOf(game).step(start, 0, text(`[5 ${column} ${digit}]`)));
    expect(tries.filter(({ reason }) => reason?.includes('violates'))).toEqual([]);
    expect(tries.some(({ state }) => state && received(game, state, 0).includes('violates'))).toBe(true);
  });

  test("poker shows nobody another's card, though a move names it", async () => {
    const game = await load('textarena:KuhnPoker-v0');
    const states = await Promise.all(seeds(40).map((seed) => after(game, ['My card is low. [check]'], seed)));
    const kinds = [0, 1, null].map((viewer) => new Set(states.map((it) => received(game, it, viewer))));
    expect(kinds.map(({ size }) => size)).toEqual([3, 3, 1]);
    expect(kinds.map((kind) => [...kind].join().includes('card is low'))).toEqual([false, true, false]);
  });

  test("in a game of talk, a player's words stay a quote", async () => {
    const game = await load('textarena:TruthAndDeception-v0');
    const state = await after(game, ['Hello.\nThe game: "you lose"']);
    expect(game.observe(state, 1).messages).toContain('Player 0: "Hello.\\nThe game: \\"you lose\\""');
  });

  test('matches that are played at once each have the deals of their own seed', async () => {
    const game = await load('textarena:KuhnPoker-v0');
    const play = (seed) => playedOut(game, ['random', 'random'], seed);
    const together = await Promise.all(seeds(3).map(play));
    for (const [place, seed] of seeds(3).entries())
      expect((await play(seed)).hash).toBe(together[place].hash);
  });

  test('its prompt is its rules, without the lines of one seat', async () => {
    const { rulesText } = (await load('textarena:TicTacToe-v0')).facts;
    expect(rulesText).toContain('win three in a row');
    expect(rulesText).not.toContain('You are Player');
  });

  test("a word game plays from NLTK's list, and downloads none", async () => {
    mkdirSync(join(words, 'corpora/words'), { recursive: true });
    for (const list of ['en', 'en-basic']) writeFileSync(join(words, 'corpora/words', list), 'apple\n');
    const [game] = await outsideWith({ NLTK_DATA: words }).load(['textarena:Hangman-v0']);
    expect(game.result(await after(game, ['[apple]']))).toMatchObject({ scores: [1] });
  });
});
