/** Collects the named nodes and the edges of a file into a `Graph`. */
import { describe, type WayfastError } from '../../core/errors.js';
import { doubles, integers } from '../../graph/columns.js';
import { isCoordinate } from '../../graph/edge-list.js';
import { Graph } from '../../graph/graph.js';
import { checkGraphSize, MAX_EDGES, MAX_NODES } from '../../graph/limits.js';
import { named } from '../options.js';
import type { Position, Source } from '../source.js';

/** A data frame or a spreadsheet may write the id 7 as 7.0 or 7,00. */
export const WHOLE_ID: RegExp = /^(0|-?[1-9]\d{0,14})([.,]00?)?$/;

export class GraphBuilder {
  private readonly indexes = new Map<string, number>();
  private readonly tails = integers();
  private readonly heads = integers();
  private readonly costs = doubles();
  /** The edges that run both ways. */
  private readonly twoWay = integers();
  private readonly points = new Map<string, readonly [x: number, y: number]>();

  constructor(private readonly source: Source) {}

  get edgeCount(): number {
    return this.costs.length;
  }

  /** Returns the node's index. */
  addNode(id: string, position: Position = {}): number {
    const { indexes } = this;
    if (!indexes.has(id)) {
      if (indexes.size === MAX_NODES) this.source.at(position, () => checkGraphSize(MAX_NODES + 1, this.edgeCount));
      indexes.set(id, indexes.size);
    }
    return indexes.get(id) as number;
  }

  /** Ignores anything but two usable numbers. */
  place(id: string, x: number, y: number): void {
    if (isCoordinate(x) && isCoordinate(y)) this.points.set(id, [x, y]);
  }

  addEdge(from: string, to: string, cost: number, isTwoWay: boolean, position: Position): void {
    if (this.edgeCount === MAX_EDGES) this.source.at(position, () => checkGraphSize(this.indexes.size, MAX_EDGES + 1));
    if (isTwoWay) this.twoWay.push(this.edgeCount);
    this.tails.push(this.addNode(from, position));
    this.heads.push(this.addNode(to, position));
    this.costs.push(cost);
  }

  /** For a file that does not say which way its edges run. */
  noteOneWay(): void {
    const { options, notes } = this.source;
    if (options.directed !== undefined) return;
    notes.push(`Each edge runs one way. For both ways, use ${named('directed', options)}.`);
  }

  build(): Graph {
    const { source, tails, heads, costs, twoWay } = this;
    const directed = source.options.directed !== false && (twoWay.length === 0 || twoWay.length < costs.length);
    source.at({}, () => checkGraphSize(this.indexes.size, costs.length + (directed ? twoWay.length : 0)));
    for (const edge of directed ? twoWay.values : []) {
      const tail = tails.at(edge);
      tails.push(heads.at(edge));
      heads.push(tail);
      costs.push(costs.at(edge));
    }
    const names = [...this.indexes.keys()];
    const edges = { tails: tails.values.slice(), heads: heads.values.slice(), costs: costs.values.slice() };
    const areNumbers = names.every((id) => WHOLE_ID.test(id));
    if (!areNumbers) noteLookalikes(source, names);
    const ids = areNumbers ? numberedIds(names, [edges.tails, edges.heads]) : names;
    const positions = ids.length === names.length ? this.positionsOf(names) : undefined;
    return Graph.fromArrays<string | number>({ ids, ...edges, directed, positions });
  }

  private positionsOf(names: readonly string[]): Float64Array | undefined {
    if (this.points.size === 0) return undefined;
    const unplaced = names.find((id) => !this.points.has(id));
    if (unplaced === undefined) return Float64Array.from(names.flatMap((id) => this.points.get(id) ?? []));
    this.source.notes.push(`The node ${describe(unplaced)} has no position, so no positions were kept.`);
    return undefined;
  }
}

export function invalidCost(source: Source, value: string, position: Position, fix = ''): WayfastError {
  const message = `the cost is ${value ? describe(value) : 'missing'}. It must be a number, 0 or more.${fix}`;
  return source.error(message, { ...position, value }, 'invalid-cost');
}

/** One place typed in two ways is two nodes, which would otherwise show only as a detour. */
function noteLookalikes(source: Source, names: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const name of names) {
    const plain = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s|\.$/g, '')
      .replace(/^0+(?=\d)/, '');
    const twin = seen.get(plain);
    if (twin !== undefined) {
      source.notes.push(
        `${describe(twin)} and ${describe(name)} are different nodes. If they are one, spell them alike.`,
      );
      return;
    }
    seen.set(plain, name);
  }
}

/** Two spellings of one number become one node, so the edges' `ends` are renumbered in place. */
function numberedIds(names: readonly string[], ends: readonly Int32Array[]): number[] {
  const numbers = names.map((name) => Number.parseInt(name, 10));
  if (!names.some((name) => /[.,]/.test(name))) return numbers;
  const ids = [...new Set(numbers)];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  for (const nodes of ends) nodes.set(nodes.map((node) => indexes.get(numbers[node]) as number));
  return ids;
}
