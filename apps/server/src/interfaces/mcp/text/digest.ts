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

function costlyText(costly: CostlyMove): string {
  return lines(
    `  Move ${costly.move}, ${JSON.stringify(costly.played)}, left a ${percent(costly.chanceAfterPlayed)} chance: ${costly.playedHint}`,
    `    Better, with ${percent(costly.chanceAfterBetter)}: ${JSON.stringify(costly.better)} ${costly.betterHint}`,
  );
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

function reviewText(player: DigestPlayer): string {
  const summary = SeatSummary.safeParse(player).data;
  return lines(
    `Seat ${player.seat}, ${playerText(player)}: ${player.critique}`,
    summary && summaryText(summary, player.thinkingMs),
    ...player.costliest.map(costlyText),
  );
}

export function analysisNext({ status, moves, curve }: AnalysisState): string | undefined {
  if (status === 'pending')
    return `${curve.length} of ${moves} moves are analysed. Call again in a few seconds for the rest.`;
  if (status === 'busy')
    return 'Too many matches await analysis. Call again later for win chances and costly moves.';
  if (status === 'sealed') return 'Win chances and costly moves come once this deal can no longer be played.';
  return undefined;
}

function analysisText(analysis: AnalysisState): string {
  const { curve } = analysis;
  const stride = Math.ceil(curve.length / POINTS_SHOWN);
  const points = curve
    .filter(({ move }) => (curve.length - move) % stride === 0)
    .map(({ move, chance }) => `${move}: ${percent(chance)}`);
  return lines(
    points.length > 0 && `Seat 0's chance of winning after move ${points.join(', ')}`,
    analysisNext(analysis),
  );
}

export const digestText = ({ game, result, voided, players, analysis }: Digest): string =>
  lines(
    `Game ${game}: ${resultText(result)}.`,
    Boolean(voided) && whyVoided(result),
    ...players.map(reviewText),
    analysisText(analysis),
  );
