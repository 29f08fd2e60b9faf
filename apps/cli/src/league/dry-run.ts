// What a league would play and cost, with no arena and no request that is paid for.
import { botsOf, seatsUpTo, selfPlay } from '@parlor/game-kit';
import { LEAGUE_LIMITS, requests } from '@parlor/protocol';
import { money, priced, tell, usageOfTokens } from '@parlor/runner';
import { legsOf, newMeetings } from '@parlor/server';
import { print, table } from '../output';
import { priceText } from '../playing/usage';
import { inFileTerms, type LeagueEvent, type Lineup } from '../competition/lineup';

const CHARACTERS_A_TOKEN = 3.5;
const TOKENS_OUT = 500;
const SAMPLE_MATCHES = 3;
const MOST_SAMPLE_MOVES = 1000;
/** For the prompt and the latest events, which a sample has no view to measure. */
const OTHER_CHARACTERS = 1200;

/** By event: its matches, and for each player the seats that it takes in them. */
export function scheduleOf({ file, events, players, gate }: Lineup): { matches: number; seats: number[] }[] {
  const schedule = events.map(({ slug, setup, measure, deals }) => {
    const sides = [...players.keys()].filter((side) => players[side]?.slugs.includes(slug));
    const seats = players.map(() => 0);
    let matches = 0;
    for (const met of newMeetings(
      { seats: setup.seats, measure },
      sides,
      file.schedule ?? 'round-robin',
      [],
    )) {
      const played = deals * legsOf(setup.seats, met.length);
      matches += played;
      for (const side of met)
        seats[side] = (seats[side] ?? 0) + played * Math.floor(setup.seats / met.length);
    }
    return { matches, seats };
  });
  const total = schedule.reduce((sum, { matches }) => sum + matches, 0);
  if (total === 0)
    throw file.mistake({ path: ['players'], message: 'No two players have a game in common.', fix: '' });
  const isCap = (requests.marginFor(file) ?? gate) !== undefined;
  if (isCap || total <= LEAGUE_LIMITS.matchesIfUnlimited) return schedule;
  const message = `This makes ${total} matches, and a league may have ${LEAGUE_LIMITS.matchesIfUnlimited}.`;
  throw file.mistake({ path: ['deals'], message, fix: 'Ask for fewer deals or games.' });
}

/** A seat's moves and input tokens in one match, from a few between the game's own bots. */
function sampleOf({ game, setup, maxMoves }: LeagueEvent): { moves: number; inputTokens: number } {
  const bot = botsOf(game).find(({ costly }) => !costly) ?? botsOf(game)[0];
  const bots = seatsUpTo(setup.seats).flatMap(() => bot ?? []);
  let [moves, characters] = [0, 0];
  for (const seed of seatsUpTo(SAMPLE_MATCHES)) {
    let made = 0;
    for (const { before, seat } of selfPlay(game, `estimate-${seed}`, bots, setup)) {
      const [observation, legal] = [game.observe(before, seat), game.legal(before, seat)];
      const hints = legal.map((move) => game.hint(observation, move, seat));
      characters +=
        game.facts.rulesText.length + OTHER_CHARACTERS + JSON.stringify([observation, legal, hints]).length;
      if (++made >= (maxMoves ?? MOST_SAMPLE_MOVES)) break;
    }
    moves += made;
  }
  const seats = SAMPLE_MATCHES * setup.seats;
  return { moves: moves / seats, inputTokens: characters / CHARACTERS_A_TOKEN / seats };
}

export async function dryRun(lineup: Lineup, flags: { readonly json?: boolean }): Promise<void> {
  const { file, events } = lineup;
  const schedule = scheduleOf(lineup);
  const checks = await Promise.all(lineup.players.map(async (player) => player.check?.()));
  const findings = checks.flatMap((checked, place) =>
    checked?.fault ? { path: ['players', place], message: inFileTerms(checked.fault), fix: '' } : [],
  );
  if (findings.length > 0) throw file.mistake(...findings);
  for (const [place, { name }] of lineup.players.entries())
    if (checks[place]?.doubt) tell(`Warning: check ${name}. ${checks[place].doubt}`);

  const samples = events.map(sampleOf);
  const players = lineup.players.map(({ name, price, kind }, side) => {
    const over = (of: 'moves' | 'inputTokens'): number =>
      Math.round(
        samples.reduce((sum, sample, event) => sum + sample[of] * (schedule[event]?.seats[side] ?? 0), 0),
      );
    const [moves, inputTokens] = [over('moves'), over('inputTokens')];
    const cost = priced(usageOfTokens(inputTokens, moves * TOKENS_OUT), price).cost;
    return { name, moves, cost: cost ?? (kind === 'model' ? null : 0), price: price ?? null };
  });
  const games = events.map(({ slug, deals }, event) => ({
    slug,
    deals,
    matches: schedule[event]?.matches ?? 0,
  }));
  const matches = games.reduce((sum, game) => sum + game.matches, 0);
  const cost = players.reduce((sum, player) => sum + (player.cost ?? 0), 0);
  const budget = file.budget ?? null;
  const unpriced = players.filter((player) => player.cost === null).map(({ name }) => name);
  print(flags, { name: file.name, games, matches, players, cost, budget }, () =>
    [
      table([['Game', 'Deals', 'Matches'], ...games.map((game) => [game.slug, game.deals, game.matches])]),
      table([
        ['Player', 'Moves', 'Cost', players.some(({ price }) => price) ? 'Price' : ''],
        ...players.map((player) => [
          player.name,
          player.moves,
          player.cost === null ? 'no price' : money(player.cost),
          player.price ? priceText(player.price) : '',
        ]),
      ]),
      `${matches} matches in all, for about ${money(cost)}${budget === null ? '' : ` of a budget of ${money(budget)}`}.\n` +
        `That is for games as long as the bots' own, ${TOKENS_OUT} tokens out for each move, and no cache. A model that thinks long costs more.`,
      unpriced.length > 0 && `Warning: this leaves out ${unpriced.join(', ')}, for want of a "price".`,
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
}
