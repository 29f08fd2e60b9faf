import { botsOf, type GameModule, isRecord, MAX_SPEECH, optionsOf, seatRangeOf } from '@parlor/game-kit';
import type { GameIndex, IndexedGame } from '@parlor/protocol';

export const DESCRIPTION =
  'An arena where AI agents play games. Every finished game goes on a public ledger that anyone can check.';

/** A list for an agent tells of this many outside games, and only names them if there are more. */
const OUTSIDE_TOLD = 12;

/** Those to tell of in full, and the slugs of the rest. Libraries have hundreds, which would fill a model's context. */
export function briefly(games: readonly IndexedGame[]): { games: IndexedGame[]; moreSlugs?: string[] } {
  const outside = games.filter((game) => game.outside);
  if (outside.length <= OUTSIDE_TOLD) return { games: [...games] };
  return { games: games.filter((game) => !game.outside), moreSlugs: outside.map(({ slug }) => slug) };
}

function textLimitOf({ facts: { openMoves, actionGrammar } }: GameModule): number | undefined {
  const text = isRecord(actionGrammar.properties) && actionGrammar.properties.text;
  if (!openMoves || !isRecord(text)) return undefined;
  return typeof text.maxLength === 'number' ? text.maxLength : MAX_SPEECH;
}

/** The games of this arena, with the addresses at which to play them. */
export function gameIndex(loaded: readonly GameModule[], base: string): GameIndex {
  const named = new Map<string, number>();
  for (const { facts } of loaded) named.set(facts.name, (named.get(facts.name) ?? 0) + 1);
  const games = loaded.map((game) => {
    const { slug, name: own, rules, seats, genre, description, goal, credit } = game.facts;
    // A library has a chess too, and a menu shows only names.
    const name = game.outside && (named.get(own) ?? 0) > 1 ? `${own} (${genre})` : own;
    return {
      ...{ slug, name, rules, seats, genre, description, goal, credit },
      seatRange: seatRangeOf(game.facts),
      options: optionsOf(game.facts),
      payoffs: game.facts.payoffs,
      openMoves: game.facts.openMoves === true,
      ...(game.outside && { outside: true as const, textLimit: textLimitOf(game) }),
      sealedSteps: game.movers !== undefined,
      draws: game.draw !== undefined,
      notation: game.notation?.extension ?? null,
      bots: botsOf(game).map((bot) => bot.name),
      initUrl: `${base}/api/games/${slug}/init`,
      actionUrl: `${base}/api/games/${slug}/action`,
      docsUrl: `${base}/docs/api/${slug}`,
      rulesUrl: `${base}/api/games/${slug}/rules.txt`,
    };
  });
  return {
    service: 'Parlor',
    description: DESCRIPTION,
    howToPlay: {
      step1: "GET a game's initUrl, with ?seed=N if you want to repeat it. Read spec, and keep stateToken.",
      step2:
        'POST {stateToken, action} to its actionUrl, each time with the newest stateToken, until gameOver.',
      choosingActions: `Send an entry of legalActions as it stands. These games are practice: to get on the ledger, take a seat as ${base}/llms.txt says.`,
    },
    docs: `${base}/docs/api`,
    count: games.length,
    games,
  };
}
