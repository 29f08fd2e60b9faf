// A UCI engine with a file of weights. It greets late, is loose with its spaces, and quits the moment it is told to.
import { createInterface } from 'node:readline';

const GREETING = [
  'Loading...',
  ' id\tname  Net 1',
  '  option  name Threads\ttype spin  default 1  min 1  max 4',
  ' option name WeightsFile type string default net.pb',
  '\tuciok ',
];

let move;
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'uci') setTimeout(() => console.log(GREETING.join('\r\n')), 200);
  if (line === 'isready') console.log(' readyok');
  if (line === 'quit') process.exit();
  if (line.startsWith('position')) move = line.includes('moves') ? 'g8f6' : 'g1f3';
  if (line.startsWith('go')) console.log(` bestmove  ${move}`);
}
