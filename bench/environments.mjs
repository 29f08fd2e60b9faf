// Random steps a second through `VectorEnv`, beside the rules alone in Node, PettingZoo and TextArena.
// It needs PARLOR_PYTHON to have textarena and pettingzoo[classic]. TextArena's chess needs Python 3.12.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { chess } from '../dist/libs/chess/src/index.js';
import { holdem } from '../dist/libs/holdem/src/index.js';
import { PARLOR } from '../scripts/processes.cjs';
import { atLeast, insist, interleaved, median, picker, printTable, spread } from './support/figures.mjs';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '4' }, seconds: { type: 'string', default: '0.5' } },
});
const [rounds, roundSeconds] = [Number(values.rounds), Number(values.seconds)];
const GAMES = [
  { game: holdem, pettingzoo: 'texas_holdem_no_limit_v6', textarena: 'Poker-v0' },
  { game: chess, pettingzoo: 'chess_v6', textarena: 'Chess-v0' },
];

/** What any player of the rules must call for each step. */
function rulesAlone(game) {
  const pick = picker();
  let deals = 0;
  const measure = (seconds) => {
    const began = performance.now();
    let steps = 0;
    while (performance.now() - began < seconds * 1000) {
      let state = game.start(String(deals++));
      for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state), steps++) {
        insist(game.observe(state, seat), 'No observation.');
        state = game.apply(state, seat, pick(game.legal(state, seat))).state;
      }
    }
    return (1000 * steps) / (performance.now() - began);
  };
  return { measure, close: () => undefined };
}

function inPython(...args) {
  const child = spawn(
    process.env.PARLOR_PYTHON ?? 'python3',
    [join(import.meta.dirname, 'environments.py'), ...args],
    {
      stdio: ['pipe', 'pipe', 'inherit'],
      env: {
        ...process.env,
        PYTHONPATH: join(import.meta.dirname, '../libs/python/src'),
        PARLOR_COMMAND: `"${process.execPath}" "${PARLOR}"`,
      },
    },
  );
  child.stdin.on('error', () => undefined);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const measure = async (seconds) => {
    child.stdin.write(`${seconds}\n`);
    return Number((await lines.next()).value);
  };
  return { measure, close: () => child.stdin.end() };
}

const [RULES, OURS] = ['The rules alone, in Node', '`VectorEnv`'];
const checks = [];
for (const { game, pettingzoo, textarena } of GAMES) {
  const { slug } = game.facts;
  const contenders = {
    [RULES]: rulesAlone(game),
    [OURS]: inPython('default', slug),
    'in one process': inPython('one-process', slug),
    'with each view parsed': inPython('views', slug),
    'with a few `fields` of each view parsed': inPython('fields', slug),
    PettingZoo: inPython('pettingzoo', pettingzoo),
    TextArena: inPython('textarena', textarena),
  };
  const measures = Object.fromEntries(
    Object.entries(contenders).map(([name, { measure }]) => [name, () => measure(roundSeconds)]),
  );
  // Node takes some tens of thousands of steps to optimise the rules.
  for (const { measure } of Object.values(contenders)) await measure(5 * roundSeconds);
  const rates = await interleaved(rounds, measures);
  for (const { close } of Object.values(contenders)) close();
  const rows = Object.entries(rates).map(([name, each]) => [
    name,
    each[0] ? spread(each) : 'failed: see stderr',
  ]);
  printTable([[slug, 'Steps a second'], ...rows]);
  const against = (other) => median(rates[OURS].map((rate, round) => rate / rates[other][round]));
  insist(
    [OURS, 'PettingZoo'].every((name) => rates[name].every(Boolean)),
    'A contender failed.',
  );
  checks.push(
    atLeast(`${slug}, against the rules`, against(RULES), 0.333),
    atLeast(`${slug}, against PettingZoo`, against('PettingZoo'), 1),
  );
}
printTable([[OURS, 'Ratio', 'Target', ''], ...checks]);
