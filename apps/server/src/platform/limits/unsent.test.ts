import { PassThrough } from 'node:stream';
import { hold, UNSENT_LIMITS } from './unsent';

const MIB = Buffer.alloc(1024 * 1024);
const opened = [];
const open = () => opened[opened.push(new PassThrough()) - 1];
afterEach(async () => {
  for (const connection of opened.splice(0)) connection.destroy();
  await new Promise(setImmediate);
});

test('a connection that is past its limit is dropped, and one that reads can take any amount', () => {
  const [stalled, reading] = [open(), open()];
  let taken = 0;
  for (; !stalled.destroyed && taken < 100; taken++) hold(stalled, 'a', MIB);
  for (let sent = 0; sent < 100; sent++) hold(reading, 'a', MIB)();
  hold(reading, 'a', Buffer.alloc(UNSENT_LIMITS.all + 1))();
  expect([taken, reading.destroyed]).toEqual([18, false]);
});

test('past the limit for all, the address that holds the most loses its oldest connections', () => {
  const bystander = open();
  for (let sent = 0; sent < 4; sent++) hold(bystander, 'b', MIB);
  const crowd = Array.from({ length: 100 }, open);
  for (const connection of crowd) hold(connection, 'a', MIB);
  expect(bystander.destroyed).toBe(false);
  expect(crowd.map(({ destroyed }) => destroyed)).toEqual(crowd.map((_, place) => place < 39));
});
