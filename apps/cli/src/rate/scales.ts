// From the games' scales to a league, in which the first player is rated and the others are rungs.
import { suggest } from '@parlor/augmentations';
import { botNamed, type GameModule, quote, type Scale, SCALE_ANCHOR, scaleProblem } from '@parlor/game-kit';
import type { Checkpoint, Ladder } from '@parlor/protocol';
import { digestOf, misuse, splitPlayer, UCI_SLUG } from '@parlor/runner';
import type { Games } from '@parlor/server';
import type { ReadFile } from '../competition/file';
import type { PlayerEntry } from '../competition/schema';
import { commandLine } from '../output';
import type { RateFlags } from './flags';

export type ScaledGame = GameModule & { readonly houseScale: Scale };

/** A rung that is no house bot, and so is played from here. */
export type EngineRung = Ladder['games'][number]['rungs'][number] & { readonly entry: PlayerEntry };

export const digestOfScale = ({ houseScale }: ScaledGame): string => digestOf(houseScale).slice(0, 16);

function canPlay(player: string, game: GameModule): boolean {
  const { kind, detail } = splitPlayer(player);
  if (kind === 'uci') return game.facts.slug === UCI_SLUG;
  return kind !== 'bot' || botNamed(game, detail) !== undefined;
}

/** Those of --games. Without it, the plug-ins of --game, or else the built-in games. */
export function gamesToRate(player: string, { all, plugIns }: Games, flags: RateFlags): ScaledGame[] {
  const slugs = all.map(({ facts }) => facts.slug);
  const named = flags.games?.map((slug) => {
    const game = all[slugs.indexOf(slug)];
    if (!game) throw misuse(`No game is called ${quote(slug)}. ${suggest(slug, slugs)}`);
    if (!canPlay(player, game)) throw misuse(`${quote(player)} cannot play ${slug}.`);
    return game;
  });
  const games =
    named ?? all.filter((game) => plugIns.includes(game) === Boolean(flags.game) && canPlay(player, game));
  if (games.length === 0) throw misuse(`${quote(player)} can play none of the games.`);
  for (const game of games) {
    const problem = scaleProblem(game);
    if (problem)
      throw misuse(
        `${game.facts.name} ${problem}, so nobody can be rated on it. A league ranks players on any game: ` +
          `${commandLine(['league', 'init'])}. docs/rate.md says how to give a game a scale.`,
      );
  }
  return games as ScaledGame[];
}

/** The rival's rating in one game: an earlier player's, or a rung's. */
function rivalIn(
  game: ScaledGame,
  name: string,
  earlier: readonly Checkpoint[],
): { rating: number; error: number } {
  const [{ slug }, rival] = [game.facts, earlier.find((checkpoint) => checkpoint.name === name)];
  const rung = game.houseScale.rungs.find((each) => each.name === name.replace(/^bot:/, ''));
  if (!rival) {
    if (rung) return { rating: rung.rating, error: 0 };
    const names = [...earlier.map((checkpoint) => checkpoint.name), SCALE_ANCHOR];
    throw misuse(
      `${quote(name)} is not rated in this --out, and is no rung of ${slug}. ${suggest(name, names)}`,
    );
  }
  const rated = rival.games.find((each) => each.slug === slug)?.rated;
  if (!rated)
    throw misuse(
      `${quote(name)} has no rating in ${slug}. Rate it there first, or leave that out of --games.`,
    );
  if (rival.scales[slug] !== digestOfScale(game))
    throw misuse(`${quote(name)} was rated on another scale of ${slug}. Rate it again, under a new name.`);
  return { rating: rated.rating, error: rated.error };
}

export function ladderOf(
  games: readonly ScaledGame[],
  engines: readonly EngineRung[],
  gate?: Ladder['gate'],
  earlier: readonly Checkpoint[] = [],
): Ladder {
  return {
    games: games.map((game) => ({
      slug: game.facts.slug,
      rungs: [...game.houseScale.rungs, ...(game.facts.slug === UCI_SLUG ? engines : [])].map(
        ({ name, rating, error, score }) => ({ name, rating, error, score }),
      ),
      rival: gate && rivalIn(game, gate.opponent, earlier),
    })),
    gate,
  };
}

/** The league's games and players. A solo game's rungs are not played, but a league needs a second player. */
export function entriesOf(
  rated: PlayerEntry,
  games: readonly ScaledGame[],
  engines: readonly EngineRung[],
): Pick<ReadFile, 'games' | 'players'> {
  const bots = new Set(
    games.flatMap(({ houseScale: { rungs } }) =>
      rungs.filter(({ score }, place) => score === undefined || place === 0).map(({ name }) => name),
    ),
  );
  return {
    games: games.map(({ facts: { slug, revealingHints }, houseScale: { seats, options, moves } }) => ({
      ...{ slug, seats, options, moves },
      ...(revealingHints && { assist: 'legal' }),
    })),
    players: [
      rated,
      ...[...bots].map((bot) => ({ name: bot === rated.name ? `${bot} (rung)` : bot, player: `bot:${bot}` })),
      ...engines.map(({ entry }) => entry),
    ],
  };
}
