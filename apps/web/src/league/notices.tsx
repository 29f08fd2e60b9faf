import type { ReactNode } from 'react';
import './league.css';

interface Props {
  /** Troubles that say nothing of how well anyone plays. */
  notices?: readonly string[] | undefined;
  /** Reasons not to take a result at its word. */
  warnings?: readonly string[] | undefined;
}

export function Notices({ notices = [], warnings = [] }: Props): ReactNode {
  const notes = (className: string, texts: readonly string[]): ReactNode =>
    texts.length > 0 && (
      <div className={className} role="note">
        {texts.map((text, place) => (
          <p key={place}>{text}</p>
        ))}
      </div>
    );
  return (
    <>
      {notes('league-notice', notices)}
      {notes('league-notice league-warning', warnings)}
    </>
  );
}
