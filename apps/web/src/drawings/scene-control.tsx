import type { Control } from '@parlor/game-kit';
import { type ReactNode, useState } from 'react';
import { amountFault, AmountInput, SpeechInput } from './inputs';

interface Props {
  readonly control: Control;
  readonly onMove: (move: object) => void;
}

/** The form for an open move: an amount, or some speech. */
export function SceneControl({ control, onMove }: Props): ReactNode {
  const { label, move, field } = control;
  const [value, onChange] = useState(String((move as Record<string, string | number>)[field] ?? ''));
  const isBlank = control.type === 'text' && !value.trim();
  return (
    <form
      className="open-move"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBlank) onMove({ ...move, [field]: control.type === 'amount' ? Number(value) : value });
      }}
    >
      {control.type === 'amount' ? (
        <AmountInput {...{ label, value, onChange }} min={control.min} max={control.max} />
      ) : (
        <SpeechInput {...{ label, value, onChange }} maxLength={control.maxLength} />
      )}
      <button
        className="button primary"
        aria-disabled={isBlank}
        disabled={control.type === 'amount' && amountFault(value, control) !== undefined}
      >
        {label}
      </button>
    </form>
  );
}
