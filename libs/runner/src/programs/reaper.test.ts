import childProcess from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { killTree } from './reaper';

const COMMAND = `
  const { Process } = require(${JSON.stringify(resolve('dist/libs/runner/src/programs/process'))});
  const command = 'read line; sleep 300 & echo started >&2; wait';
  import('execa').then(({ execa }) => new Process(execa, { command, environment: process.env }, {}).send('go'));`;

test.each(['SIGKILL', 'SIGTERM'])(
  'a hung program and its child end with a command that gets %s',
  async (signal) => {
    const command = childProcess.spawn(process.execPath, ['-e', COMMAND]);
    await once(command.stderr, 'data');
    // They share its stderr, which closes only when the last of them has ended.
    const closed = once(command, 'close');
    command.kill(signal);
    expect(await closed).toEqual([null, signal]);
  },
);

test('on Windows the whole tree is killed', () => {
  const spawned = jest.spyOn(childProcess, 'spawnSync').mockReturnValue(undefined);
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  killTree(2 ** 30);
  Object.defineProperty(process, 'platform', { value: platform });
  expect(spawned.mock.calls[0].slice(0, 2)).toEqual(['taskkill', ['/pid', String(2 ** 30), '/t', '/f']]);
  spawned.mockRestore();
});
