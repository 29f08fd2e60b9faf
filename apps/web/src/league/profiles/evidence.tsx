import type { JudgeFacts, PlayerProfile } from '@parlor/protocol';
import { amountText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { address } from '../../api/http';
import { capitalised, counted } from '../../ui/format';

const moveIn = (game: string, move: number | null, seat: number): string =>
  address(`/games/${encodeURIComponent(game)}`, { move, view: String(seat) });

export function WorstDecisions({ profile, judge }: { profile: PlayerProfile; judge: JudgeFacts }): ReactNode {
  if (profile.worst.length === 0) return null;
  return (
    <div className="profile-part">
      <h4 className="eyebrow">Worst decisions</h4>
      <ol className="profile-list">
        {profile.worst.map(
          ({ game, step, seat, loss, kind, playedName, betterName, comment, playedHint, note }) => {
            const words = profile.kinds.find((each) => kind !== null && each.kind === kind)?.words;
            return (
              <li key={`${game} ${step}`}>
                <div className="spread">
                  <Link href={moveIn(game, step, seat)}>
                    <bdi>{playedName}</bdi>
                    <span className="unseen">: open the position</span>
                  </Link>
                  <span className="small soft">
                    Lost {judge.partial && 'at least '}
                    {amountText(loss)} {judge.unit}
                  </span>
                </div>
                <p>
                  {words && `${capitalised(words)}. `}
                  <span className="soft">{comment ?? playedHint}</span>
                </p>
                <p>
                  Better:{' '}
                  <b>
                    <bdi>{betterName}</bdi>
                  </b>
                </p>
                {note && <blockquote dir="auto">{note}</blockquote>}
              </li>
            );
          },
        )}
      </ol>
    </div>
  );
}

export function Misunderstandings({ profile }: { profile: PlayerProfile }): ReactNode {
  const { badAnswers, misunderstandings = [] } = profile;
  if (badAnswers === 0) return null;
  const rest = badAnswers - misunderstandings.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="profile-part">
      <h4 className="eyebrow">Refused answers</h4>
      {misunderstandings.length === 0 ? (
        <p>
          {counted(badAnswers, 'answer')} in {counted(profile.games, 'game')}. What they were is known only to
          whoever ran this player, whose report groups them by cause.
        </p>
      ) : (
        <ol className="profile-list">
          {misunderstandings.map(({ cause, count, games, examples }) => (
            <li key={cause}>
              <details>
                <summary>
                  <bdi>{cause}</bdi>{' '}
                  <span className="small soft profile-count">
                    {counted(count, 'answer')} in {counted(games, 'game')}
                  </span>
                </summary>
                {examples.map(({ game, seat, step, reply, refusal }, place) => (
                  <div key={place} className="profile-example">
                    <blockquote dir="auto">{reply || 'The answer had no text.'}</blockquote>
                    <p className="small soft">
                      Refused: <bdi>{refusal}</bdi>{' '}
                      <Link href={moveIn(game, step, seat)}>Open the position</Link>
                    </p>
                  </div>
                ))}
              </details>
            </li>
          ))}
          {rest > 0 && <li className="small soft">And {counted(rest, 'other')}.</li>}
        </ol>
      )}
    </div>
  );
}
