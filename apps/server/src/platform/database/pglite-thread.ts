// PGlite on a thread of its own, since its queries and its fsyncs would otherwise stop the event loop.
// It says when it is open, answers each message of the Postgres protocol in order, and closes on null.
// If it cannot go on, it sends a Fault and ends.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { PACKAGE_ROOT } from '../settings/package-root';
import { giveUp, giveUpOnFullDisk, guard } from './pglite-guards';

const EMPTY_DATABASE = join(PACKAGE_ROOT, 'dist/empty-database.json');
const SETTINGS = [
  // PGlite turns it off.
  'fsync=on',
  'wal_sync_method=fsync',
  // Otherwise a checkpoint keeps up to a gigabyte of old log, to write over later.
  'wal_recycle=off',
  // The system caches the files too. The default would fill 128 MB with second copies.
  'shared_buffers=32MB',
];

async function openDurably(dataDir: string): Promise<PGlite> {
  // The folder is ours alone. A full disk leaves this file empty, and Postgres would then never start.
  rmSync(join(dataDir, 'postmaster.pid'), { force: true });
  const startParams = [
    ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  const pglite = await PGlite.create({ dataDir, startParams });
  guard(pglite);
  return pglite;
}

/** From the copy that scripts/empty-database.cjs makes. Built aside, so that a start cut short leaves no half of one. */
function create(dataDir: string): void {
  const draft = `${dataDir}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const entries = JSON.parse(readFileSync(EMPTY_DATABASE, 'utf8')) as [name: string, packed?: string][];
  for (const [name, packed] of entries) {
    const path = join(draft, name);
    if (packed === undefined) mkdirSync(path);
    // Postgres later syncs only the files that it changes.
    else writeFileSync(path, gunzipSync(Buffer.from(packed, 'base64')), { flush: true });
  }
  renameSync(draft, dataDir);
}

/** Not execProtocolRaw, which also keeps a parsed copy of every reply until the heap is full. */
async function exchange(pglite: PGlite, message: Uint8Array): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  // Copies, since PGlite reuses its buffer, and a view of Node's pool would take all of that pool along.
  await pglite.execProtocolRawStream(message, { onRawData: (chunk) => chunks.push(chunk.slice()) });
  return new Uint8Array(Buffer.concat(chunks));
}

async function serve(dataDir: string, port: MessagePort): Promise<void> {
  giveUpOnFullDisk();
  if (!existsSync(dataDir)) create(dataDir);
  const pglite = await openDurably(dataDir);
  port.postMessage('open');
  for await (const [message] of on(port, 'message') as AsyncIterable<[Uint8Array | null]>) {
    if (!message) break;
    port.postMessage(await exchange(pglite, message));
  }
  await pglite.close();
  port.postMessage(new Uint8Array());
}

if (parentPort) serve(workerData as string, parentPort).catch(giveUp);
