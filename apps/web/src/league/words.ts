import type {
  DuelLead,
  LeagueGame,
  LeagueMachines,
  LeagueStandings,
  LeagueView,
  Score,
  Verdict,
} from '@parlor/protocol';
import { ELO, headline } from '@parlor/ratings/wording';
import { formatOf } from '../ui/format';
import { endingOf, leftText } from '../ui/outcome';

/** The heading of a figure with its luck left in. */
export const AS_PLAYED = 'As played';

export type GameTable = LeagueStandings['games'][number];

/** So that a right-to-left name cannot reorder the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const leaderText = (results: Parameters<typeof headline>[0]): string => headline(results, isolated);

/** A duel's figures from the side that is ahead, so that they agree with the name above them. */
export const leaderIn = ({ leads }: Verdict): DuelLead | undefined =>
  leads.find(({ lead }) => lead.mean > 0) ?? leads[0];

/** Such as "+470 Elo" or "+12 chips a game". */
export function amountText(lead: Score): string {
  const { mean, unit } = lead;
  const amount = `${formatOf(lead, unit, true)(mean)} ${unit === 'score' ? 'in score' : unit}`;
  return unit === ELO ? amount : `${amount} a game`;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export const tickText = (value: number): string => compact.format(value).replace('-', '−');

export const unitText = ({ kind, unit }: GameTable): string =>
  kind === 'points' ? 'Share of the points' : unit === 'score' ? 'Mean score' : `Mean ${unit} a game`;

/** How a league stands or ended, at its arena or in its report. */
export const STATES = {
  waiting: 'Waiting for players.',
  playing: 'Under way.',
  held: 'Play is held up.',
  over: 'Over.',
  expired: 'It closed before it began.',
  complete: 'Every game was played.',
  settled: 'It stopped once its order was settled.',
  gate: 'It stopped once its gate was decided.',
  sprt: 'Its sequential test ended it.',
  repeats: 'It stopped with no verdict, since its players only repeated their earlier games.',
  stopped: 'It was stopped.',
  abandoned: 'It was abandoned.',
  budget: 'It stopped at its budget.',
  failed: 'It stopped early.',
  unfinished: 'Play is not known to have reached its planned end.',
};

const WHY_STOPPED = {
  budget: 'its budget is spent',
  failed: 'it could play no further',
  interrupted: 'it was interrupted',
  lost: 'it was killed, or its machine is off or out of reach',
  finished: 'it had nothing left to play',
};

/** The sides that nobody plays just now. */
export const stalledIn = (
  { players }: Pick<LeagueView, 'players'>,
  machines: LeagueMachines | undefined,
): number[] =>
  players.flatMap(({ side, fault, withdrawn }) =>
    !withdrawn && (fault || machines?.quiet || machines?.unattended.includes(side)) ? side : [],
  );

/** Why nothing is happening. */
export const stoppedTexts = ({ players }: LeagueView, { sides }: LeagueMachines): string[] =>
  sides.flatMap(({ side, stopped }) => {
    const player = side === null ? undefined : players[side];
    if (!stopped || player?.withdrawn) return [];
    const whose = player ? `The command that joined as ${isolated(player.name)}` : "The organiser's command";
    return `${whose} has stopped: ${WHY_STOPPED[stopped]}. No game is lost for it.`;
  });

/** Null until it has a result. At a table, a game that one seat has left may still end in any way. */
export function matchEnding({ result, sides, conduct }: LeagueGame): string | null {
  const left =
    sides.length <= 2 || result?.reason === 'resigned' ? conduct?.findLast((it) => it.left)?.left : null;
  return result && (left ? leftText(left) : endingOf(result.reason));
}
