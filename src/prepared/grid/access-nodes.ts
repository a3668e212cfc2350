import { CHEAPER } from '../../core/frontier.js';
import { Steps } from '../../search/problem.js';

/** How any cell is joined to the nodes of the hierarchy, which it knows by rank. */
export interface Joins {
  connect(cell: number, steps: Steps): void;
  /** The cost of a way that passes no node, or Infinity. */
  costBetween(from: number, to: number): number;
  /** No way between two cells costs less than this. */
  leastBetween(from: number, to: number): number;
  cornerBetween(from: number, to: number): number;
}

/** The nodes at which one end of a query joins the hierarchy. In open ground most lead away from the other end. */
export class AccessNodes extends Steps {
  /** For each node, the place of its cell among this end's. */
  readonly origins: number[] = [];
  /** No route through a node costs less than its bound. */
  private readonly bounds: number[] = [];

  constructor(
    private readonly joins: Joins,
    private readonly cellOfRank: Int32Array,
  ) {
    super();
  }

  connect(cell: number, origin: number): void {
    const first = this.count;
    this.joins.connect(cell, this);
    for (let access = first; access < this.count; access++) this.origins[access] = origin;
  }

  /** Works out the bounds, and puts the node with the lowest first. */
  sortTowards(otherEnd: number): void {
    const { joins, cellOfRank, nodes, costs, bounds } = this;
    let likeliest = 0;
    for (let access = 0; access < this.count; access++) {
      bounds[access] = costs[access] + joins.leastBetween(cellOfRank[nodes[access]], otherEnd);
      if (bounds[access] < bounds[likeliest]) likeliest = access;
    }
    const node = nodes[0];
    const cost = costs[0];
    nodes[0] = nodes[likeliest];
    costs[0] = costs[likeliest];
    nodes[likeliest] = node;
    costs[likeliest] = cost;
    bounds[likeliest] = bounds[0];
  }

  /** Keeps the first node, and those that may lie on a route cheaper than this. */
  keepBelow(cost: number): void {
    const { nodes, costs, bounds } = this;
    let kept = 1;
    for (let access = 1; access < this.count; access++) {
      nodes[kept] = nodes[access];
      costs[kept] = costs[access];
      kept += Number(bounds[access] < cost * CHEAPER);
    }
    this.count = kept;
  }
}
