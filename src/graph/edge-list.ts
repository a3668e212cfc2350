/** Turns a user's edges and positions into flat arrays, checking each. */

import { badValue, describe, WayfastError } from '../core/errors.js';
import type { Point } from '../core/types.js';
import { doubles, integers } from './columns.js';
import { type IdList, IdRange, type Ids, isNodeId, type NodeId } from './ids.js';
import { checkGraphSize } from './limits.js';
import type { EdgeArrays } from './network.js';

type Positions<Id extends NodeId> = ReadonlyMap<Id, Point> | Readonly<Record<Id, Point>>;

/** The squares of larger coordinates would overflow. */
const LARGEST_COORDINATE = 1e150;

export function checkedCost(cost: unknown, edge: number, from: NodeId, to: NodeId): number {
  if (typeof cost === 'number' && cost >= 0) return cost;
  const subject = `The cost of edge ${edge}, from ${describe(from)} to ${describe(to)}, cannot be`;
  throw badValue('invalid-cost', subject, cost, 'Use a number, 0 or more, or Infinity to block the edge.');
}

export function addNode<Id extends NodeId>(ids: IdList<Id>, id: Id, list: string, index: number): number {
  if (isNodeId(id)) return ids.add(id);
  throw badValue('invalid-map', `${list}[${index}] has the id`, id, "A node's id must be a string or a finite number.");
}

export function readEdges<Id extends NodeId>(
  edges: Iterable<readonly [Id, Id, number]>,
  ids: IdList<Id>,
): Pick<EdgeArrays, 'tails' | 'heads' | 'costs'> {
  if (typeof edges !== 'object' || typeof edges?.[Symbol.iterator] !== 'function') {
    const fix = "Write it as [['a', 'b', 2], ['b', 'c', 1]].";
    throw badValue('invalid-map', 'Graph.fromEdges takes a list of edges, not', edges, fix);
  }
  if (Array.isArray(edges)) checkGraphSize(0, edges.length);
  const [tails, heads, costs] = [integers(), integers(), doubles()];
  for (const edge of edges) {
    const index = costs.length;
    if (!Array.isArray(edge))
      throw badValue('invalid-map', `edges[${index}] is`, edge, 'Write it as [from, to, cost].');
    checkGraphSize(0, index + 1);
    tails.push(addNode(ids, edge[0], 'edges', index));
    heads.push(addNode(ids, edge[1], 'edges', index));
    costs.push(checkedCost(edge[2], index, edge[0], edge[1]));
  }
  return { tails: tails.values.slice(), heads: heads.values.slice(), costs: costs.values.slice() };
}

/** Ids that are consecutive whole numbers need no table. Where they are, this renumbers the edges' ends to suit. */
export function compacted<Id extends NodeId>(ids: Ids<Id>, ...ends: Int32Array[]): Ids<Id> {
  let first = Infinity;
  let last = -Infinity;
  for (let node = 0; node < ids.count; node++) {
    const id = ids.idOf(node);
    if (!Number.isSafeInteger(id)) return ids;
    first = Math.min(first, id as number);
    last = Math.max(last, id as number);
  }
  if (last - first + 1 !== ids.count) return ids;
  for (const nodes of ends) {
    for (let edge = 0; edge < nodes.length; edge++) nodes[edge] = (ids.idOf(nodes[edge]) as number) - first;
  }
  return new IdRange(first, ids.count);
}

export function readPositions<Id extends NodeId>(positions: Positions<Id>, ids: Ids<Id>): Float64Array {
  const coordinates = new Float64Array(2 * ids.count);
  for (let node = 0; node < ids.count; node++) {
    const id = ids.idOf(node);
    const point = positions instanceof Map ? positions.get(id) : (positions as Record<Id, Point>)[id];
    if (!isCoordinate(point?.x) || !isCoordinate(point.y)) {
      const given = point?.x === undefined ? describe(point) : `(${describe(point.x)}, ${describe(point.y)})`;
      const fault = `The position of the node ${describe(id)} is ${given}.`;
      const message = `${fault} Give every node a point such as { x: 4.9, y: 52.4 }.`;
      throw new WayfastError('invalid-point', message, { details: { option: 'positions', value: point } });
    }
    coordinates[2 * node] = point.x;
    coordinates[2 * node + 1] = point.y;
  }
  return coordinates;
}

export function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= LARGEST_COORDINATE;
}
