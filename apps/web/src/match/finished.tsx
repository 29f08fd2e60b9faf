import { givenUpMoves } from '@parlor/game-kit/outcome';
import type { Digest, MatchRecord, Outline, Result, View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { served } from '../api/base-path';
import { useArenaAddress, useGame } from '../api/games';
import { address, isSealed, matchPath } from '../api/http';
import { useApi } from '../api/use-api';
import { gameFailed } from '../ui/outcome';
import { Section } from '../ui/page';
import { Empty, Loaded, Problem, Skeleton } from '../ui/states';
import { ReplayStage } from './replay';
import { Review } from './review';
import { type Replaying, useReplay } from './use-replay';
import { ViewBoard } from './view-board';

const ASK_AGAIN_MS: Partial<Record<Digest['analysis']['status'], number>> = {
  pending: 1000,
  sealed: 5000,
};
/** Even a whole digest changes, when its result is voided. A hidden tab does not ask. */
const ASK_ANYWAY_MS = 10_000;

export function Voided({ reason, result }: { reason: string; result: Result | null }): ReactNode {
  const cause = result && gameFailed(result) ? 'The game itself failed' : 'The operator voided this result';
  return (
    <p className="problem voiding" role="note">
      <b>{cause}, so it counts for nothing.</b>
      <span>
        Reason: <bdi>{reason}</bdi>
      </span>
    </p>
  );
}

function Sealed({ view }: { view: View }): ReactNode {
  const { daily } = view.terms;
  return (
    <div className="stage">
      <ViewBoard view={view} />
      <Empty title="The replay is not open yet">
        This deal can still be played. The replay opens here when{' '}
        {daily ? `the day ${daily} ends` : 'the other games on it end'}.
      </Empty>
    </div>
  );
}

interface Props {
  view: View;
  digest: Digest | undefined;
  record: MatchRecord;
  replaying: Replaying;
}

function Replayed({ view: { game, slug, players }, digest, record, replaying }: Props): ReactNode {
  const { data, number, eyes, failure, retry } = replaying;
  const outlined = useApi<Outline>(matchPath(game, '/outline'));
  const link = address(`${useArenaAddress()}/games/${game}`, {
    move: number,
    view: eyes === 'all' ? null : eyes,
  });
  // The record has opened, and the frames are about to.
  if (isSealed(failure) || isSealed(outlined.failure)) return <Skeleton />;
  return (
    <>
      {data && <Problem failure={failure} retry={retry} />}
      <Loaded from={replaying}>
        {({ replay, frame }) => (
          <Loaded from={outlined}>
            {(outline) => (
              <ReplayStage
                {...{ slug, players, outline, digest, frame, link }}
                moves={record.moves}
                givenUp={givenUpMoves(record)}
                seenAs={replay.view}
                position={replaying}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

export function Finished({ view, token }: { view: View; token: string | undefined }): ReactNode {
  const digest = useApi<Digest>(matchPath(view.game, '/digest'), {
    token,
    refresh: ({ sealed, analysis }) => ASK_AGAIN_MS[sealed ? 'sealed' : analysis.status] ?? ASK_ANYWAY_MS,
  });
  const recordPath = matchPath(view.game, '/record');
  const recorded = useApi<MatchRecord>(recordPath);
  const record = recorded.data;
  const replaying = useReplay(view);
  const notation = useGame(view.slug)?.notation;
  const voided = digest.data?.voided ?? record?.voided;
  const links = (
    <span className="cluster">
      <Link href={address('/play', { slug: view.slug })}>{token ? 'Play again' : 'Play this game'}</Link>
      {record && notation && (
        <a href={served(matchPath(view.game, '/notation'))}>The game as {notation.toUpperCase()}</a>
      )}
      {record && <a href={served(recordPath)}>Record, to check it</a>}
    </span>
  );
  return (
    <>
      {voided && <Voided reason={voided.reason} result={view.result} />}
      {isSealed(recorded.failure) ? (
        <Sealed view={view} />
      ) : (
        <Loaded from={recorded}>
          {(loaded) => <Replayed view={view} digest={digest.data} record={loaded} replaying={replaying} />}
        </Loaded>
      )}
      <Section title="How it was played" aside={links}>
        {isSealed(digest.failure) ? (
          <Empty title="The result is sealed too">It would give away the roles.</Empty>
        ) : (
          <Loaded from={digest}>
            {(loaded) => <Review view={view} digest={loaded} record={record} show={replaying.show} />}
          </Loaded>
        )}
      </Section>
    </>
  );
}
