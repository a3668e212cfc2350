/** The graphs of the 9th DIMACS challenge: arcs in a `.gr` file, and positions in the `.co` beside it. */
import { describe, printable } from '../../core/errors.js';
import { isCoordinate } from '../../graph/edge-list.js';
import { Graph } from '../../graph/graph.js';
import { checkGraphSize } from '../../graph/limits.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { invalidCost } from './builder.js';

/** As in `a 1 1 0` and its line end. */
const SHORTEST_RECORD = 7;

/** The two kinds of file: the pattern of the problem line, and how messages show it and a record. */
const ARCS = { pattern: /^p\s+sp\s+(\d+)\s+(\d+)$/i, problem: 'p sp NODES ARCS', record: 'a FROM TO COST' };
const POSITIONS = { pattern: /^p\s+aux\s+sp\s+co\s+(\d+)$/i, problem: 'p aux sp co NODES', record: 'v NODE X Y' };

type Syntax = typeof ARCS;
type RecordVisitor = (fields: string[], line: number) => void;

export function readDimacs(source: Source): Reading {
  const { counts, line: problemLine } = problemOf(source, ARCS);
  const [nodeCount, arcCount] = counts;
  source.at({ line: problemLine }, () => checkGraphSize(nodeCount, arcCount));
  // A header may promise more than the file can hold.
  const room = Math.min(arcCount, Math.ceil(source.text.length / SHORTEST_RECORD));
  const [tails, heads, costs] = [new Int32Array(room), new Int32Array(room), new Float64Array(room)];
  let arc = 0;
  walkRecords(source, ARCS, problemLine, ([, tail, head, value], line) => {
    tails[arc] = nodeOf(source, tail, nodeCount, line);
    heads[arc] = nodeOf(source, head, nodeCount, line);
    const cost = Number(value);
    if (!(cost >= 0 && cost < Infinity)) throw invalidCost(source, value, { line });
    costs[arc++] = cost;
  });
  if (arc !== arcCount) {
    const problem = `this line says ${counted(arcCount, 'arc')} but the file has ${arc}.`;
    throw source.error(`${problem} Correct it, or fetch the whole file.`, { line: problemLine });
  }
  const ids = { first: 1, count: nodeCount };
  const positions = positionsFor(source, nodeCount);
  return { map: Graph.fromArrays({ ids, tails, heads, costs, directed: true, positions }) };
}

function positionsFor(graph: Source, nodeCount: number): Float64Array | undefined {
  const stem = /^(.*)\.gr(?:\.gz)?$/i.exec(graph.options.name?.split(/[\\/]/).at(-1) ?? '')?.[1];
  if (stem === undefined) return undefined;
  const source = graph.neighbour(`${stem}.co`) ?? graph.neighbour(`${stem}.co.gz`);
  if (!source) {
    graph.notes.push(`There is no ${printable(stem)}.co beside the graph, so A* has no positions to guide it.`);
    return undefined;
  }
  const { counts, line: problemLine } = problemOf(source, POSITIONS);
  if (counts[0] !== nodeCount) {
    const problem = `this line says ${counted(counts[0], 'node')} but ${graph.name} has ${nodeCount}.`;
    throw source.error(`${problem} Use the .co that belongs to it, or move this one away.`, { line: problemLine });
  }
  const positions = new Float64Array(2 * nodeCount).fill(Number.NaN);
  walkRecords(source, POSITIONS, problemLine, (fields, line) => {
    const node = nodeOf(source, fields[1], nodeCount, line);
    for (const axis of [0, 1]) {
      const value = fields[2 + axis];
      positions[2 * node + axis] = Number(value);
      if (isCoordinate(positions[2 * node + axis])) continue;
      throw source.error(`the coordinate ${describe(value)} must be a number.`, { line, value });
    }
  });
  const missing = positions.findIndex(Number.isNaN);
  if (missing >= 0) throw source.error(`node ${missing / 2 + 1} has no position. Add "${POSITIONS.record}" for it.`);
  return positions;
}

function problemOf(source: Source, syntax: Syntax): { counts: number[]; line: number } {
  for (const { text, line } of source.filledLines()) {
    if (!/^[pav]\s/i.test(text)) continue;
    const counts = syntax.pattern.exec(text)?.slice(1).map(Number);
    if (counts) return { counts, line };
    const fix = POSITIONS.pattern.test(text)
      ? 'This file holds only positions: open the .gr beside it.'
      : 'Begin with that line.';
    throw source.error(`${describe(text)} is not "${syntax.problem}". ${fix}`, { line, value: text });
  }
  throw source.error(`there is no line "${syntax.problem}". Begin with one.`);
}

function walkRecords(source: Source, syntax: Syntax, after: number, visit: RecordVisitor): void {
  for (const { text, line } of source.filledLines()) {
    if (line <= after || text[0] === 'c' || text[0] === 'C') continue;
    const fields = text.split(/\s+/, 5);
    if (fields.length !== 4 || fields[0].toLowerCase() !== syntax.record[0]) {
      const message = `${describe(text)} is neither "${syntax.record}" nor a comment beginning with c.`;
      throw source.error(message, { line, value: text });
    }
    visit(fields, line);
  }
}

/** The node's index, from 0. */
function nodeOf(source: Source, value: string, nodeCount: number, line: number): number {
  const id = Number(value);
  if (Number.isInteger(id) && id >= 1 && id <= nodeCount) return id - 1;
  const message = `there is no node ${describe(value)}: ids run from 1 to ${nodeCount}.`;
  throw source.error(message, { line, value }, 'unknown-node');
}
