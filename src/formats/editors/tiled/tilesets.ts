/** What the tilesets and the custom properties of a map say about walls and costs. */
import { describe } from '../../../core/errors.js';
import { namesValues } from '../../legend.js';
import { isChosen, named } from '../../options.js';
import type { Source } from '../../source.js';
import { checked } from '../documents.js';
import { ALLOWING_PROPERTIES, BLOCKING_PROPERTIES, isTrue, type Properties, TILESET, type TiledMap } from './schema.js';
import { documentOf } from './xml.js';

/** Each is undefined where the properties are silent. */
export interface WallOrCost {
  readonly isWall: boolean | undefined;
  readonly cost: number | undefined;
}

export interface Tile extends WallOrCost {
  /** Its class, by which the user may name it. */
  readonly name: string | undefined;
}

export interface Tilesets {
  /** By global id. Only tiles that the tileset says something about are here. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** How the tileset of a tile anchors it as an object, such as `bottomleft`; empty for the default. */
  alignmentOf(id: number): string;
}

export function wallOrCostOf(source: Source, properties: Properties, owner: string): WallOrCost {
  const blocking = BLOCKING_PROPERTIES.find((name) => properties.has(name));
  const allowing = ALLOWING_PROPERTIES.find((name) => properties.has(name));
  const isWall = blocking ? isTrue(properties.get(blocking)) : allowing ? !isTrue(properties.get(allowing)) : undefined;
  const value = properties.get('cost');
  if (value === undefined || isWall) return { isWall, cost: undefined };
  const cost = typeof value === 'string' ? Number(value) : value;
  if (typeof cost === 'number' && cost > 0) return { isWall, cost };
  const problem = `the cost of ${owner} is ${describe(value)}. Make it a number above 0, or set collides for a wall.`;
  throw source.error(problem, { value }, 'invalid-cost');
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
    const add = (id: number, properties: Properties, name = '', hasShape = false): void => {
      const { isWall, cost } = wallOrCostOf(file, properties, `tile ${id} of the tileset ${describe(tileset.name)}`);
      const isShapedWall = hasShape && cost === undefined ? true : undefined;
      tiles.set(reference.firstgid + id, { isWall: isWall ?? isShapedWall, cost, name: name || undefined });
    };
    for (const [id, properties] of Object.entries(tileset.tileproperties)) add(Number(id), properties);
    for (const tile of Array.isArray(tileset.tiles) ? tileset.tiles : []) {
      add(tile.id, tile.properties, tile.class || tile.type, Boolean(tile.objectgroup?.objects.length));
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
