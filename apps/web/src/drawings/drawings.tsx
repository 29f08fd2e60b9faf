import type { Scene } from '@parlor/game-kit';
import { type ReactNode, Suspense, use } from 'react';
import { useGame } from '../api/games';
import { Boundary } from '../ui/boundary';
import { Skeleton } from '../ui/states';
import type { Drawing, BoardProps } from './drawing';
import { generic } from './generic';
import { TextMove } from './generic-text';
import { SceneDrawing } from './scene';

/** Each is a file of its own, fetched when a match of its game is first shown. */
const DRAWINGS = new Map<string, () => Promise<{ drawing: Drawing }>>([
  ['chess', () => import('./chess')],
  ['decoherence', () => import('./decoherence')],
  ['holdem', () => import('./holdem')],
  ['waggleporch', () => import('./waggleporch')],
  ['werewolf', () => import('./werewolf')],
]);

const fetched = new Map<string, Promise<{ drawing: Drawing }>>();

/** It suspends until the drawing is here. */
export function useDrawing(slug: string): Drawing {
  const loading = fetched.get(slug) ?? DRAWINGS.get(slug)?.();
  if (!loading) return generic;
  fetched.set(slug, loading);
  return use(loading).drawing;
}

/** A plug-in may bring new rules under a known slug, with moves and positions that its drawing cannot read. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function useMoveTitle(slug: string): (move: object, seen?: object) => string {
  const drawing = useDrawing(slug);
  return (move, seen) => attempt(() => drawing.title(move, seen)) || generic.title(move);
}

export function useMoveWarning(slug: string): (move: object, seen: object) => string | undefined {
  const drawing = useDrawing(slug);
  return (move, seen) => attempt(() => drawing.warning?.(move, seen));
}

export function useChaptersEnded(slug: string, seen: object): number {
  const drawing = useDrawing(slug);
  return attempt(() => drawing.chaptersEnded?.(seen)) ?? 0;
}

export function useWhyOut(slug: string): NonNullable<Drawing['whyOut']> {
  const drawing = useDrawing(slug);
  return (...given) => attempt(() => drawing.whyOut?.(...given));
}

export function useKnowledge(slug: string): NonNullable<Drawing['knowledge']> {
  const drawing = useDrawing(slug);
  return (...given) => attempt(() => drawing.knowledge?.(...given));
}

interface Props extends BoardProps {
  readonly slug: string;
  /** What the game's own `draw` gave, if it has one. */
  readonly scene?: object | null | undefined;
}

function Drawn({ slug, ...position }: Props): ReactNode {
  return useDrawing(slug).board(position);
}

/** The game's own scene, or else the site's drawing of it, or else its observation as it stands. */
export function Board({ slug, scene, ...position }: Props): ReactNode {
  const { controls, seat, toMove, observations } = position;
  const textLimit = useGame(slug)?.textLimit;
  const onMove = controls?.legal.length ? (move: object) => controls.play(move) : undefined;
  return (
    <div className="board">
      <Boundary fallback={generic.board(position)}>
        <Suspense fallback={<Skeleton />}>
          {scene ? (
            <SceneDrawing scene={scene as Scene} onMove={onMove} version={controls?.legal[0]?.version} />
          ) : (
            <Drawn slug={slug} {...position} />
          )}
        </Suspense>
      </Boundary>
      {textLimit !== undefined && controls && seat === toMove && (
        // A new position empties the box, and a refusal does not.
        <TextMove
          key={JSON.stringify(observations)}
          limit={textLimit}
          onMove={(move) => controls.play(move)}
        />
      )}
    </div>
  );
}
