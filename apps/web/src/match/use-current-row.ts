import { type RefObject, useLayoutEffect, useRef } from 'react';

/** For a list that scrolls: keeps its current row in view, and the focus on it while the list has the focus. */
export function useCurrentRow(current: number): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!row || !list.current) return;
    if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
    const { scrollTop, clientHeight } = list.current;
    // A row that was just pressed stays under the pointer.
    if (row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight) return;
    // Not scrollIntoView, which would move the page too.
    list.current.scrollTo({ top: row.offsetTop - clientHeight / 2 });
  }, [current]);
  return list;
}
