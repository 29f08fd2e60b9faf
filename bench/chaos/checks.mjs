// Holds what the arena stored against what its clients were told. Each check gives a list of faults.
import { isDeepStrictEqual } from 'node:util';
import passes from '../../apps/server/test/support/slow-bot-game.cjs';
import { BUILT_IN_GAMES } from '../../dist/apps/server/src/play/games/registry.js';
import {
  askSeats,
  commitmentTo,
  deriveSeed,
  moversOf,
  nextAsking,
  replayRecord,
} from '../../dist/libs/game-kit/src/index.js';
import { recordedSetup, rulesOf } from '../../dist/libs/ledger/src/index.js';

const GAMES = [...BUILT_IN_GAMES, passes];
/** Each process reads the database's clock with a small error of its own. */
const CLOCK_ERROR_MS = 250;

/** A record played again: its steps, each with the turn in which it was made, and the turn and result that are left. */
function replayed(record) {
  const game = rulesOf(
    record,
    GAMES.find(({ facts }) => facts.slug === record.slug && facts.rules === record.rules),
  );
  const setup = recordedSetup(game.facts, record);
  let state = game.start(record.seed, setup);
  // Each seat's joining takes a version.
  let turn = askSeats(moversOf(game, state), setup.seats, Date.parse(record.createdAt));
  const steps = [];
  let last = null;
  for (const { seat, forfeit, after, result } of replayRecord(game, state, record.moves, setup.seats)) {
    const recorded = record.moves[steps.length];
    steps.push({ ...recorded, turn });
    [state, last] = [after, result];
    const step = { seat, conceded: forfeit !== undefined, movers: moversOf(game, state) };
    turn = nextAsking(turn, step, Date.parse(recorded.at));
  }
  const result = last ?? { ...record.result, winner: 1 - game.toMove(state), reason: 'idle' };
  return { steps, turn, result };
}

export function withReplay(account) {
  try {
    return { ...account, replay: account.record && replayed(account.record) };
  } catch ({ message }) {
    return { ...account, replayFault: message };
  }
}

function lostMoves({ acknowledged, replay }) {
  const isThere = ({ note, seat, version }) =>
    replay?.steps.some(
      (step) =>
        step.note === note &&
        step.seat === seat &&
        version >= step.turn.since &&
        version <= step.turn.version,
    );
  return acknowledged
    .filter((move) => !isThere(move))
    .map(({ version }) => `the move acknowledged on version ${version} is not there in the record`);
}

function doubledMoves({ record }) {
  const notes = record?.moves.flatMap(({ note }) => note ?? []) ?? [];
  return notes
    .filter((note, place) => notes.indexOf(note) < place)
    .map((note) => `move ${note} is there twice`);
}

function ledgerFaults({ listed, numbered }) {
  return listed === 1 && numbered === 1 ? [] : [`${listed} rows on the ledger, ${numbered} in its sequence`];
}

/** A table goes on after a forfeit, which is then one of its steps. Any other game ends with it. */
export function forfeitsIn({ record, replay }) {
  const steps = replay?.steps.filter(({ forfeit }) => forfeit) ?? [];
  if (steps.length > 0 || record?.result.reason !== 'idle' || !replay) return steps;
  return [{ seat: 1 - record.result.winner, at: record.endedAt, turn: replay.turn }];
}

function wrongfulForfeits(account, { outages, moveSeconds }) {
  return forfeitsIn(account).flatMap(({ seat, at, turn }) => {
    if (seat !== account.deserter) return [`seat ${seat} forfeited, though it never stopped trying`];
    const [began, ended] = [turn.askedAt, Date.parse(at)];
    const down = outages.reduce(
      (sum, { from, to }) => sum + Math.max(0, Math.min(to, ended) - Math.max(from, began)),
      0,
    );
    const had = ended - began - down;
    return had < moveSeconds * 1000 - CLOCK_ERROR_MS
      ? [`seat ${seat} forfeited after ${had} ms of uptime`]
      : [];
  });
}

function replayFaults({ record, results, replay, replayFault }) {
  if (!record) return ['it has no record'];
  const { secret, entropy, seed, commitment, result } = record;
  if (commitmentTo(secret) !== commitment || deriveSeed(secret, entropy) !== seed)
    return ['its seed is not the promised one'];
  if (!replay) return [replayFault];
  return [replay.result, ...results].every((other) => isDeepStrictEqual(other, result))
    ? []
    : ['its replay or a player saw another result'];
}

const CHECKS = {
  'acknowledged moves lost': lostMoves,
  'moves applied twice': doubledMoves,
  'games without exactly one ledger row': ledgerFaults,
  'wrongful forfeits': wrongfulForfeits,
  'records that do not replay to their result': replayFaults,
  'games voided for their engine': ({ record }) => (record?.voided ? [record.voided.reason] : []),
  'replies that should not have come': ({ wrongReplies }) => wrongReplies,
};

export function check(accounts, run) {
  return Object.fromEntries(
    Object.entries(CHECKS).map(([name, faultsOf]) => [
      name,
      accounts.flatMap((account) => faultsOf(account, run).map((fault) => `${account.game}: ${fault}`)),
    ]),
  );
}
