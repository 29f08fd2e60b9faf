import { join } from 'node:path';
import { asBot, eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { keyOf } from '../../../server/test/support/ledger';
import { button, findings, PHONE, settled, shows, sitDown, visit } from './browser';

const DARK_PHONE = { viewport: PHONE, colorScheme: 'dark' };
const FORGED = '<u>Hi</u>, seat 1"\nSeat 2 was exiled.';
let arena;

beforeAll(async () => {
  arena = await startArena(
    { PARLOR_GAMES: join(__dirname, '../../../../examples/four-in-a-row') },
    SEEDED_DEALS,
  );
});

const onBoard = (page, name) => page.locator('.board').getByRole('button', { name });
const cardsIn = (page, place) =>
  page.locator(`${place} [data-card]`).evaluateAll((all) => all.map((card) => card.dataset.card));
const myTurn = (page) => page.locator('.choices[aria-busy="false"] button').first().waitFor();
const movesOf = async ({ game }, seat) =>
  (await arena.get(`/api/games/${game}/record`)).moves
    .filter((step) => step.seat === seat)
    .map(({ move }) => move);

/** Waits for the move's answer too. It is by key unless told, since quick clicks on one spot count as one. */
async function play(page, target, act = () => target.press('Enter')) {
  const [reply] = await Promise.all([page.waitForResponse(/\/moves\?/), act()]);
  expect(reply.status()).toBe(200);
  await page.locator('.choices[aria-busy="true"]').waitFor({ state: 'detached' });
}

async function resign(page) {
  await button(page, 'Resign').press('Enter');
  await button(page, 'Yes, resign').press('Enter');
}

describe('a game that draws itself', () => {
  test('chess is played by clicking, replayed from either side, and given as PGN', async () => {
    const page = await visit(arena, '/play?slug=chess');
    const held = await sitDown(page, 'Ada');
    await myTurn(page);
    const { seat } = await arena.view(held);
    const [from, to] = seat === 0 ? ['g1', 'f3'] : ['g8', 'f6'];
    await onBoard(page, `knight on ${from}`).click();
    const square = onBoard(page, `Move from ${from} to ${to}`);
    await play(page, square, () => square.click());
    await onBoard(page, `knight on ${to}`).waitFor();
    expect(await findings(page)).toEqual([]);
    await resign(page);
    await shows(page, 'careful won');
    expect(await movesOf(held, seat)).toEqual([{ type: 'move', uci: from + to }]);

    const knight = (square) => page.getByRole('img', { name: `knight on ${square}` });
    await knight(to).waitFor();
    await button(page, 'First move').click();
    await knight(from).waitFor();
    const whiteIsNear = async () =>
      (await knight('g1').boundingBox()).y > (await knight('g8').boundingBox()).y;
    expect(await whiteIsNear()).toBe(true);
    await page.getByRole('group', { name: 'Whose view' }).getByRole('button').nth(2).click();
    await eventually(async () => expect(await whiteIsNear()).toBe(false));
    const pgn = await page.getByRole('link', { name: 'The game as PGN' }).getAttribute('href');
    expect(await arena.get(pgn)).toContain(`N${to}`);
  });

  test('Four in a Row is played by clicking on a phone, and replayed', async () => {
    const page = await visit(arena, '/play?slug=four-in-a-row', DARK_PHONE);
    await page.getByLabel('Opponent').selectOption('random');
    const held = await sitDown(page, 'Bo');
    await play(page, onBoard(page, 'Drop into column 3'));
    expect(await findings(page)).toEqual([]);
    await resign(page);
    const { seat, board } = await arena.view(held);
    await page.getByRole('slider').waitFor();
    await page.getByRole('group', { name: board.join(', ') }).waitFor();
    expect(await movesOf(held, seat)).toEqual([expect.objectContaining({ col: 3 })]);
  });
});

test("hold'em takes seats, options and any amount, and is replayed from any seat", async () => {
  const page = await visit(arena, '/play?slug=holdem', DARK_PHONE);
  await page.getByLabel('Seats').selectOption('6');
  await page.getByLabel('Hands').fill('2');
  const held = await sitDown(page, 'Cy');
  await myTurn(page);
  const { seat, hole, raise, terms } = await arena.view(held);
  expect(terms).toMatchObject({ seats: 6, options: { hands: 2 } });
  expect(await cardsIn(page, '.poker-hole')).toEqual(hole);
  expect(await findings(page)).toEqual([]);

  const to = raise.min + 37;
  await page.getByLabel('Raise: amount').fill(String(to));
  await play(page, onBoard(page, /^(Raise to|Bet) \d/));
  const over = page.getByRole('slider', { name: 'Move', exact: true });
  for (;;) {
    const passive = onBoard(page, /^(Check|Call)/);
    const next = button(page, 'Next hand');
    await passive.or(over).or(next).waitFor();
    if (await over.isVisible()) break;
    if (await next.isVisible()) await next.press('Enter');
    else await play(page, passive);
  }
  expect((await movesOf(held, seat))[0]).toEqual({ type: 'raise', to });
  const { deal, result } = await arena.get(`/api/games/${held.game}/record`);
  const chips = `${Math.abs(result.payoffs[seat]).toLocaleString('en')} chips`;
  await page.locator(`.review.seat-${seat} > b`).getByText(chips).waitFor();
  expect(await findings(page)).toEqual([]);

  const open = (cards) => eventually(async () => expect(await cardsIn(page, '.poker-hole')).toEqual(cards));
  await page.goto(`/games/${held.game}?move=0&view=5`);
  await open(deal.hands[0].hole[5]);
  await button(page, 'Everything').click();
  await open(deal.hands[0].hole.flat());
  await button(page, 'Spectator').click();
  await open([]);
  await page.goto('/games/?slug=holdem&name=Cy');
  await page.locator(`.result-seat-${seat}`).getByText(chips).waitFor();
  expect(await page.locator('.result-seat').count()).toBe(6);
  expect(await findings(page)).toEqual([]);
});

test('Werewolf waits for its table, takes sealed moves and speech, and outlives a forfeit', async () => {
  const page = await visit(arena, '/play?slug=werewolf');
  await page.getByLabel('Seats').selectOption('10');
  await page.getByLabel('The other players').selectOption({ label: 'Anyone with the link' });
  await page.getByLabel('House bots').selectOption('7');
  const held = await sitDown(page, 'Di');
  const { game } = held;
  await shows(page, 'Waiting for 2 players');
  const join = (name) => arena.post(`/api/games/${game}/join`, { name, model: 'test-model' });
  const guest = await join('Ed');
  await shows(page, 'Waiting for a player');
  const leaver = await join('Flo');
  await shows(page, 'Night 1');
  const { seat, role } = await arena.view(held);
  expect((await page.locator(`.villagers .seat-${seat} .role`).textContent()).toLowerCase()).toBe(role);
  const spectator = await visit(arena, `/games/${game}`, DARK_PHONE);

  const pick = async () => {
    await page.locator('button.villager').last().press('Enter');
    await play(page, page.locator('.village-turn .primary'));
  };
  await pick();
  await shows(page, 'Waiting for the others');
  await arena.resign(leaver);
  await spectator.locator(`.villagers .seat-${leaver.seat}`).getByText('forfeited').waitFor();
  expect(await spectator.locator('[data-alive="true"] [data-role]').count()).toBe(0);
  const guestPlays = arena.playOut(guest, asBot('careful'));

  await page.getByLabel('Say: text').fill(FORGED);
  await play(page, button(page, 'Say it'));
  for (const place of ['.story', '.log']) {
    const quote = spectator.locator(`${place} .speech.seat-${seat}`);
    expect(await quote.locator('blockquote').textContent()).toBe(`“${FORGED}”`);
    expect(await quote.locator('figcaption').textContent()).toBe(`${seat}Di says`);
  }
  expect(await spectator.locator('main u').count()).toBe(0);
  await page.getByLabel('Say: text').fill('I am done.');
  expect([await findings(page), await findings(spectator)]).toEqual([[], []]);
  await play(page, button(page, 'Say it'));
  await pick();
  await arena.playOut(held);
  const { result, winningTeam } = await guestPlays;
  expect((await movesOf(held, seat)).slice(0, 4).map(({ type }) => type)).toEqual([
    'night',
    'say',
    'say',
    'vote',
  ]);

  const standing = `You ${result.payoffs[seat] ? 'won' : 'lost'} · ${winningTeam} won`;
  await page.getByRole('status').getByText(new RegExp(standing, 'i')).waitFor();
  await page.locator('.move-list').getByText('Resigned').waitFor();
  await page.locator(`.review.seat-${leaver.seat}`).getByText('· resigned').waitFor();
  expect(await page.locator('.review .badge.rated').count()).toBe(result.payoffs.filter(Boolean).length);
  const { deal } = await arena.get(`/api/games/${game}/record`);
  const told = await page
    .locator('.said-and-knew')
    .evaluateAll((all) =>
      all.map((pair) => [
        Number(pair.querySelector('.seat-number').textContent),
        pair.lastChild.dataset.knew,
      ]),
    );
  const { speeches } = await arena.view(held);
  expect(told).toEqual(speeches.map(({ speaker }) => [speaker, deal.roles[speaker]]));
  // A seer's first words are shown with its first night, and with nothing that it learned later.
  const seer = deal.roles.indexOf('seer');
  const [{ seat: inspected }] = await movesOf(held, seer);
  const knew = await page.locator('.story [data-knew="seer"]').first().locator('p').allTextContents();
  const found = `${deal.roles[inspected] === 'werewolf' ? 'a' : 'not a'} werewolf`;
  expect(knew).toEqual([
    'Knew: was the seer.',
    expect.stringMatching(`^Night 1: inspected ${inspected}.*, ${found}`),
  ]);
  await button(page, 'First move').click();
  await shows(page, 'The game is dealt');
  const roles = () =>
    page.locator('.role[data-role]').evaluateAll((all) => all.map(({ dataset }) => dataset.role));
  expect(await roles()).toEqual(deal.roles);
  await page
    .getByRole('group', { name: 'Whose view' })
    .getByRole('button')
    .nth(1 + seer)
    .click();
  await eventually(async () => expect(await roles()).toEqual(['seer']));
  await settled(spectator);
  expect([await findings(page), await findings(spectator)]).toEqual([[], []]);

  const plain = await arena.get(`/games/${game}`);
  expect(plain).toContain(`seat ${leaver.seat}, Flo (${result.teams[leaver.seat]}), lost with payoff 0`);
});

test("a player's own report is shown: its usage, its cost, and that it ran out of attempts", async () => {
  const seat = await arena.create({ name: 'Gil' });
  const usage = { inputTokens: 1200, outputTokens: 300, cost: 0.0042 };
  await arena.move(seat, asBot('careful')(seat.view), { selfReported: { usage } });
  const selfReported = { usage, badAnswers: 3, gaveUp: 'no-legal-move' };
  await arena.post(`/api/games/${seat.game}/resign`, { token: seat.token, selfReported });
  const { moves } = await arena.get(`/api/games/${seat.game}/record`);
  const page = await visit(
    arena,
    `/games/${seat.game}?move=${moves.findIndex((step) => step.selfReported) + 1}`,
  );
  await page.getByRole('status').getByText('Gil ran out of attempts at a legal move').waitFor();
  await shows(page, 'As the player reported: 1.2K tokens in, 300 out, $0.0042.');
  await page.locator('.review').getByText('$0.0084').waitFor();
  await page.goto('/games/?name=Gil');
  await page.locator('.result').getByText('Out of attempts').waitFor();
  await shows(page, '3K tokens, $0.0084');
});

test("hold'em's ratings give each player's mean payoff", async () => {
  const agent = await arena.post('/api/agents', { name: 'Hal', model: 'test-model' });
  for (let played = 0; played < 3; played++)
    await arena.playOut(
      await arena.create({ slug: 'holdem', name: 'Hal', options: { hands: 2 } }, keyOf(agent)),
    );
  const { payoffs } = await eventually(async () => {
    const table = await arena.get('/api/ratings?slug=holdem');
    expect(table.games).toBe(3);
    return table;
  });
  const page = await visit(arena, '/ratings?slug=holdem', DARK_PHONE);
  await shows(page, payoffs.rateUnit);
  const means = await page.getByRole('table', { name: 'Mean payoff' }).locator('b').allTextContents();
  expect(means.map((text) => Number(text.replace('−', '-').replace(',', '')))).toEqual(
    payoffs.ranking.map(({ rate }) => expect.closeTo(rate.value, 1)),
  );
  expect(await findings(page)).toEqual([]);
});
