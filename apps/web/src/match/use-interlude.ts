import type { View } from '@parlor/protocol';
import { useEffect, useState } from 'react';
import { ignoreSecondPress } from '../api/second-press';
import type { Ending } from '../drawings/drawing';
import { useChaptersEnded } from '../drawings/drawings';

const SHOWN_MS = 3000;

export interface Interlude {
  /** The first view that told of the ending. */
  readonly view: View;
  readonly ending: Ending;
}

/**
 * The rules begin a chapter as they end the last, so a live board stays on the ending for a moment. For a player
 * who is to move it stays until dismissed: a timer could put a move's button under a finger that was on its way.
 */
export function useInterlude(view: View): Interlude | undefined {
  const ended = useChaptersEnded(view.slug, view);
  const [shown, setShown] = useState(ended);
  const [held, hold] = useState<View>();
  if (!held && ended !== shown) {
    setShown(ended);
    hold(view);
  }
  const isToMove = view.legal.length > 0;
  useEffect(() => {
    if (!held || isToMove) return undefined;
    const timer = window.setTimeout(() => hold(undefined), SHOWN_MS);
    return () => window.clearTimeout(timer);
  }, [held, isToMove]);
  const goOn = (): void => {
    ignoreSecondPress();
    hold(undefined);
  };
  return held && { view: held, ending: { goOn: isToMove ? goOn : undefined } };
}
