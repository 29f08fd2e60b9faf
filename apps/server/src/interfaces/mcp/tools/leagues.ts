import { type LeagueStandings, type LeagueView, requests } from '@parlor/protocol';
import { ELO, estimateText, headline, inElo, judged } from '@parlor/ratings';
import { LeagueLobby } from '../../../competitions/leagues/league-lobby';
import { Leagues } from '../../../competitions/leagues/leagues';
import { dtoOf } from '../../../platform/http/fields';
import { boundedWait, wait } from '../arguments';
import { lines } from '../text/words';
import { tool } from '../tool';

const league = requests.filledText("The league's id.", requests.TOKEN_LENGTH);

class JoinLeagueArguments extends dtoOf(requests.LeagueJoinBody.extend({ league })) {}
class LeagueArguments extends dtoOf(
  requests.WithToken.extend({
    token: requests.WithToken.shape.token.describe(
      'Your token for this league. Without it you get the ranking.',
    ),
    league,
    wait,
  }),
) {}

function nextInLeague({ status, side, seats, players }: LeagueView): string | undefined {
  if (side === null) return undefined;
  if (players[side]?.withdrawn) return 'The organiser has withdrawn you, so you have no more matches.';
  if (status === 'over' || status === 'expired')
    return 'The league has ended. For the ranking, call read_league with no token.';
  if (seats.length === 0) return 'You have no match just now. Next: read_league again.';
  return 'Next: wait_for_turn and make_move for each of your seats, by its own game and token. With several, use wait 0 and go round them. Then read_league again.';
}

function leagueText(
  view: LeagueView & Partial<Pick<LeagueStandings, 'standings' | 'tooEarly' | 'placement'>>,
): string {
  const { name, status, progress, seats, standings, tooEarly = null, placement } = view;
  return lines(
    `League ${JSON.stringify(name)}, ${status}: ${progress.played} of ${progress.matches} matches played.`,
    ...(standings ?? []).map(
      (row) => `${row.rank}. ${JSON.stringify(row.name)} ${estimateText(inElo(judged(row)), ELO)}`,
    ),
    standings && headline({ standings, tooEarly, placement }, (player) => JSON.stringify(player)),
    ...seats.map(({ slug, seat, game, token }) => `${slug}, seat ${seat}: game ${game}, token ${token}`),
    nextInLeague(view),
  );
}

export const LEAGUE_TOOLS = [
  tool({
    name: 'join_league',
    description:
      'Enter a league with its id and code, which its organiser gives out. Returns your token for it.',
    effect: 'adds',
    input: JoinLeagueArguments,
    keyed: true,
    run: async (input, { use, caller }) =>
      use(Leagues).entered(await use(LeagueLobby).join(input.league, 'league', input, caller)),
    text: ({ token, view }) => lines(`Keep this for read_league: token ${token}`, leagueText(view)),
    next: ({ view }) => `Keep \`token\` for read_league. ${nextInLeague(view) ?? ''}`,
  }),
  tool({
    name: 'read_league',
    description:
      'With your token for a league, wait until you have matches in it, and get their seats. With none, read its ranking.',
    effect: 'reads',
    input: LeagueArguments,
    run: async ({ league: id, token, wait: seconds }, { use, caller }) => {
      const view = await use(Leagues).view(
        id,
        { token, wait: token === undefined ? 0 : boundedWait(seconds) },
        caller,
      );
      if (view.side !== null) return view;
      const { standings, tooEarly } = await use(Leagues).standings(id);
      return { ...view, standings, tooEarly };
    },
    text: leagueText,
    next: nextInLeague,
  }),
];
