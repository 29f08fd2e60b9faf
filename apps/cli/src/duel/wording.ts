import { plural } from '@parlor/game-kit';
import type { Score } from '@parlor/protocol';
import { DEFAULT_SPRT, ELO, formatFor, mirrored, rangeText, SHARE_OF_POINTS } from '@parlor/ratings';
import { table } from '../output';
import { howToServe } from '../arena/target-arena';
import { attemptsLines, usageLines } from '../playing/usage';
import type { Gate, Report, ReportedGame } from './report';
import { profileLines } from '../profiles/wording';

const LINKS_SHOWN = 20;

const namesOf = ({ players }: Report): [string, string] => [players[0]?.name ?? 'A', players[1]?.name ?? 'B'];

const isPaid = (report: Report): boolean => (report.score?.unit ?? SHARE_OF_POINTS) !== SHARE_OF_POINTS;

const isBehind = ({ lead }: Report): boolean => (lead?.mean ?? 0) < 0;

const unitWords = (unit: string): string => (unit === 'score' ? 'in score' : unit);

function estimate(lead: Score): string {
  const [{ mean, unit }, range] = [lead, rangeText(lead, lead.unit, true)];
  const interval = range === null ? 'too few pairs for an interval' : `95% interval ${range}`;
  return `${formatFor(lead, unit, true)(mean)} ${unitWords(unit)}${unit === ELO ? '' : ' a game'} (${interval})`;
}

/** What the verdict means. */
export function meaning(report: Report): string {
  const [score, { better, repeats, played }] = [report.luckAdjusted ?? report.score, report];
  if (!score) return 'No pair was finished, so there is nothing to compare.';
  const leader = better ?? Number(isBehind(report));
  const [name, range] = [
    namesOf(report)[leader],
    rangeText(leader ? mirrored(score, score) : score, score.unit),
  ];
  const expects = isPaid(report)
    ? `would lead by ${range} ${unitWords(score.unit)} a game in the long run`
    : `would take ${range} of the points in the long run`;
  if (better !== null) return `${name} is the better player: it ${expects}.`;
  // A pair is two games, so this is half of them. A few openings that come up twice leave much to learn.
  const more =
    repeats >= played ? 'More pairs of the same games would not change that.' : 'More pairs would say more.';
  return `These games do not show which is better${range === null ? '' : `: ${name} ${expects}`}. ${more}`;
}

export function gateLine(report: Report, { required, low, unit, passed }: Gate): string {
  const wanted = `a lead of more than ${required} ${unitWords(unit)}`;
  const found =
    low === null
      ? 'There is no interval'
      : `The interval begins at ${formatFor(report.lead ?? { mean: low, low, high: null }, unit, true)(low)}`;
  return `${passed ? 'Passed' : 'FAILED'}: ${namesOf(report)[0]} is ${passed ? '' : 'not '}shown to have ${wanted}. ${found}.`;
}

/** It says only what the interval bears out. */
function sprtLine(report: Report): string {
  const [{ elo0, elo1 }, { sprtWinner }, names] = [report.sprt ?? DEFAULT_SPRT, report, namesOf(report)];
  const stopped = 'The sequential test stopped the duel';
  if (sprtWinner === null) return `${stopped}.`;
  if (elo0 < 0 && elo1 > 0) return `${stopped} in favour of ${names[sprtWinner] ?? ''}.`;
  return `${stopped}: ${names[0]}'s lead is ${sprtWinner === 0 ? `above ${elo0}` : `below ${elo1}`} Elo.`;
}

function earlyEnd(report: Report): string[] {
  const { ending, watched, played } = report;
  return [
    ending === 'sprt' && sprtLine(report),
    ending === 'repeats' &&
      'The sequential test stopped the duel with no verdict, since the players only repeated their earlier games.',
    (ending === 'stopped' || ending === 'abandoned') && `The duel was ${ending} before its end.`,
    watched && played > 0 && 'The interval allows for stopping early, and so is wider.',
  ].filter((line) => line !== false);
}

/** From the side of whoever leads. The report's own figures are the first player's. */
function resultLines(report: Report): string[] {
  const { played, repeats, luckAdjusted } = report;
  const [lead, score] = [report.lead, report.score].map((it) =>
    it && isBehind(report) ? { ...it, ...mirrored(it, it) } : it,
  );
  const names = isBehind(report) ? namesOf(report).toReversed() : namesOf(report);
  const over = `over ${plural(played, 'pair')}${luckAdjusted ? ', with the luck taken off' : ''}`;
  return [
    lead && `${names.join(' against ')}: ${estimate(lead)} ${over}.`,
    score &&
      luckAdjusted &&
      `As played: ${formatFor(score, score.unit, isPaid(report))(score.mean)} ${isPaid(report) ? `${unitWords(score.unit)} a game` : 'of the points'}.`,
    repeats > 0 &&
      `${plural(repeats, 'game')} were identical to others, move for move, and are not counted again.`,
  ].filter((line) => typeof line === 'string');
}

export function reportText(report: Report, file: string): string {
  const { players, games, gate } = report;
  const [a, b] = namesOf(report);
  const lostOnTime = games.filter(({ reason }) => reason === 'idle').length;
  const winner = (score: number | null): string => (score === null ? '' : ([b, 'draw', a][score * 2] ?? ''));
  const paid = ({ payoffs }: ReportedGame): (number | string)[] =>
    isPaid(report) ? [payoffs?.[0] ?? '', payoffs?.[1] ?? ''] : [];
  const links = games
    .filter(({ counted }) => counted)
    .toSorted((one, other) => one.pair - other.pair)
    .slice(0, LINKS_SHOWN)
    .map((it) => [it.pair + 1, winner(it.score), ...paid(it), it.gaveUp ?? it.reason ?? '', it.link]);
  return [
    table([['Pair', 'Winner', ...(isPaid(report) ? [a, b] : []), 'Ending', 'Replay'], ...links]),
    `The whole duel: ${report.link}`,
    `As JSON: ${file}`,
    ...attemptsLines(report.attempts ?? null),
    ...howToServe(report.serve),
    '',
    table([
      ['Player', 'Won', 'Drawn', 'Lost'],
      ...players.map(({ name, wins, draws, losses }) => [name, wins, draws, losses]),
    ]),
    ...usageLines(players),
    ...profileLines(report, players),
    ...(lostOnTime > 0 ? [`Games lost on time, which count as losses: ${lostOnTime}.`] : []),
    '',
    ...earlyEnd(report),
    ...resultLines(report),
    meaning(report),
    ...report.warnings.map((warning) => `Warning: ${warning}`),
    ...(gate ? [gateLine(report, gate)] : []),
  ].join('\n');
}
