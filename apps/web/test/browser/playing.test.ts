import { eventually } from '../../../server/test/support/api';
import { SEEDED_DEALS, startArena } from '../../../server/test/support/arena';
import { button, findings, holding, PHONE, shows, sitDown, visit } from './browser';

let arena;
beforeAll(async () => {
  arena = await startArena({}, SEEDED_DEALS);
});

const seated = (seat, options?) => visit(arena, `/games/${seat.game}`, holding(arena, [seat], options));
const join = ({ game }, name) => arena.post(`/api/games/${game}/join`, { name, model: 'test-model' });
const namesAt = async (seat) => (await arena.view(seat)).players.map(({ name }) => name).sort();

describe('Werewolf', () => {
  test('a speech is spent only on new words, or on a silence that was asked for', async () => {
    let seat, view;
    // Until the seat lives through the night.
    while (view?.phase !== 'talk') {
      seat = await arena.create({ slug: 'werewolf' });
      view = await arena.move(seat, seat.view.legal[0]);
    }
    const page = await seated(seat);
    const box = page.getByLabel('Say: text');
    await box.fill('Once is enough.');
    await button(page, 'Say it').press('Enter');
    await page.locator('.story').getByText('Once is enough.').waitFor();
    expect(await box.inputValue()).toBe('');
    await button(page, 'Say it').press('Enter');
    await box.fill(' \n');
    await button(page, 'Say it').press('Enter');
    await page.locator('.choices[aria-busy="false"]').waitFor();
    await button(page, 'Stay silent').press('Enter');
    await button(page, 'Abstain').first().waitFor();
    const own = (await arena.view(seat)).speeches.filter(({ speaker }) => speaker === view.seat);
    expect(own.map(({ said }) => said)).toEqual(['Once is enough.', '']);
  });

  test('quick talk is followed unless its reader has scrolled back, and the dead cannot resign', async () => {
    const own = await arena.create({ slug: 'werewolf', seats: 10, opponent: 'open' });
    const seats = [own];
    while (seats.length < 10) seats.push(await join(own, `Guest ${seats.length}`));
    const everyone = (pick) =>
      Promise.all(
        seats.map(async (seat) => {
          const { legal } = await arena.view(seat);
          if (legal.length > 0) await arena.move(seat, legal.find(pick) ?? legal[0]);
        }),
      );
    await everyone((move) => move.seat !== own.seat);
    const page = await seated(own);
    await button(page, 'Resign').waitFor();
    const story = page.locator('.story');
    let view = await arena.view(own);
    const talk = async (speeches) => {
      for (let made = 0; made < speeches && view.phase === 'talk'; made++) {
        const speaker = seats.find(({ seat }) => seat === view.toMove);
        view = await arena.move(speaker, { type: 'say', text: 'I have much to say. '.repeat(30) });
      }
      await story
        .locator('blockquote')
        .nth(view.speeches.length - 1)
        .waitFor();
      return story.evaluate((box) => [box.scrollTop, box.scrollHeight - box.clientHeight - box.scrollTop]);
    };
    const [top, unseen] = await talk(10);
    expect([top > 0, unseen < 2]).toEqual([true, true]);
    await story.evaluate((box) => box.scrollTo(0, 0));
    expect((await talk(2))[0]).toBe(0);
    await story.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    expect((await talk(2))[1]).toBeLessThan(2);

    await talk(Infinity);
    await everyone((move) => move.seat === own.seat);
    await shows(page, 'You are dead');
    expect(await button(page, 'Resign').count()).toBe(0);
    expect(await findings(page)).toEqual([]);
  });
});

