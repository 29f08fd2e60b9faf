import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { lastName } from '../api/seats';
import type { Seating } from '../api/use-seating';
import { Answer } from './answer';

interface Props {
  seating: Seating;
  /** What to send beside a name. */
  body: object;
  verb: string;
  children?: ReactNode;
}

export function SeatForm({ seating, body, verb, children }: Props): ReactNode {
  const [name, setName] = useState(lastName);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    seating.ask({ name: name.trim(), model: 'human', ...body });
  };
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <label className="field">
        Your name
        <input
          required
          value={name}
          autoComplete="nickname"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <Answer {...seating} />
      <button className="primary" aria-disabled={seating.busy}>
        {verb}
      </button>
      <p className="small soft">
        The result goes on the public ledger under this name, with “human” as the model.
      </p>
    </form>
  );
}
