import type { LeagueGame, LeaguePlayer } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGame } from '../api/games';
import { counted } from '../ui/format';
import { leftText, outcomesOf, scoreOf, sharedVerdict } from '../ui/outcome';
import { payoffText } from '../ui/payoff';
import './league.css';
import { isolated, matchEnding } from './words';

interface Props {
  players: readonly LeaguePlayer[];
  /** Whether anyone is playing a match that has no result. */
  isLive: (match: LeagueGame) => boolean;
}

function Row({ match, players, isLive }: Props & { match: LeagueGame }): ReactNode {
  const { game, slug, deal, sides, result, conduct, voided, sealed } = match;
  const rules = useGame(slug);
  const names = sides.map((side) => players.find((player) => player.side === side)?.name ?? 'house bot');
  const outcomes = result ? outcomesOf(result, sides.length) : [];
  const winner = names[outcomes.findIndex(({ verdict }) => verdict === 'won')] ?? '';
  const verdict =
    result &&
    (sides.length === 2
      ? scoreOf(result, 2)
      : (sharedVerdict(result, sides.length) ?? `${isolated(winner)} won`));
  return (
    <li className="league-match">
      <Link href={`/games/${game}`}>
        {rules?.name ?? slug} <span className="soft">· deal {deal + 1}</span>
      </Link>
      <span className="league-seats">
        {names.map((name, seat) => {
          const [outcome, { badAnswers = 0, left = null } = {}] = [outcomes[seat], conduct?.[seat]];
          const payoff = outcome && payoffText(rules, outcome.payoff);
          const faults = [
            badAnswers > 0 && counted(badAnswers, 'bad answer'),
            // With fewer seats, the ending says it.
            left && sides.length > 2 && leftText(left).toLowerCase(),
          ].filter(Boolean);
          return (
            <span key={seat} className="league-seat" data-verdict={outcome?.verdict}>
              <bdi className={`dotted clipped seat-${seat}`}>{name}</bdi>
              {outcome?.verdict && <span className="unseen"> {outcome.verdict}</span>}
              {payoff && <small className="soft"> {payoff}</small>}
              {faults.length > 0 && <small className="danger"> {faults.join(', ')}</small>}
            </span>
          );
        })}
      </span>
      <span className="league-ending">
        {result ? (
          <span>
            <b>{verdict}</b> · {matchEnding(match)}
          </span>
        ) : match.withheld ? (
          <span className="badge">sealed</span>
        ) : isLive(match) ? (
          <b className="live">Being played</b>
        ) : (
          'Not finished'
        )}
        {voided && <span className="badge voided">voided</span>}
        {result && !voided && !match.counted && <span className="badge">not counted</span>}
        {result && sealed && <span className="badge">sealed</span>}
      </span>
    </li>
  );
}

export function MatchRows({ matches, ...props }: Props & { matches: readonly LeagueGame[] }): ReactNode {
  const notes = [
    matches.some(({ result, counted: counts }) => result && !counts) &&
      'A game counts once its deal has been played from every seat, with none voided and no player withdrawn.',
    matches.some(({ result, sealed, withheld }) => withheld ?? (result && sealed)) &&
      'A game is sealed while its deal can still be played.',
  ].filter(Boolean);
  return (
    <>
      <ol className="card rows" aria-label="Games">
        {matches.map((match) => (
          <Row key={match.game} match={match} {...props} />
        ))}
      </ol>
      {notes.length > 0 && <p className="small soft">{notes.join(' ')}</p>}
    </>
  );
}
