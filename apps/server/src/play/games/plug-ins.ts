import { checkParts, explainFailure, type GameModule, isRecord } from '@parlor/game-kit';
import { isOutsideSpec, loadOutside, OutsideError } from '@parlor/outside';
import { StartupError } from '../../platform/settings/startup-error';
import { defaultExportOf, entryOf, plugInError } from './plug-in-file';

async function gamesIn(entry: string): Promise<GameModule[]> {
  const exported: unknown[] = [await defaultExportOf(entry)].flat();
  if (exported.length === 0 || !exported.every((game) => isRecord(game) && 'facts' in game)) {
    throw plugInError(
      entry,
      'Its default export must be a game, which is an object with `facts`, or a list of games. ' +
        'End the file with `export default game` or `module.exports = game`.',
    );
  }
  const games = exported as unknown as GameModule[];
  const versions = new Set<string>();
  for (const game of games) {
    const failure = checkParts(game);
    if (failure) throw plugInError(entry, explainFailure(failure));
    const version = `${game.facts.slug} under the rules "${game.facts.rules}"`;
    if (versions.has(version)) {
      throw plugInError(entry, `It gives ${version} twice. Give each version its own facts.rules.`);
    }
    versions.add(version);
  }
  return games;
}

async function outsideGames(specs: readonly string[]): Promise<GameModule[]> {
  try {
    return await loadOutside(specs);
  } catch (error) {
    throw error instanceof OutsideError ? new StartupError(error.message) : error;
  }
}

/**
 * The games that plug-ins export, in order. All versions of a game come from one plug-in, so that two games
 * which happen to share a slug are never taken for one.
 */
export async function loadPlugIns(
  paths: readonly string[],
  builtIn: readonly GameModule[],
): Promise<GameModule[]> {
  const owners = new Map(builtIn.map(({ facts }) => [facts.slug, 'a built-in game']));
  const loaded: GameModule[] = [];
  for (const entry of new Set(paths.filter((path) => !isOutsideSpec(path)).map(entryOf))) {
    const games = await gamesIn(entry);
    for (const slug of new Set(games.map(({ facts }) => facts.slug))) {
      const owner = owners.get(slug);
      if (owner) {
        const fix = 'Change facts.slug or, for versions of one game, export them as a list from one plug-in.';
        throw plugInError(entry, `The slug "${slug}" is taken by ${owner}. ${fix}`);
      }
      owners.set(slug, entry);
    }
    loaded.push(...games);
  }
  const outside = await outsideGames(paths.filter(isOutsideSpec));
  for (const { facts } of outside) {
    const owner = owners.get(facts.slug);
    if (owner)
      throw new StartupError(`The slug "${facts.slug}" is taken by ${owner}. Rename the Python file.`);
  }
  // Commands take the game that was named last.
  return isOutsideSpec(paths.at(-1) ?? '') ? [...loaded, ...outside] : [...outside, ...loaded];
}
