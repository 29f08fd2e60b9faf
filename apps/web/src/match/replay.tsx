import type { Digest, Frame, Outline, Player, RecordedMove, ReplayView } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { useGame } from '../api/games';
import { Board } from '../drawings/drawings';
import { Segments } from '../ui/choice';
import { CopyButton } from '../ui/copy';
import { Named } from '../ui/named';
import { SeatName } from '../ui/player';
import { chapterAt, Chapters } from './chapters';
import { Commentary } from './commentary';
import { Curve } from './curve';
import { useMarks } from './marks';
import './match.css';
import { MoveList } from './move-list';
import { eyesOf, type ReplayCursor, seatOf, STAGE_ID } from './replay-cursor';
import './replay.css';
import { ScoreChart } from './score-chart';
import { useStepTitles } from './step-title';
import { Transport } from './transport';

/** More than these are listed beneath the board, where each fits on a line. */
const FEW_CHAPTERS = 8;

interface Props {
  slug: string;
  players: readonly Player[];
  /** All of the match's, as its record has them. */
  moves: readonly RecordedMove[];
  /** From `givenUpMoves`. */
  givenUp: ReadonlySet<number>;
  outline: Outline;
  digest?: Digest | undefined;
  /** What is drawn, and whose view that is. They may lag behind `position` while another frame loads. */
  frame: Frame;
  seenAs: ReplayView;
  position: ReplayCursor;
  /** The address of this position, to copy. */
  link?: string;
  /** More to read about this frame's move. */
  children?: ReactNode;
}

function Eyes({ players, position: { eyes, seeAs } }: Pick<Props, 'players' | 'position'>): ReactNode {
  const options = eyesOf(players).map((each) => {
    const seat = seatOf(each);
    const name = each === 'all' ? 'Everything' : 'Spectator';
    return [each, seat === null ? name : <SeatName players={players} seat={seat} />] as const;
  });
  return (
    options.length > 1 && <Segments label="Whose view" options={options} value={eyes} onChange={seeAs} />
  );
}

/** The record has a resignation or the game's own way out here, and the player chose neither. */
function asGivenUp({ played, ...frame }: Frame): Frame {
  const events = [
    `Seat ${played?.seat} gave no legal move in its attempts, so the game was given up for it.`,
  ];
  return { ...frame, played: played && { ...played, move: null, hint: '', events } };
}

/** A finished match, step by step. It fetches nothing, so a page with no server can show it too. */
export function ReplayStage({
  slug,
  players,
  moves,
  givenUp,
  outline,
  digest,
  frame,
  seenAs,
  position,
  link,
  children,
}: Props): ReactNode {
  const { number, goTo } = position;
  const { chapters } = outline;
  const { payoffs } = useGame(slug) ?? {};
  const titles = useStepTitles(slug, moves, outline, givenUp);
  const title = titles[frame.number] ?? '';
  const chapter = chapters[chapterAt(chapters, frame.number)];
  const marks = useMarks(slug, digest);
  const seen = {
    players,
    seat: seatOf(seenAs),
    toMove: frame.toMove,
    observations: frame.observations as [object, ...object[]],
  };
  // The step that ends a chapter has also begun the next. The last may have been cut short.
  const ending = chapter?.to === frame.number && frame.number < moves.length ? {} : undefined;
  const jumps = chapters.length > 0 && <Chapters {...{ chapters, players, position }} />;
  const isLong = chapters.length > FEW_CHAPTERS;
  return (
    <section className="replay" id={STAGE_ID} tabIndex={-1} aria-label="Replay">
      <Transport number={number} last={moves.length} goTo={goTo} />
      <div className="replay-parts" data-notes={moves.some(({ note }) => note)}>
        <div className="stack replay-board">
          {/* On a phone the commentary is beneath the board. Above it is one line, so that it never moves. */}
          <p className="replay-caption clipped" aria-hidden>
            {frame.played && (
              <>
                <SeatName players={players} seat={frame.played.seat} />:{' '}
              </>
            )}
            <Named text={title} players={players} />
          </p>
          <Board slug={slug} scene={frame.scene} ending={ending} {...seen} />
          <div className="spread">
            <Eyes players={players} position={position} />
            {link && <CopyButton text={link}>Copy a link to this move</CopyButton>}
          </div>
        </div>
        <Commentary
          {...{ slug, seen, title }}
          frame={givenUp.has(frame.number - 1) ? asGivenUp(frame) : frame}
          chapter={chapter?.title}
          mark={marks.find(({ step }) => step === frame.number)}
          judge={digest?.analysis.judge}
        >
          {children}
        </Commentary>
        {isLong && jumps}
        <div className="replay-overview">
          {digest && <Curve {...{ digest, players, titles, number, goTo }} />}
          {payoffs?.sizeMatters && chapters[0]?.scores && (
            <ScoreChart unit={payoffs.unit} {...{ chapters, players, number, goTo }} />
          )}
          {!isLong && jumps}
          <div className="card">
            <MoveList
              {...{ players, moves, titles, chapters, goTo }}
              current={number}
              costly={new Set(marks.flatMap(({ step, mistake }) => (mistake?.serious ? step : [])))}
            />
          </div>
        </div>
      </div>
    </section>
  );
}
