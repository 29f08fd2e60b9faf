// What a game that is played in text needs: its text as it was laid out, and a box to write a move in.
import { type ReactNode, useState } from 'react';
import { SpeechInput } from './inputs';

/** A sentence may wrap. A line of a board may not, and has runs of spaces, bars or few words. */
const isProse = (line: string): boolean =>
  !/\S {2,}\S|[|│]/.test(line) && (line.match(/\p{L}{3,}/gu)?.length ?? 0) >= 3;

export function Lines({ text }: { text: string }): ReactNode {
  const lines = text.replace(/^\n+/, '').trimEnd().split('\n');
  return (
    <pre
      className="generic-text"
      data-dense={lines.length > 1 && lines.every((line) => /^\S{1,20}$/.test(line))}
    >
      {lines.map((line, place) => (
        <span key={place} data-wraps={lines.length === 1 || isProse(line)}>
          {line}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}

/** It stays scrolled to the newest. */
export function Messages({ texts }: { texts: readonly string[] }): ReactNode {
  return (
    <div className="generic-messages" role="group" aria-label="Messages" tabIndex={0}>
      <ol>
        {texts.map((text, place) => (
          <li key={place}>
            <Lines text={text} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function TextMove({ limit, onMove }: { limit: number; onMove: (move: object) => void }): ReactNode {
  const [text, setText] = useState('');
  return (
    <form
      className="open-move"
      onSubmit={(event) => {
        event.preventDefault();
        onMove({ type: 'text', text });
      }}
    >
      <SpeechInput
        label="Your move"
        placeholder="Write your move as the rules say"
        value={text}
        onChange={setText}
        maxLength={limit}
      />
      <button className="button primary" disabled={text.trim() === ''}>
        Send
      </button>
    </form>
  );
}
