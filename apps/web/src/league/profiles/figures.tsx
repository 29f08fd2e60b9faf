import type { Interval, JudgeFacts, PlayerProfile } from '@parlor/protocol';
import { amountText, phaseText, shareText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { capitalised } from '../../ui/format';

/** One figure of a profile. `id` is as a comparison names it. */
export interface Row {
  readonly id: string;
  readonly label: string;
  readonly value: Interval;
  readonly isShare: boolean;
}

export const textOf = (value: number, isShare: boolean): string => (isShare ? shareText : amountText)(value);

export function Estimate({ value: { mean, low, high }, isShare }: Pick<Row, 'value' | 'isShare'>): ReactNode {
  return (
    <>
      <b>{textOf(mean, isShare)}</b>
      {low !== null && high !== null && (
        <small>
          {textOf(low, isShare)} to {textOf(high, isShare)}
        </small>
      )}
    </>
  );
}

export const lossLabel = ({ partial }: JudgeFacts): string => (partial ? 'Proven loss' : 'Loss');

export const kindRows = ({ kinds }: PlayerProfile): Row[] =>
  kinds.map(({ kind, words, rate }) => ({
    ...{ id: `kind:${kind ?? ''}`, label: capitalised(words), value: rate, isShare: true },
  }));

export const phaseRows = ({ phases }: PlayerProfile): Row[] =>
  phases.map(({ phase, words, loss }) => ({
    ...{ id: `phase:${phase}`, label: capitalised(phaseText(words)), value: loss, isShare: false },
  }));

export const styleRows = ({ style }: PlayerProfile): Row[] =>
  style.map(({ trait, label, value, isShare }) => ({
    ...{ id: `trait:${trait}`, label: capitalised(isShare ? label : `${label} per game`), value, isShare },
  }));
