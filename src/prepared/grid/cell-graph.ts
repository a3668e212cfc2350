/** The graphs that a grid's hierarchy is built on: its subgoals and the legs between them, or all its open cells. */
import type { EdgeArrays } from '../../graph/network.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { Steps } from '../../search/problem.js';
import { LegList, type Legs } from './legs.js';

export interface CellGraph extends EdgeArrays {
  /** The cell of each node. */
  readonly cells: Int32Array;
}

/** Undefined, as from `graphOfCells`, if it would have more than `mostEdges`. */
export function graphOfSubgoals(legs: Legs, mostEdges: number): CellGraph | undefined {
  const { cells } = legs;
  const list = new LegList();
  return collect(cells, false, mostEdges, (subgoal, steps) => {
    list.count = 0;
    legs.leave(cells[subgoal], list);
    for (let leg = 0; leg < list.count; leg++) {
      if (legs.stopsAt(subgoal, list.headings[leg])) steps.add(list.subgoals[leg], list.costs[leg]);
    }
  });
}

/** Two moves that undo each other count as one edge towards `mostEdges`, even where they cost different amounts. */
export function graphOfCells(movement: MovementCache, cells: Int32Array, mostEdges: number): CellGraph | undefined {
  const nodeAt = placesOf(cells, movement.shape.cellCount);
  const view = new QueryView(movement);
  const directed = isDirected(movement);
  return collect(cells, directed, (directed ? 2 : 1) * mostEdges, (node, steps) => {
    view.stepsFrom(cells[node], steps);
    for (let step = 0; step < steps.count; step++) steps.nodes[step] = nodeAt[steps.nodes[step]];
  });
}

export function isDirected({ costRange, terrain }: MovementCache): boolean {
  return !costRange.isUniform || terrain.oneWayCount > 0;
}

export function openCells({ terrain }: MovementCache): Int32Array {
  const { open } = terrain;
  const cells = new Int32Array(open.length);
  let count = 0;
  for (let cell = 0; cell < open.length; cell++) if (open[cell] === 1) cells[count++] = cell;
  return cells.slice(0, count);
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
  addSteps: (node: number, steps: Steps) => void,
): CellGraph | undefined {
  const tails: number[] = [];
  const heads: number[] = [];
  const costs: number[] = [];
  const steps = new Steps();
  for (let tail = 0; tail < cells.length; tail++) {
    steps.count = 0;
    addSteps(tail, steps);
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
