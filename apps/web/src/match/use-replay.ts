import type { Frame, Replay, View } from '@parlor/protocol';
import { useState } from 'react';
import { address, matchPath } from '../api/http';
import { type Loading, useApi } from '../api/use-api';
import { type ReplayCursor, useCursor } from './replay-cursor';

const PAGE = 200;

export type Replaying = Loading<{ replay: Replay; frame: Frame }> & ReplayCursor;

/** The frame that the address asks for, or the last. The one before stays up while another page loads. */
export function useReplay(view: View): Replaying {
  const [shown, setShown] = useState<Replaying['data']>();
  // Only a first page can tell how many moves there are.
  const position = useCursor(view.players, shown?.replay.moves ?? 0);
  const { number, eyes } = position;
  const [from, setFrom] = useState(0);
  const query = { view: eyes, from, limit: PAGE, scene: 'true' };
  const { data: replay, failure, retry } = useApi<Replay>(address(matchPath(view.game, '/replay'), query));
  const frame = replay?.frames[number - from];
  if (number < from || number >= from + PAGE) setFrom(number - (number % PAGE));
  // The server may end a page of large frames early.
  else if (replay?.next && !frame) setFrom(replay.next);
  if (replay && frame && frame !== shown?.frame) setShown({ replay, frame });
  return { data: shown, failure, retry, ...position };
}
