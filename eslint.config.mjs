import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import commandsApart from './scripts/commands-apart.cjs';
import noImportRings from './scripts/no-import-rings.cjs';

const games = ['chess', 'decoherence', 'holdem', 'waggleporch', 'werewolf'];
/** Each pure library, and the others that it may build on. */
const pureLibs = {
  ...Object.fromEntries(
    ['augmentations', 'game-kit', 'protocol', ...games].map((lib) => [lib, ['game-kit']]),
  ),
  ledger: ['game-kit', 'protocol'],
  ratings: ['game-kit', 'protocol', 'ledger'],
};
/** The server's layers, lowest first. */
const layers = ['platform', 'play', 'results', 'competitions', 'interfaces'];
const typescript = ['**/*.{ts,tsx,mts,cts}'];
const tests = ['**/*.test.ts', '**/test/**'];

const noEscape = { regex: '(^|/)(apps|libs)/', message: 'Import another project by its @parlor alias.' };
const imports = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: [noEscape, ...patterns] }],
});
const browserOnly = Object.keys(globals.browser).filter(
  (name) => /^[a-z]/.test(name) && !(name in globals.node),
);
const impure = ['Date', 'performance', 'process', 'fetch', 'setTimeout', 'crypto'];
const gameName = `/${games.join('|')}/i`;
const noGameName = [`Literal[value=${gameName}]`, `TemplateElement[value.raw=${gameName}]`].map(
  (selector) => ({
    selector,
    message: 'Only games/registry.ts names a game.',
  }),
);

export default defineConfig(
  { ignores: ['dist', 'coverage', '.nx', '.parlor*', '**/generated', 'apps/server/test/releases/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: typescript, extends: [ts.configs.recommended] },
  { files: tests, languageOptions: { globals: globals.jest } },
  { files: ['apps/web/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    // The rules that need types are in .oxlintrc.jsonc.
    extends: [ts.configs.strict],
    plugins: { parlor: { rules: { 'no-import-rings': noImportRings, 'commands-apart': commandsApart } } },
    rules: {
      'parlor/no-import-rings': 'error',
      ...imports(),
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: typescript,
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    name: 'only the site runs in a browser, though one tsconfig gives all code its types',
    files: ['{apps,libs}/*/src/**/*.ts'],
    ignores: [...tests, 'apps/web/**'],
    rules: { 'no-restricted-globals': ['error', ...browserOnly] },
  },
  {
    name: 'the site takes only types from the libraries, so that no engine is in its bundle',
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: imports({
      regex: '^(@parlor/(?!game-kit/outcome$|ratings/wording$|[a-z]+/move-name$)|node:)',
      allowTypeImports: true,
      message: 'Import only types, @parlor/game-kit/outcome, @parlor/ratings/wording or a game’s move-name.',
    }),
  },
  { files: ['apps/cli/src/**/*.ts'], ignores: tests, rules: { 'parlor/commands-apart': 'error' } },
  {
    name: 'imports point from apps to libs',
    files: ['libs/*/src/**/*.ts'],
    ignores: tests,
    rules: imports({ group: ['@parlor/server'], message: 'A library may not import an app.' }),
  },
  Object.entries(pureLibs).map(([lib, bases]) => ({
    name: `${lib} is pure`,
    files: [`libs/${lib}/src/**/*.ts`],
    ignores: tests,
    rules: {
      ...imports(
        { regex: `^@parlor/(?!(${bases.join('|')})$)`, message: `It builds only on ${bases.join(', ')}.` },
        {
          regex: '^(@nestjs|@prisma|pg$|ioredis|bullmq|node:(?!crypto$|util$|zlib$))',
          message: 'Pure code does no I/O.',
        },
      ),
      'no-restricted-globals': ['error', ...impure, ...browserOnly],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use Random.' }],
    },
  })),
  layers.slice(0, -1).map((layer, place) => ({
    name: `${layer} imports no higher layer`,
    files: [`apps/server/src/${layer}/**/*.ts`],
    ignores: tests,
    rules: imports({
      regex: `^(\\.\\./)+(${layers.slice(place + 1).join('|')})/`,
      message: `That layer is above ${layer}.`,
    }),
  })),
  {
    name: 'the site bundles these files, so they bring nothing with them',
    files: ['libs/game-kit/src/outcome.ts', 'libs/ratings/src/{,conduct-}wording.ts'],
    rules: imports({
      regex: '^(?![.]/conduct-wording$)',
      allowTypeImports: true,
      message: 'Import only types.',
    }),
  },
  {
    name: 'the server knows no game by name',
    files: ['apps/server/src/**/*.ts'],
    ignores: [...tests, 'apps/server/src/play/games/registry.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...noGameName],
    },
  },
  {
    name: 'raw SQL has one spelling',
    files: ['apps/server/src/**/*.ts'],
    // The database's own folder has the helper, and sets up connections before there is anything to pass to it.
    ignores: [...tests, 'apps/server/src/play/games/registry.ts', 'apps/server/src/platform/database/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...noGameName,
        ...[
          'Identifier[name=/^[$](query|execute)Raw/]',
          'CallExpression[callee.property.name="query"]',
          'MemberExpression[object.name="Prisma"][property.name=/^(sql|raw)$/]',
        ].map((selector) => ({ selector, message: 'Use `query` and `sql` from platform/database/sql.ts.' })),
      ],
    },
  },
  {
    name: "a feature's raw SQL is in its queries file",
    files: ['apps/server/src/**/*.ts'],
    ignores: [...tests, '**/*.queries.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/sql$', message: "Put the statement in the folder's *.queries.ts." }] },
      ],
    },
  },
);
