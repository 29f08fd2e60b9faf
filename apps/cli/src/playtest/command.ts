import { botNamed, botsOf, type GameModule, parseSetup, quote, SLIPS_HINT } from '@parlor/game-kit';
import { EXIT, Failure } from '@parlor/runner';
import type { Command } from 'commander';
import { gameOption, jsonOption, loadGames, setupOption, whole } from '../options';
import { print, Progress } from '../output';
import { type Balance, measure, type Pairing, pairingsOf } from './balance';
import { balanceTable, pairingText } from './report';

const GAMES = { quick: 2000, costly: 100, most: 1_000_000 };

interface Options {
  readonly games?: number;
  readonly seed: string;
  readonly seats?: number;
  readonly option?: Readonly<Record<string, unknown>>;
  readonly bots?: readonly string[];
  readonly game?: readonly string[];
  readonly json?: boolean;
}

function pairingNamed(game: GameModule, seats: number, text: string): Pairing {
  const title = game.facts.name;
  const bots = botsOf(game);
  const names = text.split(',').map((name) => name.trim());
  const pairing = names.flatMap((name) => botNamed(game, name) ?? []);
  if (names.length === Math.min(seats, 2) && pairing.length === names.length) return pairing;
  const wanted = seats === 1 ? 'one bot' : 'two bots, with a comma between,';
  const known = bots.map(({ name }) => name).join(', ');
  throw new Failure(
    `For ${title}, --bots takes ${wanted} out of ${known}; not ${quote(text)}. ${SLIPS_HINT}`,
    EXIT.usage,
  );
}

async function playtest(slug: string | undefined, options: Options): Promise<void> {
  const { all, defaultSlug } = await loadGames(options.game);
  const game =
    slug === undefined && options.game
      ? all.at(-1)
      : all.find(({ facts }) => facts.slug === (slug ?? defaultSlug));
  if (!game) {
    const known = all.map(({ facts }) => facts.slug).join(', ');
    throw new Failure(
      `No game is called ${quote(slug)}. The games are ${known}; --game loads a plug-in.`,
      EXIT.usage,
    );
  }
  const { seed } = options;
  const parsed = parseSetup(game.facts, { seats: options.seats, options: options.option });
  if (!parsed.ok) throw new Failure(parsed.reason, EXIT.usage);
  const { setup } = parsed;
  const { seats } = setup;
  const pairings = options.bots?.map((text) => pairingNamed(game, seats, text)) ?? pairingsOf(game, seats);
  if (pairings.length === 0)
    throw new Failure(
      `${game.facts.name} lists no moves and has no bots, so there is nobody to play it.`,
      EXIT.usage,
    );
  const progress = new Progress();
  const rows: Balance[] = [];
  for (const [index, pairing] of pairings.entries()) {
    const games = options.games ?? (pairing.some(({ costly }) => costly) ? GAMES.costly : GAMES.quick);
    const label = `${pairingText(
      pairing.map(({ name }) => name),
      seats,
    )} (${index + 1} of ${pairings.length})`;
    const onGame = (played: number): void => progress.show(`${label}: ${played} of ${games} games`);
    rows.push(await measure(game, pairing, { games, seed, setup }, onGame));
  }
  progress.clear();
  const { name, rules } = game.facts;
  const chosen = Object.entries(setup.options).map(([option, value]) => `${option}=${JSON.stringify(value)}`);
  const heading = [name, `rules ${rules}`, ...(seats > 2 ? [`${seats} seats`] : []), ...chosen].join(', ');
  print(
    options,
    { slug: game.facts.slug, rules, seed, ...setup, pairings: rows },
    () => `${heading}, on the deals ${seed}-0, ${seed}-1 and so on\n\n${balanceTable(rows, seats)}`,
  );
}

export function addPlaytest(program: Command): void {
  program
    .command('playtest')
    .description("play a game's bots against each other, and print the balance table")
    .argument('[slug]', "which game; by default the last --game, or else the arena's first")
    .option(
      '--games <count>',
      `games for each row (default: ${GAMES.quick}, or ${GAMES.costly} with a bot that thinks long)`,
      whole(1, GAMES.most),
    )
    .option('--seed <text>', 'names the deals, so the same one gives the same table', 'balance')
    .option(
      '--bots <a,b>',
      'only this row, such as search,careful; may be repeated',
      (text: string, earlier: string[] | undefined) => [...(earlier ?? []), text],
    )
    .option('--seats <n>', "how many the table has (default: the game's own)", whole(1))
    .addOption(setupOption())
    .addOption(gameOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
The first bot of a row plays each deal from every seat in turn, and the second takes all the other seats.
A bot plays itself once on each deal. Wins are for one seat. A payoff is the first bot's mean, with a 95% interval.`,
    )
    .action(playtest);
}
