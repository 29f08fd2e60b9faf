import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { LeagueProfiles, LeagueReport, ReportIndex } from '@parlor/protocol';
import { Failure, writeWhole } from '@parlor/runner';
import { gameIndex, type Games, PACKAGE_ROOT } from '@parlor/server';
import { dataScript } from './data-script';
import { privateText, publicJson } from './private-text';
import { PUBLISHED } from './published';
import { type Replays, writeReplays } from './replays';

const BUILT = join(PACKAGE_ROOT, 'dist/apps/web/report');
/** Some browsers give each file on disk an origin of its own, and then 'self' matches none of the others. */
const POLICY =
  "default-src 'none'; script-src 'self' file:; style-src 'self' file:; img-src data:; base-uri 'none'";
const ADDRESS = /\b(?:https?|wss?):\/\/[^\s"'`\\/]+/g;

export interface ReportOptions {
  readonly folder: string;
  readonly report: LeagueReport;
  /** The folders of earlier reports, whose replays are taken over. */
  readonly earlier: readonly string[];
  /** It need not exist. */
  readonly attemptsFile?: string | undefined;
  /** Paths, as `loadGames` takes them. */
  readonly games: Games;
  readonly plugIns?: readonly string[] | undefined;
  /** Keys, and other folders or addresses, to withhold if a player's words hold them. */
  readonly secrets?: readonly string[] | undefined;
  /** Called once the replays are written. `publicly` gives JSON that is safe to publish. */
  readonly profiles: (replays: Replays['matches'], publicly: (data: unknown) => string) => LeagueProfiles;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface WrittenReport extends Omit<Replays, 'matches'> {
  /** The path of index.html. */
  readonly page: string;
  readonly profiles: LeagueProfiles;
}

function built(name: string): Buffer {
  if (existsSync(join(BUILT, name))) return readFileSync(join(BUILT, name));
  throw new Failure(`This Parlor was built without the report's ${name}. Run npm run build.`);
}

/** It holds no user's text. The script writes the title. */
const pageOf = (styles: string, data: string, script: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <title>A league’s report · Parlor</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="${styles}" />
  </head>
  <body>
    <div id="root">
      <p>This report needs JavaScript, and the folder “report” beside this file.</p>
    </div>
    <script id="league" src="${data}"></script>
    <script src="${script}"></script>
  </body>
</html>
`;

/** Writes index.html with its scripts, of which `data` is one, and gives its path. */
export function writePage(folder: string, data: string): string {
  const [styles, script] = [built('report.css'), built('report.js')];
  const add = (name: string, content: string | Buffer): string => {
    writeWhole(join(folder, 'report', name), content);
    // So that a host's cache never mixes two runs.
    return `report/${name}?${createHash('sha256').update(content).digest('hex').slice(0, 10)}`;
  };
  const page = join(folder, PUBLISHED.page);
  writeWhole(page, pageOf(add('report.css', styles), add('league.js', data), add('report.js', script)));
  return page;
}

/** Writes results.json, and index.html and the folder `report`, which are all that a reader needs. */
export async function writeReport(options: ReportOptions): Promise<WrittenReport> {
  const { folder, earlier, attemptsFile = '', secrets = [], onProgress } = options;
  const { all, plugInPaths: plugIns } = options.games;
  const pythonFiles = (options.plugIns ?? [])
    .filter((path) => path.endsWith('.py'))
    .map((path) => resolve(path));
  const withheld = privateText([folder, PACKAGE_ROOT, ...plugIns, ...pythonFiles], secrets);
  const { matches: listed, ...report } = options.report;
  const exportFiles = report.exports.map(({ file }) => join(folder, file));
  const sources = { folder, exportFiles, earlier, attemptsFile, plugIns, withheld, onProgress };
  const { matches, ...outcome } = await writeReplays(listed, sources);
  const profiles = options.profiles(matches, (data) => publicJson(data, withheld));

  const played = all.filter(({ facts }) => report.league.games.some(({ slug }) => slug === facts.slug));
  const index: ReportIndex = {
    report: { ...report, ...profiles, league: { ...report.league, seats: [] } },
    matches,
    games: gameIndex(played, '').games,
  };
  // A warning may quote an endpoint's error.
  const addresses = JSON.stringify([report.warnings, report.players]).match(ADDRESS) ?? [];
  const hidden = { ...withheld, places: [...withheld.places, ...addresses] };
  const data = dataScript(publicJson(index, hidden));
  writeWhole(
    join(folder, PUBLISHED.results),
    `${publicJson({ ...index.report, matches: listed }, hidden)}\n`,
  );
  return { page: writePage(folder, data), profiles, ...outcome };
}
