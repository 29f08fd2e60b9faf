// A league's two folders: one that is safe to publish, and one with what the command needs in order to go on.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type Parlor, ParlorError } from '@parlor/client';
import { unguarded } from '@parlor/protocol';
import {
  type AttemptEntry,
  AttemptLog,
  attemptsFileIn,
  Books,
  cannotWrite,
  Failure,
  keyOfName,
  misuse,
  ORGANISER,
  parseJson,
  type Player,
  ResumeFile,
  writeWhole,
} from '@parlor/runner';
import { lockFolder, StartupError } from '@parlor/server';
import { publishedIn, refuseOthers } from '../publish/published';
import { linesOf } from '../results/source';
import { move } from './move';

const [ARENA, RESUME, HISTORY, ATTEMPTS] = ['arena', 'league.json', 'history', 'attempts.jsonl'];

async function lock(folder: string, refusal: string): Promise<() => void> {
  try {
    return await lockFolder(folder);
  } catch (error) {
    throw error instanceof StartupError ? new Failure(refusal) : cannotWrite(folder, error);
  }
}

/** Version 0.1 kept all of it among the results. Each step can be taken again after a kill. */
async function movePrivateParts(root: string, privateRoot: string): Promise<void> {
  const [old, arena] = [join(root, ARENA), join(privateRoot, ARENA)];
  const isArena = (folder: string): boolean =>
    [RESUME, 'postgres'].some((it) => existsSync(join(folder, it)));
  for (const folder of [old, arena].filter(isArena))
    (await lock(folder, `Another Parlor is using this league's arena, ${folder}. Stop it first.`))();
  // Any other folder of that name is the user's own.
  if (isArena(old) || !existsSync(old)) move(old, arena);
  move(join(root, ATTEMPTS), join(privateRoot, ATTEMPTS));
  for (const name of [HISTORY, RESUME]) move(join(arena, name), join(privateRoot, name));
}

export class LeagueFolder {
  /** The data of the command's own arena. */
  readonly arena: string;
  readonly history: string;
  readonly attempts: string;
  readonly resume: ResumeFile;
  readonly books: Books;

  private constructor(
    readonly root: string,
    readonly privateRoot: string,
    readonly close: () => void,
  ) {
    this.arena = join(privateRoot, ARENA);
    this.history = join(privateRoot, HISTORY);
    this.attempts = attemptsFileIn(privateRoot);
    this.resume = new ResumeFile(join(privateRoot, RESUME), 'To start again, give another --out.');
    this.books = new Books(this.resume, () => this.attempts);
  }

  /** Whether there is a league to go on with. It refuses folders that could not be opened, and writes nothing. */
  static hasLeague(out: string, privatePath = `${resolve(out)}-private`): boolean {
    const [root, privateRoot] = [resolve(out), resolve(privatePath)];
    if (join(privateRoot, sep).startsWith(join(root, sep)))
      throw misuse(`${privateRoot} would be published with ${root}. Give --private a folder outside it.`);
    const paid = [root, privateRoot].map(attemptsFileIn);
    const [earlier] = [
      ...publishedIn(root).map((name) => join(root, name)),
      ...paid.filter((file) => statSync(file, { throwIfNoEntry: false })?.size),
    ];
    const homes = [privateRoot, join(privateRoot, ARENA), join(root, ARENA), join(root, `${ARENA}.moved`)];
    const hasLeague = homes.some((home) => existsSync(join(home, RESUME)));
    if (earlier && !hasLeague)
      throw misuse(
        `${earlier} is there already, but ${privateRoot} has no league to go on with. ` +
          'Put that folder back, or name it with --private. To start again, give another --out.',
      );
    return hasLeague;
  }

  /** Keeps any other command out until `close`. Call `check` once the arena can be reached. */
  static async open(out: string, privatePath = `${resolve(out)}-private`): Promise<LeagueFolder> {
    LeagueFolder.hasLeague(out, privatePath);
    const [root, privateRoot] = [resolve(out), resolve(privatePath)];
    try {
      mkdirSync(root, { recursive: true });
      mkdirSync(privateRoot, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw cannotWrite((error as NodeJS.ErrnoException).path ?? root, error);
    }
    const unlock = await lock(
      privateRoot,
      `Another command is playing the league in ${root}. Wait for it or stop it. For a second league, give another --out.`,
    );
    try {
      await movePrivateParts(root, privateRoot);
      // Not in a folder that the user named, which may hold other things.
      if (privateRoot === `${root}-private`) writeWhole(join(privateRoot, '.gitignore'), '*\n');
      return new LeagueFolder(root, privateRoot, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Before anything is paid for: the arena must have the league, with every result that is in the folder. */
  async check(parlor: Parlor, players: readonly Player[]): Promise<void> {
    const [place] = Object.values(this.resume.saved.places);
    const finished = new Set<string>();
    const fix = `Put back the latest ${this.privateRoot}. To start again, give another --out.`;
    try {
      for await (const { game, result, withheld } of place ? parlor.leagueGames(place.id) : [])
        if (result ?? withheld) finished.add(game);
    } catch (error) {
      if (!(error instanceof ParlorError && error.status === 404)) throw error;
      throw misuse(
        `The arena does not have the league of ${this.root}. Give the --url that it began with, if any. ${fix}`,
      );
    }
    await refuseOthers(this.root, finished, fix);
    new AttemptLog(this.attempts).mend();
    if (this.resume.lacksAccounts) await this.recount(parlor, players);
    this.resume.save();
  }

  /** From the file of attempts, and from what the arena was told, in case some of that file is lost. */
  private async recount(parlor: Parlor, players: readonly Player[]): Promise<void> {
    const prices = new Map(players.map(({ introduction, price }) => [introduction.name, price]));
    for await (const { text } of linesOf(this.attempts)) {
      const entry = parseJson(text) as AttemptEntry | undefined;
      if (!entry) continue;
      const name = prices.has(entry.player) ? entry.player : unguarded(entry.player);
      this.books.count(keyOfName(name), entry, prices.get(name));
    }
    const { places, players: entered } = this.resume.saved;
    if (!places[ORGANISER]) return;
    const { conduct } = await parlor.leagueStandings(places[ORGANISER].id);
    for (const { name, side } of entered) this.books.raiseCost(keyOfName(name), conduct[side]?.cost ?? 0);
  }
}
