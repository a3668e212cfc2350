/**
 * A contraction hierarchy (Geisberger and others, 2008) whose top is a table. Nodes are ranked, and shortcuts are added
 * so that some cheapest route between any two rises in rank and then descends. The highest nodes, the core, are
 * the most expensive both to contract and to search, so the cost between each pair of them is simply stored.
 *
 * A step is an edge or a shortcut taken one way: twice its number, plus 1 when it is taken from head to tail.
 * Shortcuts are numbered after the edges.
 */
import { WayfastError } from '../../core/errors.js';

/** The arcs of the node with rank r are those from `offsets[r]` up to `offsets[r + 1]`. Neighbours are ranks. */
export interface RankedArcs {
  readonly offsets: Int32Array;
  readonly neighbours: Int32Array;
  readonly costs: Float64Array;
  /** From the node to its neighbour, whichever way the arc itself runs. */
  readonly steps: Int32Array;
}

export interface Hierarchy {
  readonly edgeCount: number;
  readonly rankOfNode: Int32Array;
  readonly nodeOfRank: Int32Array;
  /** Arcs out to higher nodes, and all arcs out within the core. */
  readonly up: RankedArcs;
  /** Arcs in, likewise. In an undirected graph this is `up` itself. */
  readonly down: RankedArcs;
  /** The two steps that make up each shortcut. */
  readonly halves: Int32Array;
  readonly core: Core;
  readonly labels?: Labels | undefined;
}

/** Square tables with a row for each origin. Their nodes count from the core's lowest rank. */
export interface Core {
  readonly size: number;
  readonly costs: Float64Array;
  /** The node before the last on a cheapest route. */
  readonly previous: Uint16Array;
  /** Only in a core that is searched, whose tables are empty. */
  readonly landmarks?: CoreLandmarks | undefined;
}

export interface CoreLandmarks {
  /** For each node of the core, its distance from each landmark. */
  readonly distances: Uint16Array;
  /** The cost of a distance of 1. */
  readonly unit: number;
}

/**
 * What stands in for the rest of an upward search, for the nodes just below the core, highest first. Each has two lists: the
 * nodes at which it may enter the core, and then its hubs below the core, itself among them.
 */
export interface Labels extends Omit<RankedArcs, 'steps'> {
  /** Which of the node's own arcs leads towards each hub. */
  readonly firstArcs: Uint16Array;
}

/** Called with the share of some work that is done, from 0 to 1. */
export type Progress = (fraction: number) => void;

/** The most nodes that a core's tables are made for. */
export const LARGEST_CORE = 2560;
export const CORE_LANDMARKS = 32;

/** For faults in a saved file that show only when a route meets them. */
export function damagedIndex(): WayfastError {
  return new WayfastError('invalid-file', 'The index in this prepared file is damaged. Prepare the map again.');
}
