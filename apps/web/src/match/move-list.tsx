import type { Chapter, Player, RecordedMove } from '@parlor/protocol';
import { memo, type MouseEvent, type ReactNode } from 'react';
import { Named } from '../ui/named';
import { hasOwnNumber } from './step-title';
import { useCurrentRow } from './use-current-row';

interface RowProps {
  players: readonly Player[];
  number: number;
  played: RecordedMove | null;
  title: string;
  /** The title of the chapter that it begins. */
  begins: string | undefined;
  current: boolean;
  costly: boolean;
}

/** A match may have thousands of moves, and a step redraws only two. */
const Row = memo(function Row({
  players,
  number,
  played,
  title,
  begins,
  current,
  costly,
}: RowProps): ReactNode {
  // Too many seats to tell by colour alone.
  const numbered = players.length > 2;
  return (
    <li>
      {begins && <span className="eyebrow">{begins}</span>}
      {/* One stop for Tab. The arrow keys reach the others. */}
      <button
        className={played ? `seat-${played.seat}` : undefined}
        value={number}
        aria-current={current}
        tabIndex={current ? 0 : -1}
      >
        {played && !hasOwnNumber(title) && <span className="move-number">{number}</span>}
        {numbered && played && <span className="seat-number">{played.seat}</span>}
        <span className={numbered || !played ? 'clipped' : 'dotted clipped'}>
          <Named text={title} players={players} />
        </span>
        {played?.note && <span className="badge">note</span>}
        {costly && <span className="badge voided">costly</span>}
      </button>
    </li>
  );
});

interface Props {
  players: readonly Player[];
  moves: readonly RecordedMove[];
  titles: readonly string[];
  chapters: readonly Chapter[];
  current: number;
  costly: ReadonlySet<number>;
  goTo: (move: number) => void;
}

export function MoveList({ players, moves, titles, chapters, current, costly, goTo }: Props): ReactNode {
  const list = useCurrentRow(current);
  const beginnings = new Map(chapters.map(({ from, title }) => [from, title]));
  const choose = ({ target }: MouseEvent): void => {
    const row = (target as Element).closest('button');
    if (row) goTo(Number(row.value));
  };
  return (
    <ol className="move-list" ref={list} aria-label="Moves" onClick={choose}>
      {titles.map((title, number) => (
        <Row
          key={number}
          {...{ players, number, title }}
          played={moves[number - 1] ?? null}
          begins={beginnings.get(number)}
          current={number === current}
          costly={costly.has(number)}
        />
      ))}
    </ol>
  );
}
