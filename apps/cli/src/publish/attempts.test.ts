import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { AttemptLog, attemptsFileIn } from '@parlor/runner';
import { tempFolder } from '../../../server/test/support/arena';
import { attemptsAt, spansByMatch } from './attempts';

const add = (file, game, more = {}) =>
  new AttemptLog(file).append({ type: 'call', player: 'A', game, ...more });
const gamesIn = (file) => String(gunzipSync(readFileSync(file))).match(/(?<="game":")\w+/g);
async function found(file, game) {
  const spans = await spansByMatch(file, [game]);
  return [...attemptsAt(file, spans.get(game))];
}

test("a league's attempts are compressed, and a match's own are read back", async () => {
  const file = attemptsFileIn(tempFolder());
  const reasoning = Array.from({ length: 2000 }, (_, n) => (n * n).toString(36)).join(' ');
  for (const game of ['a', 'b', 'a']) add(file, game, { reply: { reasoning }, reasoning });
  expect(gamesIn(file)).toEqual(['a', 'b', 'a']);
  expect(statSync(file).size).toBeLessThan(3 * reasoning.length);
  expect(await found(file, 'a')).toMatchObject([{ reasoning }, { reply: { reasoning } }]);
});

test('a kill at any byte, or zeros after a loss of power, lose no whole attempt', async () => {
  const file = attemptsFileIn(tempFolder());
  add(file, 'a');
  const whole = readFileSync(file);
  const tails = [...Array.from(whole, (_, end) => whole.subarray(0, end)), Buffer.alloc(500)];
  for (const tail of tails) {
    writeFileSync(file, Buffer.concat([whole, tail]));
    expect(await found(file, 'a')).toHaveLength(1);
    add(file, 'b');
    expect(gamesIn(file)).toEqual(['a', 'b']);
  }
  appendFileSync(file, Buffer.from(whole).fill(0, 30));
  add(file, 'a');
  expect(await found(file, 'a')).toHaveLength(2);
});

test('a file that another program packed is left whole, and goes on once unpacked', async () => {
  const [packed, unpacked] = [attemptsFileIn(tempFolder()), tempFolder()];
  const line = '{"game":"a"}\n';
  writeFileSync(packed, gzipSync(line));
  expect(() => add(packed, 'b')).toThrow('Unpack it with gunzip');
  expect(gamesIn(packed)).toEqual(['a']);

  writeFileSync(join(unpacked, 'attempts.jsonl'), line);
  add(attemptsFileIn(unpacked), 'a');
  expect(await found(join(unpacked, 'attempts.jsonl'), 'a')).toHaveLength(2);
});
