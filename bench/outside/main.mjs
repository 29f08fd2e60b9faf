// Plays every game of OpenSpiel and TextArena through an arena, and verifies its export.
// Names after the command keep to the games whose specs hold one, as in `npm run bench:outside -- textarena kuhn`.
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { OutsideGames } from '../../dist/libs/outside/src/index.js';
import processes from '../../scripts/processes.cjs';
import { atLeast, insist, picker, printTable } from '../support/figures.mjs';
import { Connection } from '../support/http.mjs';
import { movesToTry } from './scripts.mjs';

const SCRIPTED_MOVES = 8;
const wanted = process.argv.slice(2);
const python = process.env.PARLOR_PYTHON ?? 'python3';
const env = { ...processes.cleanEnvironment(), PARLOR_PYTHON: python };

const outside = new OutsideGames(env);
const listed = [...(await outside.list('openspiel')), ...(await outside.list('textarena'))].filter(
  ({ spec }) => wanted.length === 0 || wanted.some((name) => spec.includes(name)),
);
outside.close();
const working = listed.filter(({ game }) => game);
const gameFlags = working.flatMap(({ spec }) => ['--game', spec]);
const arena = await processes.startParlor(
  { ...env, PARLOR_DATA_DIR: processes.scratchFolder(), PARLOR_GAMES_PER_HOUR: '0' },
  { args: ['serve', ...gameFlags] },
);
const http = new Connection(arena.url);

/** Seats a table, and lets `move` play each turn until it gives nothing. Gives the match's record. */
async function play({ slug, seats }, move) {
  const player = { name: 'bench', model: 'script' };
  const table = [await http.post('/api/games', { ...player, slug, opponent: 'open' })];
  const path = `/api/games/${table[0].game}`;
  while (table.length < seats) table.push(await http.post(`${path}/join`, player));
  const tokenOf = (seat) => table.find((it) => it.seat === seat).token;
  const query = (seat) => `?token=${tokenOf(seat)}`;
  let view = await http.get(path);
  while (!view.result) {
    const { toMove } = view;
    if (view.seat !== toMove) view = await http.get(path + query(toMove));
    // In a sealed step, a seat that has moved is told of another that may have too.
    for (let seat = 0; view.seat !== view.toMove; seat++) view = await http.get(path + query(seat));
    const token = tokenOf(view.seat);
    const send = (made) => http.post(`${path}/moves`, { token, move: made });
    view = (await move(view, send)) ?? (await http.post(`${path}/resign`, { token }));
  }
  // A long record is streamed, which Connection cannot read.
  return (await fetch(`${arena.url}${path}/record`)).json();
}

async function playAtRandom({ game }) {
  const pick = picker();
  const { result } = await play(game.facts, (view, send) => send(pick(view.legal)));
  return result.reason === 'finished' ? null : `it ended as ${result.reason}`;
}

const scripted = [];
async function playScript(entry) {
  const [id, moves] = [entry.spec.split(':')[1], []];
  const { seed, result } = await play(entry.game.facts, async ({ seat, prompt, messages, board }, send) => {
    const seen = [prompt, ...messages, board].filter((text) => text !== undefined);
    for (const text of moves.length < SCRIPTED_MOVES ? movesToTry(id, seen) : []) {
      try {
        const view = await send({ type: 'text', text });
        moves.push({ seat, text, seen });
        return view;
      } catch (error) {
        if (!error.message.includes('illegal-move')) throw error;
      }
    }
  });
  const isFinished = result.reason === 'finished';
  if (result.reason === 'engine-fault') return 'its engine failed';
  if (moves.length < 2 && !isFinished) return `it took only ${moves.length} scripted moves`;
  const payoffs = isFinished ? result.payoffs : null;
  scripted.push({ entry, match: { id, seed, seats: entry.game.facts.seats, moves, payoffs } });
  return null;
}

try {
  for (const entry of working) {
    const playIt = entry.spec.startsWith('openspiel:') ? playAtRandom : playScript;
    entry.reason = await playIt(entry).catch(({ message }) => message);
  }
  const direct = fileURLToPath(new URL('direct.py', import.meta.url));
  const input = JSON.stringify(scripted.map(({ match }) => match));
  const compared = await execa(python, ['-B', direct], { input, env: { PYTHONHASHSEED: '0' } });
  JSON.parse(compared.stdout).forEach((finding, place) => (scripted[place].entry.reason = finding));

  printTable([
    ['Game', 'Why not'],
    ...listed.filter((it) => it.reason).map(({ spec, reason }) => [spec, reason]),
  ]);

  const args = [processes.PARLOR, 'verify', arena.url, '--json', ...gameFlags];
  const verdict = JSON.parse((await execa(process.execPath, args, { env, reject: false })).stdout);
  const { ok, games, replayed } = verdict;
  insist(
    ok && games === working.length && replayed === games,
    `It does not verify: ${JSON.stringify(verdict)}`,
  );

  const passed = (library) =>
    working.filter(({ spec, reason }) => spec.startsWith(library) && !reason).length;
  const moves = scripted.reduce((sum, { match }) => sum + match.moves.length, 0);
  const versions = new Set(working.map(({ game }) => game.facts.rules));
  console.log(
    `${games} matches verified, under ${[...versions].join(' and ')}. ${moves} moves were scripted.\n`,
  );
  printTable([
    ['Distinct games that', 'Count', 'Target', ''],
    ...[
      ['openspiel', 'OpenSpiel: finish random play, and verify', 100],
      ['textarena', 'TextArena: play a script as they do directly, and verify', 70],
    ]
      .filter(([library]) => wanted.length === 0 || wanted.includes(library))
      .map(([library, what, least]) => atLeast(what, passed(library), least)),
  ]);
} finally {
  http.close();
  await arena.stop();
}
