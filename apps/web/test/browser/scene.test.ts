import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execFileSync } from 'node:child_process';
import { chess } from '@parlor/chess';
import { INITIAL, PROMOTING, stateAt, uci } from '../../../../libs/chess/test/positions';
import { tempFolder } from '../../../server/test/support/arena';
import { button, visit } from './browser';

const ROOT = join(__dirname, '../../../..');
let built;

beforeAll(() => {
  built = tempFolder();
  const config = join(built, 'vite.config.mjs');
  const lib = {
    entry: join(__dirname, 'scene-page.tsx'),
    formats: ['iife'],
    name: 'page',
    cssFileName: 'page',
    fileName: 'page',
  };
  const settings = { define: { 'process.env.NODE_ENV': '"production"' }, build: { lib, outDir: built } };
  writeFileSync(config, `export default ${JSON.stringify(settings)};`);
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error', '--config', config],
    {
      cwd: ROOT,
      env,
    },
  );
});

/** A blank page with only the drawing. The test fails if it makes any request. */
async function drawn(scene) {
  const page = await visit({ url: 'http://127.0.0.1' });
  await page.addStyleTag({ path: join(built, 'page.css') });
  await page.addScriptTag({ path: join(built, 'page.iife.js') });
  await show(page, scene);
  return page;
}
const show = (page, scene) => page.evaluate((it) => window.show(it), scene);
const movesOn = (page) => page.evaluate(() => window.moves);
const sceneOf = (state) => chess.draw(chess.observe(state, 0), 0, chess.legal(state, 0));

test('a pawn is promoted in three clicks, and a click elsewhere starts again', async () => {
  const page = await drawn(sceneOf(stateAt(PROMOTING)));
  await button(page, 'White pawn on e7').click();
  await page.getByRole('group').click();
  expect(await button(page, 'Move from e7 to d8').count()).toBe(0);
  for (const name of ['White pawn on e7', 'Move from e7 to d8', 'Promote to a knight'])
    await button(page, name).click();
  expect(await movesOn(page)).toEqual([uci('e7d8n')]);
});

test('the keyboard alone selects, cancels and moves', async () => {
  const page = await drawn(sceneOf(INITIAL));
  for (const key of ['Tab', 'Enter', 'Escape', 'Tab', 'Tab', 'Space', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  expect(await movesOn(page)).toEqual([uci('b2b4')]);
});

test('a selection outlives the same scene sent again, but not a new one', async () => {
  const page = await drawn(sceneOf(INITIAL));
  await button(page, 'White pawn on e2').click();
  await show(page, sceneOf(INITIAL));
  expect(await button(page, 'Move from e2 to e4').count()).toBe(1);
  await show(page, { ...sceneOf(INITIAL), label: 'Later' });
  expect(await button(page, 'Move from e2 to e4').count()).toBe(0);
});

test('text stays text, colours stay colours, and controls send what was entered', async () => {
  const text = '<b>bold</b>';
  const page = await drawn({
    width: 100,
    height: 20,
    label: 'A table',
    shapes: [{ type: 'text', x: 50, y: 10, size: 8, text, fill: 'url(#other)', id: 'main' }],
    controls: [
      { type: 'amount', label: 'Raise', move: { type: 'raise', to: 200 }, field: 'to', min: 200, max: 900 },
      { type: 'text', label: 'Say', move: { type: 'say', text: '' }, field: 'text', maxLength: 20 },
    ],
  });
  expect(await page.locator('text[fill=none]:not([id])').textContent()).toBe(text);
  await page.getByLabel('Raise: amount').fill('100');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('The least is 200.');
  await page.getByLabel('Raise: amount').fill('350');
  await button(page, 'Raise').click();
  await page.getByLabel('Say: text').fill(text);
  await button(page, 'Say').click();
  expect(await movesOn(page)).toEqual([
    { type: 'raise', to: 350 },
    { type: 'say', text },
  ]);
});
