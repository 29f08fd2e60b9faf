// From what was played to what its report says.
import { conductOf, seatConductOf } from '@parlor/ledger';
import type { LeagueConduct, LeagueReport, LeagueStandings } from '@parlor/protocol';
import { attemptsWarning, noticesOf } from '@parlor/ratings';
import { misuse, money } from '@parlor/runner';
import { type Games, VERSION } from '@parlor/server';
import { counted } from '../output';
import type { Draft, Row } from './exports';
import { gameFailures } from './game-failures';
import { joinAccounts, judgeAgain } from './joined';
import type { Account } from './sources';

type Rows = ReadonlyMap<string, Row>;

/** Reasons not to take a player's result at its word. */
export function* warningsOf(
  conduct: LeagueConduct,
  { estimated = 0, estimatedCost = 0 }: { readonly estimated?: number; readonly estimatedCost?: number },
): Generator<string> {
  const warning = attemptsWarning(conduct);
  if (warning) yield warning;
  if (estimatedCost > 0)
    yield `${money(estimatedCost)} of ${conduct.name}'s cost is an estimate, for ${counted(estimated, 'request')} with no count of tokens.`;
}

/** Where nobody who ran a player has said more, its records speak for it. */
function withRecords(account: Account, rows: Rows): Account {
  const matches = account.matches.map((match) => {
    const row = rows.get(match.game);
    return row ? { ...match, conduct: seatConductOf({ ...row, seats: row.players }) } : match;
  });
  const players = account.players.map((player, side) => {
    const { model, label, bot } = account.league.players[side] ?? {};
    const totals = { cost: 0, refused: 0, answers: 0 };
    let meta: object | null | undefined;
    for (const { game, sides, conduct } of matches)
      for (const { seat, selfReported, meta: own } of rows.get(game)?.players ?? []) {
        if (sides[seat] !== side) continue;
        const badAnswers = conduct?.[seat]?.badAnswers ?? 0;
        meta ??= own;
        totals.cost += selfReported?.usage?.cost ?? 0;
        totals.refused += badAnswers;
        totals.answers += badAnswers + (rows.get(game)?.chosen[seat] ?? 0);
      }
    const found = bot ? { bot } : { model, label, ...meta };
    return {
      ...player,
      settings: Object.keys(player.settings).length > 0 ? player.settings : found,
      totals: Object.keys(player.totals).length > 0 ? player.totals : totals,
    };
  });
  return { ...account, players, matches };
}

export interface Judging {
  readonly games: Games;
  readonly luck?: boolean | undefined;
  /** The names of players to leave out. */
  readonly without?: readonly string[] | undefined;
  readonly warnings?: readonly string[] | undefined;
}

async function judged(
  accounts: readonly Account[],
  drafts: readonly Draft[],
  rows: Rows,
  { games, luck, without = [] }: Judging,
  notes: string[],
): Promise<Account & { standings: LeagueStandings }> {
  const [only] = accounts;
  const isWhole = accounts.length === 1 && without.length === 0;
  if (only?.standings && isWhole) return { ...only, standings: only.standings };
  const isRating = [...rows.values()].some(({ inLeague }) => inLeague?.ladder);
  if (isRating && !isWhole)
    throw misuse(
      'A rating from parlor rate stands alone, with no other source and no --without. Ratings in one --out share a report.',
    );
  const joined = joinAccounts(accounts, without, notes);
  const aims = isWhole ? { margin: only?.league.margin ?? undefined, gate: only?.gate ?? undefined } : {};
  const { verdict, matches } = await judgeAgain(joined, drafts, games, { luck, aims });
  const played = matches.map((it) => ({
    ...rows.get(it.game),
    ...it,
    seats: rows.get(it.game)?.players ?? [],
  }));
  const names = joined.players.map(({ name }) => name);
  return { ...joined, matches, standings: { ...verdict, luckPending: 0, conduct: conductOf(played, names) } };
}

export async function findingsOf(
  accounts: readonly Account[],
  drafts: readonly Draft[],
  judging: Judging,
): Promise<LeagueReport> {
  const rows = new Map(drafts.flatMap((draft) => [...draft.rows]));
  const notes = [...(judging.warnings ?? [])];
  const filled = accounts.map((account) => withRecords(account, rows));
  const { standings: found, ...account } = await judged(filled, drafts, rows, judging, notes);
  const { league, players, matches } = account;
  const progress = { ...league.progress, voided: matches.filter(({ voided }) => voided).length };
  const totalsOf = (name: string): Readonly<Record<string, number>> =>
    players.find((player) => player.name === name)?.totals ?? {};
  const unranked = league.players.flatMap(({ name, withdrawn, fault }) =>
    // A fault has a notice of its own.
    withdrawn ||
    fault ||
    found.tooEarly ||
    found.placement ||
    found.standings.some((row) => row.name === name)
      ? []
      : name,
  );
  return {
    ...found,
    ...account,
    standings: found.standings.map((row) => {
      const { cost = 0, refused = 0, answers = 0 } = totalsOf(row.name);
      return { ...row, cost, invalidRate: answers > 0 ? refused / answers : 0 };
    }),
    spent: account.spent ?? players.reduce((sum, { totals }) => sum + (totals.cost ?? 0), 0),
    warnings: [
      ...notes,
      ...gameFailures(matches.flatMap(({ game }) => rows.get(game) ?? [])),
      ...players.flatMap(({ name, settings }) =>
        settings.mended
          ? `${name} was changed after a failure, so its games are of more than one version.`
          : [],
      ),
      ...found.conduct.flatMap((row) => [...warningsOf(row, totalsOf(row.name))]),
      ...(unranked.length > 0
        ? [
            `Not ranked, for want of a deal played from every seat against another player: ${unranked.join(', ')}.`,
          ]
        : []),
    ],
    notices: noticesOf({ ...league, progress }, found.conduct),
    version: VERSION,
    head: drafts[0]?.head ?? '',
    exports: drafts.map(({ file, head, isPart }) => ({ file, head, isPart })),
  };
}
