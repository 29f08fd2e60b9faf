import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startArena, tempFolder } from '../support/arena';
import { NEXT_DAY, SOLO } from '../support/moves';

const DISK_FAULT_FILE = join(tempFolder(), 'fault');
let server, visit;

beforeAll(async () => {
  server = await startArena(
    { DISK_FAULT_FILE },
    { nodeArgs: ['-r', require.resolve('../support/failing-disk.cjs')] },
  );
  visit = await server.create(SOLO);
});

test("under Windows' rule for syncs, the database goes on past a file of its log, and closes", async () => {
  // 18 MB that do not compress.
  const noteOf = () =>
    Array.from({ length: 16_000 }, () =>
      String.fromCodePoint(0x20000 + Math.floor(Math.random() * 40_000)),
    ).join('');
  for (let moves = 0; moves < 290; moves++) await server.move(visit, NEXT_DAY, { note: noteOf() });
  expect(await server.stop()).toBe(0);
  await server.start();
});

test.each([
  ['fsync EIO', /\nThe database in .* has stopped \(EIO.*Start again/],
  ['write EIO', /\nThe database in .* has stopped \(Postgres aborted.*Start again/],
  ['write ENOSPC', /\nThe disk is full, .*Make room/],
])('%s ends the process with the cause, and loses no stored move', async (fault, message) => {
  const { day } = await server.move(visit, NEXT_DAY);
  writeFileSync(DISK_FAULT_FILE, fault);
  expect(await server.process.exited).toBe(1);
  expect(server.process.output()).toMatch(message);
  expect(server.process.output()).not.toMatch(/^\s+at /m);
  if (fault.endsWith('ENOSPC')) await expect(server.start()).rejects.toThrow(message);
  rmSync(DISK_FAULT_FILE);
  await server.start();
  expect((await server.view(visit)).day).toBe(day);
});
