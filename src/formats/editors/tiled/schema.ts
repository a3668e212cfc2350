/** The parts of a Tiled document that affect paths, checked and with their defaults filled in. */
import * as v from 'valibot';
import { describe } from '../../../core/errors.js';
import type { Source } from '../../source.js';
import { COUNT, checkDepth, checked, INTEGER, LIST, NUMBER, PIXELS, SIZE } from '../documents.js';
import { plainName } from '../places.js';
import { documentOf } from './xml.js';

const TEXT = v.optional(v.string(), '');
const POINTS = v.optional(v.array(v.object({ x: NUMBER, y: NUMBER })));

export const BLOCKING_PROPERTIES = ['collides', 'collide', 'collision', 'solid', 'wall', 'blocked'];
export const ALLOWING_PROPERTIES = ['walkable', 'passable'];
const USED_PROPERTIES = ['cost', ...BLOCKING_PROPERTIES, ...ALLOWING_PROPERTIES];

export interface Property {
  readonly name: string;
  readonly type?: unknown;
  readonly value: unknown;
}

/** Before Tiled 1.2, JSON held properties as an object instead of a list. */
const PROPERTY_LIST = v.array(v.object({ name: v.string(), type: v.optional(v.unknown()), value: v.unknown() }));
const ALL_PROPERTIES = v.pipe(
  v.optional(v.union([PROPERTY_LIST, v.record(v.string(), v.unknown())]), []),
  v.transform((given): Property[] =>
    Array.isArray(given) ? given : Object.entries(given).map(([name, value]) => ({ name, value })),
  ),
);
const PROPERTIES = v.pipe(ALL_PROPERTIES, v.transform(usedOf));

/** Those that give walls and costs, by name in lower case. */
function usedOf(properties: Property[]): Map<string, unknown> {
  const lowered = properties.map(({ name, value }): [string, unknown] => [name.toLowerCase(), value]);
  return new Map(lowered.filter(([name]) => USED_PROPERTIES.includes(name)));
}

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

const TILE = v.object({
  id: COUNT,
  type: TEXT,
  class: TEXT,
  properties: PROPERTIES,
  objectgroup: v.optional(v.object({ objects: v.optional(LIST, []) })),
});

export const TILESET = v.object({
  name: TEXT,
  objectalignment: TEXT,
  // Before Tiled 1.2, JSON kept the tiles and their properties in two objects, each by id.
  tiles: v.optional(v.union([v.array(TILE), v.record(v.string(), v.looseObject({}))]), []),
  tileproperties: v.optional(v.record(v.string(), PROPERTIES), {}),
});

const TILESET_REFERENCE = v.looseObject({ firstgid: COUNT, source: v.optional(v.string()) });
const TEMPLATE = v.object({ object: OBJECT, tileset: v.optional(TILESET_REFERENCE) });

const MAP = v.object({
  orientation: v.optional(v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal']), 'orthogonal'),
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

export type Properties = ReadonlyMap<string, unknown>;
export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Chunk = v.InferOutput<typeof CHUNK>;

/** A tile or object layer, with what its groups pass down to it. */
export interface Layer extends Omit<v.InferOutput<typeof LAYER>, 'layers' | 'objects'> {
  /** Its own name, then its groups'. */
  readonly names: string[];
  readonly objects: TiledObject[];
}

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^(true|1|yes)$/i.test(value.trim()));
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
  const add = (raw: unknown, group: Pick<Layer, 'names' | 'offsetx' | 'offsety' | 'properties'>): void => {
    const own = checked(source, LAYER, raw, `layer ${layers.length + 1}`);
    const layer: Layer = {
      ...own,
      names: [own.name, ...group.names],
      offsetx: group.offsetx + own.offsetx,
      offsety: group.offsety + own.offsety,
      properties: new Map([...group.properties, ...own.properties]),
      objects: own.objects.map((object) => objectOf(object, `an object of the layer ${describe(own.name)}`)),
    };
    checkDepth(source, layer.names.length);
    if (own.type === 'tilelayer' || own.type === 'objectgroup') layers.push(layer);
    for (const member of own.layers) add(member, layer);
  };
  for (const raw of map.layers) add(raw, { names: [], offsetx: 0, offsety: 0, properties: new Map() });
  return layers;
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
