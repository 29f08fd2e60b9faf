import { botsOf, type GameModule, seatRangeOf } from '@parlor/game-kit';
import { LIBRARIES, type Library, OutsideError, OutsideGames } from '@parlor/outside';
import { Failure } from '@parlor/runner';
import { Games } from '@parlor/server';
import { print, table } from '../output';

interface Working {
  /** What `--game` takes. A built-in game has only its slug. */
  readonly game: string;
  readonly slug: string;
  readonly rules: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly bots: readonly string[];
}

interface Listing {
  readonly games: Working[];
  readonly notWorking: { readonly game: string; readonly reason: string }[];
}

const rowOf = (game: string, module: GameModule): Working => ({
  game,
  slug: module.facts.slug,
  rules: module.facts.rules,
  seats: seatRangeOf(module.facts),
  bots: botsOf(module).map(({ name }) => name),
});

function listingText({ games, notWorking }: Listing): string {
  const rows = games.map(({ game, slug, seats: { min, max }, bots }) => [
    game,
    slug,
    min === max ? min : `${min}-${max}`,
    bots.join(', '),
  ]);
  const reasons = [...new Set(notWorking.map(({ reason }) => reason))].map((reason) => {
    const names = notWorking.filter((it) => it.reason === reason).map(({ game }) => game);
    return `${names.join(', ')}\n  ${reason}`;
  });
  const working = table([['Game', 'Slug', 'Seats', 'Bots'], ...rows]);
  return [working, ...(reasons.length > 0 ? ['These do not work here:', ...reasons] : [])].join('\n\n');
}

/** `parlor game list` */
export async function list(only: Library | undefined, options: { readonly json?: boolean }): Promise<void> {
  const builtIn = only ? [] : (await Games.load([])).all;
  const listing: Listing = { games: builtIn.map((game) => rowOf(game.facts.slug, game)), notWorking: [] };
  const outside = new OutsideGames();
  for (const library of only ? [only] : LIBRARIES) {
    try {
      for (const listed of await outside.list(library)) {
        if ('game' in listed) listing.games.push(rowOf(listed.spec, listed.game));
        else listing.notWorking.push({ game: listed.spec, reason: listed.reason });
      }
    } catch (error) {
      if (!(error instanceof OutsideError)) throw error;
      if (only) throw new Failure(error.message);
      listing.notWorking.push({ game: `${library}:all`, reason: error.message });
    }
  }
  print(options, listing, () => listingText(listing));
}
