// Compiles one project into dist/, which mirrors the workspace so that aliases become relative paths.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { transformFile } from '@swc/core';
import { root } from './run.mjs';
import { paths, swcOptions } from './swc-options.mjs';

const project = process.argv[2];
const source = join(root, project, 'src');

async function compile(file) {
  const module = {
    ...swcOptions.module,
    // Lets an ES module import this one's exports by name.
    exportInteropAnnotation: true,
    // An import() of a computed path loads a user's file, which require() may not be able to.
    ignoreDynamic: /await import\(\w/.test(readFileSync(file, 'utf8')),
  };
  const jsc = { ...swcOptions.jsc, baseUrl: root, paths };
  return (await transformFile(file, { ...swcOptions, module, jsc })).code;
}

rmSync(join(root, 'dist', project), { recursive: true, force: true });
await Promise.all(
  readdirSync(source, { recursive: true })
    .map((name) => join(source, name))
    .filter((file) => statSync(file).isFile() && !/\.(test\.ts|d\.ts|snap|pyc)$/.test(file))
    .map(async (file) => {
      const target = join(root, 'dist', relative(root, file)).replace(/\.ts$/, '.js');
      const content = file.endsWith('.ts') ? await compile(file) : readFileSync(file);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
    }),
);
