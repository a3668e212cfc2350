/** The parts of a Tiled document that affect paths, checked and with their defaults filled in. */
import * as v from 'valibot';
import { describe } from '../../../core/errors.js';
import { COUNT, checkDepth, checked, INTEGER, LIST, NUMBER, PIXELS, SIZE } from '../../documents.js';
import type { Source } from '../../source.js';
import { plainName } from '../places.js';
import { isTrue, type Property, usedOf } from '../properties.js';
import { documentOf } from './xml.js';

const TEXT = v.optional(v.string(), '');
const POINTS = v.optional(v.array(v.object({ x: NUMBER, y: NUMBER })));

/** Before Tiled 1.2, JSON held properties as an object instead of a list. */
const PROPERTY_LIST = v.array(v.object({ name: v.string(), type: v.optional(v.unknown()), value: v.unknown() }));
const ALL_PROPERTIES = v.pipe(
  v.optional(v.union([PROPERTY_LIST, v.record(v.string(), v.unknown())]), []),
  v.transform((given): Property[] =>
    Array.isArray(given) ? given : Object.entries(given).map(([name, value]) => ({ name, value })),
  ),
);
const PROPERTIES = v.pipe(
  ALL_PROPERTIES,
  v.transform((properties) => usedOf(properties)),
);

const OBJECT_FIELDS = v.object({
  id: v.optional(v.unknown()),
  name: TEXT,
  type: TEXT,
  class: TEXT,
  x: PIXELS,
  y: PIXELS,
  width: PIXELS,
  height: PIXELS,
  rotation: v.optional(NUMBER, 0),
  gid: v.optional(COUNT),
  template: v.optional(v.string()),
  ellipse: v.optional(v.boolean()),
  capsule: v.optional(v.boolean()),
  text: v.optional(v.unknown()),
  polygon: POINTS,
  polyline: POINTS,
  properties: ALL_PROPERTIES,
});
const OBJECT = v.pipe(
  OBJECT_FIELDS,
  v.transform(({ properties, ...fields }) => ({
    ...fields,
    properties: usedOf(properties),
    /** By `plainName`: the object's own, then its template's. They stay apart, so that no template is copied. */
    allProperties: [new Map(properties.map((property) => [plainName(property.name), property]))],
  })),
);

const DATA = v.union([v.string(), LIST]);
const CHUNK = v.object({ x: INTEGER, y: INTEGER, width: COUNT, height: COUNT, data: DATA });

const LAYER = v.object({
  type: v.string(),
  name: TEXT,
  class: TEXT,
  line: v.optional(COUNT),
  offsetx: PIXELS,
  offsety: PIXELS,
  properties: PROPERTIES,
  encoding: v.optional(v.picklist(['csv', 'base64'])),
  compression: v.optional(v.picklist(['', 'gzip', 'zlib', 'zstd'])),
  data: v.optional(DATA, []),
  chunks: v.optional(v.array(CHUNK), []),
  layers: v.optional(LIST, []),
  objects: v.optional(LIST, []),
});

const TILE_FIELDS = {
  type: TEXT,
  class: TEXT,
  width: PIXELS,
  height: PIXELS,
  imagewidth: PIXELS,
  imageheight: PIXELS,
  properties: PROPERTIES,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(OBJECT), []) })),
};
/** Before Tiled 1.2, JSON kept the tiles and their properties in two objects, each by id. */
const TILES_BY_ID = v.pipe(
  v.record(v.string(), v.object(TILE_FIELDS)),
  v.transform((tiles) => Object.entries(tiles).map(([id, tile]) => ({ ...tile, id: Number(id) }))),
);
const TILE_LIST = v.array(v.object({ id: COUNT, ...TILE_FIELDS }));

export const TILESET = v.object({
  name: TEXT,
  objectalignment: TEXT,
  tilewidth: PIXELS,
  tileheight: PIXELS,
  tilerendersize: TEXT,
  tileoffset: v.optional(v.object({ x: PIXELS, y: PIXELS }), {}),
  tiles: v.optional(
    v.lazy((tiles) => (Array.isArray(tiles) ? TILE_LIST : TILES_BY_ID)),
    [],
  ),
  tileproperties: v.optional(v.record(v.string(), PROPERTIES), {}),
});

const TILESET_REFERENCE = v.looseObject({ firstgid: COUNT, source: v.optional(v.string()) });
const TEMPLATE = v.object({ object: OBJECT, tileset: v.optional(TILESET_REFERENCE) });

