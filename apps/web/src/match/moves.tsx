import type { View } from '@parlor/protocol';
import { type ReactNode, useEffect, useRef } from 'react';
import { useGame } from '../api/games';
import { useDrawing, useMoveTitle } from '../drawings/drawings';
import { Named } from '../ui/named';
import { SeatName } from '../ui/player';
import { When } from '../ui/time';
import { plainHint } from './hint';
import type { Playing } from './use-controls';

/** The player's legal moves, each with its hint. */
export function Moves({ view, controls }: { view: View; controls: Playing }): ReactNode {
  const { legal, considered, busy } = controls;
  const { slug, players, seat, toMove, deadline, version } = view;
  const titleOf = useMoveTitle(slug);
  const { openMoves: open, sealedSteps } = useGame(slug) ?? {};
  const drawing = useDrawing(slug);
  // In a sealed step, `toMove` may name a seat that has already moved.
  const isMoverKnown = players.length <= 2 || !sealedSteps || drawing.hasOneMover?.(view);
  const list = useRef<HTMLUListElement>(null);
  const [first] = considered;
  useEffect(() => {
    if (first) list.current?.querySelector('button')?.focus();
  }, [first]);
  // The button that was pressed is gone with its position, and a keyboard would have to start from the top.
  const opening = useRef(version);
  useEffect(() => {
    if (version === opening.current || document.activeElement !== document.body) return;
    list.current?.focus({ preventScroll: true });
  }, [version, legal.length]);

  return (
    <div className="card panel">
      <div className="spread">
        <h2 aria-live="polite">
          {toMove === seat || toMove === null ? (
            'Your move'
          ) : !isMoverKnown ? (
            'Waiting for the others'
          ) : (
            <>
              Waiting for <SeatName players={players} seat={toMove} />
            </>
          )}
        </h2>
        {first ? (
          <button className="quiet" onClick={() => controls.consider([])}>
            Show all moves
          </button>
        ) : (
          deadline && (
            <span className="small soft">
              Move due <When time={deadline} past={false} />
            </span>
          )
        )}
      </div>
      {open && legal.length > 0 && (
        <p className="small soft">Amounts and words here are examples. Enter your own on the board.</p>
      )}
      <ul className="moves choices" ref={list} tabIndex={-1} aria-label="Legal moves" aria-busy={busy}>
        {(first ? considered : legal).map((move, place) => (
          <li key={`${version}:${place}`}>
            <button onClick={() => controls.play(move)} data-warning={move.hint?.includes('WARNING')}>
              <b>
                <Named text={titleOf(move, view)} players={players} />
              </b>
              {move.hint && (
                <span>
                  <Named text={plainHint(move.hint, titleOf(move, view))} players={players} />
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
