/** Where cells and objects lie in Tiled's pixels, for each orientation. Cells here are in the editor's coordinates. */
import type { Point } from '../../../core/types.js';
import type { Layout } from '../../../grid/index.js';
import type { Layer, TiledMap, TiledObject } from './schema.js';

const ELLIPSE_CORNERS = 32;

export class Geometry {
  /** The distance between columns and between rows. */
  readonly pitch: Point;
  private readonly size: Point;
  private readonly staggered: 'x' | 'y' | undefined;

  constructor(private readonly map: TiledMap) {
    const { orientation, tilewidth, tileheight } = map;
    // An isometric map measures its objects along both axes in tile heights.
    this.size = { x: orientation === 'isometric' ? tileheight : tilewidth, y: tileheight };
    this.staggered = orientation === 'staggered' || orientation === 'hexagonal' ? map.staggeraxis : undefined;
    const side = orientation === 'hexagonal' ? Math.max(map.hexsidelength, 0) : 0;
    const { staggered, size } = this;
    this.pitch = staggered ? { ...size, [staggered]: (size[staggered] + side) / 2 } : size;
  }

  /** For a grid whose cell (0, 0) is the editor's `origin`. */
  layoutFrom(origin: Point): Layout {
    if (!this.staggered) return 'square';
    const inRows = this.staggered === 'y';
    const parity = this.isShifted(origin[this.staggered]) ? 'even' : 'odd';
    if (this.map.orientation === 'hexagonal') return `${inRows ? 'pointy' : 'flat'}-${parity}`;
    return `${inRows ? 'staggered-rows' : 'staggered-columns'}-${parity}`;
  }

  centreOf(x: number, y: number): Point {
    const { pitch, size, staggered } = this;
    return {
      x: x * pitch.x + (staggered === 'y' && this.isShifted(y) ? size.x : size.x / 2),
      y: y * pitch.y + (staggered === 'x' && this.isShifted(x) ? size.y : size.y / 2),
    };
  }

  cellAt(pixel: Point): Point {
    const rough = { x: Math.floor(pixel.x / this.pitch.x), y: Math.floor(pixel.y / this.pitch.y) };
    if (!this.staggered) return rough;
    const distanceTo = ({ x, y }: Point): number => {
      const centre = this.centreOf(x, y);
      const across = Math.abs(centre.x - pixel.x);
      const down = Math.abs(centre.y - pixel.y);
      return this.map.orientation === 'hexagonal'
        ? Math.hypot(across, down)
        : across / this.size.x + down / this.size.y;
    };
    return [0, 1, 2, 3]
      .map((corner) => ({ x: rough.x - (corner & 1), y: rough.y - (corner >> 1) }))
      .reduce((nearest, cell) => (distanceTo(cell) < distanceTo(nearest) ? cell : nearest));
  }

  /** The cells that share an edge with this one. */
  neighboursOf({ x, y }: Point): Point[] {
    const { size, pitch, staggered } = this;
    const slant = { x: staggered === 'x' ? pitch.x : size.x / 2, y: staggered === 'y' ? pitch.y : size.y / 2 };
    const [across, down] = [
      { x: size.x, y: 0 },
      { x: 0, y: size.y },
    ];
    const straight = this.map.orientation === 'hexagonal' ? [staggered === 'y' ? across : down] : [];
    const steps = staggered ? [slant, { x: -slant.x, y: slant.y }, ...straight] : [across, down];
    const centre = this.centreOf(x, y);
    return steps.flatMap((step) =>
      [1, -1].map((sign) => this.cellAt({ x: centre.x + sign * step.x, y: centre.y + sign * step.y })),
    );
  }

  /** An object's corners, turned and moved into place. A point has four alike. */
  outlineOf(object: TiledObject, layer: Layer, alignment: string): Point[] {
    return placedOutline(object, this.shapeOf(object, alignment), this.offsetOf(layer));
  }

  private shapeOf(object: TiledObject, alignment: string): Point[] {
    const { gid, width, height } = object;
    if (gid === undefined) return plainShapeOf(object);
    // On an isometric map a tile stands upright on the cell whose lowest corner is its anchor.
    if (this.map.orientation === 'isometric') return boxOf(-this.size.x, -this.size.y, this.size.x, this.size.y);
    const anchor = alignment && alignment !== 'unspecified' ? alignment : 'bottomleft';
    const share = (none: string, all: string): number => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5);
    return boxOf(-share('left', 'right') * width, -share('top', 'bottom') * height, width, height);
  }

  /** A layer's offset is in screen pixels, which on an isometric map run slantwise to its objects'. */
  private offsetOf({ offsetx, offsety }: Layer): Point {
    if (this.map.orientation !== 'isometric') return { x: offsetx, y: offsety };
    const slant = (offsetx * this.map.tileheight) / this.map.tilewidth;
    return { x: offsety + slant, y: offsety - slant };
  }

  private isShifted(index: number): boolean {
    return (index % 2 !== 0) === (this.map.staggerindex === 'odd');
  }
}

/** Whether an object takes up room. A point does not, and a text is only a caption. */
export function hasExtent({ width, height, polygon, polyline, text }: TiledObject): boolean {
  return Boolean(width || height || polygon || polyline) && !text;
}

/** The outline of one of a tile's collision shapes, in the pixels of the tile's picture. */
export function outlineInTile(object: TiledObject): Point[] {
  return placedOutline(object, plainShapeOf(object), { x: 0, y: 0 });
}

function placedOutline(object: TiledObject, shape: readonly Point[], offset: Point): Point[] {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return shape.map(({ x, y }) => ({
    x: object.x + offset.x + x * cos - y * sin,
    y: object.y + offset.y + x * sin + y * cos,
  }));
}

function plainShapeOf({ polygon, polyline, ellipse, capsule, width, height }: TiledObject): Point[] {
  const points = polygon ?? polyline;
  if (points?.length) return points;
  if (!ellipse && !capsule) return boxOf(0, 0, width, height);
  // A capsule is a circle that has been cut in two and pulled apart.
  const radius = capsule
    ? { x: Math.min(width, height) / 2, y: Math.min(width, height) / 2 }
    : { x: width / 2, y: height / 2 };
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + (capsule ? 0.5 : 0))) / ELLIPSE_CORNERS;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: (cos > 0 ? width - radius.x : radius.x) + radius.x * cos,
      y: (sin > 0 ? height - radius.y : radius.y) + radius.y * sin,
    };
  });
}

function boxOf(left: number, top: number, width: number, height: number): Point[] {
  return [
    { x: left, y: top },
    { x: left + width, y: top },
    { x: left + width, y: top + height },
    { x: left, y: top + height },
  ];
}

export function boundsOf(points: readonly Point[]): [least: Point, most: Point] {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return [extreme(Math.min), extreme(Math.max)];
}

export function middleOf(outline: readonly Point[]): Point {
  const [least, most] = boundsOf(outline);
  return { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 };
}

/** How far along the step, from 0 to 1, an edge crosses it. Undefined if it does not. */
export function crossingOf([from, to]: readonly Point[], [start, end]: readonly Point[]): number | undefined {
  const sideOf = (a: Point, b: Point, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const [before, after] = [sideOf(start, end, from), sideOf(start, end, to)];
  const isAcross = before !== after && before * after <= 0 && sideOf(from, to, start) * sideOf(from, to, end) <= 0;
  return isAcross ? before / (before - after) : undefined;
}

/** By the even-odd rule. */
export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  let from = outline[outline.length - 1];
  for (const to of outline) {
    if (from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      isInside = !isInside;
    from = to;
  }
  return isInside;
}
