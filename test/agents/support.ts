import { Grid } from 'wayfast';

export const FRAME = 1 / 60;
export const LOCKSTEP = { budget: { expansions: 2000 } };

export const draw = (...rows) => Grid.fromText(rows.join('\n'));
export const cellOf = ({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });
export const isBusy = ({ status }) => status === 'planning' || status === 'moving';

/** Two rooms, joined at y = 7 by a passage one cell wide. */
export function twoRooms(thickness = 1) {
  const grid = new Grid(31, 15);
  for (let y = 0; y < 15; y++) for (let x = 15; x < 15 + thickness; x++) if (y !== 7) grid.setCost(x, y, Infinity);
  return grid;
}

export function addBlock(agents, left, top, width, height, options) {
  return Array.from({ length: width * height }, (_, index) =>
    agents.add({ x: left + (index % width), y: top + Math.floor(index / width) }, options),
  );
}

/** Updates until no unit is busy, and returns the seconds taken with all that was reported. */
export function runToRest(agents, { frame = FRAME, limit = 60, watch } = {}) {
  const run = { seconds: 0, arrived: [], noRoute: [] };
  do {
    if (run.seconds > limit) throw new Error(`${agents.units.filter(isBusy).length} units are still busy.`);
    const report = agents.update(frame);
    run.seconds += frame;
    run.arrived.push(...report.arrived);
    run.noRoute.push(...report.noRoute);
    watch?.(report);
  } while (agents.units.some(isBusy));
  return run;
}

export const placeOf = ({ x, y }) => ({ x, y });
export const middleOf = ({ x, y, size }) => ({ x: x + (size - 1) / 2, y: y + (size - 1) / 2 });

/** Throws if a unit's disc reaches into a wall, over a thin wall or off the map. */
export function checkClear(grid, unit, costs = {}) {
  const { x, y } = middleOf(unit);
  const reaches = (left, top, width, height) =>
    !(Math.hypot(Math.max(0, left - x, x - left - width), Math.max(0, top - y, y - top - height)) > unit.radius - 1e-9);
  for (let row = Math.floor(y - unit.size); row <= y + unit.size; row++) {
    for (let column = Math.floor(x - unit.size); column <= x + unit.size; column++) {
      const isOnMap = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
      const cost = isOnMap ? grid.costAt(column, row) : Infinity;
      if (
        ((costs[cost] ?? cost) === Infinity && reaches(column - 0.5, row - 0.5, 1, 1)) ||
        (isOnMap && grid.hasThinWall(column, row, 'right') && reaches(column + 0.5, row - 0.5, 0, 1)) ||
        (isOnMap && grid.hasThinWall(column, row, 'down') && reaches(column - 0.5, row + 0.5, 1, 0))
      ) {
        throw new Error(`The unit of size ${unit.size} at (${unit.x}, ${unit.y}) overlaps (${column}, ${row}).`);
      }
    }
  }
}

/** The least distance between two units, as a share of the distance at which they touch. */
export function tightestFit(units) {
  let tightest = Infinity;
  for (const [index, one] of units.entries()) {
    for (const other of units.slice(index + 1)) {
      const [from, to] = [middleOf(one), middleOf(other)];
      tightest = Math.min(tightest, Math.hypot(from.x - to.x, from.y - to.y) / (one.radius + other.radius));
    }
  }
  return tightest;
}

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Updates for some seconds, and returns the units reported as arrived. */
export function play(agents, seconds, watch) {
  const arrived = [];
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    arrived.push(...agents.update(FRAME).arrived);
    watch?.();
  }
  return arrived;
}
