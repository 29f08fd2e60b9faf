import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { execaSync } from 'execa';
import * as processes from '../processes.cjs';
import { ADMIN_TOKEN, fillArena, mcpTools, recordReplies } from './arena.mjs';
import { copyDatabase, stoppedLeague } from './league-folder.mjs';
import { commandIn, documentedIn, surfaceOf } from './surface.cjs';

const { cleanEnvironment, findProgram, launch, scratchFolder, startPostgres } = processes;

/** Each is stopped by its player, and so leaves a resume file. */
const COMMANDS = [
  ['play', 'run:node player.mjs', 'bot:random', '--slug', 'four-in-a-row'],
  ['duel', 'run:node player.mjs', 'bot:random', '--slug', 'four-in-a-row', '--pairs', '1'],
];
const RESUMABLE = 3;
const GAMES = ['four-in-a-row', 'last-stone.mjs'];

/** Where it is about noon, so that the day does not end while the fixture is written. */
function noonZone() {
  const hours = new Date().getUTCHours() - 12;
  return `Etc/GMT${hours < 0 ? '' : '+'}${hours}`;
}

function leaveUnfinished(checkout, folder, url, words) {
  const { args, env } = commandIn(checkout, url, words);
  const options = { cwd: folder, env: { ...cleanEnvironment(), ...env, STOP: '1' }, extendEnv: false };
  const { exitCode, stderr } = execaSync(process.execPath, args, { ...options, reject: false });
  if (exitCode !== RESUMABLE) throw new Error(`parlor ${words[0]} exited with ${exitCode}:\n${stderr}`);
}

/** As plain statements, without psql's own commands, so that it loads with only Node. */
function dumpOf(url) {
  const flags = ['--inserts', '--no-owner', '--no-privileges', url];
  return execaSync(findProgram('pg_dump'), flags, { stripFinalNewline: false }).stdout.replace(
    /^(--|\\).*\n|^\n/gm,
    '',
  );
}

/** The major version of the embedded Postgres, which alone can open the data folders that it made. */
function embeddedVersion(checkout) {
  const script = `require('@electric-sql/pglite').PGlite.create().then(async (db) => {
    console.log((await db.query('show server_version')).rows[0].server_version);
    await db.close();
  })`;
  return parseInt(execaSync(process.execPath, ['-e', script], { cwd: checkout }).stdout);
}

async function write(checkout, folder, zone, DATABASE_URL) {
  const saveJson = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
  const saveLarge = (name, text) => writeFileSync(join(folder, `${name}.gz`), gzipSync(text, { level: 9 }));
  cpSync(fileURLToPath(new URL('files', import.meta.url)), folder, { recursive: true });
  cpSync(join(checkout, 'examples/four-in-a-row'), join(folder, 'four-in-a-row'), {
    recursive: true,
    filter: (path) => !path.includes('.test.'),
  });
  const settings = {
    PARLOR_ADMIN_TOKEN: ADMIN_TOKEN,
    PARLOR_GAMES_PER_HOUR: '0',
    PARLOR_PUBLIC_URL: 'https://parlor.example',
    PARLOR_TIME_ZONE: noonZone(),
  };
  const env = { ...cleanEnvironment(), ...settings, DATABASE_URL, PORT: '0', PARLOR_GAMES: GAMES.join() };
  const serve = [join(checkout, 'dist/apps/cli/src/main.js'), 'serve'];
  const server = await launch(process.execPath, serve, /(http:\/\/[\d.]+:\d+)[\s"]/, { env, cwd: folder });
  const url = server.match[1];
  try {
    const { held, requests } = await fillArena(url);
    for (const words of COMMANDS) leaveUnfinished(checkout, folder, url, words);
    const text = async (path) => (await fetch(url + path)).text();
    const head = JSON.parse(await text('/api/results/head'));
    saveLarge('replies.json', JSON.stringify(await recordReplies(url, requests)));
    saveLarge('export.ndjson', await text('/api/results/export'));
    const stoppedAt = new Date().toISOString();
    saveJson('arena.json', { zone, stoppedAt, settings, games: GAMES, head, commands: COMMANDS, ...held });
    if (zone !== 'UTC') return;
    saveLarge('openapi.json', await text('/openapi.json'));
    saveLarge('mcp-tools.json', JSON.stringify(await mcpTools(url)));
    const surface = surfaceOf(checkout);
    saveJson('surface.json', { ...surface, embeddedPostgres: embeddedVersion(checkout) });
    saveJson('documented.json', documentedIn(checkout, surface));
  } finally {
    await server.stop();
    saveLarge('dump.sql', dumpOf(DATABASE_URL));
  }
  const league = await stoppedLeague(checkout, folder, (data) => copyDatabase(checkout, data, DATABASE_URL));
  saveLarge('league-folder.json', JSON.stringify({ ...league, dump: dumpOf(DATABASE_URL) }));
}

/** Has the build in `checkout` write a small arena on a Postgres set to `zone`, and keeps it in `target`. */
export async function saveFixture(checkout, target, zone) {
  const [folder, postgres] = [scratchFolder(), await startPostgres({ timezone: zone })];
  try {
    await write(checkout, folder, zone, postgres.url);
    for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (!file.isFile()) continue;
      const bytes = readFileSync(join(file.parentPath, file.name));
      const text = String(file.name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
      if ([folder, checkout, dirname(process.execPath)].some((path) => text.includes(path)))
        throw new Error(`${file.name} holds a path of this machine, so it would not open elsewhere.`);
    }
    cpSync(folder, target, { recursive: true });
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true });
  }
}
