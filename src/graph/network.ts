/** A graph as flat arrays. Nodes and edges are numbered from 0, and what searches need is derived on first use. */

import { EditLog } from '../core/edit-log.js';
import { Workspace } from '../core/frontier.js';
import { groupIndexes } from './columns.js';

export interface EdgeArrays {
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  /** Infinity for a blocked edge. */
  readonly costs: Float64Array;
  readonly directed: boolean;
  /** x and y for each node in turn. */
  readonly positions?: Float64Array | undefined;
}

/** The arcs of node n are those from `offsets[n]` up to `offsets[n + 1]`, in the order of their edges. */
export interface Adjacency {
  readonly offsets: Int32Array;
  readonly neighbours: Int32Array;
  readonly costs: Float64Array;
  readonly edges: Int32Array;
}

export class Network implements EdgeArrays {
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  costs: Float64Array;
  readonly directed: boolean;
  readonly positions: Float64Array | undefined;
  /** The edges whose costs were changed recently. */
  readonly edits: EditLog;
  /** It has room for two nodes more, which a search may put before its sources and after its targets. */
  readonly workspace: Workspace;
  private arcsOut: Adjacency | undefined;
  private arcsIn: Adjacency | undefined;
  private stepPlaces: Int32Array | undefined;

  constructor(
    readonly nodeCount: number,
    arrays: EdgeArrays,
  ) {
    this.tails = arrays.tails;
    this.heads = arrays.heads;
    this.costs = arrays.costs;
    this.directed = arrays.directed;
    this.positions = arrays.positions;
    this.edits = new EditLog(arrays.costs.length);
    this.workspace = new Workspace(nodeCount + 2);
  }

  get outgoing(): Adjacency {
    this.arcsOut ??= this.arcsBetween(this.tails, this.heads);
    return this.arcsOut;
  }

  get incoming(): Adjacency {
    if (!this.directed) return this.outgoing;
    this.arcsIn ??= this.arcsBetween(this.heads, this.tails);
    return this.arcsIn;
  }

  /** Scratch: where each node last stood in a list of steps. It is never cleared, so check it against the list. */
  get stepTo(): Int32Array {
    this.stepPlaces ??= new Int32Array(this.nodeCount);
    return this.stepPlaces;
  }

  setCost(edge: number, cost: number): void {
    if (cost === this.costs[edge]) return;
    // Until now the costs may have been a view of a saved file, which is not ours to change.
    if (this.edits.version === 0) this.costs = this.costs.slice();
    this.costs[edge] = cost;
    this.edits.record(edge);
    if (this.arcsOut) setArcCost(this.arcsOut, this.tails[edge], edge, cost);
    const fromHead = this.directed ? this.arcsIn : this.arcsOut;
    if (fromHead) setArcCost(fromHead, this.heads[edge], edge, cost);
  }

  /** The cheapest edge from each node of a route to the next. */
  edgesAlong(route: readonly number[]): number[] {
    const { offsets, neighbours, costs, edges } = this.outgoing;
    const used: number[] = [];
    for (let step = 1; step < route.length; step++) {
      const node = route[step - 1];
      let best = -1;
      for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
        if (neighbours[arc] === route[step] && (best < 0 || costs[arc] < costs[best])) best = arc;
      }
      used.push(edges[best]);
    }
    return used;
  }

  /** In an undirected graph, edge `e` has two arcs: `2e` runs from its tail, and `2e + 1` from its head. */
  private arcsBetween(froms: Int32Array, tos: Int32Array): Adjacency {
    const shift = this.directed ? 0 : 1;
    const endOf = (arc: number, side: number): number => ((arc & shift) === side ? froms : tos)[arc >> shift];
    const starts = this.directed ? froms : new Int32Array(2 * froms.length).map((_, arc) => endOf(arc, 0));
    const { starts: offsets, members: edges } = groupIndexes(starts, this.nodeCount);
    const neighbours = new Int32Array(edges.length);
    const costs = new Float64Array(edges.length);
    for (let place = 0; place < edges.length; place++) {
      neighbours[place] = endOf(edges[place], 1);
      edges[place] >>= shift;
      costs[place] = this.costs[edges[place]];
    }
    return { offsets, neighbours, costs, edges };
  }
}

function setArcCost({ offsets, costs, edges }: Adjacency, node: number, edge: number, cost: number): void {
  for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) if (edges[arc] === edge) costs[arc] = cost;
}
