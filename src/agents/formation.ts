/** Gives each unit of a group a place of its own round a point. */
import type { Point } from '../core/types.js';
import { type AgentMap, type Body, NO_CELL, shorterWay } from './map.js';
import { Spread } from './spread.js';

/** A group is scattered if its radius is over this many times that of its units packed together, and 2 cells more. */
const LOOSEST = 3;
/** A place is round the point only if the walk to it is no more than this many times the straight line, and 3 more. */
const LONGEST_DETOUR = 1.5;

/** The cells round the point, as one kind of unit meets them. */
interface Surroundings {
  readonly version: number;
  readonly byDistance: Spread;
  readonly byRooms: Spread;
  /** How many of `byRooms` are known to be taken. */
  skipped: number;
}

/** Takes a cell for a unit, if it is free. */
export type Claim = (cell: number) => boolean;

/** Finds places round one point, for units of any kind. */
export class Formation {
  private readonly surroundings = new WeakMap<AgentMap, Surroundings>();

  constructor(private readonly centre: number) {}

  /** Claims the cell at this offset. `NO_CELL` if that is blocked, behind a wall, on costly ground or taken. */
  claimAt(map: AgentMap, { x, y }: Point, claim: Claim): number {
    const { geometry } = map;
    const cell = geometry.cellAt(geometry.xOf(this.centre) + x, geometry.yOf(this.centre) + y);
    if (!map.view.isOpen(cell)) return NO_CELL;
    const longest = longestWalk(x * x + y * y);
    const fits = this.walkFrom(map, cell, longest) <= longest;
    return fits && claim(cell) ? cell : NO_CELL;
  }

  /** Claims the nearest free cell. `NO_CELL` if there is no room. */
  claimNearest(map: AgentMap, claim: Claim): number {
    const known = this.around(map);
    while (known.skipped < known.byRooms.cells.length || known.byRooms.fillNext()) {
      const cell = known.byRooms.cells[known.skipped++];
      if (claim(cell)) return cell;
    }
    return NO_CELL;
  }

  /** Whether a unit could walk from a cell to the point without going far round. */
  isJoinedTo(map: AgentMap, cell: number): boolean {
    return this.walkFrom(map, cell, longestWalk(map.geometry.squaredDistance(cell, this.centre))) < Infinity;
  }

  /** Looks at enough cells to hold every walk of up to `longest`. */
  private walkFrom(map: AgentMap, cell: number, longest: number): number {
    return this.around(map).byDistance.distanceOf(cell, 4 * longest * longest);
  }

  private around(map: AgentMap): Surroundings {
    let known = this.surroundings.get(map);
    if (known?.version !== map.version) known = survey(map, this.centre);
    this.surroundings.set(map, known);
    return known;
  }
}

function longestWalk(squaredDistance: number): number {
  return LONGEST_DETOUR * Math.sqrt(squaredDistance) + 3;
}

/** Each body's way from the middle of the group. They differ as the bodies' cells do, so that rounding keeps the shape. */
export function offsetsOf(bodies: readonly Body[]): Point[] {
  const { geometry } = bodies[0].map;
  const fromFirst = (cell: number): Point => ({
    x: shorterWay(geometry.xOf(cell) - geometry.xOf(bodies[0].cell), geometry.periodX),
    y: shorterWay(geometry.yOf(cell) - geometry.yOf(bodies[0].cell), geometry.periodY),
  });
  const places = bodies.map(({ cell }) => fromFirst(cell));
  const meanX = places.reduce((sum, { x }) => sum + x, 0) / places.length;
  const meanY = places.reduce((sum, { y }) => sum + y, 0) / places.length;
  const middle = fromFirst(geometry.cellAt(geometry.xOf(bodies[0].cell) + meanX, geometry.yOf(bodies[0].cell) + meanY));
  const offsets = places.map(({ x, y }) => ({
    x: shorterWay(x - middle.x, geometry.periodX),
    y: shorterWay(y - middle.y, geometry.periodY),
  }));
  const radius = Math.sqrt(offsets.reduce((most, { x, y }) => Math.max(most, x * x + y * y), 0));
  const packed = Math.sqrt(bodies.reduce((sum, { map }) => sum + map.size * map.size, 0));
  const scale = radius > LOOSEST * packed + 2 ? packed / radius : 1;
  return offsets.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

/** If the point is a wall, the group forms round the nearest open cells. */
function survey(map: AgentMap, centre: number): Surroundings {
  const { geometry } = map;
  let seeds: number[] = [];
  for (let distance = 0, cells = 0; seeds.length === 0; distance = 2 * distance + 1) {
    const near = geometry.cellsWithin(centre, distance);
    if (near.length === cells) break;
    cells = near.length;
    seeds = near.filter((cell) => map.view.isOpen(cell));
  }
  const nearest = seeds.reduce((least, cell) => Math.min(least, geometry.squaredDistance(cell, centre)), Infinity);
  seeds = seeds.filter((cell) => geometry.squaredDistance(cell, centre) === nearest);
  return {
    version: map.version,
    byDistance: new Spread(map, seeds, { byCost: true }),
    byRooms: new Spread(map, seeds, { byCost: true, roomsFirst: true }),
    skipped: 0,
  };
}
