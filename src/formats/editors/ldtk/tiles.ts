/** LDtk's tile layers, restated as IntGrid values: one for each enum tag of the tileset, and one for untagged tiles. */
import * as v from 'valibot';
import { COUNT, NUMBER } from '../../documents.js';

export const TILES = v.optional(
  v.array(v.object({ px: v.tuple([NUMBER, NUMBER]), t: v.optional(COUNT), d: v.optional(v.array(NUMBER), []) })),
  [],
);
const TAGS = v.optional(v.array(v.object({ enumValueId: v.string(), tileIds: v.array(COUNT) })), []);
export const TILESETS = v.optional(v.array(v.object({ uid: COUNT, enumTags: TAGS })), []);

export type Tags = v.InferOutput<typeof TAGS>;

interface TileLayer {
  readonly __cWid: number;
  readonly __cHei: number;
  readonly __gridSize: number;
  readonly gridTiles: v.InferOutput<typeof TILES>;
  readonly autoLayerTiles: v.InferOutput<typeof TILES>;
}

/** The value of a tag is its place in the list, from 1. Of the tags on one cell, the one of the highest `rank` stands. */
export function valuesOfTiles(layer: TileLayer, tags: Tags, rank: (tag: string) => number): Int32Array {
  const ranks = [-2, ...tags.map(({ enumValueId }) => rank(enumValueId)), -1];
  const byTile = new Map<number | undefined, number>();
  for (const [index, { tileIds }] of tags.entries()) {
    for (const id of tileIds) if (ranks[index + 1] > ranks[byTile.get(id) ?? 0]) byTile.set(id, index + 1);
  }
  const values = new Int32Array(layer.__cWid * layer.__cHei);
  for (const { px, t, d } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
    const [x, y] = px.map((pixels) => Math.round(pixels / layer.__gridSize));
    if (x < 0 || y < 0 || x >= layer.__cWid || y >= layer.__cHei) continue;
    // Before LDtk 0.6 the tile's id was the last of its data.
    const value = byTile.get(t ?? d.at(-1)) ?? tags.length + 1;
    if (ranks[value] >= ranks[values[y * layer.__cWid + x]]) values[y * layer.__cWid + x] = value;
  }
  return values;
}
