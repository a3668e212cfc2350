/** Gives each unit of a group a place of its own round a point. */
import { type AgentMap, type Body, NO_CELL, shorterWay } from './map.js';
import { Spread } from './spread.js';

/** A group is scattered if its radius is over this many times that of its units packed together, and 2 cells more. */
const LOOSEST = 3;
/** A place is round the point only if the walk to it is no more than this many times the straight line, and 3 more. */
const LONGEST_DETOUR = 1.5;

/** The cells round the point, as one kind of unit meets them. */
interface Surroundings {
  readonly byDistance: Spread;
  readonly byRooms: Spread;
  /** How many of `byRooms` are known to be taken. */
  skipped: number;
}

/**
 * A cell for each body; `NO_CELL` for those for which there is no room. Each keeps its offset from the middle of the
 * group where that fits, and the rest take the nearest free cells. `isOccupied` tells of units outside the group.
 */
export function arrange(bodies: readonly Body[], centre: number, isOccupied: (cell: number) => boolean): number[] {
  const offsets = offsetsOf(bodies);
  const taken = new Set<number>();
  const surroundings = new Map<AgentMap, Surroundings>();
  const around = (map: AgentMap): Surroundings => {
    const known = surroundings.get(map) ?? survey(map, centre);
    surroundings.set(map, known);
    return known;
  };
  const take = (map: AgentMap, cell: number): boolean => {
    const cells = map.cellsUnder(cell);
    if (cells.some((under) => taken.has(under) || isOccupied(under))) return false;
    for (const under of cells) taken.add(under);
    return true;
  };
  const places = bodies.map(() => NO_CELL);
  const largestFirst = [...bodies.keys()].sort((one, other) => bodies[other].map.size - bodies[one].map.size);
  for (const index of largestFirst) {
    const { map } = bodies[index];
    const { geometry } = map;
    const { x, y } = offsets[index];
    const cell = geometry.cellAt(geometry.xOf(centre) + x, geometry.yOf(centre) + y);
    const longest = LONGEST_DETOUR * Math.sqrt(x * x + y * y) + 3;
    const fits = map.view.isOpen(cell) && around(map).byDistance.distanceOf(cell, 4 * longest * longest) <= longest;
    if (fits && take(map, cell)) places[index] = cell;
  }
  for (const index of largestFirst) {
    const { map } = bodies[index];
    const known = around(map);
    while (places[index] === NO_CELL && (known.skipped < known.byRooms.cells.length || known.byRooms.fillNext())) {
      const cell = known.byRooms.cells[known.skipped++];
      if (take(map, cell)) places[index] = cell;
    }
  }
  return places;
}

/** Each body's way from the middle of the group. They differ as the bodies' cells do, so that rounding keeps the shape. */
function offsetsOf(bodies: readonly Body[]): { x: number; y: number }[] {
  const { geometry } = bodies[0].map;
  const fromFirst = (cell: number): { x: number; y: number } => ({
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
  return { byDistance: new Spread(map, seeds, false), byRooms: new Spread(map, seeds, true), skipped: 0 };
}
