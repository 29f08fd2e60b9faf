import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { isSlug, quote } from '@parlor/game-kit';
import { EXIT, Failure } from '@parlor/runner';
import { Games } from '@parlor/server';
import { commandLine, print } from '../output';

/** A whole game as it stands, under a slug and a name that are replaced. */
const TEMPLATE = join(__dirname, 'template');

const PYTHON_TEMPLATE = join(__dirname, 'python-template/my_game.py');

interface Options {
  readonly python?: boolean;
  readonly json?: boolean;
}

const titleOf = (slug: string): string =>
  slug.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

async function checkSlug(slug: string): Promise<void> {
  if (!isSlug(slug)) {
    const wanted = 'lower-case letters and digits, joined by hyphens, such as river-crossing';
    throw new Failure(`A game's name must be ${wanted}, not ${quote(slug)}.`, EXIT.usage);
  }
  if ((await Games.load([])).all.some(({ facts }) => facts.slug === slug)) {
    throw new Failure(`A built-in game is called ${slug}. Choose another name.`, EXIT.usage);
  }
}

function writeGame(folder: string, slug: string): string[] {
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error('it has files in it already');
  mkdirSync(folder, { recursive: true });
  const files = readdirSync(TEMPLATE);
  for (const file of files) {
    const text = readFileSync(join(TEMPLATE, file), 'utf8');
    writeFileSync(join(folder, file), text.replaceAll('my-game', slug).replaceAll('My Game', titleOf(slug)));
  }
  return files;
}

const asPath = (name: string): string => (isAbsolute(name) || name.startsWith('.') ? name : `./${name}`);

/** Python spells a name with underscores, so the file has those whichever was given. */
async function createInPython(name: string, options: Options): Promise<void> {
  const slug = basename(name, '.py').replaceAll('_', '-');
  await checkSlug(slug);
  const file = `${slug.replaceAll('-', '_')}.py`;
  const path = asPath(join(dirname(name), file));
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, readFileSync(PYTHON_TEMPLATE, 'utf8').replaceAll('My Game', titleOf(slug)), {
      flag: 'wx',
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === 'EEXIST' ? 'there is such a file already' : message;
    throw new Failure(`Cannot write a game into ${resolve(path)}: ${why}. Choose another name.`);
  }
  print(
    options,
    { slug, folder: resolve(dirname(path)), files: [file] },
    () => `Wrote ${titleOf(slug)} into ${path}. It plays as it stands, so change it bit by bit.

  ${commandLine(['game', 'check', path])}
  ${commandLine(['serve', '--game', path])}`,
  );
}

/** `parlor game new`. The name may have folders before it. */
export async function create(name: string, options: Options): Promise<void> {
  if (options.python) return createInPython(name, options);
  const folder = resolve(name);
  const slug = basename(folder);
  await checkSlug(slug);
  let files: string[];
  try {
    files = writeGame(folder, slug);
  } catch (error) {
    throw new Failure(
      `Cannot write a game into ${folder}: ${(error as Error).message}. Choose another name.`,
    );
  }
  const path = asPath(name);
  print(
    options,
    { slug, folder, files },
    () => `Wrote ${titleOf(slug)} into ${path}: ${files.join(', ')}. It plays as it stands, so change it bit by bit.

  ${commandLine(['game', 'test', path])}
  ${commandLine(['game', 'check', path])}
  ${commandLine(['serve', '--game', path])}`,
  );
}
