// From a league's file to its games and players, with every mistake found before anything starts.
import { resolve } from 'node:path';
import { suggest } from '@parlor/augmentations';
import { botsOf, type GameModule, namesBot, quote, SLIPS_HINT } from '@parlor/game-kit';
import { resolveSpec } from '@parlor/outside';
import { type Assist, type Ladder, requests } from '@parlor/protocol';
import {
  Failure,
  type Keyring,
  keyringOf,
  type FindGame,
  keyOfName,
  keyVariablesOf,
  type Player,
  playerOf,
  PlayerOptions,
  ProgramFiles,
  splitPlayer,
  UCI_SLUG,
  unknownCost,
  withPrice,
} from '@parlor/runner';
import type { GateSettings } from '@parlor/ratings';
import { type CheckedEvent, checkEvent, type Games } from '@parlor/server';
import { loadGames } from '../options';
import type { Explanation } from '../profiles/judges';
import { entrantPlayer } from './entrant-player';
import type { ReadFile } from './file';
import type { PlayerEntry } from './schema';

export interface LeagueEvent extends CheckedEvent {
  readonly slug: string;
  readonly game: GameModule;
  /** Only if it is not the league's. */
  readonly assist: Assist | undefined;
}

export interface LeaguePlayer extends Player {
  readonly name: string;
  /** Set if it may play only some games, now or later. */
  readonly only: readonly string[] | undefined;
  /** Those of the league's that it plays. */
  readonly slugs: readonly string[];
}

export interface Lineup {
  readonly file: ReadFile;
  readonly keyring: Keyring;
  readonly plugIns: readonly string[];
  readonly games: Games;
  readonly events: readonly LeagueEvent[];
  readonly players: readonly LeaguePlayer[];
  readonly programs: ProgramFiles;
  /** From the command's flags. */
  readonly gate?: GateSettings | undefined;
  readonly ladder?: Ladder | undefined;
  readonly luck?: boolean | undefined;
  readonly explanation?: Explanation | undefined;
}

/** The players' messages name flags. In a file, each is a key in camel case. */
export const inFileTerms = (message: string, { isFromFlags }: Partial<ReadFile> = {}): string =>
  message.replace(/--([a-z]+(?:-[a-z]+)*)/g, (flag, name: string) => {
    const key = name.replace(/-[a-z]/g, (letter) => letter.slice(1).toUpperCase());
    return key in PlayerOptions.shape && !isFromFlags ? `"${key}"` : flag;
  });

function eventsOf(file: ReadFile, games: Games): LeagueEvent[] {
  return file.games.map((choice, place) => {
    const [{ slug }, path] = [choice, ['games', place]];
    const game = games.all.find(({ facts }) => facts.slug === slug);
    const slugs = games.all.map(({ facts }) => facts.slug);
    if (!game)
      throw file.mistake({ path, message: `No game is called ${quote(slug)}.`, fix: suggest(slug, slugs) });
    if (file.games.findIndex((other) => other.slug === slug) < place)
      throw file.mistake({
        path,
        message: `${quote(slug)} is here twice.`,
        fix: 'A league plays each game one way.',
      });
    const checked = checkEvent(game, choice, requests.dealsFor(file));
    if (!checked.ok) throw file.mistake({ path, message: checked.reason, fix: '' });
    const assist = choice.assist === (file.assist ?? 'hints') ? undefined : choice.assist;
    return { ...checked, slug, game, assist };
  });
}

