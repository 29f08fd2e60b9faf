import type { View } from '@parlor/protocol';
import { type ReactNode, useState } from 'react';
import { commandTo, viewPath } from '../api/http';
import { useWhyOut } from '../drawings/drawings';
import { Confirm } from '../ui/confirm';
import type { StageProps } from './stage-props';

function wordsFor({ status, terms, seat }: View): { verb: string; warning: string } {
  if (terms.host !== undefined && terms.host !== seat)
    return { verb: 'Leave the table', warning: 'Your seat is freed, and the others go on waiting.' };
  if (status === 'waiting')
    return { verb: 'Cancel the game', warning: 'It closes with no result for anyone.' };
  if (terms.seats === 1)
    return { verb: 'End the game', warning: 'It ends for good, with its score as it stands.' };
  return {
    verb: 'Resign',
    warning: 'You leave the game for good, and the ledger records that you resigned.',
  };
}

export function Resign({ view, token, action }: StageProps): ReactNode {
  const [asked, setAsked] = useState(false);
  const words = wordsFor(view);
  const whyOut = useWhyOut(view.slug);
  const out = view.status === 'playing' && view.seat !== null && whyOut(view, view.seat);
  if (out) return <p className="small soft">{out}</p>;
  // Someone may have joined since this page last heard, and to cancel must not then be to lose.
  const body = { token, onlyIfWaiting: view.status === 'waiting' };
  return (
    <div>
      <button aria-disabled={action.busy} onClick={() => setAsked(!action.busy)}>
        {words.verb}
      </button>
      {asked && (
        <Confirm
          {...words}
          onYes={() => action.run(commandTo(viewPath(view.game, '/resign'), body))}
          onClose={() => setAsked(false)}
        />
      )}
    </div>
  );
}
