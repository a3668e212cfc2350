import { WayfastError } from '../core/errors.js';

/** A `Map` from ids to nodes can hold no more. */
export const MAX_NODES = 2 ** 24;
export const MAX_EDGES = 2 ** 26;

export function checkGraphSize(nodeCount: number, edgeCount: number): void {
  if (nodeCount <= MAX_NODES && edgeCount <= MAX_EDGES) return;
  const [count, limit, things] =
    nodeCount > MAX_NODES ? [nodeCount, MAX_NODES, 'nodes'] : [edgeCount, MAX_EDGES, 'edges'];
  const message = `A graph of ${count} ${things} is past the limit of ${limit} ${things}. Use a smaller part of it.`;
  throw new WayfastError('too-large', message, { details: { value: count } });
}
