import { type Grid, type Layout, Maze, type PathResult, type Point, type Side, type TraceEvent } from '../index.js';
import { Crossings, type Links } from './crossings.js';
import { leavesOpen } from './replay.js';

export const IN_OPEN = 1;
export const IN_CLOSED = 2;

/** A grid or maze, and what a search did on it. */
export interface Scene {
  readonly map: Grid | Maze;
  readonly start?: Point;
  readonly goals?: readonly Point[];
  /** Cells, or the ends of straight segments. */
  readonly path?: readonly Point[];
  /** As in a result: the index in `path` of each portal's entrance. */
  readonly portals?: readonly number[] | undefined;
  /** More routes, which a picture shows paler and under the path. */
  readonly others?: readonly Pick<PathResult, 'path' | 'portals'>[];
  /** `IN_OPEN`, `IN_CLOSED` or 0 for each cell, at `y * width + x`. */
  readonly marks?: Uint8Array;
  readonly avoid?: readonly Point[];
  /** The side of the unit that follows the path, in cells. */
  readonly size?: number;
  /** A picture to show in place of the map's own colours: RGBA, one pixel a cell. */
  readonly backdrop?: Uint8Array;
  readonly title?: string;
}

/** A trace listener that keeps a scene's `marks`. */
export function markCells(marks: Uint8Array, width: number): (event: TraceEvent) => void {
  return (event) => {
    marks[event.node.y * width + event.node.x] = leavesOpen(event) ? IN_CLOSED : IN_OPEN;
  };
}

export function linksOf(map: Grid | Maze): Links {
  return map instanceof Maze ? { portals: [] } : { portals: map.portals(), wrap: map.wrap };
}

export function crossingsOn(map: Grid | Maze): Crossings {
  return new Crossings(cellsOf(map), linksOf(map));
}

/** What grids and mazes have in common. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  costAt(x: number, y: number): number;
  hasThinWall(x: number, y: number, side: Side): boolean;
}

export function cellsOf(map: Grid | Maze): Cells {
  if (!(map instanceof Maze)) return map;
  return {
    width: map.width,
    height: map.height,
    layout: 'square',
    costAt: () => 1,
    hasThinWall: map.hasWall.bind(map),
  };
}

/** Ranks a cost from 0, the map's lowest, to 1, its highest that is not a wall. The scale is logarithmic. */
export function costRankOn(cells: Cells): (cost: number) => number {
  let lowest = Infinity;
  let highest = 0;
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const cost = cells.costAt(x, y);
      if (cost < lowest) lowest = cost;
      if (cost > highest && cost < Infinity) highest = cost;
    }
  }
  const range = Math.log(highest) - Math.log(lowest);
  return (cost) => (range > 0 ? (Math.log(cost) - Math.log(lowest)) / range : 0);
}
