/** The index `'subgoals'`: builds it, and reads it from a file. */
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import type { SavedFile } from '../saved-file.js';
import { graphOfSubgoals } from './cell-graph.js';
import {
  type CellHierarchy,
  cellHierarchySections,
  cellsByRank,
  contractCells,
  readCellHierarchy,
} from './cell-hierarchy.js';
import { HierarchyIndex } from './hierarchy-index.js';
import { Legs } from './legs.js';
import { type IndexLimits, limitsForSubgoals, mostEdges } from './limits.js';
import { pruneLabels } from './prune-labels.js';
import { isAllLabelled, SubgoalRouter } from './subgoal-router.js';
import { findSubgoals, suitsSubgoals } from './subgoals.js';

/** What the graph's sections are named after. Release 1 needs more edges than this graph has, so it must not find it. */
const SAVED_NAME = 'corners';
const RELEASE_1_NAME = 'subgoals';
const SHARE_BEFORE_PRUNING = 0.8;

/** Undefined where it would take too long or too much room. */
export function buildSubgoalIndex(
  movement: MovementCache,
  progress: Progress,
  limits: IndexLimits = limitsForSubgoals(movement),
): HierarchyIndex | undefined {
  const cells = findSubgoals(movement);
  const edgeLimit = mostEdges(cells.length, limits);
  // Nearly every subgoal has an edge of its own, so this spares a huge map the work of listing its legs.
  if (cells.length > edgeLimit) return undefined;
  const legs = new Legs(movement, cells);
  const graph = graphOfSubgoals(legs, edgeLimit);
  const built = graph && contractCells(graph, limits, (share) => progress(SHARE_BEFORE_PRUNING * share));
  if (!built) return undefined;
  const { hierarchy } = built;
  legs.renumber(hierarchy.rankOfNode);
  if (!isAllLabelled(hierarchy)) return indexOf(SAVED_NAME, movement, legs, built, undefined);
  const onPrune: Progress = (share) => progress(SHARE_BEFORE_PRUNING + (1 - SHARE_BEFORE_PRUNING) * share);
  const { labels, arrivals } = pruneLabels(movement, legs, hierarchy.labels, onPrune);
  return indexOf(SAVED_NAME, movement, legs, { ...built, hierarchy: { ...hierarchy, labels } }, arrivals);
}

/** Undefined if the file holds none. */
export function readSubgoalIndex(movement: MovementCache, file: SavedFile): HierarchyIndex | undefined {
  const name = [SAVED_NAME, RELEASE_1_NAME].find((each) => file.has(`${each}.cells`));
  if (!name) return undefined;
  if (!suitsSubgoals(movement)) throw file.damaged(`${name}.cells`);
  const saved = readCellHierarchy(name, movement, file);
  const entryCount = saved.hierarchy.labels?.costs.length ?? 0;
  const arrivals = file.has('labels.arrivals') ? file.bytes('labels.arrivals', entryCount) : undefined;
  return indexOf(name, movement, new Legs(movement, cellsByRank(saved)), saved, arrivals);
}

function indexOf(
  name: string,
  movement: MovementCache,
  legs: Legs,
  built: CellHierarchy,
  arrivals: Uint8Array | undefined,
): HierarchyIndex {
  const sections = { ...cellHierarchySections(name, built), ...(arrivals && { 'labels.arrivals': arrivals }) };
  return new HierarchyIndex('subgoals', movement, new SubgoalRouter(movement, legs, built, arrivals), sections);
}
