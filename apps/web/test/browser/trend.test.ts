// The page of `parlor rate`, opened from disk.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ELO, formatFor, inElo } from '@parlor/ratings';
import { jsonOf, parlorIn } from '../../../cli/test/support/contest';
import { tempFolder } from '../../../server/test/support/arena';
import { findings, PHONE, settled, shows, visit } from './browser';

test('it has each rated player in order, as the command gave it, and leads to its games', async () => {
  const folder = tempFolder();
  const flags = '--games waggleporch --margin 500 --deals 3 --seed trend --port 0 --json'.split(' ');
  const rated = [];
  for (const [name, bot] of Object.entries({ early: 'random', late: 'careful' }))
    rated.push(jsonOf(await parlorIn(folder, ['rate', `bot:${bot}`, '--name', name, ...flags])));
  const written = rated.map((it) => formatFor(inElo(it), ELO)(it.rating));

  const url = pathToFileURL(join(folder, 'ratings')).href;
  const page = await visit({ url }, `${url}/index.html`, { offline: true });
  await shows(page, new RegExp(`late.? is rated ${written[1]} `));
  const trend = await page.getByRole('img', { name: /^Overall/ }).getAttribute('aria-label');
  expect(trend).toMatch(new RegExp(`early: ${written[0]} .*; late: ${written[1]} `));
  const players = page.getByRole('table', { name: 'Players' });
  expect(await players.locator('tbody .number b').allTextContents()).toEqual(
    written.map((it) => it.replace('-', '−')),
  );
  // The order is that of time, which must not pass for a ranking.
  expect(await players.locator('.rank').count()).toBe(0);
  expect(await findings(page)).toEqual([]);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await findings(page)).toEqual([]);

  await players.getByRole('link', { name: 'early' }).click();
  await page.getByRole('link', { name: 'Replay the games' }).click();
  await settled(page);
  await shows(page, new RegExp(`^${rated[0].matches} games$`));
}, 120_000);
