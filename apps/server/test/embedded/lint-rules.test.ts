import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempFolder } from '../support/arena';

const load = process.getBuiltinModule('node:module').createRequire(__filename);
const { Linter } = load('eslint');
const configOf = (rule) => ({
  files: ['**/*.ts'],
  plugins: { parlor: { rules: { rule: load(`../../../../scripts/${rule}.cjs`) } } },
  rules: { 'parlor/rule': 'error' },
});

/** Lints the first of some files, each of which imports one other. */
function faultsIn(rule, imports) {
  const cwd = tempFolder();
  const files = Object.entries(imports).map(([name, target]) => [
    join(cwd, 'src', name),
    `import '${target}';`,
  ]);
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const [[path, text]] = files;
  return new Linter({ cwd }).verify(text, configOf(rule), path).map(({ message }) => message.split(': ')[1]);
}

test.each([
  ['files', { 'a.ts': './b', 'b.ts': './c', 'c.ts': './a' }, ['a > b > c > a']],
  ['folders', { 'a/x/one.ts': '../../b/two', 'b/three.ts': '../a/y/four' }, ['a/ > b/ > a/']],
  [
    'a folder and a file beside it',
    { 'a/top.ts': './x/one', 'a/x/two.ts': '../top' },
    ['a/top > a/x/ > a/top'],
  ],
  ['nothing, where imports point one way', { 'a/one.ts': '../b/two', 'b/two.ts': '../c/three' }, []],
])('the lint rule finds a ring of %s', (_, imports, rings) => {
  expect(faultsIn('no-import-rings', imports)).toEqual(rings);
});

test.each([
  ['another command', { 'a/command.ts': '../b/x' }, ['b/']],
  ['shared code', { 'shared/deep/x.ts': '../../b/x' }, ['b/']],
  ['a file beside the folders', { 'output.ts': './b/x' }, ['b/']],
  ['main.ts', { 'main.ts': './b/command' }, []],
  ['the command itself', { 'b/deep/y.ts': '../x' }, []],
])("the lint rule judges an import from a command's folder by %s", (_, imports, faults) => {
  expect(faultsIn('commands-apart', { ...imports, 'b/command.ts': '../shared/x' })).toEqual(faults);
});
