import type { Frame, JudgeFacts, MoveReport } from '@parlor/protocol';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { BoardProps } from '../drawings/drawing';
import { useKnowledge } from '../drawings/drawings';
import { Named } from '../ui/named';
import { SeatName } from '../ui/player';
import { moveUsageText } from '../ui/usage';
import './commentary.css';
import { plainHint } from './hint';
import { Judged } from './judged';
import { Log } from './log';
import type { Marked } from './marks';
import { hasOwnNumber } from './step-title';

function Report({ usage, forced }: MoveReport): ReactNode {
  return (
    <>
      {usage && <p className="small soft">As the player reported: {moveUsageText(usage)}.</p>}
      {forced && <p className="small soft">It was the only legal move, and the model was not asked.</p>}
    </>
  );
}

interface NoteProps {
  note: string;
  whole: boolean;
  setWhole: (whole: boolean) => void;
}

/** It has no scroll of its own. What is too long for the screen is cut, until the reader asks for it all. */
function Note({ note, whole, setWhole }: NoteProps): ReactNode {
  const quote = useRef<HTMLQuoteElement>(null);
  const [cut, setCut] = useState(false);
  useLayoutEffect(() => {
    const box = quote.current;
    if (!box) return undefined;
    const measure = (): void => setCut(box.scrollHeight > box.clientHeight + 1);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, [note]);
  return (
    <div className="note">
      <div className="spread">
        <h3 className="eyebrow">Reasoning</h3>
        {(cut || whole) && (
          <button className="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? 'Show less' : 'Read it all'}
          </button>
        )}
      </div>
      <blockquote ref={quote} dir="auto" data-whole={whole}>
        {note}
      </blockquote>
    </div>
  );
}

interface Props {
  slug: string;
  frame: Frame;
  seen: BoardProps;
  title: string;
  chapter: string | undefined;
  mark: Marked | undefined;
  judge: JudgeFacts | undefined;
  children?: ReactNode;
}

/** The move that led to a frame: what would have been better, what it did, and why it was played. */
export function Commentary({
  slug,
  frame: { number, played },
  seen,
  title,
  chapter,
  mark,
  judge,
  children,
}: Props): ReactNode {
  const { players } = seen;
  const knowledgeOf = useKnowledge(slug);
  const hint = plainHint(played?.hint, title);
  const isHintNew = hint !== '' && !played?.events.some((line) => line.endsWith(hint.slice(1)));
  const [whole, setWhole] = useState(false);
  const card = useRef<HTMLElement>(null);
  // A reader who is deep in one note starts the next at its top. One who is looking at the board stays there.
  const wasReading = useRef(false);
  useLayoutEffect(() => {
    const box = card.current;
    if (!box) return undefined;
    if (wasReading.current) box.scrollIntoView();
    const watch = (): void => {
      const { top, bottom } = box.getBoundingClientRect();
      wasReading.current = top < 0 && bottom > window.innerHeight / 2;
    };
    watch();
    window.addEventListener('scroll', watch, { passive: true });
    return () => window.removeEventListener('scroll', watch);
  }, [number]);

  return (
    <section ref={card} className="card panel commentary" aria-label="This move">
      {played && (
        <p className="small soft clipped">
          {chapter && `${chapter} · `}
          {hasOwnNumber(title) ? 'By' : `Move ${number}, by`}{' '}
          <SeatName players={players} seat={played.seat} />
        </p>
      )}
      <h2>
        <Named text={title} players={players} />
      </h2>
      {mark && <Judged {...{ mark, judge, players }} />}
      {played?.move && knowledgeOf(seen, played.seat, played.move)}
      {played ? (
        <Log lines={played.events} {...{ slug, players }} />
      ) : (
        <p className="soft">The game is dealt. Step through it with ← and →.</p>
      )}
      <Report {...played?.selfReported} />
      {children}
      {played?.note && <Note note={played.note} {...{ whole, setWhole }} />}
      {!mark?.mistake && isHintNew && (
        <p className="small soft">
          Hint for this move: <Named text={hint} players={players} />
        </p>
      )}
    </section>
  );
}
