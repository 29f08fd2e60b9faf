import type { decoderFor } from '@parlor/game-kit';
import { Failure } from '@parlor/runner';
import { type Line, linesOf, sourceName } from './source';

/** Whether a first line is a tag of PGN, or one of its comments. */
export const isPgn = (first: string): boolean => /^(\[\s*\w+\s*"|%(?!PDF|!)|;\s*[^\s;][^;]*$)/.test(first);

/** JSON that is not a value a line. */
function otherJson(first: string): string | undefined {
  if (/^\[\s*($|[[\]{"])/.test(first)) return "a JSON array. Give an object a line, as from jq -c '.[]'";
  if (/^\{\s*"results"\s*:\s*\[/.test(first))
    return 'a page of /api/results. Give the whole ledger, from /api/results/export';
  if (first === '{') return 'JSON spread over several lines. Give an object a line, as from jq -c .';
  return undefined;
}

/** The first line of a source of results and the others. Null if there is none. Only some callers can use PGN. */
export async function openResults(
  source: string,
  { pgn = false, decoderOf }: { readonly pgn?: boolean; readonly decoderOf?: typeof decoderFor } = {},
): Promise<{ first: Line; rest: AsyncIterable<Line> } | null> {
  const rest = linesOf(source, decoderOf);
  const start = await rest.next();
  if (start.done) return null;
  const { text } = start.value;
  const other =
    isPgn(text) && !pgn ? "PGN, which only parlor ratings reads. Give an arena's export" : otherJson(text);
  if (other === undefined) return { first: start.value, rest };
  await rest.return(undefined);
  throw new Failure(`${sourceName(source)} is ${other}.`);
}

export async function* allLines({
  first,
  rest,
}: {
  first: Line;
  rest: AsyncIterable<Line>;
}): AsyncGenerator<Line> {
  yield first;
  yield* rest;
}
