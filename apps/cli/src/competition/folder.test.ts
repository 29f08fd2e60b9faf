import fs, {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ParlorError } from '@parlor/client';
import { keyOfName } from '@parlor/runner';
import { lockFolder } from '@parlor/server';
import { tempFolder } from '../../../server/test/support/arena';
import { parseLines } from '../../../server/test/support/ledger';
import { Fixture } from '../../../server/test/support/releases';
import { LeagueFolder } from './folder';

const { files } = new Fixture('8c761b8').json('league-folder.json');
const OLD = { ...files, 'arena/postgres/PG_VERSION': '17' };
const PLAYED = parseLines(files['games.ndjson']).map(({ game, result }) => ({ game, result }));

function folderOf(texts) {
  const root = join(tempFolder(), 'out');
  for (const [name, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const textsIn = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => statSync(join(root, name)).isFile())
      .map((name) => [name, readFileSync(join(root, name), 'utf8')]),
  );

const arenaWith = (matches) => ({
  leagueGames: () => matches,
  leagueStandings: async () => ({ conduct: [{ cost: 7 }] }),
});

async function opened(root, parlor) {
  const folder = await LeagueFolder.open(root);
  await folder.check(parlor, []).finally(folder.close);
  return folder;
}

afterEach(() => jest.restoreAllMocks());

test.each(['one disk', 'two disks'])('an old folder is split on %s, wherever a kill comes', async (disks) => {
  const { renameSync, cpSync, rmSync: remove } = fs;
  const wanted = { public: {}, private: { '.gitignore': '*\n' } };
  for (const [name, text] of Object.entries(OLD))
    wanted[/^(arena|attempts)/.test(name) ? 'private' : 'public'][
      name.replace(/^arena.(league|history)/, '$1')
    ] = text;

  let kills = 0;
  for (let isKilled = true; isKilled; kills++) {
    const root = folderOf(OLD);
    let steps = 0;
    const step = (work, half) => (from, to, options) => {
      if (steps++ !== kills) return work(from, to, options);
      half?.(from, to);
      throw new Error('Killed.');
    };
    const acrossDisks = (from, to) => {
      if (disks === 'one disk' || from.startsWith(`${root}-private`) === to.startsWith(`${root}-private`))
        return renameSync(from, to);
      throw Object.assign(new Error(), { code: 'EXDEV' });
    };
    jest.spyOn(fs, 'renameSync').mockImplementation(step(acrossDisks));
    jest.spyOn(fs, 'cpSync').mockImplementation(step(cpSync, (_, to) => writeFileSync(to, 'half')));
    jest.spyOn(fs, 'rmSync').mockImplementation(step(remove));
    const open = async () => (await LeagueFolder.open(root)).close();
    isKilled = await open().then(
      () => false,
      () => true,
    );
    await open().catch(open);
    jest.restoreAllMocks();
    expect({ public: textsIn(root), private: textsIn(`${root}-private`) }).toEqual(wanted);
  }
  expect(kills).toBeGreaterThan(disks === 'one disk' ? 3 : 12);
});

test('a folder of version 0.1 that has lost its attempts takes its spending from its arena, once', async () => {
  const players = [{ name: 'big', identity: '', side: 0, token: 'its own' }];
  const saved = { nonce: 'n', league: { league: 'id', token: 't' }, events: [], players };
  const root = folderOf({ 'arena/league.json': JSON.stringify(saved) });
  await opened(root, arenaWith([]));
  const { books, resume } = await opened(root, { leagueGames: () => [] });
  expect([books.spent, resume.saved.places[keyOfName('big')]]).toEqual([7, { id: 'id', token: 'its own' }]);
});

describe('results are kept', () => {
  test.each([
    ['games.ndjson', files['games.ndjson']],
    ['index.html', 'My own site'],
    ['attempts.jsonl', files['attempts.jsonl']],
  ])('where %s has no league to go on with', async (name, text) => {
    const root = folderOf({ [name]: text });
    await expect(LeagueFolder.open(root)).rejects.toThrow(`${name} is there already`);
    expect([textsIn(root), existsSync(`${root}-private`)]).toEqual([{ [name]: text }, false]);
  });

  test('where the arena has lost the league, or is older than they are', async () => {
    const root = folderOf(OLD);
    const empty = {
      leagueGames() {
        throw Object.assign(Object.create(ParlorError.prototype), { status: 404 });
      },
    };
    await expect(opened(root, empty)).rejects.toThrow('The arena does not have the league');
    await expect(opened(root, arenaWith(PLAYED.slice(1)))).rejects.toThrow('has 1 game that this run lacks');
    await opened(root, arenaWith(PLAYED));
    writeFileSync(join(root, 'index.html'), 'My own site');
    await expect(opened(root, arenaWith(PLAYED))).rejects.toThrow('index.html is not from this run');
    rmSync(`${root}-private`, { recursive: true });
    await expect(LeagueFolder.open(root)).rejects.toThrow('Put that folder back');
  });

  test('where an old folder is copied over one that has been split', async () => {
    const [root, other] = [folderOf(OLD), folderOf(OLD)];
    (await LeagueFolder.open(root)).close();
    await expect(LeagueFolder.open(other, `${root}-private`)).rejects.toThrow('is there already');
    expect(textsIn(other)).toEqual(OLD);
  });
});

test("a second command, or a server on the league's arena, is told what to do about a league", async () => {
  const root = folderOf(OLD);
  const unlock = await lockFolder(join(root, 'arena'));
  await expect(LeagueFolder.open(root)).rejects.toThrow(/using this league's arena, .*\. Stop it first\.$/);
  unlock();
  const first = await LeagueFolder.open(root);
  await expect(LeagueFolder.open(`${root}/`)).rejects.toThrow(
    /is playing the league .* give another --out\.$/,
  );
  first.close();
});

test.each(['', 'secrets'])('the private folder cannot be out/%s', async (name) => {
  const root = folderOf({});
  await expect(LeagueFolder.open(root, join(root, name))).rejects.toThrow('would be published');
});