async function leaguePlayerOf(
  { file, keyring, games, events }: Omit<Lineup, 'players' | 'programs'>,
  entry: PlayerEntry,
  place: number,
): Promise<LeaguePlayer> {
  const refuse = (key: string | undefined, message: string, fix = ''): Failure =>
    file.mistake({ path: ['players', place, ...(key ? [key] : [])], message, fix });
  const { kind, detail } = splitPlayer(entry.player);
  if (file.players.findIndex(({ name }) => name === entry.name) < place)
    throw refuse('name', `${quote(entry.name)} is here twice.`, 'Give each player its own name.');
  if (kind === 'human')
    throw refuse('player', 'A league is not for a person.', 'Use parlor play or parlor duel.');
  if (entry.player.trim() === 'entrant') {
    const other = Object.keys(entry).find((key) => key !== 'name' && key !== 'player');
    if (other) throw refuse(other, 'An entrant chooses that for itself.', 'Give it only a name.');
    if (place === 0 && file.schedule === 'gauntlet')
      throw refuse('player', "A gauntlet's first player cannot be an entrant.", 'Put one of your own first.');
    return {
      ...entrantPlayer(entry.name),
      name: entry.name,
      only: undefined,
      slugs: events.map(({ slug }) => slug),
    };
  }
  const slugs = games.all.map(({ facts }) => facts.slug);
  const unknown = entry.games?.find((slug) => !slugs.includes(slug));
  if (unknown !== undefined)
    throw refuse('games', `No game is called ${quote(unknown)}.`, suggest(unknown, slugs));

  const only = kind === 'uci' ? [UCI_SLUG] : entry.games;
  const botNames = (game: GameModule): string[] => botsOf(game).map(({ name }) => name);
  const own = events.filter(
    ({ slug, game }) =>
      (only?.includes(slug) ?? true) && (kind !== 'bot' || namesBot(botNames(game), detail)),
  );
  if (own.length === 0) {
    const bots = [...new Set(events.flatMap(({ game }) => botNames(game)))].map((name) => `bot:${name}`);
    const otherBot = detail.includes('~')
      ? `Its bots are ${bots.join(', ')}. ${SLIPS_HINT}`
      : suggest(entry.player, bots);
    const fix = kind === 'bot' ? otherBot : `It plays only ${only?.join(', ') ?? ''}.`;
    throw refuse('player', "It can play none of this league's games.", fix);
  }
  const inFolder = (path: string | undefined): string | undefined => path && resolve(file.folder, path);
  const options = { ...entry, prompt: inFolder(entry.prompt), template: inFolder(entry.template) };
  const findGame: FindGame = (which) => Promise.resolve(games.find(which));
  const around = { ...keyring, folder: file.folder, findGame };
  try {
    const hasBudget = file.budget !== undefined;
    const player = await withPrice(playerOf(options, around, quote(entry.name)), hasBudget);
    const fault = hasBudget && unknownCost(player);
    if (fault) throw new Failure(fault);
    return { ...player, name: entry.name, only, slugs: own.map(({ slug }) => slug) };
  } catch (error) {
    throw error instanceof Failure ? refuse(undefined, inFileTerms(error.message, file)) : error;
  }
}

export async function lineupOf(file: ReadFile, morePlugIns: readonly string[] = []): Promise<Lineup> {
  if (file.players.length < 2)
    throw file.mistake({
      path: ['players'],
      message: 'A league needs two players.',
      fix: 'Add one, such as bot:careful.',
    });
  const names = file.players.map(({ name }) => name);
  if (file.anchor !== undefined && !names.includes(file.anchor))
    throw file.mistake({
      path: ['anchor'],
      message: `No player is called ${quote(file.anchor)}.`,
      fix: suggest(file.anchor, names),
    });
  const plugIns = [...(file.plugIns ?? []).map((path) => resolveSpec(path, file.folder)), ...morePlugIns];
  const games = await loadGames(plugIns);
  const keyring = keyringOf(file.folder, process.env, keyVariablesOf(file.players));
  const known = { file, keyring, plugIns, games, events: eventsOf(file, games) };
  const players: LeaguePlayer[] = [];
  for (const [place, entry] of file.players.entries())
    players.push(await leaguePlayerOf(known, entry, place));
  const byKey = players.map((player) => [keyOfName(player.name), player] as const);
  return { ...known, players, programs: await ProgramFiles.of(byKey, file.folder) };
}
