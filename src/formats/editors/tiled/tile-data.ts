/** The tile ids of a layer, from each of Tiled's encodings and compressions. */
import { describe, WayfastError } from '../../../core/errors.js';
import type { Point } from '../../../core/types.js';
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
  const shift = shiftOf(map, layer);
  const whole = { x: 0, y: 0, width: map.width, height: map.height, data: layer.data };
  return (map.infinite ? layer.chunks : [whole]).map((chunk) => ({
    ...chunk,
    x: chunk.x + shift.x,
    y: chunk.y + shift.y,
  }));
}

/** A tile layer's offset, to the nearest cell. On any other map than an orthogonal one, an offset draws height. */
export function shiftOf({ orientation, tilewidth, tileheight }: TiledMap, { type, offsetx, offsety }: Layer): Point {
  if (orientation !== 'orthogonal' || type !== 'tilelayer') return { x: 0, y: 0 };
  const cells = (share: number): number => Math.sign(share) * Math.ceil(Math.abs(share) - 0.5) || 0;
  return { x: cells(offsetx / tilewidth), y: cells(offsety / tileheight) };
}

/** Visits each tile of a layer, at the editor's coordinates. `gid` is the id with its flips. */
export function walkTiles(
  source: Source,
  map: TiledMap,
  layer: Layer,
  visit: (id: number, x: number, y: number, gid: number) => void,
): void {
  for (const chunk of chunksOf(map, layer)) {
    const ids = idsOf(source, layer, chunk);
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] & TILE_ID_BITS;
      if (id === 0) continue;
      const x = chunk.x + (index % chunk.width);
      const y = chunk.y + Math.floor(index / chunk.width);
      if (map.infinite || (x >= 0 && y >= 0 && x < map.width && y < map.height)) visit(id, x, y, ids[index]);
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
