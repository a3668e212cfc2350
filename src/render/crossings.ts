/** The moves that must not be drawn as a line across the map: those through a portal, and those over a seam. */
import type { Grid, Layout, Point, Portal } from '../index.js';
import { between, type CellGeometry, cellGeometry } from './geometry.js';

/** What joins cells that do not lie side by side. */
export interface Links {
  readonly portals: readonly Portal[];
  readonly wrap?: Grid['wrap'];
}

export type Via = 'portal' | 'seam';

interface Extent {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
}

/** How much of a step over a seam is drawn at each edge. Half would end on the edge itself. */
const STUB = 0.75;
/** A diamond touches cells two lines away. */
const LONGEST_STEP = 2;

export class Crossings {
  private readonly geometry: CellGeometry;
  private readonly portals: ReadonlySet<string>;
  private readonly wrapsX: boolean;
  private readonly wrapsY: boolean;

  constructor(
    private readonly map: Extent,
    { portals, wrap }: Links,
  ) {
    this.geometry = cellGeometry(map);
    this.portals = new Set(portals.map(({ from, to }) => keyOf(from, to)));
    this.wrapsX = wrap === 'x' || wrap === 'both';
    this.wrapsY = wrap === 'y' || wrap === 'both';
  }

  /** Judges a move of a trace, which does not say how it was made. Between neighbours it is taken for a plain step. */
  readonly via = (from: Point, to: Point): Via | undefined => {
    if (this.overSeam(from, to)) return 'seam';
    return this.portals.size > 0 && this.portals.has(keyOf(from, to)) && !this.touch(from, to) ? 'portal' : undefined;
  };

  /** For a step over a seam: where `to` would lie if the map went on past its edge. */
  overSeam(from: Point, to: Point): Point | undefined {
    if (!this.wrapsX && !this.wrapsY) return undefined;
    const nearest = (start: number, end: number, length: number): number =>
      Math.abs(end - start) * 2 > length ? end - Math.sign(end - start) * length : end;
    const x = this.wrapsX ? nearest(from.x, to.x, this.map.width) : to.x;
    const y = this.wrapsY ? nearest(from.y, to.y, this.map.height) : to.y;
    if (x === to.x && y === to.y) return undefined;
    return this.touch(from, { x, y }) && !this.touch(from, to) ? { x, y } : undefined;
  }

  /** A path as lines on the page. It breaks at each of `entrances`, and leaves a stub on both sides of a seam. */
  linesOf(path: readonly Point[], entrances: readonly number[] = []): Point[][] {
    const centreOf = ({ x, y }: Point): Point => this.geometry.centre(x, y);
    const stub = (from: Point, beyond: Point): Point => between(centreOf(from), centreOf(beyond), STUB);
    const breaks = new Set(entrances);
    const lines: Point[][] = [];
    let line: Point[] = [];
    for (const [index, cell] of path.entries()) {
      line.push(centreOf(cell));
      const next = path[index + 1];
      const isBreak = !next || breaks.has(index);
      const beyond = isBreak ? undefined : this.overSeam(cell, next);
      if (!isBreak && !beyond) continue;
      lines.push(beyond ? [...line, stub(cell, beyond)] : line);
      line = beyond ? [stub(next, this.overSeam(next, cell) as Point)] : [];
    }
    return lines;
  }

  /** The two ends, on the page, of each edge that wraps. */
  seams(): Point[][] {
    const { width, height } = this.geometry;
    const upright = [0, width].map((x) => [0, height].map((y) => ({ x, y })));
    const level = [0, height].map((y) => [0, width].map((x) => ({ x, y })));
    return [...(this.wrapsX ? upright : []), ...(this.wrapsY ? level : [])];
  }

  /** Whether two cells share a corner. Either may lie off the map. */
  private touch(one: Point, other: Point): boolean {
    if (Math.abs(one.x - other.x) > LONGEST_STEP || Math.abs(one.y - other.y) > LONGEST_STEP) return false;
    const corners = this.geometry.corners(other.x, other.y);
    return this.geometry
      .corners(one.x, one.y)
      .some(({ x, y }) => corners.some((corner) => Math.hypot(corner.x - x, corner.y - y) < 1e-6));
  }
}

function keyOf(from: Point, to: Point): string {
  return `${from.x},${from.y} ${to.x},${to.y}`;
}