const MAP = v.object({
  orientation: v.optional(v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']), 'orthogonal'),
  width: COUNT,
  height: COUNT,
  tilewidth: SIZE,
  tileheight: SIZE,
  infinite: v.pipe(v.optional(v.unknown(), false), v.transform(isTrue)),
  hexsidelength: PIXELS,
  staggeraxis: v.optional(v.picklist(['x', 'y']), 'y'),
  staggerindex: v.optional(v.picklist(['odd', 'even']), 'odd'),
  tilesets: v.optional(v.array(TILESET_REFERENCE), []),
  layers: LIST,
});

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Chunk = v.InferOutput<typeof CHUNK>;

/** A tile or object layer, with what its groups pass down to it. */
export interface Layer extends Omit<v.InferOutput<typeof LAYER>, 'layers' | 'objects'> {
  /** Its own name, then its groups'. */
  readonly names: string[];
  /** Its own class, then its groups'. */
  readonly classes: string[];
  readonly objects: TiledObject[];
}

export function mapOf(source: Source, document: unknown): TiledMap {
  const { type = 'map' } = checked(source, v.object({ type: v.optional(v.string()) }), document, 'the map');
  if (type !== 'map')
    throw source.error(`this file holds a ${describe(type)}, not a Tiled map. Open the map itself.`, { value: type });
  return checked(source, MAP, document, 'the map');
}

/** From the bottom layer to the top, with groups opened. */
export function layersOf(source: Source, map: TiledMap): Layer[] {
  const layers: Layer[] = [];
  const objectOf = objectReader(source, map);
  const add = (raw: unknown, group: Pick<Layer, 'names' | 'classes' | 'offsetx' | 'offsety' | 'properties'>): void => {
    const own = checked(source, LAYER, raw, `layer ${layers.length + 1}`);
    const layer: Layer = {
      ...own,
      names: [own.name, ...group.names],
      classes: [own.class, ...group.classes],
      offsetx: group.offsetx + own.offsetx,
      offsety: group.offsety + own.offsety,
      properties: new Map([...group.properties, ...own.properties]),
      objects: own.objects.map((object) => objectOf(object, `an object of the layer ${describe(own.name)}`)),
    };
    checkDepth(source, layer.names.length);
    if (own.type === 'tilelayer' || own.type === 'objectgroup') layers.push(layer);
    for (const member of own.layers) add(member, layer);
  };
  for (const raw of map.layers) add(raw, { names: [], classes: [], offsetx: 0, offsety: 0, properties: new Map() });
  return map.orientation === 'orthogonal' ? withoutSharedOffset(layers) : layers;
}

/** An offset that every tile layer has moves the whole map, so it moves no tile to another cell. */
function withoutSharedOffset(layers: Layer[]): Layer[] {
  const [first, ...others] = layers.filter(({ type }) => type === 'tilelayer');
  if (!first || others.some(({ offsetx, offsety }) => offsetx !== first.offsetx || offsety !== first.offsety))
    return layers;
  return layers.map((layer) => ({
    ...layer,
    offsetx: layer.offsetx - first.offsetx,
    offsety: layer.offsety - first.offsety,
  }));
}

/** An object borrows from its template whatever it does not give itself. */
function objectReader(source: Source, map: TiledMap): (raw: unknown, what: string) => TiledObject {
  const templates = new Map<string, TiledObject>();
  const templateAt = (path: string): TiledObject => {
    const file = source.neighbour(path);
    if (!file) throw source.missing('object template', path);
    const { object, tileset } = checked(file, TEMPLATE, documentOf(file), 'the template');
    if (object.gid === undefined) return object;
    // A template numbers its tile by itself, and reaches the tileset from its own folder.
    const wanted = tileset?.source && plainPath(`${path}/../${tileset.source}`);
    const shared = map.tilesets.find((candidate) => candidate.source && plainPath(candidate.source) === wanted);
    return { ...object, gid: shared && tileset ? object.gid - tileset.firstgid + shared.firstgid : 0 };
  };
  return (raw, what) => {
    const object = checked(source, OBJECT, raw, what);
    if (!object.template) return object;
    const template = templates.get(object.template) ?? templateAt(object.template);
    templates.set(object.template, template);
    const given = Object.entries(object).filter(([field]) => Object.hasOwn(raw as object, field));
    return {
      ...template,
      ...Object.fromEntries(given),
      properties: new Map([...template.properties, ...object.properties]),
      allProperties: [...object.allProperties, ...template.allProperties],
    };
  };
}

/** Without the steps that cancel out, as in `a/../b`. */
function plainPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}
