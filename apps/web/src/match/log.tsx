import type { Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { useDrawing } from '../drawings/drawings';
import { Named } from '../ui/named';
import { Speech } from '../ui/speech';
import { speechIn } from './log-line';

interface Props {
  slug: string;
  players: readonly Player[];
}

/** A line of a game's log, with its players named. */
export function Line({ slug, players, line }: Props & { line: string }): ReactNode {
  const drawing = useDrawing(slug);
  const spoken = speechIn(line);
  if (spoken) return <Speech players={players} {...spoken} />;
  return <Named text={drawing.reword?.(line) ?? line} players={players} />;
}

export function Log({ lines, ...match }: Props & { lines: readonly string[] }): ReactNode {
  return (
    <ol className="log">
      {lines.map((line, place) => (
        <li key={place}>
          <Line {...match} line={line} />
        </li>
      ))}
    </ol>
  );
}
