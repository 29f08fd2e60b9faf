import { Failure } from '@parlor/runner';
import { type Line, linesOf, sourceName } from './source';

/** JSON that is not a value a line. */
function otherJson(first: string): string | undefined {
  if (first.startsWith('[')) return "a JSON array. Give an object a line, as from jq -c '.[]'";
  if (/^\{\s*"results"\s*:\s*\[/.test(first))
    return 'a page of /api/results. Give the whole ledger, from /api/results/export';
  if (first === '{') return 'JSON spread over several lines. Give an object a line, as from jq -c .';
  return undefined;
}

/** The first line of a source of results and the others. Null if there is none. */
export async function openResults(
  source: string,
): Promise<{ first: Line; rest: AsyncIterable<Line> } | null> {
  const rest = linesOf(source);
  const start = await rest.next();
  if (start.done) return null;
  const other = otherJson(start.value.text);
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
