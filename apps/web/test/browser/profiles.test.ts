// A league of players with planted faults, as its JSON, its report and its live page tell of them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jsonOf, parlorIn } from '../../../cli/test/support/contest';
import { startArena, tempFolder } from '../../../server/test/support/arena';
import { button, findings, PHONE, settled, shows, visit } from './browser';

const planted = (name, fault, games) => ({
  name,
  player: `run:"${process.execPath}" "${join(__dirname, '../../../cli/test/support/planted.mjs')}" ${fault}`,
  games,
});

let arena, report, json;

beforeAll(async () => {
  const folder = tempFolder();
  arena = await startArena({ PARLOR_JUDGE_DEALS: 'all' });
  const players = [
    planted('copy A', 'none', ['decoherence', 'holdem']),
    planted('copy B', 'none', ['decoherence', 'holdem']),
    planted('leaker', 'leaks', ['decoherence']),
    planted('misreader', 'misreads', ['decoherence']),
    planted('caller', 'calls', ['holdem']),
    planted('hanger', 'hangs', ['chess']),
    { name: 'steady', player: 'bot:careful', games: ['chess'] },
  ];
  const games = [
    { slug: 'decoherence', deals: 1 },
    { slug: 'chess', deals: 2 },
    { slug: 'holdem', options: { hands: 6 } },
  ];
  writeFileSync(join(folder, 'league.json'), JSON.stringify({ players, games, deals: 3, seed: 'planted' }));
  const args = ['league', 'league.json', '--out', 'out', '--url', arena.url, '--no-luck', '--json'];
  json = jsonOf(await parlorIn(folder, [...args, '--judge-deals', 'all']));
  report = { url: pathToFileURL(join(folder, 'out')).href };
}, 300_000);

const profileOf = (name, slug) => json.profiles.find((it) => it.name === name && it.slug === slug);
const comparisonOf = (...names) => json.comparisons.find(({ players }) => String(players) === String(names));

test.each([
  ['hanger', 'chess', /^hanger hung a piece \d+ times/],
  ['leaker', 'decoherence', /^leaker (hardly ever finishes a chain|left a chain to leak)/],
  ['caller', 'holdem', /^caller calls nearly every bet/],
  ['misreader', 'decoherence', /^misreader had \d+ answers refused.*must add a qualifier before any noun/],
])('the planted fault of %s is named first', (name, slug, fault) => {
  expect(profileOf(name, slug).faults[0]).toMatch(fault);
});

test('two copies are said not to differ', () => {
  expect(comparisonOf('copy A', 'copy B')).toMatchObject({
    differences: [],
    summary: expect.stringContaining('are not shown to differ'),
  });
});

test("the arena has the report's figures, and nothing of what a refused answer was", async () => {
  const { profiles } = await arena.get(`/api/leagues/${json.league}/profiles`);
  const figures = (all) =>
    all.map(({ slug, decisions, meanLoss, badAnswers }) => [
      slug,
      decisions,
      meanLoss?.toFixed(6),
      badAnswers,
    ]);
  expect(figures(profiles)).toEqual(figures(json.profiles));
  expect(profiles.some(({ misunderstandings }) => misunderstandings)).toBe(false);
});

test.each([
  ['desktop', {}],
  ['phone', { viewport: PHONE }],
])("a report's profile leads to its worst decision and back, on a %s", async (_width, options) => {
  const page = await visit(report, `${report.url}/index.html#/`, { offline: true, ...options });
  await settled(page);
  await button(page, 'misreader').click();
  await page.locator('.profile summary').first().click();
  await shows(page, /^Refused: Chain \d+ is not ready/);
  await page.locator('.profile-pair select').first().selectOption('copy A');
  await page.getByLabel('Compared with').selectOption('copy B');
  await shows(page, 'copy A and copy B are not shown to differ');
  expect(await findings(page)).toEqual([]);

  await page.getByRole('group', { name: 'Game of the profiles' }).getByText('Chess').click();
  await button(page, 'hanger').click();
  const [worst] = profileOf('hanger', 'chess').worst;
  await shows(page, json.judging[1].judge.depth);
  expect(await findings(page)).toEqual([]);
  await page.getByRole('link', { name: worst.playedName }).first().click();
  await page.locator('.board').waitFor();
  expect(page.url()).toContain(`/games/${worst.game}?move=${worst.step}`);
  await shows(page, 'It <b>seems</b> safe');
  await shows(page, worst.betterName);
  await page.goBack();
  await shows(page, 'Worst decisions');
});

test('the live page has the same profiles', async () => {
  const page = await visit(arena, `/leagues/${json.league}?game=holdem&open=4`, { viewport: PHONE });
  await shows(page, profileOf('caller', 'holdem').faults[0]);
  await shows(page, 'It counts only what it can prove');
  expect(await findings(page)).toEqual([]);
});
