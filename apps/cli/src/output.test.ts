import { commandLine } from './output';

const npmRun = { npm_lifecycle_event: 'parlor', npm_command: 'run-script' };
const npx = { npm_command: 'exec', INIT_CWD: '/lab/deep' };

test.each([
  ['/src/scripts/parlor.mjs', { ...npmRun, INIT_CWD: '/src/docs' }, 'npm run -s parlor --'],
  ['/src/scripts/parlor.mjs', { ...npmRun, INIT_CWD: '/srcs' }, 'npm --prefix /src run -s parlor --'],
  ['/src/scripts/parlor.mjs', {}, 'node /src/scripts/parlor.mjs'],
  ['/lab/node_modules/.bin/parlor', { ...npx, PATH: '/lab/node_modules/.bin' }, 'npx parlor'],
  ['/_npx/1/node_modules/.bin/parlor', npx, '/_npx/1/node_modules/.bin/parlor'],
  ['/usr/bin/parlor', { PATH: '/bin:/usr/bin' }, 'parlor'],
  ['/my tools/parlor', { PATH: '/bin' }, "'/my tools/parlor'"],
])('a hint from %s with %j begins %s', (script, env, start) => {
  expect(commandLine(['league', 'my file'], { argv: ['node', script], env })).toBe(
    `${start} league 'my file'`,
  );
});
