/** How much a grid's hierarchy may take. Work is counted in arcs read. */
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { isDirected } from './cell-graph.js';

export interface IndexLimits {
  /** The most arcs that contraction may read. */
  readonly work: number;
  readonly coreSize: number;
  /** Whether what is left when the work runs out is searched, or must fit a table. */
  readonly searchesCore: boolean;
  /** Labels stop when the index is this large. */
  readonly bytes: number;
}

const LEAST_WORK_ON_SUBGOALS = 5e8;
/** Less, since landmarks do well on terrain. */
const LEAST_WORK_ON_CELLS = 2e8;
const WORK_PER_CELL = 1500;
const MOST_WORK = 5e9;
const LEAST_BYTES = 20e6;
const BYTES_PER_CELL = 64;
export const MOST_BYTES = 88e6;

/**
 * For each node, times the square of the mean number of neighbours: the least work that it takes to contract a whole
 * graph, and to contract enough of it to be of use.
 */
const WORK_TO_FINISH = 200;
const WORK_TO_THIN = 60;
/** This bounds the memory that contraction takes. */
const MOST_EDGES = 2_400_000;

/** Up to this many nodes, there is room for all their labels. */
const MOST_WITHOUT_CORE = 20_000;
const LARGEST_CORE_BESIDE_LABELS = 1800;
/** Its table takes under 3 MB, so even a small map can afford it. */
const SMALL_CORE = 512;

function workFor({ shape }: MovementCache, least: number): number {
  return Math.min(least + WORK_PER_CELL * shape.cellCount, MOST_WORK);
}

export function limitsForSubgoals(movement: MovementCache): IndexLimits {
  return {
    work: workFor(movement, LEAST_WORK_ON_SUBGOALS),
    bytes: Math.min(Math.max(LEAST_BYTES, BYTES_PER_CELL * movement.shape.cellCount), MOST_BYTES),
    coreSize: 0,
    searchesCore: true,
  };
}

export function limitsForCells(movement: MovementCache, nodeCount: number): IndexLimits {
  const side = Math.sqrt(nodeCount);
  // Labels beat the core's table, so there is a core only where they are ruled out or too large.
  const besideLabels =
    nodeCount > MOST_WITHOUT_CORE ? Math.min(Math.ceil(nodeCount / 50), LARGEST_CORE_BESIDE_LABELS) : 0;
  return {
    // Only squares are jumped over, so elsewhere a hierarchy gains far more than landmarks, and is worth more work.
    work: movement.shape.isSquare ? workFor(movement, LEAST_WORK_ON_CELLS) : MOST_WORK,
    bytes: MOST_BYTES,
    coreSize: isDirected(movement) ? Math.ceil(Math.min(8 * side, Math.max(SMALL_CORE, 3 * side))) : besideLabels,
    searchesCore: false,
  };
}

/** With more edges than this, contraction would only waste its work, so it is not begun. */
export function mostEdges(nodeCount: number, { work, searchesCore }: IndexLimits): number {
  const mostNeighbours = Math.sqrt(work / (searchesCore ? WORK_TO_THIN : WORK_TO_FINISH) / Math.max(nodeCount, 1));
  return Math.min((nodeCount * mostNeighbours) / 2, MOST_EDGES);
}
