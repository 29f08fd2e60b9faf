import type { View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import type { Controls, Ending } from '../drawings/drawing';
import { Board } from '../drawings/drawings';
import { figure } from '../ui/format';
import { Empty } from '../ui/states';

/** What is left once the arena's fields are taken out is the game's own. */
function observationIn(view: View): Record<string, unknown> {
  const { game, slug, rules, assist, terms, locked, status, version, seat, toMove, ...rest } = view;
  const { deadline, commitment, players, legal, log, result, ...observation } = rest;
  return observation;
}

/** A server that has not loaded a match's rules has nothing of the game's own to show. */
export const isPaused = (view: View): boolean =>
  view.status === 'playing' && Object.keys(observationIn(view)).length === 0;

export function ViewBoard({
  view,
  controls,
  ending,
}: {
  view: View;
  controls?: Controls<object> | undefined;
  ending?: Ending | undefined;
}): ReactNode {
  const { slug, rules, terms, seat, players, toMove } = view;
  const observation = observationIn(view);
  if (isPaused(view)) {
    return (
      <Empty title="This game is paused">
        The server has not loaded {slug} under rules {rules}. Nobody loses on time meanwhile, and play goes on
        once the operator restores them.
      </Empty>
    );
  }
  if ((terms.daily ?? terms.duel) && observation.sealed === true) {
    return (
      <Empty title={typeof observation.score === 'number' ? `Score ${figure(observation.score)}` : 'Sealed'}>
        {terms.daily
          ? `Others can still play the seed of ${terms.daily}, so this game is hidden until that day ends.`
          : 'Another game may yet be played on this deal, so this one is hidden until then.'}
      </Empty>
    );
  }
  return (
    <Board
      {...{ slug, seat, players, toMove, controls, ending }}
      observations={[observation]}
      scene={terms.scene}
    />
  );
}
