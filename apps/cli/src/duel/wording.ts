import { plural } from '@parlor/game-kit';
import { DEFAULT_SPRT, scoreOf, SHARE_OF_POINTS } from '@parlor/ratings';
import { figure, span } from '../figures';
import { table } from '../output';
import { howToServe } from '../arena/target-arena';
import { attemptsLines, usageLines } from '../playing/usage';
import { ELO, leadOf } from './gate';
import type { Gate, Report, ReportedGame, Score } from './report';

const LINKS_SHOWN = 20;

const namesOf = ({ players }: Report): [string, string] => [players[0]?.name ?? 'A', players[1]?.name ?? 'B'];

const isPaid = (report: Report): boolean => (report.score?.unit ?? SHARE_OF_POINTS) !== SHARE_OF_POINTS;

function signed(value: number, unit: string): string {
  const text = unit === ELO ? String(Math.round(value) || 0) : figure(value, unit);
  return value > 0 && text !== '0' ? `+${text}` : text;
}

const unitWords = (unit: string): string => (unit === 'score' ? 'in score' : unit);

function estimate({ mean, low, high, unit }: Score): string {
  const interval =
    low === null || high === null
      ? 'too few pairs for an interval'
      : `95% interval ${signed(low, unit)} to ${signed(high, unit)}`;
  return `${signed(mean, unit)} ${unitWords(unit)}${unit === ELO ? '' : ' a game'} (${interval})`;
}

export function standingLine(report: Report): string {
  const { played, pairs, games, players } = report;
  const over = games.filter(({ reason }) => reason !== null).length;
  const tokens = players.reduce((sum, { usage }) => sum + usage.inputTokens + usage.outputTokens, 0);
  const lead = leadOf(report);
  const facts = [`${played}/${pairs} pairs`, `${over} games`, lead && estimate(lead)];
  return [...facts, tokens && `${tokens.toLocaleString('en')} tokens`].filter(Boolean).join(', ');
}

/** What the figures mean. It names a better player only if the whole interval does. */
export function meaning(report: Report): string {
  const lead = leadOf(report);
  if (!lead) return 'No pair was finished, so there is nothing to compare.';
  const [a, b] = namesOf(report);
  const { low, high, unit } = lead;
  const more =
    report.repeats > 0
      ? 'More pairs of the same games would not change that.'
      : 'More pairs would narrow that.';
  if (low === null || high === null)
    return `These games do not show which is better. ${report.repeats > 0 ? more : 'More pairs would give an interval.'}`;
  if (low === 0 && high === 0)
    return `Every pair was level, so these games show no difference between ${a} and ${b}.`;
  const share = (elo: number): string => figure(scoreOf(elo), SHARE_OF_POINTS);
  const expects = (from: number, to: number): string =>
    unit === ELO
      ? `would take between ${share(from)} and ${share(to)} of the points in the long run`
      : `would lead by ${span({ mean: 0, low: from, high: to }, unit) ?? ''} ${unitWords(unit)} a game in the long run`;
  if (low > 0) return `${a} is the better player: it ${expects(low, high)}.`;
  if (high < 0) return `${b} is the better player: it ${expects(-high, -low)}.`;
  return `These games do not show which is better: ${a} ${expects(low, high)}. ${more}`;
}

export function gateLine(report: Report, { required, low, unit, passed }: Gate): string {
  const wanted = `a lead of more than ${required} ${unitWords(unit)}`;
  const found = low === null ? 'There is no interval' : `The interval begins at ${signed(low, unit)}`;
  return `${passed ? 'Passed' : 'FAILED'}: ${namesOf(report)[0]} is ${passed ? '' : 'not '}shown to have ${wanted}. ${found}.`;
}

function sprtLine(report: Report): string {
  const { elo0, elo1 } = report.sprt ?? DEFAULT_SPRT;
  const [a, b] = namesOf(report);
  const [taken, other] = (report.sprtWinner === 1 ? [elo0, elo1] : [elo1, elo0]).map((elo) =>
    signed(elo, ELO),
  );
  const found =
    elo0 === -elo1
      ? ` in favour of ${report.sprtWinner === 1 ? b : a}`
      : `: ${a}'s lead is ${taken} Elo rather than ${other}`;
  return `The sequential test stopped the duel${found}.${isPaid(report) ? ' It counts who finished ahead, not by how much.' : ''}`;
}

function earlyEnd(report: Report): string[] {
  const { ending, watched, played } = report;
  return [
    ending === 'sprt' && sprtLine(report),
    (ending === 'stopped' || ending === 'abandoned') && `The duel was ${ending} before its end.`,
    watched && played > 0 && 'The interval allows for stopping early, and so is wider.',
  ].filter((line) => line !== false);
}

function resultLines(report: Report): string[] {
  const { played, repeats, luckAdjusted } = report;
  const [raw, adjusted] = [leadOf({ ...report, luckAdjusted: null }), luckAdjusted && leadOf(report)];
  return [
    raw && `${namesOf(report).join(' against ')}: ${estimate(raw)} over ${plural(played, 'pair')}.`,
    adjusted && `With the luck taken off: ${estimate(adjusted)}.`,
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
    ...attemptsLines(report.attempts),
    ...howToServe(report.serve),
    '',
    table([
      ['Player', 'Won', 'Drawn', 'Lost'],
      ...players.map(({ name, wins, draws, losses }) => [name, wins, draws, losses]),
    ]),
    ...usageLines(players),
    ...(lostOnTime > 0 ? [`Games lost on time, which count as losses: ${lostOnTime}.`] : []),
    '',
    ...earlyEnd(report),
    ...resultLines(report),
    meaning(report),
    ...report.warnings.map((warning) => `Warning: ${warning}`),
    ...(gate ? [gateLine(report, gate)] : []),
  ].join('\n');
}
