import { seatsUpTo } from '@parlor/game-kit';
import type { Still } from '@parlor/ledger';
import type { Frame, FramePage, StoredFrame, StoredScene, StoredView } from '@parlor/protocol';

/** Some positions in every view, with nothing kept twice. */
export function framePage(stills: Iterable<Still>, seats: number): FramePage {
  const shapes: unknown[] = [];
  const places = new Map<string, number>();
  const placeOf = (shape: unknown): number => {
    const key = JSON.stringify(shape);
    const place = places.get(key) ?? shapes.push(shape) - 1;
    places.set(key, place);
    return place;
  };
  const stored = (scene: Frame['scene']): StoredScene | undefined =>
    scene && { ...scene, shapes: (scene.shapes as unknown[]).map(placeOf) };

  const frames = Array.from(stills, (still): StoredFrame => {
    const views = (seats > 1 ? [...seatsUpTo(seats), null] : []).map((viewer): [string, StoredView] => {
      // The spectator's scene is that of `all`.
      const { played, scene, observations } = still({ viewer, drawn: viewer !== null });
      const events = played?.events ?? [];
      return viewer === null
        ? ['spectator', { events, observations }]
        : [`${viewer}`, { events, scene: stored(scene) }];
    });
    const all = still({ viewer: 'all', drawn: true });
    return { ...all, scene: stored(all.scene), views: Object.fromEntries(views) };
  });
  return { frames, shapes };
}
