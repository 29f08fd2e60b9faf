// The fields of an open move, for a scene's controls and for a game's own drawing.
import { type ReactNode, useId } from 'react';
import { figure } from '../ui/format';
import './inputs.css';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** Why an amount cannot be played, if it cannot. Its form then holds the move back. */
export function amountFault(value: string, { min, max }: Bounds): string | undefined {
  const amount = value === '' ? NaN : Number(value);
  if (amount < min) return `That is too little. The least is ${figure(min)}.`;
  if (amount > max) return `That is too much. The most is ${figure(max)}.`;
  return Number.isInteger(amount - min)
    ? undefined
    : `Enter a whole number from ${figure(min)} to ${figure(max)}.`;
}

export function AmountInput({ label, value, onChange, min, max }: Props & Bounds): ReactNode {
  const fault = amountFault(value, { min, max });
  const faultId = useId();
  const shared = {
    min,
    max,
    value,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <>
      <input type="range" aria-label={`${label}: slider`} {...shared} />
      <input
        type="number"
        aria-label={`${label}: amount`}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && faultId}
        {...shared}
      />
      {fault && (
        <p id={faultId} className="amount-fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

export function SpeechInput({
  label,
  value,
  onChange,
  ...box
}: Props & { maxLength: number; placeholder?: string }): ReactNode {
  return (
    <>
      <textarea
        aria-label={`${label}: text`}
        rows={2}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...box}
      />
      <span className="small soft characters">
        {figure(value.length)} of {figure(box.maxLength)} characters
      </span>
    </>
  );
}
