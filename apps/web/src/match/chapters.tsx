import type { Chapter, Player } from '@parlor/protocol';
import { memo, type MouseEvent, type ReactNode } from 'react';
import { Named } from '../ui/named';
import './chapters.css';
import { type ReplayCursor, STAGE_ID } from './replay-cursor';
import { useCurrentRow } from './use-current-row';

/** The place of the chapter that a step is in. The deal belongs to the first. */
export const chapterAt = (chapters: readonly Chapter[], number: number): number =>
  chapters.findIndex(({ to }) => number <= to);

interface RowProps {
  chapter: Chapter;
  players: readonly Player[];
  current: boolean;
}

const Row = memo(function Row({ chapter: { title, line, from }, players, current }: RowProps): ReactNode {
  return (
    <li>
      <button value={from} aria-current={current}>
        <b>{title}</b>
        <span>
          <Named text={line} players={players} />
        </span>
      </button>
    </li>
  );
});

interface Props {
  chapters: readonly Chapter[];
  players: readonly Player[];
  position: ReplayCursor;
}

/** Each chapter with what came of it, as a jump to its first move. */
export function Chapters({ chapters, players, position: { number, goTo, show } }: Props): ReactNode {
  const current = chapterAt(chapters, number);
  const list = useCurrentRow(current);
  const choose = ({ target }: MouseEvent): void => {
    const row = (target as Element).closest('button');
    const board = document.querySelector(`#${STAGE_ID} .board`)?.getBoundingClientRect();
    // Where the list is beneath the board, a jump would otherwise change nothing in sight.
    if (row) (board && board.top + board.height / 2 < 0 ? show : goTo)(Number(row.value));
  };
  return (
    <ol className="card chapters" ref={list} aria-label="Chapters" onClick={choose}>
      {chapters.map((chapter, place) => (
        <Row key={chapter.from} {...{ chapter, players }} current={place === current} />
      ))}
    </ol>
  );
}
