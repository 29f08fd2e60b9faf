/** The commands that read or change what an arena has stored. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConfigHistory, ProblemList, Rebuild, StoredConfig } from '@parlor/protocol';
import { Failure, misuse } from '@parlor/runner';
import { print, Progress, table } from '../output';
import { type ArenaFlags, configPath, describeSaved, howToRebuild, Remote } from './remote';
import { describeAll, placeOf, readConfig, slugOf } from './target';
import { asRefusal } from './try';

const POLL_MS = 250;
const REBUILD = '/api/admin/rebuild';

interface ApplyFlags extends ArenaFlags {
  readonly uniqueStats?: boolean;
  readonly note?: string;
  readonly rebuild?: boolean;
}

async function rebuilt(remote: Remote): Promise<Rebuild> {
  const progress = new Progress();
  let state = await remote.admin<Rebuild>('POST', REBUILD);
  while (state.running) {
    progress.show(`Rebuilding: ${state.done} of ${state.total} ledger entries. It goes on if you stop this.`);
    await sleep(POLL_MS);
    state = await remote.admin<Rebuild>('GET', REBUILD);
  }
  progress.clear();
  return state;
}

const describeRebuild = ({ done }: Rebuild): string =>
  `Boards, stats and awards are rebuilt. Ledger entries read: ${done}.`;

export async function rebuild(flags: ArenaFlags): Promise<void> {
  const state = await rebuilt(new Remote(flags));
  print(flags, state, () => describeRebuild(state));
}

export async function apply(first: string, second: string | undefined, flags: ApplyFlags): Promise<void> {
  const file = readConfig(flags, first, second);
  if (file.place !== placeOf(flags))
    throw misuse(`${file.path} is a day's front matter. Say which day with --day.`);
  const remote = new Remote(flags);
  const { uniqueStats, note } = flags;
  const saved = await remote
    .save(slugOf(file), file.text, { uniqueStats, note })
    .catch(asRefusal(flags, file.path));
  const state = flags.rebuild ? await rebuilt(remote) : undefined;
  print(flags, { ...saved, rebuild: state }, () =>
    [
      ...describeAll(file.path, 'warning', saved.warnings ?? []),
      describeSaved(saved),
      state ? describeRebuild(state) : `It counts matches from now on. For past ones: ${howToRebuild(flags)}`,
    ].join('\n'),
  );
}

export async function show(slug: string, flags: ArenaFlags & { readonly at?: number }): Promise<void> {
  const stored = await new Remote(flags).config(slug, flags.at);
  print(flags, stored, () => stored.text.replace(/\r\n?/g, '\n').trimEnd());
}

export async function history(slug: string, flags: ArenaFlags): Promise<void> {
  const { client, target } = new Remote(flags);
  const versions: ConfigHistory['versions'] = [];
  let cursor: string | null = null;
  do {
    const query: object = { ...target, cursor };
    const page = await client.request<ConfigHistory>('GET', `${configPath(slug)}/history`, { query });
    versions.push(...page.versions);
    cursor = page.next;
  } while (cursor !== null);
  const rows = versions.map(({ version, savedAt, note, removed }) => [
    version,
    savedAt ?? '',
    note ?? (removed ? 'Removed.' : ''),
  ]);
  print(flags, { versions }, () =>
    rows.length > 0 ? table([['version', 'saved', 'note'], ...rows]) : 'This config has never been changed.',
  );
}

export async function rollBack(slug: string, version: number | undefined, flags: ArenaFlags): Promise<void> {
  const remote = new Remote(flags);
  // Sent twice, "the version before" would undo itself.
  const options = { query: { ...remote.target, version }, repeatable: version !== undefined };
  const saved = await remote.admin<StoredConfig>('POST', `${configPath(slug)}/rollback`, options);
  print(flags, saved, () => `${describeSaved(saved)} ${saved.note ?? ''}`.trimEnd());
}

export async function remove(slug: string, flags: ArenaFlags): Promise<void> {
  const remote = new Remote(flags);
  const saved = await remote.admin<StoredConfig>('DELETE', configPath(slug), { query: remote.target });
  const left = placeOf(flags) === 'game' ? 'It is the one that the game ships with.' : 'It is removed.';
  print(flags, saved, () => `${describeSaved(saved)} ${left}`);
}

export async function listProblems(slug: string, flags: ArenaFlags): Promise<void> {
  const list = await new Remote(flags).admin<ProblemList>('GET', `${configPath(slug)}/problems`);
  const rows = list.problems.map(({ section, id, count, game, message }) => [
    section,
    id,
    count,
    game,
    message,
  ]);
  print(flags, list, () =>
    rows.length > 0
      ? table([['section', 'entry', 'times', 'latest match', 'cause'], ...rows])
      : 'No entry has failed.',
  );
  if (rows.length > 0) throw new Failure('Once these entries are mended, a rebuild counts what they missed.');
}
