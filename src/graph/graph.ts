import { CREATE_ENGINE, type Engine, type MAP_TYPES, type Searchable } from '../core/engine.js';
import { badValue } from '../core/errors.js';
import { BOOLEAN, checkOptions, isObject, QUERY_RULES, type Rules } from '../core/options.js';
import type { FinderOptions, Point } from '../core/types.js';
import { addNode, checkedCost, compacted, readEdges, readPositions } from './edge-list.js';
import { GraphEngine } from './engine.js';
import { checkedNode, IdList, IdRange, type Ids, type NodeId } from './ids.js';
import { checkGraphSize } from './limits.js';
import { type EdgeArrays, Network } from './network.js';
import { GraphSearches } from './searches.js';
import type { GraphResult } from './task.js';

/** The options of `Graph.fromEdges`. */
export interface GraphOptions<Id extends NodeId = NodeId> {
  /** Default true. In an undirected graph each edge may be used both ways. */
  readonly directed?: boolean | undefined;
  /** Where every node lies, in any unit. A* takes its heuristic from them. */
  readonly positions?: ReadonlyMap<Id, Point> | Readonly<Record<Id, Point>> | undefined;
  /** Nodes that the graph has even if no edge names them. */
  readonly nodes?: Iterable<Id> | undefined;
}

/** @internal */
interface GraphArrays<Id extends NodeId> extends EdgeArrays {
  readonly ids: { readonly first: number; readonly count: number } | readonly Id[];
}

/** Literal types widen, so that a graph written with `'a'` and `'b'` accepts any string. */
type Widened<Id extends NodeId> = Id extends string ? string : number;

const GRAPH_RULES: Rules = {
  directed: BOOLEAN,
  positions: [isObject, 'a Map or an object, from ids to points'],
  nodes: QUERY_RULES.avoid,
};

/** Nodes joined by edges. An edge's cost may be changed at any time; finders see the graph as it is now. */
export class Graph<Id extends NodeId = NodeId> implements Searchable<Id, GraphResult<Id>> {
  /** @hidden */
  declare readonly [MAP_TYPES]: { readonly node: Id; readonly result: GraphResult<Id> };
  /** The number of nodes, at most 16,777,216. */
  readonly nodeCount: number;
  /** The number of edges, at most 67,108,864. An undirected edge counts once. */
  readonly edgeCount: number;
  /** False if each edge may be used both ways. */
  readonly directed: boolean;
  /** @internal */
  readonly ids: Ids<Id>;
  /** @internal */
  readonly network: Network;
  /** @internal */
  readonly router: GraphSearches;

  private constructor(ids: Ids<Id>, arrays: EdgeArrays) {
    checkGraphSize(ids.count, arrays.costs.length);
    this.nodeCount = ids.count;
    this.edgeCount = arrays.costs.length;
    this.directed = arrays.directed;
    this.ids = ids;
    this.network = new Network(ids.count, arrays);
    this.router = new GraphSearches(this.network);
  }

  /** Makes a graph. Each edge is `[from, to, cost]`, with a cost of 0 or more, and is known afterwards by its index. */
  static fromEdges<Id extends NodeId>(
    edges: Iterable<readonly [from: Id, to: Id, cost: number]>,
    options: GraphOptions<Widened<Id>> = {},
  ): Graph<Widened<Id>> {
    checkOptions(options, GRAPH_RULES, 'Graph.fromEdges');
    const { directed = true, positions, nodes = [] } = options;
    const list = listOf(nodes);
    const arrays = readEdges<NodeId>(edges, list);
    const ids = compacted(list, arrays.tails, arrays.heads);
    return new Graph(ids, { ...arrays, directed, positions: positions && readPositions(positions, ids) });
  }

  /**
   * Keeps the arrays, which the caller has checked.
   * @internal
   */
  static fromArrays<Id extends NodeId = number>(arrays: GraphArrays<Id>): Graph<Id> {
    const { ids } = arrays;
    return new Graph('first' in ids ? new IdRange<Id>(ids.first, ids.count) : listOf(ids), arrays);
  }

  /** Every id: rising if they are consecutive whole numbers, and otherwise in the order first given. */
  nodes(): Id[] {
    return Array.from({ length: this.nodeCount }, (_, node) => this.ids.idOf(node));
  }

  /** Whether a node has this id. The number 1 and the string `'1'` are different ids. */
  hasNode(id: Id): boolean {
    return this.ids.nodeOf(id) >= 0;
  }

  /** Where a node lies. Undefined in a graph without positions. */
  positionOf(id: Id): Point | undefined {
    const node = checkedNode(this.ids, id, 'id');
    const { positions } = this.network;
    return positions && { x: positions[2 * node], y: positions[2 * node + 1] };
  }

  /** An edge as it is now, by its place in the list given. */
  edgeAt(edge: number): {
    /** The node that the edge leaves. */
    from: Id;
    /** The node that it enters. */
    to: Id;
    /** `Infinity` if it is blocked. */
    cost: number;
  } {
    if (!(Number.isInteger(edge) && edge >= 0 && edge < this.edgeCount)) {
      const fix = `Give its place, from 0, in the list of ${this.edgeCount} edges.`;
      throw badValue('invalid-option', 'This graph has no edge', edge, fix);
    }
    const { tails, heads, costs } = this.network;
    return { from: this.ids.idOf(tails[edge]), to: this.ids.idOf(heads[edge]), cost: costs[edge] };
  }

  /** Changes an edge's cost to any number, 0 or more. `Infinity` blocks the edge. */
  setCost(edge: number, cost: number): void {
    const { from, to } = this.edgeAt(edge);
    this.network.setCost(edge, checkedCost(cost, edge, from, to));
  }

  /** @internal */
  [CREATE_ENGINE](options: FinderOptions<Id>): Engine<Id, GraphResult<Id>> {
    return new GraphEngine(this.router, this.ids, options);
  }
}

function listOf<Id extends NodeId>(nodes: Iterable<Id>): IdList<Id> {
  const ids = new IdList<Id>();
  let place = 0;
  for (const id of nodes) addNode(ids, id, 'nodes', place++);
  return ids;
}
