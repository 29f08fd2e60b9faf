// A review, boiled down to what a profile needs of each seat.
import type { JudgedMove, Review, TraitCounts, WorstDecision } from '@parlor/protocol';
import { groupBy, sum } from '../fit/counts';

export const WORST_SHOWN = 5;

interface Counts {
  readonly decisions: number;
  readonly loss: number;
  readonly serious: number;
  readonly mistakes: number;
}

export interface Tally extends Counts {
  /** Only mistakes. The id is empty for those that the judge has no name for. */
  readonly kinds: readonly (Counts & { readonly id: string })[];
  readonly phases: readonly (Counts & { readonly id: string })[];
  readonly style: TraitCounts;
  readonly worst: readonly Omit<WorstDecision, 'game'>[];
}

const countsOf = (moves: readonly JudgedMove[]): Counts => ({
  decisions: moves.length,
  loss: sum(moves.map(({ loss }) => loss ?? 0)),
  serious: moves.filter(({ mistake }) => mistake?.serious).length,
  mistakes: moves.filter(({ mistake }) => mistake).length,
});

const countsBy = (moves: readonly JudgedMove[], idOf: (move: JudgedMove) => string): Tally['kinds'] =>
  [...groupBy(moves, idOf)].map(([id, alike]) => ({ id, ...countsOf(alike) }));

/** By seat. */
export function talliesOf({ judge, moves, style }: Review): Tally[] {
  // A judge that should value every move has no word on one that it passed over. A partial one proved no loss.
  const isCounted = ({ forced, loss }: JudgedMove): boolean =>
    !forced && (loss !== null || !judge || judge.partial === true);
  return style.map((traits, seat) => {
    const own = moves.filter((move) => move.seat === seat && isCounted(move));
    const worst = own.flatMap(({ step, loss, phase, comment, mistake }) =>
      mistake ? { step, seat, loss: loss ?? 0, phase, comment, ...mistake } : [],
    );
    return {
      ...countsOf(own),
      kinds: countsBy(
        own.filter(({ mistake }) => mistake),
        ({ mistake }) => mistake?.kind ?? '',
      ),
      phases: countsBy(own, ({ phase }) => phase ?? ''),
      style: traits,
      worst: worst.sort((a, b) => b.loss - a.loss).slice(0, 2),
    };
  });
}
