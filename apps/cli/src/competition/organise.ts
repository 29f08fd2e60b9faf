// Brings the arena's league up to the file: creates it, enters who is new, and schedules what is new.
import type { Finding } from '@parlor/augmentations';
import { type LeagueSide, type Parlor, ParlorError } from '@parlor/client';
import { plural, quote } from '@parlor/game-kit';
import { requests } from '@parlor/protocol';
import { digestOf, keyOfName, ORGANISER, type Place } from '@parlor/runner';
import { aimsOf } from './aims';
import type { LeagueFolder } from './folder';
import type { LeagueEvent, LeaguePlayer, Lineup } from './lineup';
import { admitEntrants, identityOf, sharesDeals, withdrawLeavers, withdrawUninvited } from './roster';

const ELSEWHERE = 'To start again, give another --out.';

const termsOf = ({ file }: Lineup): Record<string, unknown> => ({
  schedule: file.schedule ?? 'round-robin',
  seed: file.seed ?? null,
  assist: file.assist ?? 'hints',
  moveSeconds: file.moveSeconds,
});

const setupOf = ({ game, setup, maxMoves, assist }: LeagueEvent): string =>
  digestOf([game.facts.rules, setup, maxMoves, ...(assist ? [assist] : [])]);

/** The same without a program's command, which the arena is never told. */
const outlineOf = ({ kind, detail, introduction, only }: LeaguePlayer): string =>
  digestOf([kind, kind === 'run' ? '' : detail, introduction.meta, only]);

/** Results that were played under other terms cannot be mixed with new ones. */
function* changesIn(lineup: Lineup, { resume: { saved }, books }: LeagueFolder): Generator<Finding> {
  const [first] = saved.players;
  if (first && saved.terms?.schedule === 'gauntlet' && lineup.players[0]?.name !== first.name)
    yield {
      path: ['players', 0],
      message: `This gauntlet began with ${quote(first.name)} as its first player.`,
      fix: `Put it first. ${ELSEWHERE}`,
    };
  for (const [key, value] of Object.entries(termsOf(lineup))) {
    const was = saved.terms?.[key];
    if (saved.terms && was !== value)
      yield {
        path: [key],
        message: `This league began with "${key}": ${JSON.stringify(was ?? null)}.`,
        fix: ELSEWHERE,
      };
  }
  for (const { slug, setup, deals } of saved.events) {
    const place = lineup.events.findIndex((event) => event.slug === slug);
    const [event, path] = [lineup.events[place], ['games', place]];
    if (!event)
      yield {
        path: ['games'],
        message: `${quote(slug)} is a part of this league.`,
        fix: `Put it back. ${ELSEWHERE}`,
      };
    else if (setupOf(event) !== setup)
      yield {
        path,
        message: 'This league began with other rules, seats, options, assist or moves.',
        fix: ELSEWHERE,
      };
    else if (event.deals < deals)
      yield {
        path,
        message: `This league has ${plural(deals, 'deal')} of it, and cannot have fewer.`,
        fix: ELSEWHERE,
      };
  }
  for (const { name, identity, outline } of saved.players) {
    const place = lineup.players.findIndex((player) => player.name === name);
    const player = lineup.players[place];
    if (player && identityOf(player) !== identity) {
      // A mistyped command has played nothing, and would otherwise keep the league from ever ending.
      if (outlineOf(player) === outline && books.totals(keyOfName(name)).answers === 0) continue;
      const fix = 'Put them back, and add the changed player under a new name.';
      yield {
        path: ['players', place],
        message: `${quote(name)} entered this league with other settings.`,
        fix,
      };
    }
  }
}

function* changedPrograms(
  { players, programs }: Lineup,
  { resume, books }: LeagueFolder,
): Generator<Finding> {
  for (const [place, { name }] of players.entries()) {
    const files = programs.refused(keyOfName(name), resume, books).join(', ');
    const fix = 'Put that back, and add the changed program under a new name.';
    if (files)
      yield {
        path: ['players', place],
        message: `${quote(name)} entered this league with another ${files}.`,
        fix,
      };
  }
}

export function refuseChanges(lineup: Lineup, folder: LeagueFolder): void {
  const changes = [...changesIn(lineup, folder), ...changedPrograms(lineup, folder)];
  if (changes.length > 0) throw lineup.file.mistake(...changes);
}

