import { type RefObject, useLayoutEffect, useRef } from 'react';

/** In pixels: a reader this near the end is following it. */
const NEAR_END = 60;

/**
 * Keeps a box scrolled to its end as it grows, unless its reader has scrolled back. The reader's place is judged
 * against where the end was: a scroll event comes late, when more may have been added.
 */
export function useFollowing(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const lastEnd = useRef(0);
  useLayoutEffect(() => {
    const shown = box.current;
    if (!shown) return undefined;
    const follow = (): void => {
      const end = shown.scrollHeight - shown.clientHeight;
      if (end !== lastEnd.current && shown.scrollTop > Math.min(end, lastEnd.current) - NEAR_END)
        shown.scrollTop = end;
      lastEnd.current = end;
    };
    follow();
    const resizes = new ResizeObserver(follow);
    resizes.observe(shown);
    return () => resizes.disconnect();
  });
  return box;
}
