import type { Status, View } from '@parlor/protocol';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { useGame } from '../api/games';
import { forgetSeat, useToken } from '../api/seats';
import { useAction } from '../api/use-action';
import { useMatch } from '../api/use-match';
import { useJoining } from '../api/use-seating';
import { useDrawing } from '../drawings/drawings';
import { Answer } from '../ui/answer';
import { Page, Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Finished } from './finished';
import { Heading } from './heading';
import { Live } from './live';
import './match.css';
import type { StageProps } from './stage-props';
import { isPaused, ViewBoard } from './view-board';
import { Waiting } from './waiting';

function Stage(props: StageProps): ReactNode {
  switch (props.view.status) {
    case 'waiting':
      return <Waiting {...props} />;
    case 'playing':
      return isPaused(props.view) ? <ViewBoard view={props.view} /> : <Live {...props} />;
    case 'over':
      return <Finished view={props.view} token={props.token} />;
    case 'expired':
      return (
        <Empty title="This game closed before it began">
          It was cancelled, or nobody joined in time. <Link href="/play">Start another</Link>.
        </Empty>
      );
  }
}

function Guide({ slug }: { slug: string }): ReactNode {
  const { guide } = useDrawing(slug);
  const game = useGame(slug);
  if (!game) return null;
  return (
    <Section title="How to follow it" aside={<Link href={`/rules/${slug}`}>The full rules</Link>}>
      {guide ?? <p className="soft">{game.goal}</p>}
    </Section>
  );
}

/** A game begins or ends wherever the reader has scrolled to, and the heading is what says so. */
function useTopOnChange(status: Status | undefined): void {
  const last = useRef(status);
  useEffect(() => {
    if (last.current && last.current !== status) window.scrollTo(0, 0);
    last.current = status;
  }, [status]);
}

export function MatchPage({ id }: { id: string }): ReactNode {
  const token = useToken(id);
  const following = useMatch(id, token);
  const seating = useJoining(id);
  const onDone = (view: View): void => {
    following.accept(view);
    // A guest that has left the table is answered as a spectator.
    if (view.seat === null) forgetSeat(id);
  };
  // A refusal's own view has no scene, so the page asks for one.
  const action = useAction<View>({ onDone, onRefused: following.retry });
  const refusal = following.failure?.reply?.error;
  // A token that the server no longer takes must not keep its holder from watching.
  useEffect(() => {
    if (refusal === 'bad-token') forgetSeat(id);
  }, [id, refusal]);
  useTopOnChange(following.data?.status);

  if (refusal === 'not-found') {
    return (
      <Page title="No such match" lead="Check that the whole link was copied.">
        <Link href="/games/">Look in the ledger</Link>
      </Page>
    );
  }
  return (
    <Loaded from={following}>
      {(view) => (
        <>
          <Heading view={view} connected={following.connected} />
          <Stage {...{ view, token, seating, action }} />
          <Guide slug={view.slug} />
          <div className="notices">
            {view.status !== 'waiting' && <Answer {...seating} />}
            <Answer {...action} />
          </div>
        </>
      )}
    </Loaded>
  );
}
