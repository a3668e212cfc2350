/** Users name nodes by id; everything inside numbers them from 0. */
import { describe, WayfastError } from '../core/errors.js';
import { checkGraphSize } from './limits.js';

/** A node's name. The number 1 and the string `'1'` are different nodes. */
export type NodeId = string | number;

export interface Ids<Id extends NodeId> {
  readonly count: number;
  idOf(node: number): Id;
  /** -1 for an id that no node has. */
  nodeOf(id: unknown): number;
}

/** Consecutive whole numbers, which need no table. */
export class IdRange<Id extends NodeId> implements Ids<Id> {
  constructor(
    readonly first: number,
    readonly count: number,
  ) {}

  idOf(node: number): Id {
    return (this.first + node) as Id;
  }

  nodeOf(id: unknown): number {
    const node = Number.isInteger(id) ? (id as number) - this.first : -1;
    return node >= 0 && node < this.count ? node | 0 : -1;
  }
}

export class IdList<Id extends NodeId> implements Ids<Id> {
  private readonly ids: Id[] = [];
  private readonly nodes = new Map<unknown, number>();

  get count(): number {
    return this.ids.length;
  }

  idOf(node: number): Id {
    return this.ids[node];
  }

  nodeOf(id: unknown): number {
    return this.nodes.get(id) ?? -1;
  }

  /** The node with this id, which is made if it is new. */
  add(id: Id): number {
    const known = this.nodeOf(id);
    if (known >= 0) return known;
    checkGraphSize(this.count + 1, 0);
    this.nodes.set(id, this.count);
    return this.ids.push(id) - 1;
  }
}

export function isNodeId(id: unknown): id is NodeId {
  return typeof id === 'string' || Number.isFinite(id);
}

/** The node with a user's id. `role` is what a message calls it. */
export function checkedNode(ids: Ids<NodeId>, id: unknown, role: string): number {
  const node = ids.nodeOf(id);
  if (node >= 0) return node;
  const twin = typeof id === 'string' && id.trim() !== '' ? Number(id) : String(id);
  let fix = 'It has no nodes.';
  if (ids.nodeOf(twin) >= 0) fix = `Ids keep their type: use the ${typeof twin} ${describe(twin)}.`;
  else if (ids instanceof IdRange && ids.count > 0) fix = `Ids run from ${ids.first} to ${ids.idOf(ids.count - 1)}.`;
  else if (ids.count > 0) fix = `Use an id from its edges, such as ${describe(ids.idOf(0))}.`;
  const message = `The ${role} ${describe(id)} is not a node of this graph. ${fix}`;
  throw new WayfastError('unknown-node', message, { details: { value: id } });
}
