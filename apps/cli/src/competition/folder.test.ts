import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOfName } from '@parlor/runner';
import { tempFolder } from '../../../server/test/support/arena';
import { LeagueFolder } from './folder';

test('a folder of version 0.1 that has lost its attempts takes its spending from its arena, once', async () => {
  const root = tempFolder();
  mkdirSync(join(root, 'arena'));
  const players = [{ name: 'big', identity: '', side: 0, token: 'its own' }];
  const saved = { nonce: 'n', league: { league: 'id', token: 't' }, events: [], players };
  writeFileSync(join(root, 'arena/league.json'), JSON.stringify(saved));

  await LeagueFolder.open(root, { leagueStandings: async () => ({ conduct: [{ cost: 7 }] }) }, []);
  const { books, resume } = await LeagueFolder.open(root, {}, []);
  expect([books.spent, resume.saved.places[keyOfName('big')]]).toEqual([7, { id: 'id', token: 'its own' }]);
});
