/** Draws what `solve` found, and what it explored, into a file. */
import type { PathResult, Point, TraceEvent } from '../../index.js';
import { drawGraph, drawMap, type GraphScene, IN_CLOSED, markCells, type Scene } from '../../render/index.js';
import { pictureFormat, writeWhole } from '../files/write.js';
import { formatCount } from '../terminal/figures.js';
import { note } from '../terminal/output.js';
import type { Node, Problem } from './problem.js';

/** Shading takes a traced search, which needs several times the memory of the map. */
const MOST_CELLS_SHADED = 2 ** 22;

export type Listener = (event: TraceEvent<Node>) => void;

interface Solved {
  readonly problem: Problem;
  readonly path: readonly Node[];
  /** More routes, which are drawn paler. */
  readonly others?: readonly PathResult<Node>[];
  /** Undefined for a graph. */
  readonly scene: Scene | undefined;
  readonly title: string;
  /** The picture that the map was read from. */
  readonly pixels: (() => Uint8Array) | undefined;
  /** Calls a listener with each event of the search. Returns that search's path, which may be another of the same cost. */
  retrace?(listener: Listener): readonly Node[];
}

/** Returns whether the explored nodes are shown. */
export async function savePicture(out: string, solved: Solved): Promise<boolean> {
  const { problem, path, others = [], scene, title, pixels, retrace } = solved;
  const format = pictureFormat(out);
  if (!scene) {
    const explored = new Set<Node>();
    retrace?.(({ node }) => explored.add(node));
    const { map: graph, from: start, to: goals } = problem;
    await writeWhole(out, drawGraph({ graph, start, goals, path, others, explored, title } as GraphScene, format));
    return retrace !== undefined;
  }
  const { width, height } = scene.map;
  const marks = retrace && width * height <= MOST_CELLS_SHADED ? new Uint8Array(width * height) : undefined;
  if (retrace && marks) {
    const cellOf = (node: Node): number => (node as Point).y * width + (node as Point).x;
    const traced = new Set(retrace(markCells(marks, width) as Listener).map(cellOf));
    // Where the two searches broke a tie differently, the route would seem to cross cells that were never reached.
    for (const cell of path.map(cellOf)) if (!traced.has(cell)) marks[cell] = IN_CLOSED;
  } else if (retrace) {
    note(`The map has over ${formatCount(MOST_CELLS_SHADED)} cells, so the explored ones are not shaded.`);
  }
  await writeWhole(out, drawMap({ ...scene, others, marks, backdrop: pixels?.(), title } as Scene, format));
  return marks !== undefined;
}
