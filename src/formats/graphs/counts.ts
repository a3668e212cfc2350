/** A first row that counts an edge list's nodes or edges, as the input of a programming exercise has. */
import type { Graph } from '../../graph/graph.js';
import { filledPart } from '../../io/csv.js';
import { keepsReading } from '../options.js';
import type { Source } from '../source.js';
import { type Rows, sampleOf } from '../table.js';
import { counted } from '../wording.js';
import type { Columns } from './edge-columns.js';

const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

/**
 * The lines of the first and the last edge, if a row above them is too short to be an edge and gives their number.
 * Short rows below the edges are then the exercise's query.
 */
export function countedEdges(table: Rows): { firstLine: number; lastLine: number; hasMore: boolean } | undefined {
  const [counts, ...rest] = sampleOf(table);
  if (!counts?.cells.every(isWhole)) return undefined;
  const first = rest.find(({ cells }) => cells.length > 1);
  const width = first?.cells.length ?? 0;
  if (!first || width > 3 || counts.cells.length === width) return undefined;
  let [edges, lastLine, hasMore, isTidy] = [0, 0, false, true];
  table.walk(({ cells, line }) => {
    const filled = filledPart(cells);
    if (line < first.line || filled.length === 0) return;
    if (filled.length === width && !hasMore) [edges, lastLine] = [edges + 1, line];
    else [hasMore, isTidy] = [true, isTidy && filled.length < width];
  });
  const above = [counts, ...rest].flatMap(({ cells, line }) => (line < first.line ? cells.map(Number) : []));
  return isTidy && above.includes(edges) ? { firstLine: first.line, lastLine, hasMore } : undefined;
}

export function withoutCounts(source: Source, table: Rows): { table: Rows; hasCounts: boolean } {
  const edges = countedEdges(table);
  if (!edges) return { table, hasCounts: false };
  const { firstLine, lastLine, hasMore } = edges;
  const below = hasMore ? `, and so was all below line ${lastLine}` : '';
  source.notes.push(`What stands above line ${firstLine} counts the edges, so it was skipped${below}.`);
  const walk: Rows['walk'] = (visit) => table.walk((row) => row.line < firstLine || row.line > lastLine || visit(row));
  return { table: { separator: table.separator, walk }, hasCounts: true };
}

/** Counts that fill a row, such as `nodes edges source`, cannot be told from an edge. */
export function checkFirstEdge(source: Source, graph: Graph, { cost, firstLine: line }: Columns): void {
  const { from: nodeCount, to: edgeCount } = graph.edgeAt(0);
  if (typeof nodeCount !== 'number' || graph.edgeCount < 3 || edgeCount !== graph.edgeCount - 1) return;
  if (source.options.format || (cost >= 0 && keepsReading(source.options))) return;
  if (!graph.nodes().every((id) => (id as number) <= nodeCount || id === edgeCount)) return;
  const problem = `this row may be an edge, or may count ${counted(nodeCount, 'node')} and ${edgeCount} edges.`;
  const fix = 'If it is a count, delete it. If it is an edge, add --format edges (the option format).';
  throw source.ambiguity(`${problem} ${fix}`, { line, option: 'format', choices: ['edges'] });
}
