/** Gives each unit of a group a place of its own round a point. */
import type { Point } from '../core/types.js';
import { type AgentMap, type Body, shorterWay, type Target } from './map.js';
import { Spread } from './spread.js';

/** A group is scattered if its radius is over this many times that of its units packed together, and 2 cells more. */
const LOOSEST = 3;
/** Bodies that are fewer radii apart than this overlap too much to keep their places. */
const LEAST_SPACING = 1.9;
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

  constructor(private readonly centre: Target) {}

  /** Claims a place that lies at an offset from the point, unless it is blocked, behind a wall, on costly ground or taken. */
  claim(map: AgentMap, { cell }: Target, { x, y }: Point, claim: Claim): boolean {
    if (!map.view.isOpen(cell)) return false;
    const longest = longestWalk(x * x + y * y);
    return this.walkFrom(map, cell, longest) <= longest && claim(cell);
  }

  /** Claims the centre of the cell at this offset, if it can. */
  claimCellAt(map: AgentMap, offset: Point, claim: Claim): Target | undefined {
    const { geometry } = map;
    const { cell } = geometry.targetBeside(geometry.centreOf(this.centre.cell), offset);
    const place = geometry.centreOf(cell);
    return geometry.hasRoomAt(cell) && this.claim(map, place, offset, claim) ? place : undefined;
  }

  /** Claims the nearest free cell, if there is one. */
  claimNearest(map: AgentMap, claim: Claim): Target | undefined {
    const known = this.around(map);
    while (known.skipped < known.byRooms.cells.length || known.byRooms.fillNext()) {
      const cell = known.byRooms.cells[known.skipped++];
      if (map.geometry.hasRoomAt(cell) && claim(cell)) return map.geometry.centreOf(cell);
    }
    return undefined;
  }

  /** Whether a unit could walk from a cell to the point without going far round. */
  isJoinedTo(map: AgentMap, cell: number): boolean {
    return this.walkFrom(map, cell, longestWalk(map.geometry.squaredDistance(cell, this.centre.cell))) < Infinity;
  }

  /** Looks at enough cells to hold every walk of up to `longest`. */
  private walkFrom(map: AgentMap, cell: number, longest: number): number {
    return this.around(map).byDistance.distanceOf(cell, 4 * longest * longest);
  }

  private around(map: AgentMap): Surroundings {
    let known = this.surroundings.get(map);
    if (known?.version !== map.history.version) known = survey(map, this.centre.cell);
    this.surroundings.set(map, known);
    return known;
  }
}

function longestWalk(squaredDistance: number): number {
  return LONGEST_DETOUR * Math.sqrt(squaredDistance) + 3;
}

/** Each body's way from the middle of the group. A scattered group closes up. The shape is exact unless that, or an overlap, must change it. */
export function shapeOf(bodies: readonly Body[]): { offsets: Point[]; isExact: boolean } {
  const { geometry } = bodies[0].map;
  const first = bodies[0].place;
  const fromFirst = ({ x, y }: Point): Point => ({
    x: shorterWay(x - first.x, geometry.periodX),
    y: shorterWay(y - first.y, geometry.periodY),
  });
  const places = bodies.map(({ place }) => fromFirst(place));
  const meanX = places.reduce((sum, { x }) => sum + x, 0) / places.length;
  const meanY = places.reduce((sum, { y }) => sum + y, 0) / places.length;
  const middle = fromFirst(geometry.snap({ x: first.x + meanX, y: first.y + meanY }));
  const offsets = places.map(({ x, y }) => ({
    x: shorterWay(x - middle.x, geometry.periodX),
    y: shorterWay(y - middle.y, geometry.periodY),
  }));
  const radius = Math.sqrt(offsets.reduce((most, { x, y }) => Math.max(most, x * x + y * y), 0));
  const packed = Math.sqrt(bodies.reduce((sum, { map }) => sum + map.size * map.size, 0));
  const scale = radius > LOOSEST * packed + 2 ? packed / radius : 1;
  return {
    offsets: offsets.map(({ x, y }) => ({ x: x * scale, y: y * scale })),
    isExact: scale === 1 && areApart(offsets, LEAST_SPACING * bodies[0].map.radius),
  };
}

function areApart(points: readonly Point[], least: number): boolean {
  const sorted = [...points].sort((one, other) => one.x - other.x);
  return sorted.every(({ x, y }, index) => {
    for (let next = index + 1; next < sorted.length && sorted[next].x - x < least; next++) {
      const [dx, dy] = [sorted[next].x - x, sorted[next].y - y];
      if (dx * dx + dy * dy < least * least) return false;
    }
    return true;
  });
}

/** If the point is a wall, the group forms round the nearest open cells. */
function survey(map: AgentMap, centre: number): Surroundings {
  const seeds = map.openCellsNear(centre);
  return {
    version: map.history.version,
    byDistance: new Spread(map, seeds, { byCost: true }),
    byRooms: new Spread(map, seeds, { byCost: true, roomsFirst: true }),
    skipped: 0,
  };
}
