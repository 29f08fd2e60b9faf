import type { ReportedMatch, ReportIndex } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { MatchRows } from '../league/match-rows';
import { Select } from '../ui/choice';
import { counted, figure } from '../ui/format';
import { outcomesOf } from '../ui/outcome';
import { Page } from '../ui/page';
import { Pager } from '../ui/pager';
import { Empty } from '../ui/states';
import { useQuery } from '../ui/use-query';

const PAGE = 50;
const ANY = ['', 'Any'] as const;
const OUTCOMES = [ANY, ['won', 'Won'], ['drew', 'Drawn'], ['lost', 'Lost']] as const;
const KINDS = [
  ['', 'All games'],
  ['bad', 'With bad answers'],
  ['left', 'Given up'],
  ['uncounted', 'Not counted'],
] as const;

/** `agent` is for the links that the site's components make to a registered player. */
export function GamesPage({ index, agent }: { index: ReportIndex; agent?: string }): ReactNode {
  const { query, change } = useQuery();
  const { players } = index.report.league;
  const { slug = '', outcome = '', only = '', cursor } = query;
  const name = query.name ?? players.find((player) => player.agent === agent)?.name ?? '';
  const side = players.find((player) => player.name === name)?.side;
  /** One and the same seat has to fit every choice, so that no player is listed for what its opponent did. */
  const hasSeat = ({ sides, result, conduct }: ReportedMatch): boolean => {
    const outcomes = result ? outcomesOf(result, sides.length) : [];
    return sides.some(
      (each, seat) =>
        // A name that is no player's is that of a house bot that only filled seats.
        (!name || (each === (side ?? null) && (!outcome || outcomes[seat]?.verdict === outcome))) &&
        (only !== 'bad' || Boolean(conduct?.[seat]?.badAnswers)) &&
        (only !== 'left' || Boolean(conduct?.[seat]?.left)),
    );
  };
  const found = index.matches.filter(
    (match) => (!slug || match.slug === slug) && hasSeat(match) && (only !== 'uncounted' || !match.counted),
  );
  const from = Math.max(0, Math.floor(Number(cursor)) || 0);
  const shown = found.slice(from, from + PAGE);
  const range =
    shown.length < found.length &&
    shown.length > 0 &&
    `${figure(from + 1)} to ${figure(from + shown.length)} of `;
  return (
    <Page title="Games" lead="Open one to replay it, with each player’s reasoning and refused attempts.">
      <div className="stack">
        <div className="filters">
          <Select
            label="Game"
            options={[ANY, ...index.games.map((game) => [game.slug, game.name] as const)]}
            value={slug}
            onChange={(chosen) => change({ slug: chosen })}
          />
          <Select
            label="Player"
            options={[ANY, ...players.map((player) => [player.name, player.name] as const)]}
            value={name}
            onChange={(chosen) => change({ name: chosen, ...(!chosen && { outcome: null }) })}
          />
          {name && (
            <Select
              label="Its result"
              options={OUTCOMES}
              value={outcome}
              onChange={(chosen) => change({ outcome: chosen })}
            />
          )}
          <Select label="Show" options={KINDS} value={only} onChange={(chosen) => change({ only: chosen })} />
        </div>
        <p className="small soft" role="status">
          {range}
          {counted(found.length, 'game')}
        </p>
        {shown.length > 0 ? (
          <MatchRows matches={shown} players={players} isLive={() => false} />
        ) : (
          <Empty title="No game fits these choices" />
        )}
        <Pager next={from + PAGE < found.length ? String(from + PAGE) : null} words={['First', 'Next']} />
      </div>
    </Page>
  );
}
