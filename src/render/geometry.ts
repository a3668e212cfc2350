/** Where the cells of each layout lie on a page, in units that make a step across an edge about 1. */
import type { Layout, Point, Side } from '../index.js';

export interface CellGeometry {
  /** The size of the whole map. */
  readonly width: number;
  readonly height: number;
  /** A cell's edges, clockwise. Edge i runs from corner i to the next. */
  readonly sides: readonly Side[];
  centre(x: number, y: number): Point;
  corners(x: number, y: number): Point[];
  /** The two ends of one of `sides`. */
  edge(x: number, y: number, side: Side): Point[];
  /** The cell that covers a place on the page; undefined off the map. */
  cellAt(pageX: number, pageY: number): Point | undefined;
}

interface Tile {
  /** From one column to the next, and from one row to the next. */
  readonly pitch: Point;
  /** Each edge's name and its first corner, from the centre. */
  readonly outline: readonly (readonly [side: Side, x: number, y: number])[];
}

const HEX_RADIUS = 1 / Math.sqrt(3);
const DIAMOND: Tile['outline'] = [
  ['up-right', 0, -0.5],
  ['down-right', 1, 0],
  ['down-left', 0, 0.5],
  ['up-left', -1, 0],
];

const TILES: Readonly<Record<string, Tile>> = {
  square: {
    pitch: { x: 1, y: 1 },
    outline: [
      ['up', -0.5, -0.5],
      ['right', 0.5, -0.5],
      ['down', 0.5, 0.5],
      ['left', -0.5, 0.5],
    ],
  },
  pointy: {
    pitch: { x: 1, y: 1.5 * HEX_RADIUS },
    outline: [
      ['up-right', 0, -HEX_RADIUS],
      ['right', 0.5, -HEX_RADIUS / 2],
      ['down-right', 0.5, HEX_RADIUS / 2],
      ['down-left', 0, HEX_RADIUS],
      ['left', -0.5, HEX_RADIUS / 2],
      ['up-left', -0.5, -HEX_RADIUS / 2],
    ],
  },
  flat: {
    pitch: { x: 1.5 * HEX_RADIUS, y: 1 },
    outline: [
      ['up', -HEX_RADIUS / 2, -0.5],
      ['up-right', HEX_RADIUS / 2, -0.5],
      ['down-right', HEX_RADIUS, 0],
      ['down', HEX_RADIUS / 2, 0.5],
      ['down-left', -HEX_RADIUS / 2, 0.5],
      ['up-left', -HEX_RADIUS, 0],
    ],
  },
  'staggered-rows': { pitch: { x: 2, y: 0.5 }, outline: DIAMOND },
  'staggered-columns': { pitch: { x: 1, y: 1 }, outline: DIAMOND },
};

/** Which lines of a layout are moved along by half a cell. */
export function shiftedLines(layout: Layout): 'rows' | 'columns' | undefined {
  if (layout === 'square') return undefined;
  return /pointy|rows/.test(layout) ? 'rows' : 'columns';
}

/** Whether a row or column, as `shiftedLines` says, is one of those moved. */
export function isShifted(layout: Layout, line: number): boolean {
  return (line & 1) === (layout.endsWith('odd') ? 1 : 0);
}

export function cellGeometry(map: {
  readonly width: number;
  readonly height: number;
  readonly layout?: Layout;
}): CellGeometry {
  const { width, height, layout = 'square' } = map;
  const { pitch, outline } = TILES[layout.replace(/-(odd|even)$/, '')];
  const shifted = shiftedLines(layout);
  const sides = outline.map(([side]) => side);
  const halfWidth = Math.max(...outline.map(([, x]) => x));
  const halfHeight = Math.max(...outline.map(([, , y]) => y));

  function centre(x: number, y: number): Point {
    return {
      x: halfWidth + pitch.x * (shifted === 'rows' && isShifted(layout, y) ? x + 0.5 : x),
      y: halfHeight + pitch.y * (shifted === 'columns' && isShifted(layout, x) ? y + 0.5 : y),
    };
  }

  function corners(x: number, y: number): Point[] {
    const middle = centre(x, y);
    return outline.map(([, across, down]) => ({ x: middle.x + across, y: middle.y + down }));
  }

  function edge(x: number, y: number, side: Side): Point[] {
    const all = corners(x, y);
    const first = sides.indexOf(side);
    return [all[first], all[(first + 1) % all.length]];
  }

  function cellAt(pageX: number, pageY: number): Point | undefined {
    // Shifts and overlaps only ever move a cell right or down, so it is this one or the one before it.
    const lastX = Math.floor(pageX / pitch.x);
    const lastY = Math.floor(pageY / pitch.y);
    for (let y = Math.min(lastY, height - 1); y >= Math.max(lastY - 1, 0); y--) {
      for (let x = Math.min(lastX, width - 1); x >= Math.max(lastX - 1, 0); x--) {
        if (depthInside(corners(x, y), pageX, pageY) > -1e-9) return { x, y };
      }
    }
    return undefined;
  }

  return {
    width: 2 * halfWidth + pitch.x * (width - (shifted === 'rows' ? 0.5 : 1)),
    height: 2 * halfHeight + pitch.y * (height - (shifted === 'columns' ? 0.5 : 1)),
    sides,
    centre,
    corners,
    edge,
    cellAt,
  };
}

/** The place that lies `share` of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far a place lies within a convex, clockwise outline; negative outside it. */
export function depthInside(corners: readonly Point[], x: number, y: number): number {
  let depth = Infinity;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    depth = Math.min(depth, (dx * (y - from.y) - dy * (x - from.x)) / Math.sqrt(dx * dx + dy * dy));
    from = to;
  }
  return depth;
}
