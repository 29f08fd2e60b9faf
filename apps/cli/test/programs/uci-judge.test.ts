import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../../../scripts/processes.cjs';
import { tempFolder } from '../../../server/test/support/arena';
import { jsonOf, parlorIn } from '../support/contest';

test("a league's file names an engine as the chess judge", async () => {
  const folder = tempFolder();
  const players = [
    {
      name: 'hanger',
      player: `run:"${process.execPath}" "${join(__dirname, '../support/planted.mjs')}" hangs`,
    },
    { name: 'careful', player: 'bot:careful' },
  ];
  const judge = { player: `uci:${findProgram('stockfish')}`, uci: { nodes: 2000, options: { Hash: 1 } } };
  const file = { players, games: ['chess'], deals: 1, seed: 'planted', judge };
  writeFileSync(join(folder, 'league.json'), JSON.stringify(file));
  const args = ['league', 'league.json', '--out', 'out', '--port', '0', '--judge-deals', 'all', '--json'];
  const { judging, profiles } = jsonOf(await parlorIn(folder, args));
  expect(judging).toMatchObject([{ judge: { name: expect.stringContaining('Stockfish') }, judged: 2 }]);
  expect(profiles[0].kinds.map(({ words }) => words)).toContain('hung a piece');
  expect(profiles[0].meanLoss).toBeGreaterThan(profiles[1].meanLoss);
});
