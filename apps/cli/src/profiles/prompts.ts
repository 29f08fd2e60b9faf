import { existsSync } from 'node:fs';
import { misuse } from '@parlor/runner';
import { attemptsAt, spansByMatch } from '../publish/attempts';
import { privateText, publicJson } from '../publish/private-text';
import type { Extras } from '../results/decisions';

/** From a file of attempts: the first request of each decision, before any refusal was added to it. */
export async function promptsIn(file: string, secrets: readonly string[] = []): Promise<Extras['promptsOf']> {
  const [spans, withheld] = [await spansByMatch(file), privateText([], secrets)];
  return (game) => {
    const prompts = new Map<string, string>();
    for (const entry of attemptsAt(file, spans.get(game) ?? []))
      if (entry.type === 'call' && entry.decision !== undefined && !prompts.has(entry.decision))
        prompts.set(entry.decision, publicJson(entry.request ?? '', withheld));
    return prompts;
  };
}

/** The same for a file that the user named, which must be there. */
export function promptsAt(file: string): Promise<Extras['promptsOf']> {
  if (existsSync(file)) return promptsIn(file);
  throw misuse(
    `There is no ${file}. Give --prompts a file of attempts, such as OUT-private/attempts.jsonl.gz.`,
  );
}
