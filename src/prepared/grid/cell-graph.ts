/** The graphs that a grid's hierarchy is built on: its subgoals and the legs between them, or all its open cells. */
import type { EdgeArrays } from '../../graph/network.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { Steps } from '../../search/problem.js';
import { LegList, Legs } from './legs.js';
import { findSubgoals } from './subgoals.js';

export interface CellGraph extends EdgeArrays {
  /** The cell of each node. */
  readonly cells: Int32Array;
}

/** Undefined, as from `graphOfCells`, if it would have more than `mostEdges`. */
export function graphOfSubgoals(movement: MovementCache, mostEdges: number): CellGraph | undefined {
  const cells = findSubgoals(movement);
  if (cells.length > mostEdges) return undefined;
  const legs = new Legs(movement, cells);
  const list = new LegList();
  return collect(cells, false, mostEdges, (cell, steps) => {
    list.count = 0;
    legs.leave(cell, list);
    for (let leg = 0; leg < list.count; leg++) {
      if (legs.stopsAt(cell, list.headings[leg])) steps.add(list.subgoals[leg], list.costs[leg]);
    }
  });
}

export function graphOfCells(movement: MovementCache, mostEdges: number): CellGraph | undefined {
  const { shape, terrain, costRange } = movement;
  const cells = openCells(movement);
  if (cells.length > mostEdges) return undefined;
  const nodeAt = placesOf(cells, shape.cellCount);
  const view = new QueryView(movement);
  return collect(cells, !costRange.isUniform || terrain.oneWayCount > 0, mostEdges, (cell, steps) => {
    view.stepsFrom(cell, steps);
    for (let step = 0; step < steps.count; step++) steps.nodes[step] = nodeAt[steps.nodes[step]];
  });
}

export function openCells({ terrain }: MovementCache): Int32Array {
  return new Int32Array(terrain.open.length).map((_, cell) => cell).filter((cell) => terrain.open[cell] === 1);
}

/** For each cell of the map, its place in a list, or -1. */
export function placesOf(cells: Int32Array, cellCount: number): Int32Array {
  const places = new Int32Array(cellCount).fill(-1);
  for (let place = 0; place < cells.length; place++) places[cells[place]] = place;
  return places;
}

function collect(
  cells: Int32Array,
  directed: boolean,
  mostEdges: number,
  addSteps: (cell: number, steps: Steps) => void,
): CellGraph | undefined {
  const tails: number[] = [];
  const heads: number[] = [];
  const costs: number[] = [];
  const steps = new Steps();
  for (let tail = 0; tail < cells.length; tail++) {
    steps.count = 0;
    addSteps(cells[tail], steps);
    for (let step = 0; step < steps.count; step++) {
      // An undirected edge is found from both its ends.
      if (!directed && steps.nodes[step] < tail) continue;
      tails.push(tail);
      heads.push(steps.nodes[step]);
      costs.push(steps.costs[step]);
    }
    if (costs.length > mostEdges) return undefined;
  }
  return {
    cells,
    directed,
    tails: new Int32Array(tails),
    heads: new Int32Array(heads),
    costs: new Float64Array(costs),
  };
}
