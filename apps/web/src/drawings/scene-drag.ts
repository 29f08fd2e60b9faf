import { type DOMAttributes, type PointerEvent, type RefObject, useEffect, useRef, useState } from 'react';

/** In pixels. A press that strays less than this is a click. */
const SLACK = 6;

/** What is being dragged, and how far it has come in the scene's units. */
export interface Drag {
  readonly selection: string;
  readonly x: number;
  readonly y: number;
}

interface Handlers {
  readonly onLift: (selection: string) => void;
  /** With whatever is under the pointer. */
  readonly onDrop: (target: Element | null) => void;
}

/** Lets mouse, pen or finger drag any part of the picture that has `data-drags`. Give the handlers to the picture. */
export function useDrag(
  picture: RefObject<SVGSVGElement | null>,
  { onLift, onDrop }: Handlers,
): [Drag | undefined, DOMAttributes<SVGSVGElement>] {
  const held = useRef<Drag & { lifted: boolean }>(undefined);
  const dropped = useRef(false);
  const [drag, setDrag] = useState<Drag>();

  // Browsers ignore `touch-action` inside an SVG, and the rest of the picture must still scroll the page.
  useEffect(() => {
    const stop = new AbortController();
    const keepStill = (event: TouchEvent): void => held.current && event.preventDefault();
    picture.current?.addEventListener('touchmove', keepStill, { passive: false, signal: stop.signal });
    return () => stop.abort();
  }, [picture]);

  function release(): void {
    held.current = undefined;
    setDrag(undefined);
  }

  function onPointerDown({ target, button, isPrimary, clientX: x, clientY: y }: PointerEvent): void {
    if (!isPrimary) return;
    const selection = button === 0 && (target as Element).closest('[data-drags]')?.getAttribute('data-drags');
    held.current = selection ? { selection, x, y, lifted: false } : undefined;
    dropped.current = false;
  }

  function onPointerMove(event: PointerEvent<SVGSVGElement>): void {
    const start = held.current;
    if (!start || !event.isPrimary || event.buttons === 0) return;
    const [x, y] = [event.clientX - start.x, event.clientY - start.y];
    if (!start.lifted) {
      if (Math.hypot(x, y) < SLACK) return;
      start.lifted = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      onLift(start.selection);
    }
    const scale = event.currentTarget.getScreenCTM()?.a ?? 1;
    setDrag({ selection: start.selection, x: x / scale, y: y / scale });
  }

  function onPointerUp({ isPrimary, clientX, clientY }: PointerEvent): void {
    if (!isPrimary) return;
    dropped.current = held.current?.lifted === true;
    release();
    if (dropped.current) onDrop(document.elementFromPoint(clientX, clientY));
  }

  const handlers: DOMAttributes<SVGSVGElement> = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: release,
    // The click that ends a drag would clear the selection.
    onClickCapture: (event) => {
      if (dropped.current) event.stopPropagation();
      dropped.current = false;
    },
  };
  return [drag, handlers];
}
