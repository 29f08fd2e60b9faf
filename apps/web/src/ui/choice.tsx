import type { ReactNode } from 'react';

interface Props<Value extends string> {
  label: string;
  options: readonly (readonly [value: Value, name: ReactNode])[];
  value: string;
  onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map(([each, name]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {name}
        </button>
      ))}
    </div>
  );
}

const MOST_SEGMENTS = 9;

/** Side by side while they are few, and otherwise a menu. */
export function Choice(props: Props<string>): ReactNode {
  return props.options.length > MOST_SEGMENTS ? <Select {...props} /> : <Segments {...props} />;
}

export function Select({
  label,
  options,
  value,
  onChange,
  disabled,
}: Props<string> & { disabled?: boolean }): ReactNode {
  // An address can ask for what no option offers, and the menu must not then claim another.
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value] as const];
  return (
    <label className="field">
      {label}
      <select value={value} disabled={disabled} onChange={(event) => onChange(event.target.value)}>
        {all.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
