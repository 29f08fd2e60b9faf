import type { Frame, FramePage, ReplayFile, ReplayView, ReportedPlay, StoredFrame } from '@parlor/protocol';
import { seatOf } from '../match/replay-cursor';

/** What a script of the report has left on its element. */
export const dataOf = (script: Element | null): unknown => (script as { data?: unknown } | null)?.data;

function load(file: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src: file });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(dataOf(script));
    script.onerror = () => reject(new Error(`Cannot load ${file}.`));
    document.head.append(script);
  }).finally(() => script.remove());
}

export function unpacked<Data>(packed: string): Promise<Data> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).json() as Promise<Data>;
}

export type OpenedReplay = Omit<ReplayFile, 'play'> & ReportedPlay;

export async function openReplay(file: string): Promise<OpenedReplay> {
  const { play, ...frames } = (await load(file)) as ReplayFile;
  return { ...frames, ...(await unpacked<ReportedPlay>(play)) };
}

/** The frame that the arena would send for these eyes. */
export function frameFor(
  { views, ...all }: StoredFrame,
  { shapes }: FramePage,
  eyes: ReplayView,
  note: string | undefined,
): Frame {
  const { events, scene = all.scene, observations } = views[eyes] ?? {};
  const seat = seatOf(eyes);
  return {
    ...all,
    played: all.played && { ...all.played, note: note ?? null, events: events ?? all.played.events },
    observations: observations ?? (seat === null ? all.observations : all.observations.slice(seat, seat + 1)),
    scene: scene && { ...scene, shapes: scene.shapes.map((place) => shapes[place]) },
  };
}
