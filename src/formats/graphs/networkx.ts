/** Edge lists as networkx writes them: two nodes and then a Python dict, as in `a b {'weight': 2}`. */
import { describe } from '../../core/errors.js';
import { isNumeric } from '../numbers.js';
import { SAMPLE_LINES, type Source } from '../source.js';
import { type Rows, unquoted } from '../table.js';
import { type Columns, isEdgeHeader, namedColumns } from './edge-columns.js';

const EDGE = /^([^{]*[\s,;|])(\{\s*(?:['"].*)?\})$/;
const STRINGS_AND_PUNCTUATION = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|[()[\]{},:]/g;
const NUMPY_NUMBER = /^np\.\w+\((.*)\)$/;

interface Edge {
  readonly nodes: readonly string[];
  readonly attributes: ReadonlyMap<string, string>;
  readonly line: number;
}

export function isNetworkx(source: Source): boolean {
  let lines = 0;
  let edges = 0;
  for (const { text, line } of source.filledLines()) {
    if (text.startsWith('#')) continue;
    if (EDGE.test(text)) edges += 1;
    // Under a header, the braces are one more column of a table.
    else if (isEdgeHeader({ cells: text.split(/[\s,;|]+/, 999), line })) return false;
    if (++lines === SAMPLE_LINES) break;
  }
  return edges > 0 && edges >= lines / 2;
}

/** The edges as rows of from, to and cost. The attributes' names serve as a header in choosing the cost. */
export function networkxTable(source: Source): { table: Rows; columns: Columns } {
  const names = new Set<string>();
  let firstLine = 0;
  for (const { attributes, line } of edgesOf(source)) {
    firstLine ||= line;
    for (const [name, value] of attributes) if (name === 'weight' || isNumeric(value)) names.add(name);
  }
  const header = ['from', 'to', ...names];
  const { cost } = namedColumns(source, { cells: header, line: firstLine });
  // As in networkx, an edge with no weight costs 1.
  const usualCost = header[cost] === 'weight' ? '1' : '';
  const walk: Rows['walk'] = (visit) => {
    for (const { nodes, attributes, line } of edgesOf(source)) {
      if (visit({ cells: [...nodes, attributes.get(header[cost]) ?? usualCost], line }) === false) return;
    }
  };
  return { table: { separator: ' ', walk }, columns: { from: 0, to: 1, cost: cost < 0 ? -1 : 2, firstLine, count: 3 } };
}

/** Comments are skipped, and so is a title. */
function* edgesOf(source: Source): Generator<Edge> {
  let hasBegun = false;
  for (const { text, line } of source.filledLines()) {
    if (text.startsWith('#') || !(hasBegun || text.includes('{'))) continue;
    hasBegun = true;
    const [, ends, dict] = EDGE.exec(text) ?? [];
    if (!dict)
      throw source.error(`${describe(text)} is not an edge. Write it as a b {'weight': 2}.`, { line, value: text });
    const nodes = nodesIn(ends);
    if (nodes.length !== 2) {
      const problem = `${describe(ends.trim())} does not split into two nodes.`;
      throw source.ambiguity(`${problem} If names hold spaces, write the file with delimiter=','.`, {
        line,
        value: ends.trim(),
      });
    }
    yield { nodes, attributes: attributesIn(dict), line };
  }
}

/** The text ends with its separator. A tuple, as in a grid graph, is one node. */
function nodesIn(text: string): string[] {
  const separator = /([\t,;|]) *$/.exec(text)?.[1] ?? '\\s';
  const node = new RegExp(`\\([^()]*\\)|"[^"]*"|[^\\s${separator}][^${separator}]*`, 'g');
  return (text.match(node) ?? []).map(unquoted);
}

/** Only the dict's own entries, not those of a dict inside it. */
function attributesIn(dict: string): Map<string, string> {
  const attributes = new Map<string, string>();
  let depth = 0;
  let start = 1;
  let name: string | undefined;
  for (const { 0: token, index } of dict.matchAll(STRINGS_AND_PUNCTUATION)) {
    if (depth === 1 && ':,}'.includes(token)) {
      const text = unquoted(dict.slice(start, index));
      if (name !== undefined) attributes.set(name, text.replace(NUMPY_NUMBER, '$1'));
      name = token === ':' ? text : undefined;
      start = index + 1;
    }
    if ('([{'.includes(token)) depth += 1;
    else if (')]}'.includes(token)) depth -= 1;
  }
  return attributes;
}
