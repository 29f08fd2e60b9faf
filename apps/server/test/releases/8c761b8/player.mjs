// Plays its first legal move. With STOP set it fails after one, which leaves the command to be resumed.
import { createInterface } from 'node:readline';

let moves = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (process.env.STOP && moves++ === 1) process.exit(1);
  console.log(
    JSON.stringify({
      move: JSON.parse(line).view.legal[0],
      usage: { inputTokens: 9, outputTokens: 1, cost: 0.25 },
    }),
  );
}
