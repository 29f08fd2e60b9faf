import {
  type Bot,
  botNamed,
  botsOf,
  type GameModule,
  isRecord,
  quote,
  SLIPS_HINT,
  unpackGame,
} from '@parlor/game-kit';
import { isOutsideSpec } from '@parlor/outside';
import { ApiError, badRequest } from '../../platform/http/api-error';
import { loadPlugIns } from './plug-ins';
import { BUILT_IN_GAMES, RESERVED_GAMES } from './registry';

/** In an error. */
const SLUGS_TOLD = 20;
const MOST_LEARNT = 2000;

/** How a house bot is known on the ledger. */
export const botId = ({ name, version }: Bot): string => `${name}@${version}`;

/** The games that this process can play. */
export class Games {
  private readonly modules: GameModule[];
  private readonly newest: Map<string, GameModule>;
  readonly defaultSlug = BUILT_IN_GAMES[0].facts.slug;

  private constructor(
    /** Every rules version that the plug-ins gave. */
    readonly plugIns: readonly GameModule[],
    /** What a worker thread loads. It has no work on an outside game, and so starts no Python. */
    readonly plugInPaths: readonly string[],
  ) {
    // A plug-in keeps its slug and its history, though a later release has a game of that name.
    const taken = new Set(plugIns.map(({ facts }) => facts.slug));
    this.modules = [...BUILT_IN_GAMES.filter(({ facts }) => !taken.has(facts.slug)), ...plugIns];
    this.newest = new Map(this.modules.map((game) => [game.facts.slug, game]));
  }

  /** Each is a plug-in's path, or names an outside game. */
  static async load(named: readonly string[]): Promise<Games> {
    const paths = named.filter((each) => !isOutsideSpec(each));
    return new Games(await loadPlugIns(named, RESERVED_GAMES), paths);
  }

  /**
   * For a command that reads an export: an outside game's record describes its game, so that `find` and `all` know it
   * without Python. It cannot be played or verified so, and nothing is run.
   */
  learnFrom(record: unknown): void {
    if (!isRecord(record) || !isRecord(record.opening) || this.modules.length >= MOST_LEARNT) return;
    const [{ slug, rules }, { game: packed }] = [record, record.opening];
    if (typeof slug !== 'string' || typeof rules !== 'string' || typeof packed !== 'string') return;
    if (this.find({ slug, rules })) return;
    const game = unpackGame({ game: packed });
    if (game.facts.slug !== slug || game.facts.rules !== rules) return;
    this.modules.push(game);
    if (!this.newest.has(slug)) this.newest.set(slug, game);
  }

  /** Each game, under its newest rules. */
  get all(): GameModule[] {
    return [...this.newest.values()];
  }

  /** The rules that a match was played under, if they are still loaded. */
  find({ slug, rules }: { readonly slug: string; readonly rules: string }): GameModule | undefined {
    return this.modules.find(({ facts }) => facts.slug === slug && facts.rules === rules);
  }

  /** The game that a field of a request names. */
  named(slug: string = this.defaultSlug): GameModule {
    const game = this.newest.get(slug);
    if (!game) throw badRequest(`\`slug\` must be one of ${this.slugs()}, not ${quote(slug)}.`);
    return game;
  }

  /** The game that a path names. */
  inPath(slug: string): GameModule {
    const game = this.newest.get(slug);
    if (!game)
      throw new ApiError('not-found', `No game is called ${quote(slug)}. The games are ${this.slugs()}.`);
    return game;
  }

  /** The bot that a field of a request names, or the game's default. */
  botNamed(game: GameModule, name?: string): Bot {
    const bots = botsOf(game);
    const bot = name === undefined ? bots[0] : botNamed(game, name);
    if (bot) return bot;
    if (bots.length === 0)
      throw badRequest(
        `${game.facts.name} has no house bot, so agents must take every seat. Send \`opponent: "open"\`.`,
      );
    throw badRequest(
      `\`bot\` must be one of ${bots.map((each) => each.name).join(', ')}, not ${quote(name)}. ${SLIPS_HINT}`,
    );
  }

  private slugs(): string {
    const slugs = [...this.newest.keys()];
    const more = slugs.length - SLUGS_TOLD;
    return (
      slugs.slice(0, SLUGS_TOLD).join(', ') + (more > 0 ? `, and ${more} more that GET /api/games lists` : '')
    );
  }
}
