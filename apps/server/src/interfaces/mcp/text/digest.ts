import {
  type AnalysisState,
  type CostlyMove,
  type Digest,
  type DigestPlayer,
  SeatSummary,
  whyVoided,
} from '@parlor/protocol';
import { lines, percent, playerText, resultText } from './words';

const POINTS_SHOWN = 12;
const MISTAKES_SHOWN = 3;

const moveText = (name: string | undefined, move: object): string =>
  `${name === undefined ? '' : `${name} `}${JSON.stringify(move)}`;

function costlyText(costly: CostlyMove): string {
  return lines(
    `  Move ${costly.move}, ${moveText(costly.playedName, costly.played)}, left a ${percent(costly.chanceAfterPlayed)} chance: ${costly.playedHint}`,
    `    Better, with ${percent(costly.chanceAfterBetter)}: ${moveText(costly.betterName, costly.better)} ${costly.betterHint}`,
  );
}

/** For a game whose judge gives no win chances, and so no costliest moves. */
function mistakesText({ judge, marks = [] }: AnalysisState, seat: number): string[] {
  return marks
    .filter((mark) => mark.seat === seat)
    .sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0))
    .flatMap(({ step, loss, comment, mistake }) =>
      mistake
        ? lines(
            `  Move ${step}, ${moveText(mistake.playedName, mistake.played)}, lost ${judge?.partial ? 'at least ' : ''}${loss} ${judge?.unit}: ${comment ?? mistake.playedHint}`,
            `    Better: ${moveText(mistake.betterName, mistake.better)} ${mistake.betterHint}`,
          )
        : [],
    )
    .slice(0, MISTAKES_SHOWN);
}

function summaryText({ completionTable, awards }: SeatSummary, thinkingMs: number): string {
  const rows = completionTable.map(
    ({ title, display, builtIn }) => `${builtIn && title === 'Time' ? "Match's time" : title}: ${display}`,
  );
  return lines(
    `  ${[...rows, `Own thinking time: ${(thinkingMs / 1000).toFixed(1)} s`].join('; ')}`,
    awards.length > 0 && `  Awards: ${awards.map(({ title }) => title).join('; ')}`,
  );
}

function reviewText(player: DigestPlayer, analysis: AnalysisState): string {
  const summary = SeatSummary.safeParse(player).data;
  return lines(
    `Seat ${player.seat}, ${playerText(player)}: ${player.critique}`,
    summary && summaryText(summary, player.thinkingMs),
    ...(analysis.curve.length > 0 ? player.costliest.map(costlyText) : mistakesText(analysis, player.seat)),
  );
}

export function analysisNext({
  status,
  moves,
  curve,
  judged = curve.length,
}: AnalysisState): string | undefined {
  if (status === 'pending')
    return `${judged} of ${moves} moves are analysed. Call again in a few seconds for the rest.`;
  if (status === 'busy')
    return 'Too many matches await analysis. Call again later for win chances and costly moves.';
  if (status === 'sealed') return 'Win chances and costly moves come once this deal can no longer be played.';
  return undefined;
}

function analysisText(analysis: AnalysisState): string {
  const { curve, judge } = analysis;
  const stride = Math.ceil(curve.length / POINTS_SHOWN);
  const points = curve
    .filter(({ move }) => (curve.length - move) % stride === 0)
    .map(({ move, chance }) => `${move}: ${percent(chance)}`);
  return lines(
    points.length > 0 && `Seat 0's chance of winning after move ${points.join(', ')}`,
    judge && `Judged by ${judge.name} ${judge.version}, which ${judge.depth}.`,
    analysisNext(analysis),
  );
}

export const digestText = ({ game, result, voided, players, analysis }: Digest): string =>
  lines(
    `Game ${game}: ${resultText(result)}.`,
    Boolean(voided) && whyVoided(result),
    ...players.map((player) => reviewText(player, analysis)),
    analysisText(analysis),
  );
