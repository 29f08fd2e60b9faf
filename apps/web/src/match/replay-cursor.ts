import type { Player, ReplayView } from '@parlor/protocol';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { address } from '../api/http';
import { useQuery } from '../ui/use-query';

/** Browsers limit how often an address may be rewritten. */
const SETTLE_MS = 120;

export const STAGE_ID = 'replay';

/** Where a reader is in a replay, and through whose eyes. */
export interface ReplayCursor {
  readonly number: number;
  readonly eyes: ReplayView;
  readonly goTo: (move: number) => void;
  /** Goes there from elsewhere on the page, and takes the reader and the focus along. */
  readonly show: (move: number) => void;
  readonly seeAs: (eyes: ReplayView) => void;
}

export const eyesOf = (players: readonly Player[]): ReplayView[] =>
  players.length > 1
    ? ['all', ...players.map(({ seat }) => String(seat) as ReplayView), 'spectator']
    : ['all'];

export const seatOf = (eyes: ReplayView): number | null => (/^\d$/.test(eyes) ? Number(eyes) : null);

/** The position that the address asks for, or the last. The address then follows the reader. */
export function useCursor(players: readonly Player[], last: number): ReplayCursor {
  const [path, navigate] = useLocation();
  const { query } = useQuery();
  const [asked, setAsked] = useState(() => {
    const move = query.move ?? '';
    return {
      move: /^\d+$/.test(move) ? Number(move) : undefined,
      eyes: eyesOf(players).find((each) => each === query.view),
    };
  });
  useEffect(() => {
    const here = location.href;
    const rewrite = (): void => {
      // A report's address changes a moment before its page does, and a reader who has left must not be pulled back.
      if (location.href === here)
        navigate(address(path, { move: asked.move, view: asked.eyes }), { replace: true });
    };
    const timer = window.setTimeout(rewrite, SETTLE_MS);
    return () => window.clearTimeout(timer);
  }, [asked]);
  const goTo = (move: number): void => setAsked({ ...asked, move: Math.max(0, Math.min(move, last)) });
  return {
    number: Math.min(asked.move ?? last, last),
    eyes: asked.eyes ?? 'all',
    goTo,
    show(move) {
      goTo(move);
      const stage = document.getElementById(STAGE_ID);
      stage?.focus({ preventScroll: true });
      stage?.scrollIntoView();
    },
    seeAs: (eyes) => setAsked({ ...asked, eyes }),
  };
}
