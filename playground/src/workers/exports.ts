/** Files that the user downloads. The library writes each of them. */
import { WayfastError } from 'wayfast';
import type { WritableFormat } from 'wayfast/formats';
import { writeMap } from '../../../src/formats/lazy.js';
import { csvLine } from '../../../src/io/csv-line.js';
import {
  Crossings,
  drawMap,
  exportTrace,
  type Links,
  type PictureFormat,
  type Scene,
  type TraceFormat,
  type TraceOptions,
} from '../../../src/render/index.js';
import { type BoardData, mapOf } from '../model/board.js';
import type { Table } from '../model/exercise-tables.js';
import { canMark } from '../model/map-files.js';
import { boardAt, boardName } from '../model/puzzle.js';
import { cellName, type Ends, shownCell } from '../model/scene.js';
import { eventAt, type Trace } from '../model/trace.js';
import { formatCount } from '../model/words.js';
import { town } from './town.js';

/** An export is built in memory, at several hundred bytes an event. */
const MAX_EXPORTED_EVENTS = 250_000;
/** Whole lists at every step grow with the square of the trace, so a longer one has only their near ends. */
const MOST_STEPS_LISTED_WHOLE = 500;
const LIST_LIMIT = 12;

/** What a trace's nodes stand for: a map's cells, a puzzle's boards or a graph's names. */
export type Nodes =
  | {
      readonly board: Pick<BoardData, 'width' | 'height' | 'layout'>;
      readonly links: Links;
      readonly cartesian: boolean;
    }
  | { readonly boards: Uint8Array }
  | { readonly names: readonly string[] };

export function writeMapFile(data: BoardData, format: WritableFormat, ends?: Ends): Blob {
  const start = ends && canMark(data, ends.start) ? ends.start : undefined;
  return blobOf(writeMap(mapOf(data), { format, start, goals: ends?.goals.filter((goal) => canMark(data, goal)) }));
}

export function drawPicture(data: BoardData, links: Links, scene: Omit<Scene, 'map'>, format: PictureFormat): Blob {
  return blobOf(drawMap({ ...scene, map: mapOf(data, links) }, format));
}

export function writeTraceFile(trace: Trace, format: TraceFormat, nodes: Nodes, title: string, weight: number): Blob {
  const { length } = trace.nodes;
  if (length > MAX_EXPORTED_EVENTS) {
    const problem = `The playground exports traces of up to ${formatCount(MAX_EXPORTED_EVENTS)} events, and this has more.`;
    throw new WayfastError('too-large', `${problem} Write it with wayfast solve --trace-out.`);
  }
  function lines<Node>(nodeOf: (node: number) => Node, options: TraceOptions<Node>): Iterable<string> {
    const events = Array.from({ length }, (_, index) => {
      const event = eventAt(trace, index);
      return {
        ...event,
        node: nodeOf(event.node),
        parent: event.parent === undefined ? undefined : nodeOf(event.parent),
      };
    });
    const listLimit = trace.takings.length > MOST_STEPS_LISTED_WHOLE ? LIST_LIMIT : undefined;
    return exportTrace(events, format, { ...options, title, weight, listLimit });
  }
  function text(): Iterable<string> {
    if ('names' in nodes) return lines((node) => nodes.names[node], {});
    if ('boards' in nodes) return lines((node) => boardAt(nodes.boards, node), { name: boardName });
    return lines((cell) => ({ x: cell % nodes.board.width, y: Math.floor(cell / nodes.board.width) }), {
      name: (point) => cellName(nodes, point),
      shown: (point) => shownCell(nodes, point),
      via: new Crossings(nodes.board, nodes.links).via,
    });
  }
  return new Blob(Array.from(text(), (line) => `${line}\n`));
}

export function writeTable(table: Table): Blob {
  return new Blob(table.map((row) => `${csvLine(row)}\n`));
}

function blobOf(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

export function writeTownFile(): Blob {
  return new Blob([JSON.stringify(town())]);
}
