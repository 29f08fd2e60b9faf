// Leagues that play only what is needed.
import { Parlor } from '@parlor/client';
import { ExportedBlocks, exportedLeague, isWatched, verdictOf } from '@parlor/ratings';
import { eventually } from './support/api';
import { onPostgres, startArena } from './support/arena';
import { parseLines } from './support/ledger';

let server, parlor, second;
beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: require.resolve('./support/higher-game.cjs') });
  parlor = new Parlor(server.url);
  second = onPostgres ? new Parlor((await server.sibling()).url) : parlor;
});

/** Its name is its skill. */
async function enter({ league, code }, name, arena = parlor) {
  const side = await arena.joinLeague(league, { name, model: 'm', code });
  return Object.assign(side, { go: () => side.play(() => ({ n: parseInt(name) })) });
}
async function begin(names, more) {
  const body = { name: 'cup', games: ['higher'], seed: 'fixed', size: names.length, ...more };
  const [cup, players] = [await parlor.createLeague(body), []];
  for (const [place, name] of names.entries())
    players.push(await enter(cup, name, place % 2 ? second : parlor));
  return [cup, players];
}
const playOut = async (players) => (await Promise.all(players.map((player) => player.go())))[0];
async function meetingsIn({ league }) {
  const counts = {};
  for await (const { sides } of parlor.leagueGames(league)) {
    const met = sides.toSorted().join('');
    counts[met] = (counts[met] ?? 0) + 1;
  }
  return counts;
}
const ADAPTIVE = { schedule: 'adaptive', margin: 300, anchor: '0' };

test('an adaptive league plays its close meetings, settles, and then places a late entrant', async () => {
  const [cup, players] = await begin(['0', '90', '91'], ADAPTIVE);
  const settled = await playOut(players);
  expect(settled).toMatchObject({ ending: 'settled', margin: 300, anchor: '0', status: 'over' });
  const before = await meetingsIn(cup);
  expect(before['12']).toBeGreaterThan(Math.min(before['01'], before['02']));

  const { conduct: _conduct, luckPending: _pending, ...verdict } = await parlor.leagueStandings(cup.league);
  expect(verdict).toMatchObject({
    stop: 'settled',
    gaps: [{ state: 'close' }, { state: 'apart' }],
    watched: true,
  });
  expect(verdict.standings[2]).toMatchObject({ name: '0', rank: 3, rating: 1000 });
  await eventually(async () => {
    const found = new ExportedBlocks(false);
    for (const line of parseLines(await server.get('/api/results/export'))) found.read(line);
    const { blocks } = found.finish();
    const rounds = blocks.map(({ matches }) => matches[0].inLeague.round);
    expect([rounds.filter((round) => round === 0).length, rounds.at(-1) > 1]).toEqual([3, true]);
    const played = exportedLeague(blocks, { by: 'agent', factsOf: () => undefined, luckOf: () => null });
    const figures = ({ standings }) =>
      standings.map(({ name, rating, low }) => [name, rating.toFixed(1), low.toFixed(1)]);
    expect(figures(verdictOf(played, { watched: isWatched(blocks) }))).toEqual(figures(verdict));
  });

  const [again, same] = await begin(['0', '90', '91'], ADAPTIVE);
  await playOut(same);
  expect(await meetingsIn(again)).toEqual(before);
  expect((await cup.start()).version).toBe(settled.version);

  const late = await enter(cup, '180');
  expect(await cup.start()).toMatchObject({ ending: null, status: 'playing' });
  expect(await playOut([late, ...players])).toMatchObject({ ending: 'settled' });
  expect((await parlor.leagueStandings(cup.league)).standings[0]).toMatchObject({ name: '180', rank: 1 });
});

test('a margin stops a round robin early, and its cap is not taken for a verdict', async () => {
  const [cup, players] = await begin(['0', '99'], { margin: 100, deals: 3 });
  expect(await playOut(players)).toMatchObject({ ending: 'complete', progress: { played: 6 } });
  await cup.start({ deals: 100 });
  const { ending, progress } = await playOut(players);
  expect([ending, progress.played < 60, progress.matches]).toEqual(['settled', true, progress.played]);
});

test('the others play on while one is away, and the league waits for it', async () => {
  const [cup, [away, ...others]] = await begin(['50', '0', '99'], { ...ADAPTIVE, size: undefined });
  await away.pause();
  await cup.start();
  const playing = playOut(others);
  await eventually(async () => {
    const { progress, ending } = await cup.view();
    expect([ending, progress.held, progress.played + 4, progress.played > 8]).toEqual([
      null,
      4,
      progress.matches,
      true,
    ]);
  });
  await away.pause(false);
  await away.go();
  expect(await playing).toMatchObject({ ending: 'settled' });
});

test('a gate is played until it is decided, and must name two players', async () => {
  const [cup, players] = await begin(['0', '99'], { size: undefined, deals: 100 });
  const gate = { name: '0', opponent: '99', required: -50 };
  await expect(cup.start({ gate: { ...gate, name: 'x' } })).rejects.toThrow('`gate` names "x"');
  await expect(cup.start({ gate: { ...gate, name: '99' } })).rejects.toThrow('two different');
  await expect(cup.start({ gate: { ...gate, required: 'x' } })).rejects.toThrow('`gate` must be');
  await expect(cup.start({ anchor: 'x' })).rejects.toThrow('`anchor` names "x"');
  await cup.start({ gate });
  expect(await playOut(players)).toMatchObject({ ending: 'gate' });
  expect((await parlor.leagueStandings(cup.league)).gate).toMatchObject({ ...gate, outcome: 'failed' });
});

test('a ladder rates its first player against the nearest rungs, and one that cannot is refused', async () => {
  const [cup, players] = await begin(['60', '10', '50', '90'], {
    ...ADAPTIVE,
    anchor: undefined,
    size: undefined,
  });
  const rungs = ['10', '50', '90'].map((name, place) => ({ name, rating: 700 + 300 * place, error: 0 }));
  const start = (own) => cup.start({ ladder: { games: [{ slug: 'higher', rungs: own }] } });
  await expect(start(rungs.toReversed())).rejects.toThrow('rising order');
  await expect(start(rungs.with(2, { ...rungs[2], name: 'nobody' }))).rejects.toThrow('"nobody"');
  await expect(start([])).rejects.toThrow('ladder.games.0.rungs');
  await start(rungs);
  expect((await playOut(players)).ending).toBe('settled');
  const { placement, standings } = await parlor.leagueStandings(cup.league);
  expect(standings).toMatchObject([{ name: '60', ...placement.overall }]);
  expect(Math.abs(placement.overall.rating - 1100)).toBeLessThan(300);
  expect(Object.keys(await meetingsIn(cup)).every((met) => met.startsWith('0'))).toBe(true);
});
