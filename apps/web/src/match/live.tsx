import type { View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Confirm } from '../ui/confirm';
import { DEFEATS } from '../ui/outcome';
import { Scroller } from '../ui/page';
import { Log } from './log';
import type { StageProps } from './stage-props';
import { Moves } from './moves';
import { Resign } from './resign';
import { Turn } from './turn';
import { useControls } from './use-controls';
import { useInterlude } from './use-interlude';
import { ViewBoard } from './view-board';

function Happenings({ view: { slug, log, players } }: { view: View }): ReactNode {
  return (
    <div className="card panel">
      <div className="spread">
        <h2>What happened</h2>
        <span className="small soft">Newest first</span>
      </div>
      {log.length === 0 && <p className="small soft">Nothing to show yet.</p>}
      <Scroller label="The log" className="happenings">
        <Log lines={log.toReversed()} {...{ slug, players }} />
      </Scroller>
    </div>
  );
}

export function Live(props: StageProps): ReactNode {
  const { view } = props;
  const interlude = useInterlude(view);
  const own = useControls(props);
  // No move is offered in a position that the board does not show.
  const controls = own && interlude ? { ...own, legal: [] } : own;
  const left = view.players.find(({ seat }) => seat === view.seat)?.forfeit;
  return (
    <div className="stage">
      <div>
        <Turn view={view} />
        <ViewBoard view={view} controls={controls} {...interlude} />
      </div>
      {controls && !left ? (
        <>
          <div className="stack beside">
            <Moves view={view} controls={controls} />
            <Resign {...props} />
            {controls.question && <Confirm {...controls.question} />}
          </div>
          <Happenings view={view} />
        </>
      ) : (
        <div className="stack">
          <Happenings view={view} />
          <p className="small soft">
            {left
              ? `You ${DEFEATS.get(left)}, and the game goes on without you.`
              : 'You see only what is public.'}{' '}
            Secrets and notes open when the game ends.
          </p>
        </div>
      )}
    </div>
  );
}
