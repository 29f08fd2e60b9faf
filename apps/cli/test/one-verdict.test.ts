// The terminal, the site's data, the report, the gate and `parlor ratings` are held to the same figures.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { ELO, estimateText, headline, inElo, judged, rangeText } from '@parlor/ratings';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn, program } from './support/contest';

/** Without what only one of them has, and to six decimals, since sums are taken in different orders. */
const figuresIn = ({ standings, games, headToHead, repeats, watched, tooEarly }) =>
  JSON.parse(
    JSON.stringify({
      standings,
      games: games.toSorted((a, b) => a.slug.localeCompare(b.slug)),
      headToHead,
      repeats,
      watched,
      tooEarly,
    }),
    (key, value) => {
      if (key === 'cost' || key === 'invalidRate') return undefined;
      return typeof value === 'number' ? Number(value.toFixed(6)) + 0 : value;
    },
  );

test('a league, and a duel with its gate, have one verdict wherever it is shown', async () => {
  const folder = tempFolder();
  const players = [
    { name: 'steady', player: 'bot:careful' },
    { name: 'first', player: `run:${program('first')}` },
  ];
  // Werewolf's fifth seat goes to a house bot, which is not the player that is the same bot.
  const games = [
    { slug: 'holdem', options: { hands: 2 }, deals: 6 },
    { slug: 'werewolf', seats: 5, deals: 1 },
  ];
  writeFileSync(join(folder, 'cup.json'), JSON.stringify({ name: 'cup', seed: 'one', players, games }));
  const run = (...args) => parlorIn(folder, args);
  const league = jsonOf(await run('league', 'cup.json', '--out', 'out', '--port', '0', '--json'));
  const currentScript = { data: undefined };
  runInNewContext(readFileSync(join(folder, 'out/report/league.js'), 'utf8'), {
    document: { currentScript },
  });
  const server = await startArena({ PARLOR_DATA_DIR: join(folder, 'out-private/arena') });
  const site = await server.get(`/api/leagues/${league.league}/standings`);
  const refitted = jsonOf(await run('ratings', 'out/games.ndjson', '--duels', '--json')).duels;
  expect(site.standings.map(({ luckAdjusted }) => Boolean(luckAdjusted))).toEqual([true, true]);
  for (const shown of [league, currentScript.data.report, refitted])
    expect(figuresIn(shown)).toEqual(figuresIn(site));

  const flags = '--slug holdem --option hands=3 --pairs 8 --public-seed one --require-lead 0'.split(' ');
  const duel = await run('duel', 'bot:random', `run:${program('first')}`, '--url', server.url, ...flags);
  const { duel: id, gate, lead } = JSON.parse(readFileSync(/As JSON: (.*)/.exec(duel.stdout)[1], 'utf8'));
  const ofDuel = await server.get(`/api/leagues/${id}/standings`);
  const lines = (await server.get('/api/results/export')).split('\n').filter((line) => line.includes(id));
  const ratings = (...more) =>
    parlorIn(folder, ['ratings', '-', '--duels', ...more], { input: lines.join('\n') });
  expect(figuresIn(jsonOf(await ratings('--json')).duels)).toEqual(figuresIn(ofDuel));
  expect([lead, gate.low]).toEqual([ofDuel.leads[1].lead, ofDuel.leads[1].luckAdjusted.low]);
  expect(gate.passed).toBe(headline(ofDuel) === 'random is the better player.');
  expect(duel.stdout).toContain(rangeText(lead, 'chips', true));

  // Chips come first, and each mean has one interval.
  const { stdout } = await ratings();
  const [best] = ofDuel.games[0].standings;
  expect(stdout).toMatch(/^Duels and leagues alone: 8 blocks, .*\n\nholdem +chips/);
  expect(stdout).not.toMatch(/W-D-L|By mean payoff/);
  for (const text of [
    estimateText(judged(best), 'chips'),
    rangeText(inElo(judged(ofDuel.standings[0])), ELO),
    headline(ofDuel),
  ])
    expect(stdout).toContain(text);
});
