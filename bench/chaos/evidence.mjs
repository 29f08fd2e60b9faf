// Reads back what the arena holds, once the faults have stopped.
import { setTimeout as sleep } from 'node:timers/promises';
import { execaNode } from 'execa';
import { PARLOR, query } from '../../scripts/processes.cjs';
import { WrongReply } from './caller.mjs';
import { PYTHON_GAME, SLOW_BOT_GAME } from './cluster.mjs';

const SETTLE_MS = 20_000;
const READERS = 8;
const UNSETTLED =
  "select from match where status = 'playing' and due is not null union all select from outbox";

/** Deserters have yet to run out of time, and the last results to be numbered. What is left shows in the checks. */
async function settle(url, moveSeconds) {
  const end = Date.now() + moveSeconds * 1000 + SETTLE_MS;
  while ((await query(url, UNSETTLED)).length > 0 && Date.now() < end) await sleep(200);
}

async function listedGames(caller) {
  const games = [];
  for (let cursor = ''; cursor !== null;) {
    const { results, next } = await caller.get(`/api/results?limit=200&cursor=${cursor}`);
    games.push(...results.map(({ game }) => game));
    cursor = next;
  }
  return games;
}

function counter(ids) {
  const counts = new Map();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (id) => counts.get(id) ?? 0;
}

/** Adds each game's record and ledger rows to its account, and returns the games that no client was told of. */
export async function gather(caller, url, accounts, moveSeconds) {
  await settle(url, moveSeconds);
  const column = async (sql) => (await query(url, sql)).map(({ id }) => id);
  const listed = counter(await listedGames(caller));
  const numbered = counter(await column('select match_id as id from ledger_entry'));
  const unread = accounts.values();
  const read = async () => {
    for (const account of unread) {
      const record = await caller.get(`/api/games/${account.game}/record`).catch((error) => {
        if (!(error instanceof WrongReply)) throw error;
      });
      Object.assign(account, { record, listed: listed(account.game), numbered: numbered(account.game) });
    }
  };
  await Promise.all(Array.from({ length: READERS }, read));
  const known = counter(accounts.map(({ game }) => game));
  return (await column('select id from match')).filter((id) => known(id) === 0);
}

/** What `parlor verify` finds wrong with the arena's export, which must hold each of its `games` and the published head. */
export async function exportFaults(url, games) {
  const flags = ['verify', url, '--head', '--json', '--game', SLOW_BOT_GAME, '--game', PYTHON_GAME];
  const { stdout, stderr, failed } = await execaNode(PARLOR, flags, { reject: false });
  if (failed) return [`${stderr}${stdout}`.slice(0, 2000)];
  const { replayed } = JSON.parse(stdout);
  return replayed === games ? [] : [`${replayed} of ${games} games were replayed from it`];
}
