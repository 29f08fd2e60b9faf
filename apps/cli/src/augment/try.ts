import { loadDeeds, mergeConfigs, tryCompletion } from '@parlor/augmentations';
import { ParlorError } from '@parlor/client';
import type { Diagnostic, Trial } from '@parlor/protocol';
import { Failure, misuse } from '@parlor/runner';
import { print, table } from '../output';
import { type CheckFlags, loadHere } from './check';
import { type ArenaFlags, Remote } from './remote';
import { type ConfigFile, describeAll, readConfig, readText, refusal, type TargetFlags } from './target';

interface TryFlags extends CheckFlags, ArenaFlags {
  readonly deeds?: string;
  readonly match?: string;
  readonly seat?: number;
}

/** Prints the arena's refusal of a file as `check` would. */
export function asRefusal(flags: TargetFlags, path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ParlorError) || error.code !== 'invalid-augmentations') throw error;
    throw refusal(flags, path, error.reply as unknown as { errors: Diagnostic[]; warnings: Diagnostic[] });
  };
}

async function onDeeds(flags: TryFlags, file: ConfigFile, given: string): Promise<Trial> {
  const written = /^\s*[[{]/.test(given);
  const loaded = loadDeeds(written ? given : readText(flags, given));
  if (!loaded.ok) throw refusal(flags, written ? '--deeds' : given, loaded);
  const { deeds } = loaded;
  const { config, warnings } = await loadHere(
    flags,
    file,
    deeds.map(({ id }) => id),
  );
  return {
    ...tryCompletion(mergeConfigs({ [file.place]: config }), { slug: file.slug ?? '', deeds }),
    warnings,
  };
}

async function onMatch(flags: TryFlags, file: ConfigFile, game: string): Promise<Trial> {
  const { client, target } = new Remote(flags);
  const slug = file.slug ?? (await client.watch(game)).slug;
  const day = target.day ?? (file.place === 'puzzle' ? 'today' : undefined);
  const body = { ...target, day, slug, augmentations: file.text, game, seat: flags.seat };
  return client.request<Trial>('POST', '/api/augmentations/try', { body }).catch(asRefusal(flags, file.path));
}

function describeTrial(trial: Trial): string[] {
  const sections: Record<string, (string | number)[][]> = {
    scope: Object.entries(trial.scope).map(([name, value]) => [name, JSON.stringify(value)]),
    leaderboards: trial.leaderboards.map(({ stableID, display }) => [stableID, display]),
    puzzleAggregateStats: trial.puzzleAggregateStats.map(({ stableID, value }) => [stableID, value]),
    userAggregateStats: trial.userAggregateStats.map(({ stableID, value }) => [stableID, value]),
    userStatDisplays: trial.userStatDisplays.map(({ stableID, display }) => [stableID, display]),
    persistedDeeds: trial.persistedDeeds.map(({ id, value }) => [id, value]),
    completionTable: trial.completionTable.map(({ title, display }) => [title, display]),
    completionSidebar: trial.completionSidebar.map(({ title, display }) => [title, display]),
    completionNotables: trial.completionNotables.map(({ notableName, title }) => [notableName, title]),
    problems: trial.problems.map(({ section, id, message }) => [`${section} ${id}`, message]),
  };
  return Object.entries(sections).flatMap(([name, rows]) => {
    if (rows.length > 0) return [name, table(rows.map((row) => ['', ...row]))];
    return name === 'leaderboards' ? [name, '  No board gets an entry.'] : [];
  });
}

export async function tryConfig(first: string, second: string | undefined, flags: TryFlags): Promise<void> {
  const { deeds, match } = flags;
  const given = deeds ?? match;
  if (given === undefined) throw misuse('Give --deeds, or a finished match as --match.');
  const file = readConfig(flags, first, second);
  const trial = await (deeds === undefined ? onMatch : onDeeds)(flags, file, given);
  print(flags, trial, () =>
    [...describeAll(file.path, 'warning', trial.warnings), ...describeTrial(trial)].join('\n'),
  );
  if (trial.problems.length > 0) throw new Failure('Not every entry worked: see the problems.');
}
