// Chess, hold'em and Werewolf: of each, a game that is over and one that runs.
import { setTimeout as sleep } from 'node:timers/promises';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4#'];
const USAGE = {
  inputTokens: 9,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 1,
  reasoningTokens: 0,
  cost: 0.5,
};

/** Agents in every seat. */
async function seated({ create, post }, slug, seats, options) {
  const all = [await create({ slug, seats, options, opponent: 'open' })];
  while (all.length < seats)
    all.push(await post(`/api/games/${all[0].game}/join`, { name: `guest ${all.length}`, model: 'other' }));
  return all;
}

/** Up to `count` moves, by whichever of `seats` has one. In a sealed step several have. */
async function playOn({ view, post }, seats, count) {
  for (let made = 0; made < count;) {
    const views = await Promise.all(seats.map(view));
    if (views[0].status === 'over') return;
    const mover = views.findIndex(({ legal }) => legal.length > 0);
    if (mover < 0) {
      await sleep(50);
      continue;
    }
    const [{ game, token }, { legal }] = [seats[mover], views[mover]];
    const move = legal.find(({ type }) => type !== 'fold');
    await post(`/api/games/${game}/moves`, { token, move, selfReported: { usage: USAGE } });
    made++;
  }
}

export async function fillTables(call, [ada, bob]) {
  const { create, pair, post, resign, view } = call;
  const mated = await pair({ slug: 'chess' }, ada, bob);
  for (const [ply, san] of FOOLS_MATE.entries()) {
    const { game, token } = mated[ply % 2];
    await post(`/api/games/${game}/moves`, { token, move: { type: 'move', san } });
  }
  const hands = await create({ slug: 'holdem', seats: 3, options: { hands: 2 } }, ada);
  const village = await seated(call, 'werewolf', 5);
  await playOn(call, [hands], Infinity);
  await playOn(call, village, 3);
  await resign(village[0]);
  await playOn(call, village, Infinity);

  const board = await pair({ slug: 'chess', options: { opening: true } });
  await playOn(call, board, 3);
  const table = await seated(call, 'holdem', 3, { hands: 3 });
  await playOn(call, table, 2);
  await resign(table[2]);
  // It stops within a sealed step: one seat has chosen, and others have yet to.
  const night = await seated(call, 'werewolf', 5);
  const movers = async () => (await Promise.all(night.map(view))).filter(({ legal }) => legal.length > 0);
  do await playOn(call, night, 1);
  while ((await movers()).length < 3);
  await playOn(call, night, 1);
  return { finished: [mated[0], hands, village[0]], running: [board, table, night] };
}
