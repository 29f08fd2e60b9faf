import { OWN_PROCESS, startArena } from '../../../server/test/support/arena';
import { button, findings, PHONE, settled, shows, sitDown, visit } from './browser';

const GAMES = ['TicTacToe-v0', 'Nim-v0', 'ConnectFour-v0', 'KuhnPoker-v0', 'Poker-v0'].map(
  (id) => `textarena:${id}`,
);

test('an outside game is found, played by text and by button on a phone, watched and replayed', async () => {
  const env = { PARLOR_GAMES: GAMES.join(), PARLOR_PYTHON: process.env.PARLOR_PYTHON };
  const arena = await startArena(env, OWN_PROCESS);
  const page = await visit(arena, '/', { viewport: PHONE });
  await page.getByLabel('Find one of 5 more games').fill('tic');
  await page.getByRole('list', { name: 'More games' }).getByRole('link').click();
  await settled(page);
  expect(await page.getByRole('combobox', { name: 'Game', exact: true }).inputValue()).toBe(
    'textarena-tictactoe-v0',
  );
  const seat = await sitDown(page, 'Ann');
  const watcher = await visit(arena, `/games/${seat.game}`);

  const box = page.getByLabel('Your move: text');
  await box.fill('<b>no move</b>');
  await button(page, 'Send').click();
  await page.getByRole('alert').waitFor();
  expect(await box.inputValue()).toBe('<b>no move</b>');
  const { legal, version } = await arena.view(seat);
  await box.fill(`I take ${legal[0].text}`);
  await button(page, 'Send').click();
  await arena.view(seat, `&after=${version}&wait=50`);
  await shows(watcher, 'placed their symbol');
  await page.waitForFunction(() => document.querySelector('textarea')?.value === '');
  const board = page.locator('.generic-text').first();
  expect(await board.textContent()).toMatch(/[XO].*\|/s);
  expect(await board.evaluate((element) => getComputedStyle(element).fontFamily)).toMatch(/mono/);
  expect(await findings(page)).toEqual([]);
  expect(await watcher.getByLabel('Your move: text').count()).toBe(0);

  const before = (await arena.view(seat)).version;
  await page.getByRole('list', { name: 'Legal moves' }).getByRole('button').first().click();
  await arena.view(seat, `&after=${before}&wait=50`);
  await arena.playOut(seat, (view) => view.legal[0]);
  await watcher.goto(`/games/${seat.game}`);
  await shows(watcher, 'I take');
  await watcher.locator('.generic-text').first().waitFor();
  expect(await findings(watcher)).toEqual([]);
});
