import type { Color, Scene, Shape } from '@parlor/game-kit';
import {
  Fragment,
  type KeyboardEvent,
  type ReactNode,
  type SVGAttributes,
  useEffect,
  useRef,
  useState,
} from 'react';
import { ignoreSecondPress } from '../api/second-press';
import { SceneControl } from './scene-control';
import { useDrag } from './scene-drag';
import './scene.css';

const THEME = new Map([
  ['ink', 'var(--ink)'],
  ['muted', 'var(--soft)'],
  ['paper', 'var(--card)'],
  ['accent', 'var(--accent)'],
]);

/** How faint a piece is on the place that it is being dragged from. */
const LEFT_BEHIND = 0.25;

/** Anything else is no paint, since SVG would take an address here and fetch it. */
const paint = (color: Color = 'none'): string =>
  THEME.get(color) ?? (/^#[\da-f]{3,8}$/i.test(color) ? color : 'none');

/** Each attribute is named here, so that a plug-in's data can set no other. */
function element(shape: Shape, more: SVGAttributes<SVGElement>): ReactNode {
  const style = {
    fill: paint(shape.fill ?? (shape.type === 'text' ? 'ink' : 'none')),
    stroke: paint(shape.stroke),
    strokeWidth: shape.strokeWidth,
    opacity: shape.opacity,
    ...more,
  };
  switch (shape.type) {
    case 'rect':
      return (
        <rect
          x={shape.x}
          y={shape.y}
          width={shape.width}
          height={shape.height}
          rx={shape.radius}
          {...style}
        />
      );
    case 'circle':
      return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...style} />;
    case 'path': {
      const transform = `translate(${shape.x ?? 0} ${shape.y ?? 0}) scale(${shape.scale ?? 1})`;
      return <path d={shape.d} transform={transform} {...style} />;
    }
    case 'text': {
      const font = { fontSize: shape.size, fontWeight: shape.bold ? 700 : undefined };
      return (
        <text x={shape.x} y={shape.y} textAnchor={shape.anchor ?? 'middle'} {...font} {...style}>
          {shape.text}
        </text>
      );
    }
  }
}

interface ShapeProps {
  readonly shape: Shape;
  /** Among the scene's shapes. */
  readonly place: number;
  readonly selected: boolean;
  readonly draggable: boolean;
  readonly onPress: (() => void) | undefined;
}

function SceneShape({ shape, place, selected, draggable, onPress }: ShapeProps): ReactNode {
  if (!onPress) return element(shape, shape.label ? { role: 'img', 'aria-label': shape.label } : {});
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) onPress();
  };
  return (
    <g
      role="button"
      tabIndex={0}
      aria-label={shape.label}
      aria-pressed={shape.move ? undefined : selected}
      data-when={shape.when}
      data-place={place}
      data-drags={draggable ? shape.select : undefined}
      onKeyDown={onKeyDown}
      onClick={(event) => {
        event.stopPropagation();
        onPress();
      }}
    >
      <title>{shape.label}</title>
      {element(shape, {})}
      {element(shape, { className: 'scene-highlight' })}
    </g>
  );
}

interface SceneProps {
  readonly scene: Scene;
  /** Without it, the scene is only a picture. */
  readonly onMove?: ((move: object) => void) | undefined;
  /** Of the position. A form starts afresh with each, even if it is drawn alike. */
  readonly version?: number | undefined;
}

/** Any game's drawing, from the data that its `draw` gave. */
export function SceneDrawing({ scene, onMove, version }: SceneProps): ReactNode {
  const picture = useRef<SVGSVGElement>(null);
  // A selection outlives the same scene sent again, but not a change of position.
  const position = JSON.stringify(scene);
  const [chosen, setChosen] = useState<{ selection: string; position: string }>();
  const selection = onMove && chosen?.position === position ? chosen.selection : undefined;
  const isShown = ({ when }: { readonly when?: string }): boolean => when === undefined || when === selection;

  useEffect(() => {
    picture.current?.querySelector<SVGElement>('[data-when]')?.focus({ preventScroll: true });
  }, [selection]);

  function clear(): void {
    // The shape that has the focus may be about to go, and the keyboard's place with it.
    picture.current?.focus({ preventScroll: true });
    setChosen(undefined);
  }

  function pressOf({ move, select, when }: Shape): (() => void) | undefined {
    if (!onMove) return undefined;
    if (move) {
      return () => {
        clear();
        onMove(move);
      };
    }
    if (select === undefined) return undefined;
    return () => {
      // A further choice, such as a promotion's, opens under the pointer.
      if (when !== undefined) ignoreSecondPress();
      setChosen(select === selection ? undefined : { selection: select, position });
    };
  }

  const [drag, dragHandlers] = useDrag(picture, {
    onLift: (lifted) => setChosen({ selection: lifted, position }),
    onDrop: (target) => {
      const shape = scene.shapes[Number(target?.closest('[data-when]')?.getAttribute('data-place'))];
      if (shape) pressOf(shape)?.();
    },
  });
  const draggable = new Set(scene.shapes.flatMap(({ dragsWith }) => dragsWith ?? []));
  const carried = drag ? scene.shapes.filter(({ dragsWith }) => dragsWith === drag.selection) : [];

  return (
    <div className="drawn-scene">
      <svg
        ref={picture}
        viewBox={`0 0 ${scene.width} ${scene.height}`}
        role="group"
        aria-label={scene.label}
        tabIndex={-1}
        onClick={clear}
        onKeyDown={(event) => event.key === 'Escape' && clear()}
        {...dragHandlers}
      >
        {scene.shapes.map(
          (shape, at) =>
            isShown(shape) && (
              <SceneShape
                key={at}
                shape={carried.includes(shape) ? { ...shape, opacity: LEFT_BEHIND } : shape}
                place={at}
                draggable={draggable.has(shape.select ?? '')}
                selected={shape.select === selection}
                onPress={pressOf(shape)}
              />
            ),
        )}
        {drag && (
          <g className="scene-carried" transform={`translate(${drag.x} ${drag.y})`} aria-hidden>
            {carried.map((shape, at) => (
              <Fragment key={at}>{element(shape, {})}</Fragment>
            ))}
          </g>
        )}
      </svg>
      {onMove &&
        scene.controls
          ?.filter(isShown)
          .map((control) => (
            <SceneControl key={JSON.stringify([version, control])} control={control} onMove={onMove} />
          ))}
    </div>
  );
}
