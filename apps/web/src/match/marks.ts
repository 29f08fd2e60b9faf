import type { CostlyMove, Digest, JudgeFacts, Mark } from '@parlor/protocol';
import { useMoveTitle } from '../drawings/drawings';
import { capitalised, figure, percent } from '../ui/format';

/** What a judge says of a move, with its win chances if it is among its seat's costliest. */
export interface Marked extends Mark {
  readonly costly: CostlyMove | undefined;
}

/** An analysis that an earlier release stored has only its costliest moves. */
export function useMarks(slug: string, digest: Digest | undefined): Marked[] {
  const titleOf = useMoveTitle(slug);
  const costliest =
    digest?.players.flatMap(({ seat, costliest: own }) => own.map((costly) => ({ seat, costly }))) ?? [];
  const marks = digest?.analysis.marks ?? [];
  if (marks.length > 0)
    return marks.map((mark) => ({
      ...mark,
      costly: costliest.find(({ costly }) => costly.move === mark.move)?.costly,
    }));
  return costliest.map(({ seat, costly }) => {
    const { move, played, better } = costly;
    const mistake = {
      ...costly,
      serious: true,
      kind: null,
      playedName: titleOf(played),
      betterName: titleOf(better),
    };
    return { step: move, move, seat, loss: null, mistake, costly };
  });
}

function lossText(loss: number, { unit, partial }: JudgeFacts): string {
  // What is proved is rounded down, so that it stays true.
  const round = partial ? Math.floor : Math.round;
  return `${partial ? 'at least ' : ''}${loss < 10 ? (round(10 * loss) / 10).toFixed(1) : figure(round(loss))} ${unit}`;
}

/** Such as "Hung a piece. It lost 32 points of win chance, leaving 22%." */
export function mistakeText({ loss, mistake, costly }: Marked, judge: JudgeFacts | undefined): string {
  const kind = mistake?.kind && judge?.kinds?.[mistake.kind];
  const left = costly && percent(costly.chanceAfterPlayed);
  const amount = loss && judge && lossText(loss, judge);
  const cost = amount
    ? `It lost ${amount}${left ? `, leaving ${left}` : ''}.`
    : left && `It left a chance of ${left}.`;
  return [kind && `${capitalised(kind)}.`, cost].filter(Boolean).join(' ');
}

export const judgeText = ({ name, version, depth }: JudgeFacts): string =>
  `Judged by ${name} ${version}, which ${depth}.`;
