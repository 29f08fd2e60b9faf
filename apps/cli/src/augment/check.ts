import {
  ARENA_FACTS,
  type Config,
  type Diagnostic,
  loadConfig,
  type LoadOptions,
  optionsFor,
} from '@parlor/augmentations';
import { ASSISTS } from '@parlor/protocol';
import { Failure } from '@parlor/runner';
import { loadGames } from '../options';
import { print } from '../output';
import { type ConfigFile, describeAll, readConfig, refusal, type TargetFlags } from './target';

export interface CheckFlags extends TargetFlags {
  readonly game?: readonly string[];
  readonly strict?: boolean;
}

/** Loads a file with no server. `deeds` stands in for the deeds of a game that is not loaded here. */
export async function loadHere(
  flags: CheckFlags,
  { path, text, slug, place }: ConfigFile,
  deeds?: readonly string[],
): Promise<{ config: Config; warnings: readonly Diagnostic[]; known: boolean }> {
  const game = (await loadGames(flags.game)).all.find(({ facts }) => facts.slug === slug);
  const options: LoadOptions = game
    ? optionsFor(game, ASSISTS)
    : { slug, deeds, facts: Object.keys(ARENA_FACTS) };
  const loaded = loadConfig(text, { ...options, place });
  if (!loaded.ok) throw refusal(flags, path, loaded);
  return { ...loaded, known: game !== undefined };
}

export async function check(first: string, second: string | undefined, flags: CheckFlags): Promise<void> {
  const file = readConfig(flags, first, second);
  const { config, warnings, known } = await loadHere(flags, file);
  const sections = Object.entries(config).flatMap(([name, value]) =>
    Array.isArray(value) ? `${name} ${value.length}` : [],
  );
  print(flags, { ok: true, slug: file.slug ?? null, augmentations: config, warnings }, () =>
    [
      ...describeAll(file.path, 'warning', warnings),
      `The config loads${sections.length > 0 ? `: ${sections.join(', ')}` : ''}.`,
      ...(known ? [] : ["Its deeds were not checked. For that, give a loaded game's slug before the file."]),
    ].join('\n'),
  );
  if (flags.strict && warnings.length > 0) throw new Failure('With --strict, a warning is a fault.');
}
