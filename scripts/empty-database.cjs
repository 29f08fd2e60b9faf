// A new PGlite takes seconds and 850 MB of memory to make, so it is made once, and every arena starts from a copy.
const {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} = require('node:fs');
const { dirname, join, sep } = require('node:path');
const { gzipSync } = require('node:zlib');

async function makeEmptyDatabase() {
  const version = require('../package.json').dependencies['@electric-sql/pglite'];
  const folder = join(__dirname, `../.nx/empty-pglite-${version}`);
  if (!existsSync(folder)) {
    const draft = `${folder}-${process.pid}`;
    mkdirSync(dirname(folder), { recursive: true });
    await (await require('@electric-sql/pglite').PGlite.create({ dataDir: draft })).close();
    try {
      renameSync(draft, folder);
    } catch (error) {
      // Another suite, started at the same time, may have made it first.
      if (!existsSync(folder)) throw error;
      rmSync(draft, { recursive: true });
    }
  }
  return folder;
}

/** As a list of paths, each with a file's gzipped bytes in base64, or alone for a folder. npm would drop empty folders. */
function pack(folder, file) {
  const entries = readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => {
      const [path, portable] = [join(folder, name), name.replaceAll(sep, '/')];
      return statSync(path).isDirectory()
        ? [portable]
        : [portable, gzipSync(readFileSync(path)).toString('base64')];
    });
  writeFileSync(`${file}.part`, JSON.stringify(entries));
  renameSync(`${file}.part`, file);
}

if (require.main === module) void makeEmptyDatabase().then((folder) => pack(folder, process.argv[2]));

module.exports = { makeEmptyDatabase };
