/** Asking a model for a config, until it gives one that loads. */
import {
  ARENA_FACTS,
  type Config,
  configJsonSchema,
  describeDiagnostic,
  type Diagnostic,
  loadConfig,
  type LoadResult,
  type Place,
} from '@parlor/augmentations';
import { Failure } from '@parlor/runner';
import type { Message, ModelReply } from '@parlor/runner/endpoint';

export interface Brief {
  readonly slug: string;
  readonly place: Place;
  readonly deeds: Readonly<Record<string, string>>;
  readonly current: Config;
  readonly request: string;
}

export interface Drafted {
  readonly augmentations: Config;
  readonly explanation: string;
  /** What may be wrong with it, though it loads. */
  readonly doubts: readonly string[];
}

type Ask = (messages: readonly Message[]) => Promise<Pick<ModelReply, 'text' | 'truncated'>>;

const ANSWER =
  'Answer with one JSON object, {"augmentations": the whole config, "explanation": a sentence or two}.';

const instructions =
  (): string => `You edit the config that turns a game's deeds into leaderboards, stats and awards.
${ANSWER}
- Keep every entry and id that the request does not concern exactly as it is.
- A leaderboard's stableID is "game-SLUG:name". Give a board an "order": for times, "Lower=better".
- Use only the deeds and facts listed. If they cannot express the request, change nothing, and explain which deed the game lacks.
- "deedID" takes a deed's id as listed. In expressions it is camelCased.
- In a game with opponents, a completion is a win: filter on "won".

The config's JSON Schema:
${JSON.stringify(configJsonSchema())}`;

const listed = (meanings: Readonly<Record<string, string>>): string =>
  Object.entries(meanings)
    .map(([id, meaning]) => `- ${id}: ${meaning}`)
    .join('\n');

const question = ({ slug, place, deeds, current, request }: Brief): string => `The game's slug: ${slug}

Its deeds:
${listed(deeds)}

Facts, by bare name in any expression:
${listed(ARENA_FACTS)}

The current config of the ${place === 'puzzle' ? 'day' : place}:
${JSON.stringify(current, null, 2)}

The request: ${request}`;

/** The JSON in an answer, without the thinking, prose and fence that models put round it. */
function jsonIn(answer: string): string {
  const said = answer.replace(/^[^]*<\/think>/, '');
  const fenced = [...said.matchAll(/^[ \t]*```\w*[ \t]*\r?\n([^]*?)^[ \t]*```/gm)].map(
    ([, inside = '']) => inside,
  );
  const longest = fenced.sort((a, b) => b.length - a.length)[0];
  return longest ?? /\{[^]*\}/.exec(said)?.[0] ?? said;
}

function idsIn(config: Config): string[] {
  return Object.entries(config).flatMap(([section, entries]) =>
    (Array.isArray(entries) ? (entries as Record<string, unknown>[]) : []).map((entry) => {
      const { stableID, notableName, userAggregateStatStableID, title, deedID, displayName } = entry;
      return `${section} ${JSON.stringify(stableID ?? notableName ?? userAggregateStatStableID ?? title ?? deedID ?? displayName)}`;
    }),
  );
}

function doubtsOf(brief: Brief, config: Config, warnings: readonly Diagnostic[], old: LoadResult): string[] {
  const kept = idsIn(config);
  const dropped = idsIn(brief.current).filter((id) => !kept.includes(id));
  const fresh = warnings.filter(
    ({ message }) => !old.warnings.some((warning) => warning.message === message),
  );
  return [
    ...fresh.map(describeDiagnostic),
    ...(dropped.length > 0 ? [`It drops ${dropped.join(', ')}. Keep what the request does not remove.`] : []),
  ];
}

/** Errors go back up to `repairs` times. Doubts go back once, since the model may mean what it wrote. */
export async function converse(
  brief: Brief,
  ask: Ask,
  repairs: number,
  tell: (text: string) => void,
): Promise<Drafted> {
  const { slug, place } = brief;
  const options = { slug, place, deeds: Object.keys(brief.deeds), facts: Object.keys(ARENA_FACTS) };
  const old = loadConfig(brief.current, options);
  const messages: Message[] = [
    { role: 'system', content: instructions() },
    { role: 'user', content: question(brief) },
  ];
  let drafted: Drafted | undefined;
  for (let left = repairs; ; left--) {
    const { text, truncated } = await ask([...messages]);
    // What is left of an answer that was cut off may load, and yet be half a config.
    const loaded = truncated ? undefined : loadConfig(jsonIn(text), options);
    let faults: readonly string[] = [
      'The answer was cut off at the limit on its length. Write it without indentation.',
    ];
    if (loaded?.ok) {
      const again = drafted !== undefined;
      faults = doubtsOf(brief, loaded.config, loaded.warnings, old);
      drafted = { augmentations: loaded.config, explanation: loaded.explanation ?? '', doubts: faults };
      if (again || faults.length === 0) return drafted;
    } else if (loaded) {
      faults = loaded.errors.map(describeDiagnostic);
    }
    if (left === 0) {
      if (drafted) return drafted;
      throw new Failure(
        `The model gave no config that loads, and nothing was changed. Its last answer:\n${faults.join('\n')}`,
      );
    }
    tell(`Asking for a repair: ${faults.join(' ')}`);
    messages.push(
      // Some endpoints refuse an empty message.
      { role: 'assistant', content: text.trim() || '(no answer)' },
      { role: 'user', content: `That answer has faults:\n${faults.join('\n')}\n${ANSWER}` },
    );
  }
}
