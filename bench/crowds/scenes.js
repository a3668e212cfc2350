/** Levels and orders for the crowd suite, and Wayfast's crowd on them. */
import { createAgents, flowField, Grid } from '../../dist/index.js';
import { NavMesh } from '../../dist/mesh/index.js';
import { seededRandom } from '../support/index.js';

export const FRAME = 1 / 60;
export const SPEED = 4;
export const RADIUS = 0.35;
/** Two units overlap if they are nearer than this share of the distance at which they touch. */
const OVERLAP = 0.9;
const CELLS_FOR_A_BUILDING = 200;
const BLOCK_MARGIN = 4;

function gridOf(build, side, walls) {
  const grid = new build.Grid(side, side);
  for (const { x, y } of walls) grid.setCost(x, y, Infinity);
  return grid;
}

/** A square with buildings of 3 x 3, and units that are sent far enough never to arrive during a run. */
export function levelOf({ count, side, targets, isBlock = false }) {
  const random = seededRandom(1);
  const blockSide = isBlock ? Math.ceil(Math.sqrt(count)) : 0;
  const pick = (most) => ({ x: Math.floor(random() * most), y: Math.floor(random() * most) });
  const walls = Array.from({ length: (side * side) / CELLS_FOR_A_BUILDING }, () => pick(side - 3))
    .filter(({ x, y }) => Math.max(x, y) > blockSide + BLOCK_MARGIN)
    .flatMap(({ x, y }) =>
      Array.from({ length: 9 }, (_, cell) => ({ x: x + (cell % 3), y: y + Math.floor(cell / 3) })),
    );
  const grid = gridOf({ Grid }, side, walls);
  const fromCorner = flowField(grid, { x: 0, y: 0 });
  const pickPlace = (accepts) => {
    for (;;) {
      const place = pick(side);
      if (fromCorner.costAt(place.x, place.y) < Infinity && accepts(place)) return place;
    }
  };
  const goals = Array.from({ length: targets }, () => pickPlace(({ x, y }) => Math.min(x, y) >= 2.5 * blockSide));
  const orders = Array.from({ length: count }, (_, index) => {
    const to = goals[index % targets];
    if (isBlock) return { from: { x: 2 + (index % blockSide), y: 2 + Math.floor(index / blockSide) }, to };
    return { from: pickPlace(({ x, y }) => Math.hypot(x - to.x, y - to.y) > 40), to };
  });
  const distanceOf = ({ x, y }, index) => Math.hypot(x - orders[index].to.x, y - orders[index].to.y);
  const distanceLeft = (places) => places.reduce((sum, place, index) => sum + distanceOf(place, index), 0) / count;
  return { side, walls, grid, orders, distanceLeft };
}

/** A crowd whose routes are all planned. */
export function wayfastCrowd(build, { side, walls, orders }) {
  const grid = gridOf(build, side, walls);
  const agents = build.createAgents(grid, { budget: {} });
  for (const { from, to } of orders) {
    const unit = agents.add(from, { speed: SPEED });
    if (to) unit.moveTo(to);
  }
  agents.update(0);
  return { grid, agents, update: () => agents.update(FRAME), places: () => agents.units.map(({ x, y }) => ({ x, y })) };
}

/** The same on a mesh of the level, whose coordinates are half a cell further on. */
export function meshCrowd({ grid, orders }) {
  const mesh = NavMesh.fromGrid(grid, { radius: RADIUS });
  const agents = createAgents(mesh, { budget: {} });
  const shifted = ({ x, y }, shift) => ({ x: x + shift, y: y + shift });
  for (const { from, to } of orders) agents.add(shifted(from, 0.5), { speed: SPEED }).moveTo(shifted(to, 0.5));
  agents.update(0);
  return {
    mesh,
    agents,
    update: () => agents.update(FRAME),
    places: () => agents.units.map((unit) => shifted(unit, -0.5)),
  };
}

export function countOverlaps(places) {
  const limit = 2 * RADIUS * OVERLAP;
  const sorted = places.toSorted((one, other) => one.x - other.x);
  let overlaps = 0;
  for (const [index, { x, y }] of sorted.entries()) {
    for (let next = index + 1; next < sorted.length && sorted[next].x - x < limit; next++) {
      if (Math.abs(sorted[next].y - y) < limit && Math.hypot(sorted[next].x - x, sorted[next].y - y) < limit)
        overlaps += 1;
    }
  }
  return overlaps;
}
