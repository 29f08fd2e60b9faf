import { paths, swcOptions } from './scripts/swc-options.mjs';

/** Published as ES modules only. Node can require() them; Jest needs them compiled. */
const esmOnly = [
  '@exodus',
  '@nestjs',
  'cookie',
  'content-disposition',
  'fossil-delta',
  'path-to-regexp',
].concat(
  // execa, and what it loads.
  [
    'execa',
    '@sindresorhus',
    '@sec-ant',
    'figures',
    'get-stream',
    'human-signals',
    'is-plain-obj',
    'is-stream',
  ],
  ['is-unicode-supported', 'npm-run-path', 'parse-ms', 'path-key', 'pretty-ms', 'strip-final-newline'],
  ['unicorn-magic', 'yoctocolors'],
);

/** Which tests each suite runs. All but the first need more than Node. */
const suites = {
  default: ['**/*.test.ts', '!**/test/{cluster,browser,package,programs}/**'],
  postgres: ['**/apps/server/test/**/*.test.ts', '!**/test/{embedded,programs}/**'],
  browser: ['**/test/browser/**/*.test.ts'],
  package: ['**/test/package/**/*.test.ts'],
  programs: ['**/test/programs/**/*.test.ts'],
};

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs'],
  testMatch: suites[process.env.TEST_SUITE ?? 'default'],
  globalSetup: '<rootDir>/scripts/jest-setup.cjs',
  globalTeardown: '<rootDir>/scripts/jest-teardown.cjs',
  testEnvironment: '<rootDir>/scripts/jest-environment.cjs',
  testSequencer: '<rootDir>/scripts/jest-sequencer.cjs',
  transform: { '\\.[jt]s$': ['@swc/jest', swcOptions] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(${esmOnly.join('|')})/)`, '<rootDir>/dist/'],
  moduleNameMapper: {
    ...Object.fromEntries(
      Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
    ),
    // It offers nothing to require().
    '^unicorn-magic$': '<rootDir>/node_modules/unicorn-magic/node.js',
  },
  // A sandbox looks its globals up slowly, and playouts use these in their inner loops.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array', 'Number', 'JSON', 'Map', 'Set', 'String'],
  // Many tests mostly wait on a server, so every core gets a worker.
  maxWorkers: '100%',
  // A bound on hangs, not a measure of speed.
  testTimeout: 120_000,
};