/** Null if the arena will play no more bots for this organiser, so that it has to be played from here. */
async function addBot(
  organiser: LeagueSide,
  player: LeaguePlayer,
  once: { idempotencyKey: string },
): Promise<number | null> {
  const { detail: bot, name, only } = player;
  try {
    return await organiser.addBot({ bot, name, games: only }, once);
  } catch (error) {
    // The name is another bot's, or an agent has reserved it.
    if (error instanceof ParlorError && error.code === 'name-taken' && name !== bot)
      return addBot(organiser, { ...player, name: bot }, once);
    if (error instanceof ParlorError && error.code === 'forbidden') return null;
    throw error;
  }
}

async function enter(
  parlor: Parlor,
  organiser: LeagueSide,
  { resume }: LeagueFolder,
  player: LeaguePlayer,
): Promise<void> {
  const { league: id, code = '' } = organiser;
  const { name, only } = player;
  const [identity, games] = [identityOf(player), only && [...only]];
  let side = player.kind === 'bot' ? await addBot(organiser, player, resume.once({ name, identity })) : null;
  if (side === null) {
    const body = { ...player.introduction, code, games: player.kind === 'bot' ? [...player.slugs] : games };
    const join = async (): Promise<Place> => {
      const { token } = await parlor.joinLeague(id, body, resume.once(body));
      return { id, token };
    };
    const { token } = await resume.place(keyOfName(name), join);
    ({ side } = await parlor.leagueSide({ league: id, token }).view());
  }
  const entered = { name, identity, side: side ?? 0, outline: outlineOf(player) };
  resume.save({ players: [...resume.saved.players, entered] });
}

const gamesOf = ({ file, events }: Lineup): requests.EventChoice[] =>
  file.games.map((choice, place) => ({ ...choice, deals: events[place]?.deals }));

const plannedIn = ({ events }: Lineup): { slug: string; setup: string; deals: number }[] =>
  events.map((event) => ({ slug: event.slug, setup: setupOf(event), deals: event.deals }));

/** Gives the organiser's place. The folder then has everyone's token. `creator` may have an agent's key. */
export async function enrol(
  parlor: Parlor,
  lineup: Lineup,
  folder: LeagueFolder,
  creator = parlor,
): Promise<LeagueSide> {
  const [{ file, players }, { resume }] = [lineup, folder];
  refuseChanges(lineup, folder);
  const identities = new Map(players.map((player) => [player.name, identityOf(player)]));
  const { name, seed, assist, moveSeconds } = file;
  const body = {
    name,
    games: gamesOf(lineup),
    schedule: file.schedule,
    margin: file.margin,
    seed,
    assist,
    moveSeconds,
    sharedDeals: sharesDeals(lineup),
  };
  const place = await resume.place(ORGANISER, async () => {
    const { league: id, token, code } = await creator.createLeague(body, resume.once(body));
    resume.save({ terms: termsOf(lineup), events: plannedIn(lineup) });
    return { id, token, code };
  });
  const organiser = parlor.leagueSide({ ...place, league: place.id });
  await withdrawLeavers(organiser, lineup, resume);
  resume.save({
    players: resume.saved.players.map((it) => ({ ...it, identity: identities.get(it.name) ?? it.identity })),
  });

  for (const [index, player] of players.entries()) {
    if (player.kind === 'entrant' || resume.saved.players.some((entered) => entered.name === player.name))
      continue;
    await enter(parlor, organiser, folder, player).catch((error: unknown) => {
      const isRefusal = error instanceof ParlorError && (error.status ?? 500) < 500;
      throw isRefusal ? file.mistake({ path: ['players', index], message: error.message, fix: '' }) : error;
    });
  }
  return organiser;
}

/** Starts whatever is new, once the entrants have come. */
export async function schedule(
  parlor: Parlor,
  organiser: LeagueSide,
  lineup: Lineup,
  { resume }: LeagueFolder,
): Promise<void> {
  await admitEntrants(organiser, `${parlor.url}/leagues/${organiser.league}`, lineup, resume);
  const [planned, { parallel = requests.LEAGUE_DEFAULTS.parallel }] = [plannedIn(lineup), lineup.file];
  const aims = await aimsOf(lineup, organiser, resume);
  const entered = resume.saved.players.length + resume.saved.entrants.length;
  const scheduled = digestOf([planned, parallel, entered, ...Object.entries(aims)]);
  if (resume.saved.scheduled === scheduled) return;
  await withdrawUninvited(organiser, resume);
  await organiser.start({ games: gamesOf(lineup), parallel, ...aims, reset: true });
  resume.save({ scheduled, events: planned });
}

/** Both steps. It gives the league's id. */
export async function organise(parlor: Parlor, lineup: Lineup, folder: LeagueFolder): Promise<string> {
  const organiser = await enrol(parlor, lineup, folder);
  await schedule(parlor, organiser, lineup, folder);
  return organiser.league;
}
