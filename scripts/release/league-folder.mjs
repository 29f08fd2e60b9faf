// The folder of a `parlor league` that stopped at its budget, in the middle of its matches.
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { execa } from 'execa';
import pg from 'pg';
import { cleanEnvironment, scratchFolder } from '../processes.cjs';

/** Each reply costs 1. */
const [USAGE, PRICE] = [
  { prompt_tokens: 100, completion_tokens: 7 },
  { input: 10_000, output: 0 },
];
/** The report is written anew by each run, and the database is kept as a dump. */
const LEFT_OUT = /^(index\.html|report|arena\/postgres)/;

/** A model that plays the first legal move of the last position that it is shown. */
async function playFirstMove(request, response) {
  const shown = (await json(request)).messages.map(({ content }) => content).join('\n');
  const [, move] = [...shown.matchAll(/^(?:Your|Some) legal moves.*:\n(\{.*?\})(?: {2}|$)/gm)].at(-1);
  const message = { role: 'assistant', content: `{"move": ${move}}` };
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: 'stop' }], usage: USAGE }));
}

const fileFor = (baseUrl) => ({
  plugIns: ['last-stone.mjs'],
  players: [
    { name: 'priced', player: 'model:mock-1', baseUrl, price: PRICE, concurrency: 1 },
    { name: 'dice', player: 'bot:random' },
  ],
  games: ['last-stone', { slug: 'waggleporch', moves: 3, deals: 1 }],
  deals: 3,
  parallel: 2,
  budget: 9,
});

/**
 * An embedded database is megabytes even when empty, and pg_dump cannot open it. So its rows replace those of the
 * Postgres at `url`, which has the same release's schema.
 */
export async function copyDatabase(checkout, dataDir, url) {
  const { PGlite } = createRequire(join(checkout, 'package.json'))('@electric-sql/pglite');
  const [from, to] = [await PGlite.create({ dataDir }), new pg.Client(url)];
  const rowsOf = async (sql) => (await from.query(sql)).rows;
  await to.connect();
  try {
    const tables = await rowsOf(
      `select quote_ident(tablename) name from pg_tables where schemaname = 'public'`,
    );
    await to.query(
      `set session_replication_role = replica; truncate ${tables.map(({ name }) => name).join()}`,
    );
    for (const { name } of tables)
      for (const { text } of await rowsOf(`select whole::text as text from public.${name} whole`))
        await to.query(`insert into ${name} overriding system value select ($1::public.${name}).*`, [text]);
    for (const { name, at } of await rowsOf(
      'select sequencename name, last_value::text at from pg_sequences',
    ))
      await to.query('select setval(quote_ident($1), $2, $3)', [name, at ?? 1, at !== null]);
  } finally {
    await Promise.all([from.close(), to.end()]);
  }
}

/** Gives the league's file, what the command printed, and the folder's texts. `keep` is shown its database. */
export async function stoppedLeague(checkout, fixture, keep) {
  const [cwd, model] = [scratchFolder(), createServer(playFirstMove)];
  await once(model.listen(0, '127.0.0.1'), 'listening');
  try {
    const [file, out] = [fileFor(`http://127.0.0.1:${model.address().port}/v1`), join(cwd, 'out')];
    cpSync(join(fixture, 'last-stone.mjs'), join(cwd, 'last-stone.mjs'));
    writeFileSync(join(cwd, 'league.jsonc'), JSON.stringify(file));
    const run = execa({ cwd, env: cleanEnvironment(), extendEnv: false });
    const main = join(checkout, 'dist/apps/cli/src/main.js');
    const { stdout } = await run`${process.execPath} ${main} league league.jsonc --out out --port 0 --json`;
    const { ending, spent, head, progress } = JSON.parse(stdout);
    if (ending !== 'budget') throw new Error(`The league did not stop at its budget: it is ${ending}.`);
    await keep(join(out, 'arena/postgres'));
    const files = readdirSync(out, { recursive: true })
      .filter((name) => !LEFT_OUT.test(name) && statSync(join(out, name)).isFile())
      .map((name) => [name, readFileSync(join(out, name), 'utf8')]);
    return { file, printed: { spent, head, progress }, files: Object.fromEntries(files) };
  } finally {
    model.close();
    rmSync(cwd, { recursive: true });
  }
}
