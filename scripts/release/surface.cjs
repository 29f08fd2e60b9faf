// What programs can rely on in a build, beside its routes. Run as a script, it prints that of the checkout given.
const { readdirSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { delimiter, dirname, join } = require('node:path');
const { loadExeca } = require('../processes.cjs');

const MAIN = 'dist/apps/cli/src/main.js';
/** A resume file is named after the arena's address, so that must never vary. `fetch` refuses this port. */
const FIXED_URL = 'http://127.0.0.1:9';

/** The names that a source file exports, with those of types, which the build drops. */
function namesIn(file) {
  const text = readFileSync(file, 'utf8');
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  return [
    ...all(/^export (?:async |abstract )?(?:const|class|function\*?|interface|type) (\w+)/gm),
    ...all(/^export (?:type )?\{([^}]*)\}/gm).flatMap((names) => names.match(/\w+(?=\s*(,|$))/g)),
    ...all(/^export (?:type )?\* from '(\.[^']+)'/gm).flatMap((path) =>
      namesIn(join(dirname(file), `${path}.ts`)),
    ),
  ];
}

function exportsOf(checkout, load) {
  return Object.entries(load('./package.json').exports).flatMap(([entry, { default: built }]) => {
    if (!built) return [entry];
    const members = Object.entries(load(built)).flatMap(([name, value]) =>
      Object.getOwnPropertyNames(value?.prototype ?? {})
        .filter((member) => member !== 'constructor')
        .map((member) => `${name}.${member}`),
    );
    const source = join(checkout, built.replace('dist/', '').replace(/js$/, 'ts'));
    const isPrivate = (member) => privateMembers(dirname(source)).has(member.split('.')[1]);
    return [...namesIn(source), ...members.filter((member) => !isPrivate(member))].map(
      (name) => `${entry} ${name}`,
    );
  });
}

/** TypeScript's `private` leaves no mark in the build. */
function privateMembers(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ts'));
  const text = files.map((name) => readFileSync(join(folder, name), 'utf8')).join();
  return new Set([...text.matchAll(/private (?:async |get )?\*?(\w+)[(<]/g)].map((match) => match[1]));
}

function settingsOf(load) {
  const read = new Set();
  const { Settings } = load('./dist/apps/server/src/index.js');
  new Settings(new Proxy({}, { get: (_, name) => void read.add(name) }));
  return [...read];
}

function flagsOf(command, before = []) {
  const words = [...before, command.name()];
  const flags = command.options.flatMap(({ short, long, required, argChoices = [] }) => [
    ...[short, long].filter(Boolean).map((flag) => (required ? `${flag} VALUE` : flag)),
    ...argChoices.map((choice) => `${long} ${choice}`),
  ]);
  const places = command.registeredArguments.map((_, place) => `ARGUMENT-${place + 1}`);
  return [
    words.join(' '),
    ...[...places, ...flags].map((flag) => [...words, flag].join(' ')),
    ...command.commands.flatMap((each) => flagsOf(each, words)),
  ];
}

function print(checkout) {
  const load = createRequire(join(checkout, 'package.json'));
  // The command is put together as usual, and then described in place of being run.
  load('commander').Command.prototype.parseAsync = async function () {
    const lists = { exports: exportsOf(checkout, load), settings: settingsOf(load), flags: flagsOf(this) };
    console.log(JSON.stringify(lists));
  };
  load(`./${MAIN}`);
}

/** In a process of its own, since it loads the build. */
const surfaceOf = (checkout) =>
  JSON.parse(loadExeca().execaSync(process.execPath, [__filename, checkout]).stdout);

/** The part of a surface that is promised: the flags, which --help shows, and what the user docs or examples name. */
function documentedIn(checkout, { exports, settings, flags }) {
  const within = (folder) =>
    readdirSync(join(checkout, folder), { recursive: true }).map((name) => join(folder, name));
  const pages = ['README.md', ...within('docs'), ...within('examples')].filter(
    (path) => /\.(md|[mc]?[jt]s)$/.test(path) && !/(architecture|development)\.md$/.test(path),
  );
  const words = new Set(pages.flatMap((path) => readFileSync(join(checkout, path), 'utf8').match(/\w+/g)));
  const isShown = (name) => words.has(/\w+$/.exec(name)[0]);
  return { exports: exports.filter(isShown), settings: settings.filter(isShown), flags };
}

/** How to run a command whose resume files are in `resume`, against the arena at `url`. */
function commandIn(checkout, url, words) {
  const redirect = `const real = fetch;
    globalThis.fetch = (to, init) => real(String(to).replace('${FIXED_URL}', '${url}'), init);`;
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(redirect)}`];
  return {
    args: [...preload, join(checkout, MAIN), ...words, '--url', FIXED_URL, '--data-dir', 'resume', '--json'],
    env: { PATH: dirname(process.execPath) + delimiter + process.env.PATH },
  };
}

module.exports = { commandIn, documentedIn, surfaceOf };
if (require.main === module) print(process.argv[2]);
