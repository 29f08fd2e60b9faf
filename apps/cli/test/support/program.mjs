// A player that plays its first legal move, or misbehaves in the way that its argument names.
import { createInterface } from 'node:readline';

const mode = process.argv[2];
const say = (reply) => console.log(JSON.stringify(reply));
const games = new Set();
const results = [];

for await (const line of createInterface({ input: process.stdin })) {
  const { view, refusal, rules, result } = JSON.parse(line);
  if (result && mode === 'stay') {
    results.push(result);
    continue;
  }
  games.add(view.game);
  const move = view.legal[0];
  if (mode === 'crash') process.exit(7);
  else if (mode === 'hang') setInterval(() => undefined, 1000);
  else if (mode === 'junk') process.stdout.write('thinking...\n', () => process.exit());
  else if (mode === 'malformed') say({ move: 'e4' });
  else if (mode === 'chatty') console.log(`thinking...\n{"lr": 1}\n${JSON.stringify({ move })}\ndone`);
  else if (mode === 'flood') process.stdout.write(`${'x'.repeat(3_000_000)}\n${JSON.stringify({ move })}\n`);
  else if (mode === 'twice') console.log(`${JSON.stringify({ move })}\n${JSON.stringify({ move })}`);
  else if (mode === 'resign') say({ resign: true });
  else if (mode === 'illegal') say({ move: { type: 'cheat' } });
  else if (mode === 'echo') say({ move, note: JSON.stringify({ refusal, rules, pid: process.pid }) });
  else if (mode === 'stay')
    say({
      move,
      keepAlive: true,
      usage: { inputTokens: 5, cost: 0.5 },
      note: JSON.stringify({ pid: process.pid, rules, results }),
    });
  else if (mode === 'environment')
    say({
      move,
      note: JSON.stringify(process.env)
        .match(/\w*-secret-\w*|kept/g)
        .join(),
    });
  else say({ move, note: [...games].join() });
}
if (mode === 'echo') setInterval(() => undefined, 1000);
