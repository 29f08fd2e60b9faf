import { digestOnce } from '../../../server/test/support/analysis';
import { asBot, eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { button, findings, inView, PHONE, shows, visit } from './browser';

let arena;

beforeAll(async () => {
  arena = await startArena({}, SEEDED_DEALS);
});

/** A table of agents, by seat. `named` writes "#2" as the page writes that seat. */
async function table(slug, seats, options) {
  const held = [await arena.create({ slug, seats, options, name: 'host', opponent: 'open' })];
  while (held.length < seats) {
    const body = { name: `guest${held.length}`, model: 'test-model' };
    held.push(await arena.post(`/api/games/${held[0].game}/join`, body));
  }
  const { game, players } = await arena.view(held[0]);
  const named = (text) =>
    text.replace(/#(\d)/g, (_, seat) => `${seats > 2 ? seat : ''}${players[seat].name}`);
  return { game, named, seats: held.toSorted((one, other) => one.seat - other.seat) };
}

const seatedAt = ({ game, token }) => ({
  cookies: [],
  origins: [{ origin: arena.url, localStorage: [{ name: `parlor:seat:${game}`, value: token }] }],
});
const reads = (page, selector, expected) =>
  eventually(async () => expect(await page.locator(selector).allTextContents()).toEqual(expected));
const cardsIn = (page, place) =>
  page.locator(`${place} [data-card]`).evaluateAll((all) => all.map((card) => card.dataset.card));
const isAt = (page, move) =>
  page
    .locator('.transport-count')
    .getByText(new RegExp(`^${move} /`))
    .waitFor();

/** Where the board is on the page at each of these steps. */
async function boardTops(page, steps) {
  const tops = new Set();
  for (const step of steps) {
    await page.getByRole('slider', { name: 'Move', exact: true }).fill(String(step));
    await isAt(page, step);
    tops.add(
      await page
        .locator('.board')
        .evaluate((board) => Math.round(board.getBoundingClientRect().top + scrollY)),
    );
  }
  return [...tops];
}

test("hold'em shows each hand's end to players, spectators and readers, and is replayed by hand", async () => {
  const { game, named, seats } = await table('holdem', 3, { hands: 3 });
  const TYPES = { f: 'fold', k: 'check', c: 'call' };
  const play = async (codes) => {
    for (const code of codes.split(' ')) {
      const { toMove } = await arena.get(`/api/games/${game}`);
      await arena.move(
        seats[toMove],
        TYPES[code] ? { type: TYPES[code] } : { type: 'raise', to: Number(code) },
      );
    }
  };
  const page = await visit(arena, `/games/${game}`, { viewport: PHONE, storageState: seatedAt(seats[0]) });
  const spectator = await visit(arena);
  await spectator.clock.install();
  await spectator.goto(`/games/${game}`);
  await page.getByRole('heading', { name: 'Waiting for' }).waitFor();
  await reads(page, '.beside h2', [named('Waiting for #2')]);
  await spectator.locator('.poker').waitFor();
  await spectator.clock.pauseAt(Date.now() + 3_600_000);
  const { hole } = await arena.view(seats[0]);

  await play('300 f c 400 f');
  const paid = [named('#1 takes the pot of 1,050.')];
  for (const each of [page, spectator]) await reads(each, '.hand-end p', paid);
  expect([await cardsIn(page, '.poker-hole'), await cardsIn(spectator, '.poker-hole')]).toEqual([hole, []]);
  expect(await page.locator('.betting, .choices button').count()).toBe(0);
  expect(await inView(button(page, 'Next hand'))).toBe(true);
  expect(await findings(page)).toEqual([]);
  await spectator.clock.runFor(3000);
  await shows(spectator, 'Hand 2 of 3 · Preflop');
  await spectator.clock.resume();
  await page.keyboard.press('Enter');
  await shows(page, 'Hand 2 of 3 · Preflop');

  await page.getByLabel('Raise: amount').fill('101');
  await page.keyboard.press('Enter');
  await reads(page, '.betting [role="alert"]', ['That is too little. The least is 200.']);
  expect(await button(page, 'Raise to 101').isDisabled()).toBe(true);
  expect(await findings(page)).toEqual([]);
  await play('300 f f f c k k');
  // The end of hand 2 may have passed by itself while others were to move.
  await eventually(async () => {
    await button(page, 'Next hand').evaluateAll(([next]) => next?.click());
    expect(await page.locator('.choices b').allTextContents()).toContain('Bet 100');
  });
  await play('k k k k k');

  // Seat 1 has won 300 by now, and seat 0 between 0 and 200, whatever the last cards.
  await shows(page, 'You came 2nd');
  await reads(page, '.review-head > .badge', ['came 2nd', 'won', 'lost']);
  await reads(page, '.pot', ['Pot paid']);
  expect(await boardTops(page, [0, 1, 5, 8, 17])).toHaveLength(1);
  await page.locator('.chapters').evaluate((list) => list.scrollIntoView());
  await page.getByRole('button', { name: 'Hand 2' }).click();
  await isAt(page, 6);
  expect(await inView(page.locator('.poker-middle'))).toBe(true);
  expect(await findings(page)).toEqual([]);

  await button(spectator, 'Spectator').click();
  const lines = await spectator.locator('.chapters button').allTextContents();
  expect(lines).toEqual([
    named('Hand 1#1 takes 1,050, unopposed on the flop.'),
    named('Hand 2#0 takes 450, unopposed before the flop.'),
    expect.stringMatching(/^Hand 3.* 200, with /),
  ]);
  await spectator.locator('.move-list').getByRole('button', { name: 'Bet 400' }).click();
  await reads(spectator, '.commentary h2', ['Bet 400']);
  await digestOnce(arena, game, 'ready');
  await spectator.locator('.move-list').getByRole('button', { name: 'Call 200' }).click();
  await spectator
    .locator('.better')
    .getByText(/Equity about \d+%.*Calling 200 into 450 needs 31%/)
    .waitFor();
  await spectator.locator('.review.seat-1').getByRole('link', { name: 'hand 1' }).press('Enter');
  await isAt(spectator, 5);
  await reads(spectator, '.hand-end p', paid);
  await reads(spectator, '.score-key li', ['#0 −50', '#1 +350', '#2 −300'].map(named));
  expect(await cardsIn(spectator, '.poker-hole')).toEqual([]);
  expect(await spectator.locator(':focus').getAttribute('aria-label')).toBe('Replay');
  await button(spectator, 'Everything').click();
  const { deal } = await arena.get(`/api/games/${game}/record`);
  await eventually(async () =>
    expect(await cardsIn(spectator, '.poker-hole')).toEqual(deal.hands[0].hole.flat()),
  );
  expect(await findings(spectator)).toEqual([]);

  await arena.admin('POST', `/api/admin/results/${game}/void`, { reason: 'staged' });
  await eventually(async () => {
    await spectator.clock.fastForward(10_000);
    expect(await spectator.getByRole('note').count()).toBe(1);
  });
});

test("a Werewolf replay tells a wolf's choice from the pack's attack, and names everyone", async () => {
  const { game, named, seats } = await table('werewolf', 8);
  const roles = await Promise.all(seats.map(async (seat) => (await arena.view(seat)).role));
  const seatsOf = (role) => [...roles.keys()].filter((seat) => roles[seat] === role);
  const [wolves, villagers] = [seatsOf('werewolf'), seatsOf('villager')];
  for (const [seat, held] of seats.entries())
    await arena.move(held, { type: 'night', seat: villagers[wolves.indexOf(seat)] ?? wolves[0] });
  const { nights, speakers } = await arena.view(seats[wolves[0]]);
  const [{ victim }] = nights;
  const listener = seats.find(({ seat }) => seat !== victim && seat !== speakers[0]);
  const page = await visit(arena, `/games/${game}`, { viewport: PHONE, storageState: seatedAt(listener) });
  await reads(page, '.beside h2', [named(`Waiting for #${speakers[0]}`)]);
  await Promise.all(seats.map((seat) => arena.playOut(seat, asBot('careful'))));

  await page.getByRole('button', { name: /^Night 1/ }).waitFor();
  expect(await page.locator('.chapters button').first().textContent()).toBe(
    named(`Night 1#${victim}, a villager, is killed.`),
  );
  expect(await boardTops(page, [0, 9, 23, 8])).toHaveLength(1);
  const story = await page.locator('.story > p').allTextContents();
  expect(story.filter((line) => line.includes('attacked'))).toEqual([named(`The pack attacked #${victim}.`)]);
  const log = await page.locator('.commentary .log li').allTextContents();
  for (const [place, wolf] of wolves.entries()) {
    expect(story).toContain(named(`#${wolf} chose #${villagers[place]}.`));
    expect(log).toContain(named(`#${wolf}, a werewolf, chose #${villagers[place]}.`));
  }
  await button(page, 'Last move').click();
  const overruled = 1 - villagers.indexOf(victim);
  await shows(page, named(`Night 1: chose #${villagers[overruled]}, but the pack attacked #${victim}.`));
  expect(await page.locator('.commentary').textContent()).not.toMatch(/seat \d/i);
  expect(await findings(page)).toEqual([]);
});

test('chess moves read as SAN with their numbers, and a critique and a judge lead to the moves that they name', async () => {
  const { game, seats } = await table('chess', 2);
  const play = async (line) => {
    for (const [at, san] of line.split(' ').entries()) await arena.move(seats[at % 2], { type: 'move', san });
  };
  await play('f3 e5');
  const page = await visit(arena, `/games/${game}`, { storageState: seatedAt(seats[0]) });
  await page.locator('.choices b').getByText('2. Nc3', { exact: true }).waitFor();
  await play('g4 Nc6 a3 Qh4');
  const names = ['1. f3', '1... e5', '2. g4', '2... Nc6', '3. a3', '3... Qh4#'];
  await reads(page, '.move-list .clipped', ['The opening position', ...names]);
  await page.getByRole('link', { name: '2... Qh4#' }).click();
  await reads(page, '.commentary h2', ['2... Nc6']);
  expect(await inView(page.locator('.commentary h2'))).toBe(true);

  const { judge, marks } = (await digestOnce(arena, game, 'ready')).analysis;
  const { mistake } = marks.find(({ step }) => step === 4);
  expect(mistake).toMatchObject({ playedName: '2... Nc6', betterName: '2... Qh4#' });
  await button(page, 'First move').click();
  await page
    .locator('.review.seat-1')
    .getByRole('button', { name: /^2... Nc6/ })
    .press('Enter');
  await isAt(page, 4);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Replay');
  await reads(page, '.better p', [
    expect.stringMatching(new RegExp(`^${judge.kinds[mistake.kind]}. It lost [\\d.]+ ${judge.unit}`, 'i')),
    expect.stringMatching(/^Better: 2... Qh4#.* Moves the queen from d8 to h4/),
    `Judged by ${judge.name} ${judge.version}, which ${judge.depth}.`,
  ]);
  expect(await findings(page)).toEqual([]);
});
