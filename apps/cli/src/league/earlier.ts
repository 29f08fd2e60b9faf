// What a league has played so far, by the places of the players in its file.
import type { Parlor } from '@parlor/client';
import type { LeagueGame, LeagueView, Usage } from '@parlor/protocol';
import { keyOfName, ORGANISER, type Totals } from '@parlor/runner';
import type { LeagueFolder } from '../competition/folder';
import type { Lineup } from '../competition/lineup';
import { refuseChanges } from '../competition/organise';
import { leaversIn, sidesIn } from '../competition/roster';

export interface Earlier {
  readonly view: LeagueView;
  /** Those that have begun, but for the ones of players who have left the file. */
  readonly matches: readonly LeagueGame[];
  /** `side` is undefined for one who is new. `seats` is what it used in each finished seat. */
  readonly players: readonly {
    readonly side: number | undefined;
    readonly totals: Totals;
    readonly seats: readonly { readonly slug: string; readonly usage: Usage }[];
  }[];
  readonly spent: number;
  /** The names of those whom a run would withdraw. */
  readonly leavers: readonly string[];
}

/** It refuses the file wherever a run would, and asks the arena for no change. */
export async function earlierIn(
  parlor: Parlor,
  lineup: Lineup,
  folder: LeagueFolder,
): Promise<Earlier | undefined> {
  const { resume, books } = folder;
  refuseChanges(lineup, folder);
  const id = resume.saved.places[ORGANISER]?.id;
  if (id === undefined) return undefined;
  const view = await parlor.watchLeague(id);
  const leavers = leaversIn(view, lineup, resume).map(({ name }) => name);
  const all = new Map<string, LeagueGame>();
  for await (const match of parlor.leagueGames(id)) all.set(match.game, match);

  const players: Earlier['players'][number][] = [];
  for (const { name, kind } of lineup.players) {
    const side = sidesIn(resume).find((entered) => entered.name === name)?.side;
    const onLedger = kind === 'model' || kind === 'run' ? view.players[side ?? -1]?.name : undefined;
    const seats = [];
    for await (const row of onLedger === undefined ? [] : parlor.ledger({ name: onLedger }))
      for (const { seat, selfReported: { usage } = {} } of row.players)
        if (usage && all.get(row.game)?.sides[seat] === side) seats.push({ slug: row.slug, usage });
    players.push({ side, totals: books.totals(keyOfName(name)), seats });
  }
  const isHere = (side: number | null): boolean => side === null || players.some((it) => it.side === side);
  const matches = [...all.values()].filter(({ sides }) => sides.every(isHere));
  // At a shared arena the folder's books lack what other machines spent.
  const reported = players
    .flatMap(({ seats }) => seats)
    .reduce((sum, { usage }) => sum + (usage.cost ?? 0), 0);
  return { view, matches, players, leavers, spent: Math.max(books.spent, reported) };
}
