import type { LeagueGame, LeaguePlayer } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGame } from '../api/games';
import { counted } from '../ui/format';
import { endingOf, outcomesOf, scoreOf, sharedVerdict } from '../ui/outcome';
import { payoffText } from '../ui/payoff';
import './league.css';
import { isolated } from './words';

type Listed = LeagueGame & { readonly badAnswers?: number };

function Row({ match, players }: { match: Listed; players: readonly LeaguePlayer[] }): ReactNode {
  const { game, slug, deal, sides, result, voided, sealed, badAnswers = 0 } = match;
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
          const outcome = outcomes[seat];
          const payoff = outcome && payoffText(rules, outcome.payoff);
          return (
            <span key={seat} className={`dotted clipped seat-${seat}`} data-verdict={outcome?.verdict}>
              <bdi>{name}</bdi>
              {payoff && <small className="soft"> {payoff}</small>}
              {outcome?.verdict && <span className="unseen"> {outcome.verdict}</span>}
            </span>
          );
        })}
      </span>
      <span className="league-ending">
        {result ? (
          <span>
            <b>{verdict}</b> · {endingOf(result.reason)}
          </span>
        ) : match.withheld ? (
          <span className="badge">sealed</span>
        ) : (
          <b className="live">Being played</b>
        )}
        {voided && <span className="badge voided">voided</span>}
        {result && !voided && !match.counted && <span className="badge">not counted</span>}
        {result && sealed && <span className="badge">sealed</span>}
        {badAnswers > 0 && <span className="badge voided">{counted(badAnswers, 'bad answer')}</span>}
      </span>
    </li>
  );
}

export function MatchRows({
  matches,
  players,
}: {
  matches: readonly Listed[];
  players: readonly LeaguePlayer[];
}): ReactNode {
  return (
    <>
      <ol className="card rows" aria-label="Games">
        {matches.map((match) => (
          <Row key={match.game} match={match} players={players} />
        ))}
      </ol>
      {matches.some((match) => match.result && !match.counted) && (
        <p className="small soft">
          A game counts once its deal has been played from every seat, with none voided and no player
          withdrawn.
        </p>
      )}
    </>
  );
}
