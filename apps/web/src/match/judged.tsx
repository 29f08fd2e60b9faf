import type { AnalysisState, JudgeFacts, Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { figure, percent } from '../ui/format';
import { Named } from '../ui/named';
import { plainHint } from './hint';
import { judgeText, type Marked, mistakeText } from './marks';
import { hasOwnNumber } from './step-title';

const WORST_SHOWN = 3;

interface Props {
  judge: JudgeFacts | undefined;
  players: readonly Player[];
}

/** What the judge made of the move in view. */
export function Judged({ mark, judge, players }: Props & { mark: Marked }): ReactNode {
  const { mistake, comment, costly } = mark;
  return (
    <div className="better" data-serious={mistake?.serious === true}>
      <p>
        {mistake && mistakeText(mark, judge)} <Named text={comment ?? ''} players={players} />
      </p>
      {mistake && (
        <p>
          <b>
            Better: <Named text={mistake.betterName} players={players} />
          </b>
          {costly && `, for a chance of ${percent(costly.chanceAfterBetter)}`}.{' '}
          <Named text={plainHint(mistake.betterHint, mistake.betterName)} players={players} />
        </p>
      )}
      {judge && <p className="small soft">{judgeText(judge)}</p>}
    </div>
  );
}

/** Which judge has spoken of a match, and how far it has come. */
export function JudgeLine({
  analysis: { status, judge, judged = 0, moves },
}: {
  analysis: AnalysisState;
}): ReactNode {
  if (status === 'busy') return <p className="small soft judge-line">The moves are waiting to be judged.</p>;
  if (!judge) return null;
  return (
    <p className="small soft judge-line">
      {judgeText(judge)} {judge.partial && 'A move with no mark may still have been a poor one. '}
      {status === 'pending' && `It has seen ${figure(judged)} of ${figure(moves)} moves so far.`}
    </p>
  );
}

/** One seat's worst mistakes, each leading to its position. */
export function WorstMoves({
  marks,
  judge,
  players,
  show,
}: Props & { marks: readonly Marked[]; show: (move: number) => void }): ReactNode {
  const worst = marks
    .flatMap((mark) => (mark.mistake ? [{ ...mark, mistake: mark.mistake }] : []))
    .sort((a, b) => Number(Boolean(b.costly)) - Number(Boolean(a.costly)) || (b.loss ?? 0) - (a.loss ?? 0))
    .slice(0, WORST_SHOWN);
  if (worst.length === 0) return null;
  return (
    <ul className="moves" aria-label="Costliest moves">
      {worst.map((mark) => {
        const { serious, playedName, betterName } = mark.mistake;
        const title = hasOwnNumber(playedName) ? playedName : `Move ${mark.step}: ${playedName}`;
        return (
          <li key={mark.step}>
            <button data-warning={serious} onClick={() => show(mark.step)}>
              <b>
                <Named text={title} players={players} />
              </b>
              <span>
                <Named text={`${mistakeText(mark, judge)} Better: ${betterName}.`} players={players} />
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
