import { faredText } from '@parlor/game-kit/outcome';
import type { Digest, DigestPlayer, LedgerRow, View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGame } from '../api/games';
import { address } from '../api/http';
import { Awards } from '../ui/awards';
import { capitalised, figure } from '../ui/format';
import { leavingOf, outcomesOf } from '../ui/outcome';
import { payoffText } from '../ui/payoff';
import { PlayerLink } from '../ui/player';
import { Critique } from './critique';
import { JudgeLine, WorstMoves } from './judged';
import { useMarks } from './marks';
import { SeatReport } from './seat-report';

interface Props {
  view: View;
  show: (move: number) => void;
}

function durationText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return seconds < 60
    ? `${figure(Math.floor(ms / 100) / 10)} s`
    : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function Completion({ slug, summary }: { slug: string; summary: DigestPlayer }): ReactNode {
  const { completionTable = [], completionSidebar = [], awards = [], unrankedReason } = summary;
  // The built-in time is the whole match's, and so the same for every seat.
  const own = [
    ...completionTable.filter(({ builtIn, title }) => !(builtIn && title === 'Time')),
    { title: 'Thinking time', display: durationText(summary.thinkingMs) },
  ];
  const rows = [...own.map((row) => ({ ...row, leaderboard: null })), ...completionSidebar];
  return (
    <>
      {awards.length > 0 && <Awards awards={awards} />}
      <dl className="facts">
        {rows.map(({ title, display, leaderboard: board }, place) => (
          <div key={place}>
            <dt>{board ? <Link href={address('/leaderboards', { slug, board })}>{title}</Link> : title}</dt>
            <dd>{display}</dd>
          </div>
        ))}
      </dl>
      {unrankedReason && <p className="small soft">On no leaderboard: {unrankedReason}</p>}
    </>
  );
}

/** How each player fared, with its critique, costliest moves, completion table and awards. */
export function Review({
  view,
  digest,
  record,
  show,
}: Props & { digest: Digest; record: LedgerRow | undefined }): ReactNode {
  const game = useGame(view.slug);
  const marks = useMarks(view.slug, digest);
  const outcomes = outcomesOf(digest.result, view.players.length);
  return (
    <>
      <JudgeLine analysis={digest.analysis} />
      <div className="columns">
        {view.players.map((player) => {
          const part = digest.players[player.seat];
          const outcome = outcomes[player.seat];
          if (!part || !outcome) return null;
          const recorded = record?.players.find(({ seat }) => seat === player.seat);
          const standing = [
            view.players.length > 2 && `seat ${player.seat}`,
            digest.result.teams?.[player.seat],
            payoffText(game, outcome.payoff, view.terms.options),
            record && leavingOf(record, player.seat),
          ].filter(Boolean);
          return (
            <article key={player.seat} className={`card padded stack review seat-${player.seat}`}>
              <div className="review-head">
                <PlayerLink player={player} />
                {outcome.verdict && (
                  <span className={outcome.verdict === 'won' ? 'badge rated' : 'badge'}>
                    {faredText(digest.result, player.seat, view.players.length)}
                  </span>
                )}
              </div>
              {standing.length > 0 && <b>{capitalised(standing.join(' · '))}</b>}
              <p>
                {digest.sealed && player.seat !== view.seat ? (
                  'The critique is sealed while this deal can still be played.'
                ) : (
                  <Critique part={part} players={view.players} show={digest.sealed ? undefined : show} />
                )}
              </p>
              <WorstMoves
                marks={marks.filter(({ seat }) => seat === player.seat)}
                judge={digest.analysis.judge}
                players={view.players}
                show={show}
              />
              <Completion slug={view.slug} summary={part} />
              {recorded && <SeatReport player={recorded} />}
            </article>
          );
        })}
      </div>
    </>
  );
}
