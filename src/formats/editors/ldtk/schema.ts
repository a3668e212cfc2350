/** The parts of an LDtk project that are read. */
import * as v from 'valibot';
import { COUNT, LIST, NUMBER, PIXELS, SIZE } from '../../documents.js';
import { type Tags, TILES, TILESETS } from './tiles.js';

const PAIR = v.tuple([NUMBER, NUMBER]);

const ENTITY = v.looseObject({
  __identifier: v.string(),
  __pivot: v.optional(PAIR, [0, 0]),
  __tags: v.optional(v.array(v.string()), []),
  px: PAIR,
  width: PIXELS,
  height: PIXELS,
});

export const FIELDS = v.array(v.object({ __identifier: v.string(), __value: v.optional(v.unknown()) }));

const LAYER = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: COUNT,
  __cHei: COUNT,
  __gridSize: SIZE,
  __pxTotalOffsetX: PIXELS,
  __pxTotalOffsetY: PIXELS,
  __tilesetDefUid: v.nullish(COUNT),
  intGridCsv: v.optional(LIST, []),
  gridTiles: TILES,
  autoLayerTiles: TILES,
  entityInstances: v.optional(v.array(ENTITY), []),
});
export const LEVEL = v.object({ layerInstances: v.array(LAYER) });
const LEVEL_ENTRY = v.looseObject({ identifier: v.string(), externalRelPath: v.nullish(v.string()) });
export const LEVELS = v.optional(v.array(LEVEL_ENTRY), []);
const VALUE_NAMES = v.optional(
  v.array(v.object({ value: COUNT, identifier: v.nullish(v.string()), groupUid: v.nullish(COUNT) })),
  [],
);
const GROUPS = v.optional(v.array(v.object({ uid: COUNT, identifier: v.nullish(v.string()) })), []);
const DEFINITIONS = v.looseObject({
  layers: v.array(v.object({ identifier: v.string(), intGridValues: VALUE_NAMES, intGridValuesGroups: GROUPS })),
  tilesets: TILESETS,
});
export const PROJECT = v.looseObject({
  levels: LEVELS,
  worlds: v.optional(v.array(v.object({ levels: LEVELS })), []),
  defs: v.optional(DEFINITIONS, { layers: [] }),
});

export type Layer = v.InferOutput<typeof LAYER>;
export type LevelEntry = v.InferOutput<typeof LEVEL_ENTRY>;
export type Entity = v.InferOutput<typeof ENTITY>;
export type Project = v.InferOutput<typeof PROJECT>;

export function isIntGrid(layer: Layer): boolean {
  return layer.__type === 'IntGrid';
}

export function tagsOf(project: Project, layer: Layer): Tags {
  return project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ?? [];
}
