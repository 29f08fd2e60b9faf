// What all the tables of an environment share.
import {
  type Bot,
  botNamed,
  botsOf,
  type Engine,
  engineOf,
  type GameModule,
  isSlug,
  parseSetup,
  plural,
  quote,
  type Setup,
  SLIPS_HINT,
} from '@parlor/game-kit';
import { type Assist, LIMITS, requests, type View } from '@parlor/protocol';
import { misuse, StandIns } from '@parlor/runner';
import { Games } from '@parlor/server';
import { loadGames } from '../options';
import type { Open } from './requests';

export interface Terms {
  readonly game: GameModule;
  readonly engine: Engine;
  readonly setup: Setup;
  readonly seat: Open['seat'];
  /** For the other seats, in order. None if the caller moves for them. */
  readonly bots: readonly Bot[];
  readonly assist: Assist;
  readonly maxMoves: number;
  readonly prompts: boolean;
  readonly standIns: StandIns;
  /** The fields that no move changes. */
  readonly view: Partial<View>;
}

async function gameNamed(name: string, paths: readonly string[] | undefined): Promise<GameModule> {
  if (!isSlug(name)) {
    const { plugIns } = await Games.load([name]);
    const slugs = [...new Set(plugIns.map(({ facts }) => facts.slug))];
    if (slugs.length === 1) return plugIns.at(-1) as GameModule;
    throw misuse(`${name} has several games. Put it in PARLOR_GAMES, and name one of ${slugs.join(', ')}.`);
  }
  const { all } = await loadGames(paths);
  const game = all.find(({ facts }) => facts.slug === name);
  if (game) return game;
  throw misuse(
    `No game is called ${quote(name)}. The games are ${all.map(({ facts }) => facts.slug).join(', ')}. ` +
      'Give another as ./PATH, openspiel:NAME or textarena:ID.',
  );
}

function botsFor(game: GameModule, others: number, opponent: Open['opponent']): Bot[] {
  if (opponent === null) return [];
  const names = typeof opponent === 'string' ? Array<string>(others).fill(opponent) : opponent;
  if (names.length !== others)
    throw misuse(`\`opponent\` has ${plural(names.length, 'bot')}, for ${plural(others, 'other seat')}.`);
  const house = botsOf(game);
  return names.map((name) => {
    const bot = botNamed(game, name) ?? (name === 'bot' ? house[0] : undefined);
    if (bot) return bot;
    if (house.length === 0)
      throw misuse(`${game.facts.name} has no house bot. Give no \`opponent\` (None) to play every seat.`);
    const known = house.map((each) => each.name).join(', ');
    throw misuse(`\`opponent\` must be one of ${known}, not ${quote(name)}. ${SLIPS_HINT}`);
  });
}

export async function termsOf(open: Open, paths: readonly string[] | undefined): Promise<Terms> {
  const game = await gameNamed(open.game, paths);
  const parsed = parseSetup(game.facts, open);
  if (!parsed.ok) throw misuse(parsed.reason);
  const { setup } = parsed;
  const { seat, prompts } = open;
  if (typeof seat === 'number' && (seat < 0 || seat >= setup.seats))
    throw misuse(`\`seat\` must be from 0 to ${setup.seats - 1}, not ${seat}.`);
  // Hints are for models, and cost more than the moves themselves.
  const assist = open.assist ?? (prompts ? 'hints' : 'legal');
  const maxMoves = open.maxMoves ?? (setup.seats === 1 ? requests.LEAGUE_DEFAULTS.moves : undefined);
  const { slug, rules } = game.facts;
  const players = Array.from({ length: setup.seats }, (_, place) => {
    return { seat: place, name: `Seat ${place}`, model: '', label: null, agent: null, bot: null };
  });
  const terms = {
    ...setup,
    moveSeconds: null,
    maxMoves,
    invite: false,
    variant: null,
    daily: null,
    duel: null,
  };
  return {
    ...{ game, setup, seat, assist, prompts },
    engine: engineOf(game),
    bots: seat === null ? [] : botsFor(game, setup.seats - 1, open.opponent),
    maxMoves: maxMoves ?? LIMITS.movesPerMatch,
    standIns: new StandIns(game, open.player),
    view: { slug, rules, assist, terms, locked: {}, deadline: null, commitment: '', players },
  };
}
