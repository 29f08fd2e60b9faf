// Duels and leagues on a server, at each stage of their lives.
import { setTimeout as sleep } from 'node:timers/promises';
import { WHO } from './caller.mjs';

/** The sides at `paths` resign one game after another, until the first one's view is `enough`. */
async function resignUntil({ get, resign }, paths, enough) {
  for (; ; await sleep(50)) {
    const views = await Promise.all(paths.map((path) => get(path)));
    if (enough(views[0])) return;
    for (const seat of views.flatMap(({ seats }) => seats).slice(0, 1)) await resign(seat);
  }
}

async function duel(call, terms, enough) {
  const body = { ...WHO, opponent: 'bot', bot: 'random', parallel: 1, ...terms };
  const { duel, token } = await call.post('/api/duels', body);
  const path = `/api/duels/${duel}?token=${token}`;
  await resignUntil(call, [path], enough);
  return path;
}

/** With blocks that are finished, one that is half played and so sealed, and some that have not begun. */
async function runningLeague(call, ada) {
  const { post, keyOf } = call;
  const games = ['chess', { slug: 'holdem', options: { hands: 1 } }, { slug: 'waggleporch', moves: 2 }];
  const { league, token, code } = await post('/api/leagues', { name: 'Cup', games, deals: 1, parallel: 1 });
  const root = `/api/leagues/${league}`;
  const sides = [
    await post(`${root}/join`, { code }, keyOf(ada)),
    await post(`${root}/join`, { ...WHO, code }),
  ];
  await post(`${root}/bots`, { token, bot: 'random' });
  await post(`${root}/start`, { token });
  const paths = sides.map((side) => `${root}?token=${side.token}`);
  await resignUntil(call, paths, ({ progress }) => progress.played >= 5 && progress.running > 0);
  return { paths, others: [`${root}?token=${token}`, `${root}/games`, `${root}/standings`] };
}

export async function fillCompetitions(call, [ada]) {
  const isOver = ({ status }) => status === 'over';
  const finished = [
    await duel(call, { slug: 'holdem', options: { hands: 1 }, pairs: 1 }, isOver),
    await duel(call, { pairs: 30, sprt: { elo0: -200, elo1: 200, alpha: 0.2, beta: 0.2 } }, isOver),
  ];
  const isUnderWay = ({ played, seats }) => played === 1 && seats.length > 0;
  const testing = await duel(call, { slug: 'chess', pairs: 2, sprt: true }, isUnderWay);
  const running = await runningLeague(call, ada);
  const open = { name: 'Next cup', games: ['last-stone'], deals: 1, size: 2, seed: 'known' };
  const { league, token, code } = await call.post('/api/leagues', open);
  await call.post(`/api/leagues/${league}/bots`, { token, bot: 'random' });
  const paths = [...finished, testing, ...running.paths, ...running.others, '/api/leagues'];
  return {
    held: { competitions: [[testing], running.paths], openLeague: { league, code } },
    paths: paths.map((path) => path.slice('/api/'.length)),
  };
}
