import type { GameJudging } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { useGameName } from '../../api/games';
import { counted, figure } from '../../ui/format';

function whoSpoke({ judge, hasStyle }: GameJudging, game: string): string {
  if (!judge)
    return `${game} has no judge of moves, so no loss or mistake is shown${hasStyle ? ', only style' : ', and it names no traits of style'}.`;
  const { name, version, depth, unit, serious, partial } = judge;
  const proof = partial ? ' It counts only what it can prove, so a move may have lost more.' : '';
  return `Judged by ${name} (version ${version}), which ${depth}. A move’s loss is how much worse it was than the judge’s choice, and ${figure(serious)} or more ${unit} is a serious mistake.${proof}`;
}

function howMany(judging: GameJudging): string {
  const { judge, hasStyle, games, chosen, judged, pending, failed } = judging;
  if (!judge && !hasStyle) return '';
  const [done, isPending] = [judge ? 'judged' : 'read', pending > 0];
  if (judged === games)
    return games === 1 ? `Its one game is ${done}.` : `All ${figure(games)} games are ${done}.`;
  const sample =
    chosen === 0
      ? ' Judging is turned off.'
      : ' Those are each player’s first deals, chosen without regard to their results.';
  return [
    `${figure(judged)} of ${counted(games, 'game')} ${judged === 1 ? 'is' : 'are'} ${done}${isPending ? ' so far' : ''}.`,
    chosen < games ? sample : '',
    failed > 0 ? ` ${counted(failed, 'game')} could not be.` : '',
  ].join('');
}

/** Which judge spoke, how deeply it looks, and over how many games. */
export function JudgeNote({ judging }: { judging: GameJudging }): ReactNode {
  return (
    <p className="small soft profile-note">
      {whoSpoke(judging, useGameName(judging.slug))} {howMany(judging)}
    </p>
  );
}