test("a seat is every tab's, and a guest leaves without closing the table", async () => {
  const host = await arena.create({ slug: 'holdem', seats: 4, opponent: 'open', name: 'Host' });
  const first = await visit(arena, `/games/${host.game}`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  const ask = async (tab, name) => {
    await tab.getByLabel('Your name').fill(name);
    await button(tab, 'Join the game').press('Enter');
  };
  // The second tab asks while the first has yet to hear that it has a seat.
  const held = new Promise((resolve) => first.route(/\/join$/, resolve, { times: 1 }));
  await ask(first, ' Ada ');
  const request = await held;
  const response = await request.fetch();
  await ask(second, 'Twin');
  for (const tab of [second, first]) await button(tab, 'Leave the table').waitFor();
  await request.fulfill({ response });
  expect(await namesAt(host)).toEqual(['Ada', 'Host']);

  await button(second, 'Leave the table').press('Enter');
  await button(second, 'Yes, leave the table').press('Enter');
  for (const tab of [second, first]) await shows(tab, '3 seats are free');
  expect(await arena.view(host)).toMatchObject({ status: 'waiting', players: [{ name: 'Host' }] });
  await ask(second, 'Bo');
  await button(first, 'Leave the table').waitFor();
  expect(await namesAt(host)).toEqual(['Bo', 'Host']);
});

describe('chess', () => {
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const lastMove = (seat, wanted) =>
    eventually(async () => expect((await arena.view(seat)).moves.at(-1)).toBe(wanted));

  /** White's page, where it may castle, or promote on a8. */
  async function readyToPromote(options?) {
    const seats = await arena.pair({ slug: 'chess' });
    const line = 'e4 d5 exd5 c6 dxc6 h6 cxb7 h5 Nf3 h4 Be2 g6'.split(' ');
    for (const [place, san] of line.entries()) await arena.move(seats[place % 2], { type: 'move', san });
    const page = await seated(seats[0], options);
    const piece = (name) => centreOf(page.getByRole('img', { name }));
    await shows(page, 'Your turn');
    return { page, seats, piece };
  }

  test('a colour is chosen, and a spectator sees whose turn it is', async () => {
    const page = await visit(arena, '/play?slug=chess');
    await page.getByLabel('Opponent').selectOption({ label: 'Anyone with the link' });
    await page.getByLabel('Play as').selectOption({ label: 'Black' });
    const own = await sitDown(page, 'Ada');
    const white = await join(own, 'Bo');
    await page.locator('.whose-turn', { hasText: 'White to moveBo' }).waitFor();
    await arena.move(white, { type: 'move', san: 'e4' });
    await page.locator('.whose-turn', { hasText: 'Black to moveYour turn' }).waitFor();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.locator('.whose-turn', { hasText: 'Black to moveAda' }).waitFor();
  });

  test('a mouse drags the king onto its rook, and a double click promotes to nothing', async () => {
    const { page, seats, piece } = await readyToPromote();
    const drag = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.locator('.scene-carried path').waitFor();
      await page.mouse.up();
    };
    await page.locator('.drawn-scene').scrollIntoViewIfNeeded();
    await drag(await piece('White king on e1'), await piece('Black king on e8'));
    await drag(await piece('White king on e1'), await piece('White rook on h1'));
    await lastMove(seats[0], 'O-O');
    await arena.move(seats[1], { type: 'move', san: 'g5' });
    await page.getByRole('img', { name: 'Black pawn on g5' }).waitFor();

    await button(page, 'White pawn on b7').click();
    await button(page, 'Move from b7 to a8').dblclick();
    await button(page, 'Promote to a rook').click();
    await lastMove(seats[0], 'bxa8=R');
  });

  test('without hints, the legal moves are in SAN', async () => {
    const seat = await arena.create({ slug: 'chess', assist: 'legal', seat: 0 });
    const page = await visit(arena, `/games/${seat.game}`, holding(arena, [seat]));
    await button(page, '1. Nf3').click();
    await page.getByRole('button', { name: /^2\. Ne5$/ }).waitFor();
  });

  test('a finger drags a pawn to its promotion, and the page keeps still', async () => {
    const { page, seats, piece } = await readyToPromote({ viewport: PHONE, hasTouch: true, isMobile: true });
    const [from, to] = [await piece('White pawn on b7'), await piece('Black rook on a8')];
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', { x: from.x, y: to.y });
    await touch('touchMove', to);
    await touch('touchEnd');
    await button(page, 'Promote to a knight').waitFor();
    expect([await page.evaluate(() => window.scrollY), await findings(page)]).toEqual([0, []]);
    await button(page, 'Promote to a knight').tap();
    await lastMove(seats[0], 'bxa8=N');
  });
});
