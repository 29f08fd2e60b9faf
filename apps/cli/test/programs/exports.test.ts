import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decisionKey } from '@parlor/protocol';
import { AttemptLog } from '@parlor/runner';
import { findProgram } from '../../../../scripts/processes.cjs';
import { eventually } from '../../../server/test/support/api';
import { startArena, tempFolder } from '../../../server/test/support/arena';
import { runParlor } from '../../../server/test/support/ledger';

const GAME = join(__dirname, '../support/share-game.mjs');
/** DuckDB guesses types from the first 20,480 rows. */
const EARLY_ROWS = 21_000;

test('pandas and DuckDB keep a late 0.5, and the names 4.1 and 4.10 apart, in every export', async () => {
  const [server, folder] = [await startArena({ PARLOR_GAMES: GAME }), tempFolder()];
  const attempts = new AttemptLog(join(folder, 'attempts.jsonl.gz'));
  const lengths = [];
  for (const [name, share] of Object.entries({ '4.1': 1, '4.10': 0.5 })) {
    const host = await server.create({ name, slug: 'share', opponent: 'open' });
    const guest = await server.post(`/api/games/${host.game}/join`, { name, model: 'm' });
    const seat = host.seat === 0 ? host : guest;
    const decision = decisionKey(seat.game, 0, (await server.view(seat)).version);
    attempts.append({ type: 'call', player: name, decision, usage: { cost: share } });
    lengths.push(readFileSync(attempts.file).length);
    await server.move(seat, { share });
  }
  await eventually(async () => expect(await server.get('/api/results/head')).toMatchObject({ seq: 2 }));

  const linesIn = (text) => text.match(/.*\r?\n/g);
  const save = (name, [early, late], heading = '') =>
    writeFileSync(join(folder, name), heading + early.repeat(EARLY_ROWS) + late);
  const [heading, ...newestFirst] = linesIn(await server.get('/api/results/export.csv'));
  save('games.csv', newestFirst.toReversed(), `\uFEFF${heading.replace('\uFEFF', '')}`);
  save('games.ndjson', linesIn(await server.get('/api/results/export')));
  save(
    'decisions.jsonl',
    linesIn((await runParlor('export', '--decisions', server.url, '--game', GAME)).stdout),
  );
  const both = readFileSync(attempts.file);
  writeFileSync(
    attempts.file,
    Buffer.concat([...Array(EARLY_ROWS - 1).fill(both.subarray(0, lengths[0])), both]),
  );

  const script = join(__dirname, 'load-exports.py');
  const loaded = JSON.parse(
    execFileSync(findProgram('python3'), [script], { cwd: folder, encoding: 'utf8' }),
  );
  const inBoth = (value) => [value, value];
  const [plain, guarded] = ['', "'"].map((guard) =>
    inBoth({ names: [`${guard}4.1`, `${guard}4.10`], amounts: [0.5, 1] }),
  );
  expect(loaded).toEqual({
    csv: guarded,
    ndjson: plain,
    decisions: guarded,
    attempts: guarded,
    joined: inBoth([
      ["'4.1", 1],
      ["'4.10", 0.5],
    ]),
  });
}, 120_000);
