import type { WantedHead } from '@parlor/ledger';
import { LedgerHead } from '@parlor/protocol';
import { EXIT, Failure } from '@parlor/runner';
import { download, isArena, isUrl, resultsUrl } from '../results/source';

const HASH = /^[0-9a-f]{64}$/i;

async function publishedHead(arena: string): Promise<LedgerHead> {
  const url = resultsUrl(arena, 'head');
  const response = await download(url);
  const { data } = LedgerHead.safeParse(await response.json().catch(() => null));
  if (!data) throw new Failure(`${url} did not answer with a ledger's head. Is it a Parlor arena?`);
  return data;
}

/** What --head asks for. Ask before the download, which then has to reach it. */
export async function wantedHead(
  source: string,
  head: string | true | undefined,
): Promise<WantedHead | undefined> {
  if (head === undefined) return isArena(source) ? publishedHead(source) : undefined;
  if (head === true && isUrl(source)) return publishedHead(source);
  if (head !== true && HASH.test(head)) return { hash: head.toLowerCase() };
  // A file was saved before now, so it cannot be ahead of its arena.
  if (head !== true && isUrl(head))
    return { ...(await publishedHead(head)), final: !isUrl(source) && source !== '-' };
  throw new Failure(
    "Give --head the `hash` of /api/results/head (64 hex digits), or the arena's URL.",
    EXIT.usage,
  );
}
