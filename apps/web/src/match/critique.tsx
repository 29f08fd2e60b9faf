import type { DigestPlayer, Player } from '@parlor/protocol';
import { Fragment, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { address } from '../api/http';
import { Named } from '../ui/named';

interface Props {
  part: DigestPlayer;
  players: readonly Player[];
  /** Absent while there is no replay to lead to. */
  show: ((move: number) => void) | undefined;
}

/** A seat's critique, in which each move that it names is a link. */
export function Critique({ part: { critique, critiqueLinks }, players, show }: Props): ReactNode {
  const [path] = useLocation();
  const links = show ? critiqueLinks : [];
  const text = (start = 0, end?: number): ReactNode => (
    <Named text={critique.slice(start, end)} players={players} />
  );
  return (
    <>
      {links.map(({ start, end, move }, place) => (
        <Fragment key={start}>
          {text(links[place - 1]?.end, start)}
          <Link
            href={address(path, { move })}
            onClick={(event) => {
              event.preventDefault();
              show?.(move);
            }}
          >
            {text(start, end)}
          </Link>
        </Fragment>
      ))}
      {text(links.at(-1)?.end)}
    </>
  );
}
