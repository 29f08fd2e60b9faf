import { plural, quoteText } from '@parlor/game-kit';
import type { GameIndex, LedgerPage, LedgerRow, MatchList, Player, RunningGames } from '@parlor/protocol';
import { choicesText } from '../../guide/game-choices';
import { lines, pageText, playerText, resultText } from './words';

const seatsText = (players: readonly Player[]): string =>
  players.map((player) => `seat ${player.seat} ${playerText(player)}`).join(', ');

export const AFTER_GAMES = 'Next: read_rules, then create_game.';

export function gamesText({ games, moreSlugs }: GameIndex & { readonly moreSlugs?: string[] }): string {
  const rows = games.map((game) => `${game.slug} (${choicesText(game)}): ${game.description} ${game.goal}`);
  const more =
    moreSlugs && `For the seats, options and bots of these, send \`search\`: ${moreSlugs.join(', ')}`;
  return lines(...rows, more, rows.length === 0 && !more && 'No slug has that in it.', AFTER_GAMES);
}

export function matchesText({ games, next }: MatchList): string {
  const rows = games.map(({ game, slug, status, assist, players, seats = 0, options = {} }) => {
    const free = seats > 2 && status === 'waiting' ? `, ${plural(seats - players.length, 'free seat')}` : '';
    const chosen = Object.keys(options).length > 0 ? `, options ${JSON.stringify(options)}` : '';
    return `${game} ${slug}, ${status}${free}${chosen}, assist ${assist}: ${seatsText(players)}`;
  });
  return pageText(rows, 'There are none. create_game or queue_for_game starts one.', next);
}

export function runningText({ games, next }: RunningGames): string {
  const rows = games.map(
    ({ game, slug, status, seat, token }) => `${slug}, ${status}, seat ${seat}: game ${game}, token ${token}`,
  );
  return pageText(rows, 'You have no running games.', next);
}

function* attemptsText(players: LedgerRow['players']): Generator<string> {
  for (const { seat, illegalMoves, selfReported } of players) {
    if (illegalMoves > 0) yield ` Seat ${seat} gave ${plural(illegalMoves, 'bad answer')}.`;
    if (selfReported?.gaveUp)
      yield ` Seat ${seat} did not choose to resign: it says that its attempts ran out (${selfReported.gaveUp}).`;
  }
}

function rowText({ game, slug, endedAt, players, result, unratedReason, voided }: LedgerRow): string {
  const standing = voided
    ? `Void: ${quoteText(voided.reason)}`
    : unratedReason === null
      ? 'Rated.'
      : `Unrated: ${unratedReason}`;
  return `${game} ${slug} ${endedAt}: ${seatsText(players)}; ${resultText(result)}.${[...attemptsText(players)].join('')} ${standing}`;
}

export const ledgerText = ({ results, next }: LedgerPage): string =>
  pageText(results.map(rowText), 'No finished match fits.', next);
