import { createInterface } from 'node:readline';

const bet = JSON.stringify({ move: { type: 'action', name: 'Bet' }, keepAlive: true });
createInterface({ input: process.stdin }).on('line', (line) => JSON.parse(line).result || console.log(bet));
