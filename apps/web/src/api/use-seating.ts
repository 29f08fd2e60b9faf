import type { Seated } from '@parlor/protocol';
import { useEffect, useEffectEvent, useRef } from 'react';
import { commandTo, matchPath } from './http';
import { forgetRequest, keepRequest, keepSeat, tokenFor, unansweredRequest } from './seats';
import { type Action, type Progress, useAction } from './use-action';

export interface Seating extends Progress {
  readonly ask: (body: object) => void;
}

/** Asks a route for a seat. The request outlives a reload, since its answer is the only way to the seat's token. */
function useSeating(path: string, onSeated?: (seated: Seated) => void): Action {
  const shown = useRef(true);
  const action = useAction<Seated>({
    onSent: keepRequest,
    onRefused: () => forgetRequest(path),
    onDone: (seated) => {
      keepSeat(seated);
      forgetRequest(path);
      if (shown.current) onSeated?.(seated);
    },
  });
  const resume = useEffectEvent(() => {
    const earlier = unansweredRequest(path);
    if (earlier) action.run(earlier);
  });
  useEffect(() => {
    shown.current = true;
    resume();
    return () => void (shown.current = false);
  }, []);
  return action;
}

export function useCreating(onSeated: (seated: Seated) => void): Seating {
  const path = '/api/games';
  const { run, ...progress } = useSeating(path, onSeated);
  return { ...progress, ask: (body) => run(commandTo(path, body)) };
}

/** A browser keeps one token for a match, so it asks for no seat that another tab holds or is asking for. */
export function useJoining(id: string): Seating {
  const path = matchPath(id, '/join');
  const { run, ...progress } = useSeating(path);
  const ask = (body: object): void => {
    if (!tokenFor(id)) run(unansweredRequest(path) ?? commandTo(path, body));
  };
  return { ...progress, ask };
}
