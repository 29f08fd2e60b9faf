import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../server/test/support/arena';
import { parlorIn } from './support/contest';

const FILE = {
  players: [
    { name: 'old', player: 'bot:random' },
    { name: 'new', player: 'bot:careful' },
  ],
  games: [{ slug: 'waggleporch', moves: 30 }],
  schedule: 'adaptive',
  anchor: 'old',
  seed: 'gate',
};

let folder;
beforeEach(() => (folder = tempFolder()));

function league(file, flags = '') {
  writeFileSync(join(folder, 'league.jsonc'), JSON.stringify({ ...FILE, ...file }));
  return parlorIn(folder, `league league.jsonc --port 0 --json ${flags}`.trim().split(' '));
}

test('a gate is undecided at the cap, passes with more deals, and fails the other way round', async () => {
  const ending = ({ code, stdout }) => [code, JSON.parse(stdout).ending, JSON.parse(stdout).gate.outcome];
  expect(ending(await league({ deals: 2 }, '--require-lead 0 --against old'))).toEqual([
    4,
    'complete',
    'undecided',
  ]);
  const passed = await league({}, '--require-lead 0 --against old');
  expect(ending(passed)).toEqual([0, 'gate', 'passed']);
  expect(passed.stderr).toContain("Gate passed: new's lead over old");
  const { standings, progress } = JSON.parse(passed.stdout);
  expect(standings[1]).toMatchObject({ name: 'old', rating: 1000 });

  const failed = await league({}, '--require-lead 0 --against new');
  expect(ending(failed)).toEqual([1, 'gate', 'failed']);
  expect(JSON.parse(failed.stdout).progress).toEqual(progress);
}, 120_000);

test.each([
  [{}, '--require-lead 0', /--against and one of "old", "new"/],
  [
    { players: [...FILE.players, { name: 'x', player: 'bot:random' }] },
    '--require-lead 0 --against x',
    /--player/,
  ],
  [{ anchor: 'olf' }, '', /anchor.*No player is called "olf"/s],
])('%j with %s is refused', async (file, flags, message) => {
  expect(await league(file, flags)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
