/** The graphs of the 9th DIMACS challenge: arcs in a `.gr` file, and positions in the `.co` beside it. */
import { describe, printable } from '../../core/errors.js';
import { isCoordinate } from '../../graph/edge-list.js';
import { Graph } from '../../graph/graph.js';
import { checkGraphSize } from '../../graph/limits.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';

/** As in `a 1 1 0` and its line end. */
const SHORTEST_RECORD = 7;

interface Layout {
  readonly problem: RegExp;
  readonly example: string;
  readonly tag: string;
  readonly record: string;
}

const ARCS: Layout = {
  problem: /^p\s+sp\s+(\d+)\s+(\d+)$/i,
  example: 'p sp NODES ARCS',
  tag: 'a',
  record: 'a FROM TO COST',
};
const POSITIONS: Layout = {
  problem: /^p\s+aux\s+sp\s+co\s+(\d+)$/i,
  example: 'p aux sp co NODES',
  tag: 'v',
  record: 'v NODE X Y',
};

export function readDimacs(source: Source): Reading {
  const { counts, line: problemLine } = problemOf(source, ARCS);
  const [nodeCount, arcCount] = counts;
  source.at({ line: problemLine }, () => checkGraphSize(nodeCount, arcCount));
  // A header may promise more than the file can hold.
  const room = Math.min(arcCount, Math.ceil(source.text.length / SHORTEST_RECORD));
  const tails = new Int32Array(room);
  const heads = new Int32Array(room);
  const costs = new Float64Array(room);
  let arc = 0;
  walkRecords(source, ARCS, problemLine, (fields, line) => {
    tails[arc] = nodeOf(source, fields[1], nodeCount, line);
    heads[arc] = nodeOf(source, fields[2], nodeCount, line);
    const cost = Number(fields[3]);
    if (!(cost >= 0 && cost < Infinity)) {
      throw source.error(
        `the cost is ${describe(fields[3])}. It must be a number, 0 or more.`,
        { line, value: fields[3] },
        'invalid-cost',
      );
    }
    costs[arc++] = cost;
  });
  if (arc !== arcCount) {
    const problem = `this line says ${counted(arcCount, 'arc')} but the file has ${arc}.`;
    throw source.error(`${problem} Correct it, or fetch the whole file.`, { line: problemLine });
  }
  const positions = positionsFor(source, nodeCount);
  return {
    map: Graph.fromArrays({ ids: { first: 1, count: nodeCount }, tails, heads, costs, directed: true, positions }),
  };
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
      positions[2 * node + axis] = Number(fields[2 + axis]);
      if (isCoordinate(positions[2 * node + axis])) continue;
      throw source.error(`the coordinate ${describe(fields[2 + axis])} must be a number.`, {
        line,
        value: fields[2 + axis],
      });
    }
  });
  const missing = positions.findIndex(Number.isNaN);
  if (missing >= 0) throw source.error(`node ${missing / 2 + 1} has no position. Add "${POSITIONS.record}" for it.`);
  return positions;
}

function problemOf(source: Source, layout: Layout): { counts: number[]; line: number } {
  for (const { text, line } of source.filledLines()) {
    if (!/^[pav]\s/i.test(text)) continue;
    const counts = layout.problem.exec(text)?.slice(1).map(Number);
    if (counts) return { counts, line };
    const fix = POSITIONS.problem.test(text)
      ? 'This file holds only positions: open the .gr beside it.'
      : 'Begin with that line.';
    throw source.error(`${describe(text)} is not "${layout.example}". ${fix}`, { line, value: text });
  }
  throw source.error(`there is no line "${layout.example}". Begin with one.`);
}

function walkRecords(
  source: Source,
  layout: Layout,
  after: number,
  visit: (fields: string[], line: number) => void,
): void {
  for (const { text, line } of source.filledLines()) {
    if (line <= after || text[0] === 'c' || text[0] === 'C') continue;
    const fields = text.split(/\s+/, 5);
    if (fields.length !== 4 || fields[0].toLowerCase() !== layout.tag) {
      throw source.error(`${describe(text)} is neither "${layout.record}" nor a comment beginning with c.`, {
        line,
        value: text,
      });
    }
    visit(fields, line);
  }
}

/** The node's index, from 0. */
function nodeOf(source: Source, field: string, nodeCount: number, line: number): number {
  const id = Number(field);
  if (Number.isInteger(id) && id >= 1 && id <= nodeCount) return id - 1;
  throw source.error(
    `there is no node ${describe(field)}: ids run from 1 to ${nodeCount}.`,
    { line, value: field },
    'unknown-node',
  );
}
