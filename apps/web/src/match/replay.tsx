import type { Digest, Frame, Player, RecordedMove, ReplayView } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Board } from '../drawings/drawings';
import { Segments } from '../ui/choice';
import { CopyButton } from '../ui/copy';
import { SeatName } from '../ui/player';
import { Commentary } from './commentary';
import { Curve } from './curve';
import './match.css';
import { MoveList } from './move-list';
import { eyesOf, type ReplayCursor, seatOf } from './replay-cursor';
import './replay.css';
import { Transport } from './transport';

interface Props {
  slug: string;
  players: readonly Player[];
  /** All of the match's, as its record has them. */
  moves: readonly RecordedMove[];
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

/** A finished match, step by step. It fetches nothing, so a page with no server can show it too. */
export function ReplayStage({
  slug,
  players,
  moves,
  digest,
  frame,
  seenAs,
  position,
  link,
  children,
}: Props): ReactNode {
  const { number, goTo } = position;
  const costly = digest?.players.flatMap(({ costliest }) => costliest) ?? [];
  const seen = {
    players,
    seat: seatOf(seenAs),
    toMove: frame.toMove,
    observations: frame.observations as [object, ...object[]],
  };
  return (
    <div className="replay">
      <Transport number={number} last={moves.length} goTo={goTo} />
      <div className="replay-parts" data-notes={moves.some(({ note }) => note)}>
        <Commentary {...{ slug, frame, seen }} costly={costly.find(({ move }) => move === frame.number)}>
          {children}
        </Commentary>
        <div className="stack replay-board">
          <Board slug={slug} scene={frame.scene} {...seen} />
          <div className="spread">
            <Eyes players={players} position={position} />
            {link && <CopyButton text={link}>Copy a link to this move</CopyButton>}
          </div>
        </div>
        <div className="replay-overview">
          {digest && <Curve {...{ digest, players, number, goTo }} />}
          <div className="card">
            <MoveList
              {...{ slug, moves, goTo }}
              numbered={players.length > 2}
              current={number}
              costly={costly.map(({ move }) => move)}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
