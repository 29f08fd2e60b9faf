// A league's folder, and what the command keeps there in order to go on. The arena's data holds the games themselves.
import { join, resolve } from 'node:path';
import type { Parlor } from '@parlor/client';
import {
  type AttemptEntry,
  AttemptLog,
  Books,
  keyOfName,
  ORGANISER,
  parseJson,
  type Player,
  ResumeFile,
} from '@parlor/runner';
import { linesOf } from '../results/source';

/** All that is not to be passed on. */
export const arenaFolder = (root: string): string => resolve(root, 'arena');

export class LeagueFolder {
  readonly root: string;
  readonly arena: string;
  readonly resume: ResumeFile;
  readonly books: Books;

  private constructor(path: string) {
    this.root = resolve(path);
    this.arena = arenaFolder(path);
    this.resume = new ResumeFile(join(this.arena, 'league.json'), 'To start again, give another --out.');
    this.books = new Books(this.resume, () => this.path('attempts.jsonl'));
  }

  /** Call it once the arena is open, which keeps a second command out of the folder. */
  static async open(path: string, parlor: Parlor, players: readonly Player[]): Promise<LeagueFolder> {
    const folder = new LeagueFolder(path);
    new AttemptLog(folder.path('attempts.jsonl')).mend();
    if (folder.resume.lacksAccounts) await folder.recount(parlor, players);
    folder.resume.save();
    return folder;
  }

  path(name: 'games.ndjson' | 'attempts.jsonl' | 'decisions.jsonl'): string {
    return join(this.root, name);
  }

  /** From the file of attempts, and from what the arena was told, in case some of that file is lost. */
  private async recount(parlor: Parlor, players: readonly Player[]): Promise<void> {
    const prices = new Map(players.map(({ introduction, price }) => [introduction.name, price]));
    for await (const { text } of linesOf(this.path('attempts.jsonl'))) {
      const entry = parseJson(text) as AttemptEntry | undefined;
      if (entry) this.books.count(keyOfName(entry.player), entry, prices.get(entry.player));
    }
    const { places, players: entered } = this.resume.saved;
    if (!places[ORGANISER]) return;
    const { conduct } = await parlor.leagueStandings(places[ORGANISER].id);
    for (const { name, side } of entered) this.books.raiseCost(keyOfName(name), conduct[side]?.cost ?? 0);
  }
}
