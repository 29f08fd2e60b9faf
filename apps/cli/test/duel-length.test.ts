import { startArena, tempFolder } from '../../server/test/support/arena';
import { parlorIn, program } from './support/contest';

test('a sequential test may play 200 pairs, unless it goes on with a duel of 20, as 0.1 began them', async () => {
  const [{ url }, folder] = [await startArena(), tempFolder()];
  const duel = async (...more) =>
    (await parlorIn(folder, ['duel', `run:${program('crash')}`, 'bot', '--sprt', '--url', url, ...more]))
      .stderr;
  expect(await duel('--pairs', '20')).toContain('Starting a duel of up to 20 pairs');
  expect(await duel()).toContain('Resuming a duel of up to 20 pairs');
  expect(await duel('--fresh')).toContain('Starting a duel of up to 200 pairs');
});
