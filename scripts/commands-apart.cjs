// A lint rule: a folder with a command.ts is a subcommand's own. Only main.ts imports from it.
const { existsSync } = require('node:fs');
const { dirname, join, relative, sep } = require('node:path');

module.exports = {
  create(context) {
    const root = context.filename.slice(0, context.filename.lastIndexOf(`${sep}src${sep}`) + 4);
    const topOf = (path) => relative(root, path).split(sep)[0];
    const own = topOf(context.filename);
    const check = ({ source }) => {
      if (own === 'main.ts' || !source?.value?.startsWith('.')) return;
      const other = topOf(join(dirname(context.filename), source.value));
      if (other !== own && existsSync(join(root, other, 'command.ts')))
        context.report({ node: source, message: `Move what is shared out of a command's folder: ${other}/` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
