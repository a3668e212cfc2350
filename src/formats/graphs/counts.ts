/** A first row that may count an edge list's nodes and edges, but is shaped like an edge. */
import type { Graph } from '../../graph/graph.js';
import { keepsReading } from '../options.js';
import type { Source } from '../source.js';
import { tableOf } from '../table.js';
import { counted } from '../wording.js';
import type { Columns } from './edge-columns.js';

/** A query above the edges, and one or a terminator below. */
const MOST_OTHER_ROWS = 2;

/** Counts that fill a row, such as `nodes edges source`, cannot be told from an edge. */
export function checkFirstEdge(source: Source, graph: Graph, { cost, firstLine: line }: Columns): void {
  const { options } = source;
  const { from: nodeCount, to: edgeCount, cost: queryCount } = graph.edgeAt(0);
  if (typeof nodeCount !== 'number' || typeof edgeCount !== 'number' || edgeCount < 2) return;
  if (options.format || (cost >= 0 && keepsReading(options))) return;
  const others = graph.edgeCount - 1 - edgeCount;
  const mayBeQueries = others > 0 && (others <= MOST_OTHER_ROWS || others === queryCount) && edgeCount >= nodeCount - 1;
  if (others !== 0 && (!mayBeQueries || keepsReading(options) || tableOf(source).separator !== ' ')) return;
  if (!graph.nodes().every((id) => (id as number) <= nodeCount || id === edgeCount)) return;
  const problem = `this row may be an edge, or may count ${counted(nodeCount, 'node')} and ${edgeCount} edges.`;
  const rest = others > 0 ? ` and the ${others > 1 ? `${others} rows that are no edges` : 'row that is no edge'}` : '';
  const fix = `If it is a count, delete it${rest}. If it is an edge, add --format edges (the option format).`;
  throw source.ambiguity(`${problem} ${fix}`, { line, option: 'format', choices: ['edges'] });
}
