// A drawing as plain data, so that no plug-in's script runs in a browser. Names follow SVG's.

/** Colours that follow the site's light or dark theme. */
export const THEME_COLORS = ['ink', 'muted', 'paper', 'accent', 'none'] as const;

/** `#rgb`, `#rrggbb`, `#rrggbbaa`, or one of the theme's. */
export type Color = `#${string}` | (typeof THEME_COLORS)[number];

/**
 * A click on a shape plays its `move`, or makes its `select` the scene's one selection. Any other click clears
 * the selection. In chess a piece selects "e7", and a mark with `when: "e7"` on each square it can reach carries
 * the move. To promote, that mark selects "e7e8" instead, and four pieces with `when: "e7e8"` carry the moves.
 */
interface ShapeBase<Move> {
  /** `ink` for text and `none` for the rest, unless given. */
  readonly fill?: Color;
  readonly stroke?: Color;
  readonly strokeWidth?: number;
  readonly opacity?: number;
  readonly move?: Move;
  readonly select?: string;
  /** Shown only while this is the selection. */
  readonly when?: string;
  /** Lets the shape that selects this be dragged onto one that it shows, and moves with the pointer meanwhile. */
  readonly dragsWith?: string;
  /** For tooltips and screen readers. A shape with `move` or `select` needs one; the rest let clicks through. */
  readonly label?: string;
}

type Geometry =
  | {
      readonly type: 'rect';
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
      /** Of the corners. */
      readonly radius?: number;
    }
  | { readonly type: 'circle'; readonly x: number; readonly y: number; readonly radius: number }
  /** `d` is SVG path data, which also makes lines and polygons. It is scaled, then moved to `x` and `y`. */
  | {
      readonly type: 'path';
      readonly d: string;
      readonly x?: number;
      readonly y?: number;
      readonly scale?: number;
    }
  /** One line, whose middle is at `y`, and at `x` too unless `anchor` says otherwise. */
  | {
      readonly type: 'text';
      readonly x: number;
      readonly y: number;
      readonly text: string;
      readonly size: number;
      readonly anchor?: 'start' | 'middle' | 'end';
      readonly bold?: boolean;
    };

export type Shape<Move = object> = ShapeBase<Move> & Geometry;

/** A form under the drawing, for an open move. It sends `move` with `field` set to what was entered. */
export type Control<Move = object> = {
  /** The words on its button. */
  readonly label: string;
  /** Playable as it stands. Its `field` is the form's first value. */
  readonly move: Move;
  readonly field: string;
  /** Shown only while this is the selection. */
  readonly when?: string;
} & (
  | { readonly type: 'amount'; readonly min: number; readonly max: number }
  | { readonly type: 'text'; readonly maxLength: number }
);

export interface Scene<Move = object> {
  /** In the shapes' own units, from the top left. The site scales it to fit. */
  readonly width: number;
  readonly height: number;
  /** The position in a sentence, for those who cannot see it. */
  readonly label: string;
  /** Later ones cover earlier ones. */
  readonly shapes: readonly Shape<Move>[];
  readonly controls?: readonly Control<Move>[];
}
