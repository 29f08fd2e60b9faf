import { writeFileSync } from 'node:fs';
import { type Config, deedMeanings, loadConfig } from '@parlor/augmentations';
import { ParlorError } from '@parlor/client';
import type { ConfigHistory, LedgerPage, StoredConfig, Trial } from '@parlor/protocol';
import { Failure, keyringOf, misuse, type ModelOptions, modelSettings, reachOf, tell } from '@parlor/runner';
import { Endpoint, textRequest } from '@parlor/runner/endpoint';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { loadGames } from '../options';
import { print } from '../output';
import { converse } from './conversation';
import {
  adminToken,
  type ArenaFlags,
  configPath,
  describeSaved,
  howToApply,
  howToRebuild,
  Remote,
} from './remote';
import { rewrite } from './rewrite';
import { placeOf } from './target';

const MATCHES_TRIED = 5;
/** Some of the latest matches may be sealed. */
const MATCHES_READ = 20;
const ENDPOINT_RETRIES = 2;

export interface DraftFlags
  extends ArenaFlags, Pick<ModelOptions, 'provider' | 'api' | 'baseUrl' | 'keyEnv'> {
  readonly model: string;
  readonly repairs: number;
  readonly timeout: number;
  readonly out?: string;
  readonly apply?: boolean;
  readonly game?: readonly string[];
}

type Start = Pick<StoredConfig, 'text' | 'augmentations' | 'deeds' | 'version'> & {
  readonly offline?: boolean;
};
type Tried = Pick<Trial, 'leaderboards' | 'problems'> & { readonly game: string };

function endpointOf({ provider, api, baseUrl, model, keyEnv, timeout }: DraftFlags): Endpoint {
  // With one model there is no doubt whose the environment's usual key is, so it goes to --base-url too.
  const usual = provider ? undefined : reachOf({ api }, process.env).keyEnv;
  if (usual && process.env[usual]?.trim()) keyEnv ??= usual;
  const { environment } = keyringOf('.', process.env, [keyEnv]);
  const options = { provider, api, baseUrl, keyEnv, timeout, retries: ENDPOINT_RETRIES };
  return new Endpoint(modelSettings(model, options, environment, '--key-env'));
}

/** It starts empty. One that was removed keeps its versions, so the draft follows the last of them. */
async function newVariant({ client, target }: Remote, slug: string): Promise<Start> {
  const { deeds } = await client.request<StoredConfig>('GET', configPath(slug));
  const { versions } = await client.request<ConfigHistory>('GET', `${configPath(slug)}/history`, {
    query: { ...target, limit: 1 },
  });
  tell(`${slug} has no variant ${target.variant ?? ''} yet, so this drafts a new one.`);
  return { text: '{}\n', augmentations: {}, deeds, version: versions[0]?.version ?? 0 };
}

/** With no arena named and none running here, a draft starts from the config that the game ships with. */
async function startOf(remote: Remote, slug: string, flags: DraftFlags): Promise<Start> {
  try {
    return await remote.config(slug);
  } catch (error) {
    const isNew = flags.variant !== undefined && error instanceof ParlorError && error.code === 'not-found';
    if (isNew) return newVariant(remote, slug);
    const alone = flags.url === undefined && !flags.apply && placeOf(flags) === 'game';
    if (!(error instanceof ParlorError) || error.code !== 'unreachable' || !alone) throw error;
    const game = (await loadGames(flags.game)).all.find(({ facts }) => facts.slug === slug);
    const text = game?.facts.augmentations ?? '{}\n';
    const loaded = loadConfig(text);
    if (!game || !loaded.ok) throw error;
    tell(`No arena answers at ${remote.client.url}, so this starts from the config that ${slug} ships with.`);
    return { text, augmentations: loaded.config, deeds: deedMeanings(game), version: 0, offline: true };
  }
}

async function tryOnRecent(
  { client, target }: Remote,
  slug: string,
  augmentations: Config,
): Promise<Tried[]> {
  const { results } = await client.request<LedgerPage>('GET', '/api/results', {
    query: { slug, limit: MATCHES_READ },
  });
  const tried: Tried[] = [];
  for (const { game } of results) {
    if (tried.length === MATCHES_TRIED) break;
    try {
      const body = { ...target, slug, augmentations, game };
      const { leaderboards, problems } = await client.request<Trial>('POST', '/api/augmentations/try', {
        body,
      });
      tried.push({ game, leaderboards, problems });
    } catch (error) {
      if (!(error instanceof ParlorError) || !['sealed', 'not-found'].includes(error.code)) throw error;
    }
  }
  return tried;
}

function describeTried(tried: readonly Tried[]): string[] {
  if (tried.length === 0) return ['There is no finished match to try it on.'];
  return tried.flatMap(({ game, leaderboards, problems }) => [
    `Match ${game} would give:${leaderboards.length === 0 ? ' no entry' : ''}`,
    ...leaderboards.map(({ stableID, display }) => `  ${stableID}  ${display}`),
    ...problems.map(({ section, id, message }) => `  ${section} ${id} fails: ${message}`),
  ]);
}

function writeOut(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

export async function draft(slug: string, request: string, flags: DraftFlags): Promise<void> {
  if (!request.trim())
    throw misuse('Say what you want, as in "add a leaderboard for completes under a minute".');
  const endpoint = endpointOf(flags);
  // Before the model is paid for.
  if (flags.apply) adminToken();
  const remote = new Remote(flags);
  const start = await startOf(remote, slug, flags);
  const current = start.augmentations as Config;
  const { augmentations, explanation, doubts } = await converse(
    { slug, place: placeOf(flags), deeds: start.deeds, current, request },
    (messages) => endpoint.complete(textRequest(messages), new AbortController().signal),
    flags.repairs,
    tell,
  );
  const text = rewrite(start.text, current, augmentations);
  const [before, after] = [start.text, text].map((each) => each.replace(/\r\n?/g, '\n')) as [string, string];
  const headers = { headerOptions: FILE_HEADERS_ONLY };
  const diff =
    before === after
      ? ''
      : createTwoFilesPatch('current', 'draft', before, after, undefined, undefined, headers);

  const outcome: { tried: Tried[]; applied: number | null } = { tried: [], applied: null };
  let closing = 'Nothing was applied. To keep a draft, add --out FILE.';
  // The draft is printed whatever fails after this.
  try {
    if (flags.out !== undefined) {
      writeOut(flags.out, text);
      closing = `Nothing was applied. Once you have read the draft: ${howToApply(slug, flags.out, flags)}`;
    }
    if (!start.offline) outcome.tried = await tryOnRecent(remote, slug, augmentations);
    if (!flags.apply) return;
    if (doubts.length > 0 || outcome.tried.some(({ problems }) => problems.length > 0)) {
      throw new Failure(
        'The draft has a warning or a failing entry, so it needs reading before it is applied.',
      );
    }
    const note = `Drafted by ${flags.model}: ${request}`.replace(/\s+/g, ' ').slice(0, 200).toWellFormed();
    const saved = await remote.save(slug, text, { base: start.version, note });
    outcome.applied = saved.version;
    closing = `${describeSaved(saved)} For past matches: ${howToRebuild(flags)}`;
  } finally {
    print(flags, { augmentations, explanation, diff, warnings: doubts, ...outcome }, () =>
      [
        JSON.stringify({ augmentations, explanation }, null, 2),
        '',
        diff || 'The config is unchanged.\n',
        ...doubts.map((doubt) => `warning: ${doubt}`),
        ...describeTried(outcome.tried),
        closing,
      ].join('\n'),
    );
  }
}
