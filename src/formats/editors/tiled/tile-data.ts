/** The tile ids of a layer, from each of Tiled's encodings and compressions. */
import { describe, WayfastError } from '../../../core/errors.js';
import { inflate } from '../../../io/inflate.js';
import type { Source } from '../../source.js';
import { counted } from '../../wording.js';
import type { Chunk, Layer, TiledMap } from './schema.js';
import { unzstd } from './zstd.js';

/** The four highest bits of an id say how the tile is flipped and turned. */
export const TILE_ID_BITS = 0x0fffffff;
const BYTES_PER_ID = 4;

export function chunksOf(map: TiledMap, layer: Layer): Chunk[] {
  if (layer.type !== 'tilelayer') return [];
  return map.infinite ? layer.chunks : [{ x: 0, y: 0, width: map.width, height: map.height, data: layer.data }];
}

/** Visits each tile of a layer, at the editor's coordinates. */
export function walkTiles(
  source: Source,
  map: TiledMap,
  layer: Layer,
  visit: (id: number, x: number, y: number) => void,
): void {
  for (const chunk of chunksOf(map, layer)) {
    const ids = idsOf(source, layer, chunk);
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] & TILE_ID_BITS;
      if (id !== 0) visit(id, chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width));
    }
  }
}

function idsOf(source: Source, layer: Layer, { width, height, data }: Chunk): Uint32Array {
  const title = `the layer ${describe(layer.name)}`;
  const count = width * height;
  const check = (found: number): void => {
    if (found === count) return;
    const problem = `${title} has ${counted(found, 'tile')} where ${width} x ${height} are expected.`;
    throw source.error(`${problem} Save the map again from Tiled.`, layer);
  };
  if (typeof data === 'string' && layer.encoding === 'base64') {
    const ids = source.at({ line: layer.line, part: title }, () => binaryIds(data, layer.compression, count));
    check(ids.length);
    return ids;
  }
  const ids = new Uint32Array(Math.min(count, data.length));
  let found = 0;
  for (const value of typeof data === 'string' ? fieldsOf(data) : data) {
    const id = typeof value === 'string' ? Number(value) : value;
    if (typeof id !== 'number' || id !== id >>> 0) {
      throw source.error(`${title} holds ${describe(value)}, which is no tile id. Fix it in Tiled.`, {
        line: layer.line,
        value,
      });
    }
    ids[found++] = id;
  }
  check(found);
  return ids;
}

function* fieldsOf(text: string): Generator<string> {
  for (const [field] of text.matchAll(/[^\s,]+/g)) yield field;
}

function binaryIds(base64: string, compression: Layer['compression'], count: number): Uint32Array {
  const limit = count * BYTES_PER_ID;
  let bytes: Uint8Array;
  try {
    const characters = atob(base64);
    bytes = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  } catch {
    throw new WayfastError('invalid-file', 'the tiles are not valid Base64. Save the map again from Tiled.');
  }
  if (compression) bytes = (compression === 'zstd' ? unzstd : inflate)(bytes, limit);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return new Uint32Array(Math.floor(bytes.length / BYTES_PER_ID)).map((_, index) =>
    view.getUint32(index * BYTES_PER_ID, true),
  );
}
