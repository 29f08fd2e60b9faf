// An export as lines of text, from wherever people keep one and however their tools saved it.
import { createReadStream } from 'node:fs';
import { decoderFor, EncodingError } from '@parlor/game-kit';
import { EXIT, Failure } from '@parlor/runner';

export interface Line {
  readonly text: string;
  readonly number: number;
}

type Bytes = AsyncIterable<Uint8Array>;

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

/** To begin a sentence with. */
export const sourceName = (source: string): string => (source === '-' ? 'The input' : source);

function urlOf(address: string): URL {
  if (!URL.canParse(address)) throw new Failure(`${address} is not a valid URL.`, EXIT.usage);
  return new URL(address);
}

/** Whether a URL is an arena's own address, and not that of a document. */
export const isArena = (source: string): boolean =>
  isUrl(source) && urlOf(source).pathname.endsWith('/') && !leagueAt(source);

/** The parts of a league's or a duel's address, on the site or in the API. Undefined for any other source. */
export function leagueAt(source: string): { arena: string; league: string } | undefined {
  if (!isUrl(source)) return undefined;
  const { origin, pathname } = urlOf(source);
  const [, base, league] = /^(.*?)(?:\/api)?\/(?:leagues|duels)\/([\w-]+)\/?$/.exec(pathname) ?? [];
  return league === undefined ? undefined : { arena: `${origin}${base}`, league };
}

/** The address of `export` or `head`, from an arena's address or that of either. */
export function resultsUrl(address: string, what: 'export' | 'head'): string {
  const url = urlOf(leagueAt(address)?.arena ?? address);
  const base = url.pathname.replace(/\/(api\/results\/(export|head)\/?)?$/, '');
  return `${url.origin}${base}/api/results/${what}`;
}

function causeOf(error: unknown): string {
  const { message, cause, code } = error as NodeJS.ErrnoException;
  return cause instanceof Error ? causeOf(cause) : message || String(code);
}

export async function download(url: string): Promise<Response> {
  const response = await fetch(url).catch((error: unknown) => {
    throw new Failure(`Cannot reach ${url}: ${causeOf(error)}. Is the arena running?`);
  });
  if (response.ok) return response;
  await response.body?.cancel();
  throw new Failure(
    `${url} answered with HTTP ${response.status}. Give an arena's address, or its export's.`,
  );
}

async function exportAt(source: string): Promise<Bytes> {
  const at = leagueAt(source);
  const ofLeague = at && `${at.arena}/api/results/export?league=${at.league}`;
  const { headers, body } = await download(
    ofLeague ?? (isArena(source) ? resultsUrl(source, 'export') : source),
  );
  if (headers.get('content-type')?.startsWith('text/html') && !isArena(source)) {
    await body?.cancel();
    throw new Failure(
      `${source} is a web page. For an arena under a path, end its address with a slash.`,
      EXIT.usage,
    );
  }
  return (body ?? []) as Bytes;
}

async function* bytesOf(source: string): Bytes {
  try {
    if (!isUrl(source)) yield* source === '-' ? process.stdin : createReadStream(source);
    else yield* await exportAt(source);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot read ${source}: ${causeOf(error)}.`);
  }
}

async function* textOf(source: string, decoderOf: typeof decoderFor): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  try {
    for await (const chunk of bytesOf(source)) yield (decode ??= decoderOf(chunk))(chunk);
    if (decode) yield decode();
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new Failure(`${sourceName(source)} ${error.message}. Save it as UTF-8.`);
  }
}

/** The lines that are not blank. Only a line feed ends one: readline would also break at U+2028 in a name. */
export async function* linesOf(source: string, decoderOf = decoderFor): AsyncGenerator<Line> {
  let [rest, number] = ['', 0];
  function* kept(line: string): Generator<Line> {
    number++;
    // This also drops a carriage return, and the mark of a file that was appended.
    const text = line.trim();
    if (text) yield { text, number };
  }
  for await (const text of textOf(source, decoderOf)) {
    const [first = '', ...others] = text.split('\n');
    rest += first;
    for (const other of others) {
      yield* kept(rest);
      rest = other;
    }
  }
  yield* kept(rest);
}
