import { describe, WayfastError } from '../core/errors.js';
import type { Graph } from '../graph/graph.js';
import { readGraphPreparation } from './graph-index.js';
import { readGridPreparation } from './grid/prepare-grid.js';
import { readGrid } from './grid/saved-grid.js';
import { PreparedMap } from './prepared-map.js';
import { readSaved, type SavedFile } from './saved-file.js';
import { readGraph } from './saved-graph.js';

/**
 * Opens the bytes from `toBuffer`, with no rebuilding. The index is read in place and never written, so do not change
 * or transfer the bytes. Workers can share one copy in a `SharedArrayBuffer`. Bytes that do not start at a multiple of
 * 8 in their buffer are copied first. A damaged or newer file throws `'invalid-file'`.
 */
export function loadPrepared(bytes: Uint8Array | ArrayBufferLike): PreparedMap {
  const file = readSaved(viewOf(bytes));
  if (file.kind === 'graph') return preparedGraphFrom(file);
  if (file.kind === 'roads') {
    const fix = 'Open it with readRoads from wayfast/roads, or with "wayfast route".';
    throw new WayfastError('invalid-file', `This prepared file holds a road network. ${fix}`, {
      details: { option: 'format', value: 'roads' },
    });
  }
  if (file.kind === 'mesh') {
    throw new WayfastError('invalid-file', 'This file holds a mesh. Open it with readMesh from wayfast/mesh.', {
      details: { option: 'format', value: 'mesh' },
    });
  }
  const { map, diagonal } = readGrid(file);
  return new PreparedMap(map, readGridPreparation(file, map, diagonal));
}

export function preparedGraphFrom(file: SavedFile): PreparedMap<Graph> {
  const graph = readGraph(file);
  return new PreparedMap(graph, readGraphPreparation(file, graph));
}

function viewOf(bytes: Uint8Array | ArrayBufferLike): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (typeof bytes?.byteLength === 'number') return new Uint8Array(bytes);
  const fault = `loadPrepared takes a Uint8Array or an ArrayBuffer, not ${describe(bytes)}.`;
  throw new WayfastError('invalid-file', `${fault} To open a file by its name, use loadMap from wayfast/node.`);
}
