import type { GameModule, Viewer } from './game';
import { THEME_COLORS, type Scene } from './scene';
import { validatorOf } from './schema';

export const SCENE_LIMITS = { shapes: 2000, controls: 20, text: 2000, path: 10_000 } as const;

const number = { type: 'number' };
const size = { type: 'number', minimum: 0 };
const extent = { type: 'number', exclusiveMinimum: 0 };
const text = { type: 'string', maxLength: SCENE_LIMITS.text };
const name = { ...text, minLength: 1 };
const move = { type: 'object' };
const color = {
  type: 'string',
  pattern: `^(#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|${THEME_COLORS.join('|')})$`,
};
const path = {
  type: 'string',
  maxLength: SCENE_LIMITS.path,
  pattern: '^[MmLlHhVvCcSsQqTtAaZz0-9eE+.,\\s-]*$',
};

type Fields = Readonly<Record<string, object>>;

/** An object whose `type` says which further fields it needs, and which it may have. */
function oneOfKinds(shared: Fields, kinds: Readonly<Record<string, readonly [Fields, Fields?]>>): object {
  return {
    type: 'object',
    required: ['type'],
    properties: { type: { enum: Object.keys(kinds) }, ...shared },
    allOf: Object.entries(kinds).map(([type, [required, optional]]) => ({
      if: { required: ['type'], properties: { type: { not: { const: type } } } },
      else: { required: Object.keys(required), properties: { ...required, ...optional } },
    })),
  };
}

const shape = oneOfKinds(
  {
    fill: color,
    stroke: color,
    strokeWidth: size,
    opacity: size,
    move,
    select: name,
    when: name,
    dragsWith: name,
    label: name,
  },
  {
    rect: [{ x: number, y: number, width: size, height: size }, { radius: size }],
    circle: [{ x: number, y: number, radius: size }],
    path: [{ d: path }, { x: number, y: number, scale: number }],
    text: [
      { x: number, y: number, text, size },
      { anchor: { enum: ['start', 'middle', 'end'] }, bold: { type: 'boolean' } },
    ],
  },
);

const form = { label: name, move, field: name };
const control = oneOfKinds(
  { when: name },
  { amount: [{ ...form, min: number, max: number }], text: [{ ...form, maxLength: extent }] },
);

const SCENE = {
  type: 'object',
  required: ['width', 'height', 'label', 'shapes'],
  properties: {
    width: extent,
    height: extent,
    label: name,
    shapes: { type: 'array', maxItems: SCENE_LIMITS.shapes, items: shape },
    controls: { type: 'array', maxItems: SCENE_LIMITS.controls, items: control },
  },
};

/** Says how what `draw` gave is no Scene, or null if it is one. */
export function sceneError(scene: unknown): string | null {
  return validatorOf(SCENE)(scene, 'scene');
}

/** The game's drawing, if it has a sound one. A fault in a drawing is no reason to fail what it goes with. */
export function sceneOf(
  game: GameModule,
  observation: object,
  viewer: Viewer,
  legal: readonly object[],
): Scene | undefined {
  if (!game.draw) return undefined;
  try {
    // Copies, since an observation may share parts with a running match's state.
    const scene = game.draw(structuredClone(observation), viewer, structuredClone(legal));
    return sceneError(scene) === null ? scene : undefined;
  } catch {
    return undefined;
  }
}
