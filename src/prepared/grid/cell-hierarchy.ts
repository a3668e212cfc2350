/** Builds, saves and reads the hierarchy of a graph whose nodes are cells, within limits on work and room. */
import { buildHierarchy } from '../../graph/hierarchy/build.js';
import type { Hierarchy, Progress } from '../../graph/hierarchy/hierarchy.js';
import { buildLabels } from '../../graph/hierarchy/labels.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import type { SavedFile, Sections } from '../saved-file.js';
import { hierarchySections, readHierarchy } from '../saved-hierarchy.js';
import type { CellGraph } from './cell-graph.js';
import { type IndexLimits, MOST_BYTES } from './limits.js';

export interface CellHierarchy {
  /** The cell of each node. */
  readonly cells: Int32Array;
  /** The cell at which each step along an edge arrives. */
  readonly ends: Int32Array;
  readonly hierarchy: Hierarchy;
}

const BYTES_PER_HUB = 14;
const SHARE_OF_CONTRACTING = 0.85;

/** Undefined where it would take too long or too much room. */
export function contractCells(graph: CellGraph, limits: IndexLimits, progress: Progress): CellHierarchy | undefined {
  const { cells, tails, heads, directed } = graph;
  const effort = { ...limits, judgesQuickly: true };
  const hierarchy = buildHierarchy(cells.length, graph, effort, (share) => progress(SHARE_OF_CONTRACTING * share));
  if (!hierarchy) return undefined;
  const ends = new Int32Array(2 * tails.length).map((_, step) => cells[(step & 1 ? tails : heads)[step >> 1]]);
  const arrays = [cells, ends, ...Object.values(hierarchySections(hierarchy))];
  const bytes = arrays.reduce((sum, values) => sum + values.byteLength, 8 * cells.length);
  if (bytes > MOST_BYTES) return undefined;
  const onLabel: Progress = (share) => progress(SHARE_OF_CONTRACTING + (1 - SHARE_OF_CONTRACTING) * share);
  const labels =
    directed || hierarchy.core.landmarks
      ? undefined
      : buildLabels(hierarchy, (limits.bytes - bytes) / BYTES_PER_HUB, onLabel);
  return { cells, ends, hierarchy: { ...hierarchy, labels } };
}

export function cellHierarchySections(name: string, { cells, ends, hierarchy }: CellHierarchy): Sections {
  return { [`${name}.cells`]: cells, [`${name}.ends`]: ends, ...hierarchySections(hierarchy) };
}

export function readCellHierarchy(name: string, { terrain }: MovementCache, file: SavedFile): CellHierarchy {
  const [cells, ends] = [`${name}.cells`, `${name}.ends`].map((section) => {
    const values = file.int32(section);
    if (values.some((cell) => terrain.open[cell] !== 1)) throw file.damaged(section);
    return values;
  });
  return { cells, ends, hierarchy: readHierarchy(file, cells.length, ends.length >> 1, true) };
}

export function cellsByRank({ cells, hierarchy }: CellHierarchy): Int32Array {
  return hierarchy.nodeOfRank.map((node) => cells[node]);
}
