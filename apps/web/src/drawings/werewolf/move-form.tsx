import type { Move, Observation, Role } from '@parlor/werewolf';
import { type ReactNode, useState } from 'react';
import type { Controls } from '../drawing';
import { SpeechInput } from '../inputs';

/** As the rules have it. */
const MAX_SPEECH = 1000;
const AT_NIGHT: Readonly<Record<Role, string>> = {
  werewolf: 'Attack',
  seer: 'Inspect',
  doctor: 'Protect',
  villager: 'Suspect',
};

interface Props {
  seen: Observation;
  controls: Controls<Move>;
  /** The seat that the player has picked, to vote for or to choose at night. */
  picked: number | undefined;
}

function moveOf({ seen: { phase }, picked }: Props, text: string): Move | undefined {
  if (phase === 'talk') return text.trim() ? { type: 'say', text } : undefined;
  if (picked === undefined) return undefined;
  return phase === 'vote'
    ? { type: 'vote', seat: picked }
    : { type: 'night', seat: picked, ...(text && { text }) };
}

/** The form for the player's move: words by day, and a seat for a vote or the night. */
export function MoveForm(props: Props): ReactNode {
  const { seen, controls, picked } = props;
  const { phase, role, table } = seen;
  const [value, onChange] = useState('');
  const move = moveOf(props, value);
  const verb = phase === 'vote' ? 'Vote for' : AT_NIGHT[role ?? 'villager'];
  const hasPack = role === 'werewolf' && table.filter((each) => each.alive && each.role === role).length > 1;
  const box = { value, onChange, maxLength: MAX_SPEECH };
  return (
    <form
      className="open-move village-turn"
      aria-label="Your move"
      onSubmit={(event) => {
        event.preventDefault();
        if (move) controls.play(move);
      }}
    >
      {phase === 'talk' && <SpeechInput label="Say" placeholder="Everyone will hear this." {...box} />}
      {phase === 'night' && hasPack && (
        <SpeechInput label="Tell your pack" placeholder="Only your pack will hear this, at dawn." {...box} />
      )}
      {phase === 'vote' && (
        <button type="button" onClick={() => controls.play({ type: 'vote', seat: null })}>
          Abstain
        </button>
      )}
      {phase === 'talk' ? (
        <>
          <button type="button" onClick={() => controls.play({ type: 'say', text: '' })}>
            Stay silent
          </button>
          <button className="primary" aria-disabled={!move}>
            Say it
          </button>
        </>
      ) : move ? (
        <button className="primary">{`${verb} seat ${picked}`}</button>
      ) : (
        <b className="village-prompt">Pick a seat to {verb.toLowerCase()}.</b>
      )}
    </form>
  );
}
