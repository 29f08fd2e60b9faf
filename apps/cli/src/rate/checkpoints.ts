// The folder of `parlor rate`: a league's folder for each player, and one page over them all.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { Checkpoint, type TrendIndex } from '@parlor/protocol';
import { digestOf, misuse, parseJson, saveJson, writeWhole } from '@parlor/runner';
import { gameIndex, type Games, VERSION } from '@parlor/server';
import { dataScript } from '../publish/data-script';
import { PUBLISHED, publishedIn } from '../publish/published';
import { writePage } from '../publish/write-report';

export type Shelf = 'players' | 'rungs';

const RATING = 'rating.json';

/** Safe on any file system, and different for names that differ only in case or punctuation. */
function folderName(name: string): string {
  const letters = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [letters.join('-').slice(0, 40), digestOf(name).slice(0, 6)].filter(Boolean).join('-');
}

export class Checkpoints {
  readonly root: string;
  private readonly privateRoot: string;

  constructor(out: string, privatePath = `${resolve(out)}-private`) {
    [this.root, this.privateRoot] = [resolve(out), resolve(privatePath)];
    if (join(this.privateRoot, sep).startsWith(join(this.root, sep)))
      throw misuse(
        `${this.privateRoot} would be published with ${this.root}. Give --private a folder outside it.`,
      );
    const [other] = publishedIn(this.root).filter(
      (name) => name !== PUBLISHED.page || this.all().length === 0,
    );
    if (other) throw misuse(`${join(this.root, other)} is not from parlor rate. Give another --out.`);
  }

  /** A player's two folders, the public one first. */
  foldersOf(shelf: Shelf, name: string): [string, string] {
    const within = (root: string): string => join(root, shelf, folderName(name));
    return [within(this.root), within(this.privateRoot)];
  }

  /** In the order in which they began. */
  all(shelf: Shelf = 'players'): Checkpoint[] {
    const folder = join(this.root, shelf);
    return (existsSync(folder) ? readdirSync(folder) : [])
      .map((name) => join(folder, name, RATING))
      .filter((file) => existsSync(file))
      .map((file) => {
        const { data } = Checkpoint.safeParse(parseJson(readFileSync(file, 'utf8')));
        if (!data)
          throw misuse(`${file} is damaged. Delete it, and run that player's command to write it again.`);
        return data;
      })
      .sort((a, b) => Date.parse(a.began) - Date.parse(b.began));
  }

  /** Keeps the private folder out of git, unless the user named it and may keep other things there. */
  ignorePrivate(): void {
    if (this.privateRoot === `${this.root}-private`) writeWhole(join(this.privateRoot, '.gitignore'), '*\n');
  }

  save(shelf: Shelf, checkpoint: Checkpoint): void {
    saveJson(join(this.foldersOf(shelf, checkpoint.name)[0], RATING), checkpoint);
  }

  /** Gives the path of the page. */
  writeTrend({ all }: Games): string {
    const checkpoints = this.all().map((it) => ({
      ...it,
      page: `players/${folderName(it.name)}/index.html`,
    }));
    const index: TrendIndex = { checkpoints, games: gameIndex(all, '').games, version: VERSION };
    return writePage(this.root, dataScript(JSON.stringify(index)));
  }
}
