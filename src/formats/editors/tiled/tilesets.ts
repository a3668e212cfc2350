/** What the tilesets and the custom properties of a map say about walls and costs. */
import { describe } from '../../../core/errors.js';
import { checked } from '../../documents.js';
import { namesValues } from '../../legend.js';
import { isChosen, named } from '../../options.js';
import type { Source } from '../../source.js';
import { type WallOrCost, wallOrCostOf } from '../properties.js';
import { hasExtent, outlineInTile } from './geometry.js';
import { TILESET, type TiledMap } from './schema.js';
import type { TileShapes } from './tile-shapes.js';
import { documentOf } from './xml.js';

export interface Tile extends WallOrCost {
  /** Its class, by which the user may name it. */
  readonly name: string | undefined;
  /** For a wall with collision shapes: the parts of it that block. */
  readonly collision?: TileShapes | undefined;
}

export interface Tilesets {
  /** By global id. Only tiles that the tileset says something about are here. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** How the tileset of a tile anchors it as an object, such as `bottomleft`; empty for the default. */
  alignmentOf(id: number): string;
}

export function tilesetsOf(source: Source, map: TiledMap): Tilesets {
  const tiles = new Map<number, Tile>();
  const alignments: [firstId: number, alignment: string][] = [];
  for (const reference of map.tilesets) {
    const file = reference.source === undefined ? source : source.neighbour(reference.source);
    if (!file) {
      noteMissing(source, reference.source ?? '');
      continue;
    }
    const tileset = checked(file, TILESET, file === source ? reference : documentOf(file), 'the tileset');
    alignments.push([reference.firstgid, tileset.objectalignment]);
    const titleOf = (id: number | string): string => `tile ${id} of the tileset ${describe(tileset.name)}`;
    for (const [id, properties] of Object.entries(tileset.tileproperties)) {
      tiles.set(reference.firstgid + Number(id), { ...wallOrCostOf(file, properties, titleOf(id)), name: undefined });
    }
    for (const tile of tileset.tiles) {
      const name = tile.class || tile.type;
      const rule = wallOrCostOf(file, tileset.tileproperties[tile.id] ?? tile.properties, titleOf(tile.id), [name]);
      const shapes = (tile.objectgroup?.objects ?? [])
        .filter(hasExtent)
        .map((object) => ({ outline: outlineInTile(object), isClosed: !object.polyline }));
      const isWall = rule.isWall ?? (shapes.length > 0 && rule.cost === undefined ? true : undefined);
      const size = {
        x: tile.width || tile.imagewidth || tileset.tilewidth || map.tilewidth,
        y: tile.height || tile.imageheight || tileset.tileheight || map.tileheight,
      };
      const placing = { size, offset: tileset.tileoffset, fitsGrid: tileset.tilerendersize === 'grid' };
      // On other maps a tile's picture stands upright, so its shapes do not lie on the ground.
      const collision =
        isWall && shapes.length > 0 && map.orientation === 'orthogonal' ? { shapes, ...placing } : undefined;
      tiles.set(reference.firstgid + tile.id, { ...rule, isWall, name: name || undefined, collision });
    }
  }
  source.offer(
    'walls',
    Array.from(tiles.values(), ({ name }) => name),
  );
  return { tiles, alignmentOf: (id) => alignments.findLast(([firstId]) => firstId <= id)?.[1] ?? '' };
}

/** A missing tileset may have held walls, so only a user who names the walls can do without it. */
function noteMissing(source: Source, path: string): void {
  if (isChosen(source.options, 'layers') || namesValues(source.options)) {
    source.notes.push(`The tileset ${describe(path)} is missing, so the properties of its tiles were not read.`);
    return;
  }
  const otherwise = ` To do without it, name the walls with ${named('layers')} or ${named('walls')}.`;
  throw source.missing('tileset', path, otherwise);
}
