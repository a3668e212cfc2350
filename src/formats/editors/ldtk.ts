/** LDtk projects and level files. One level is read, and its IntGrid layers and tagged tiles give the walls and costs. */
import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { checkSize } from '../../grid/map/shape.js';
import { COUNT, checked, LIST, NUMBER, PIXELS, parseJson, SIZE } from '../documents.js';
import { Legend, namesValues, valueOptions } from '../legend.js';
import { isChosen, named } from '../options.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted, listOf } from '../wording.js';
import { addLdtkPortals, type LevelEntities } from './ldtk-references.js';
import { type Tags, TILES, TILESETS, valuesOfTiles } from './ldtk-tiles.js';
import {
  chosenLayers,
  marksEnd,
  mayMeanWalls,
  meansWalls,
  type NamedObject,
  noteUnreadLayers,
  placesOf,
} from './places.js';
import { usedOf, wallOrCostOf } from './properties.js';

const PAIR = v.tuple([NUMBER, NUMBER]);

const ENTITY = v.looseObject({
  __identifier: v.string(),
  __pivot: v.optional(PAIR, [0, 0]),
  __tags: v.optional(v.array(v.string()), []),
  px: PAIR,
  width: PIXELS,
  height: PIXELS,
});

const FIELDS = v.array(v.object({ __identifier: v.string(), __value: v.optional(v.unknown()) }));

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
const LEVEL = v.object({ layerInstances: v.array(LAYER) });
const LEVEL_ENTRY = v.looseObject({ identifier: v.string(), externalRelPath: v.nullish(v.string()) });
const LEVELS = v.optional(v.array(LEVEL_ENTRY), []);
const VALUE_NAMES = v.optional(
  v.array(v.object({ value: COUNT, identifier: v.nullish(v.string()), groupUid: v.nullish(COUNT) })),
  [],
);
const GROUPS = v.optional(v.array(v.object({ uid: COUNT, identifier: v.nullish(v.string()) })), []);
const DEFINITIONS = v.looseObject({
  layers: v.array(v.object({ identifier: v.string(), intGridValues: VALUE_NAMES, intGridValuesGroups: GROUPS })),
  tilesets: TILESETS,
});
const PROJECT = v.looseObject({
  levels: LEVELS,
  worlds: v.optional(v.array(v.object({ levels: LEVELS })), []),
  defs: v.optional(DEFINITIONS, { layers: [] }),
});

type Layer = v.InferOutput<typeof LAYER>;
type LevelEntry = v.InferOutput<typeof LEVEL_ENTRY>;
type Entity = v.InferOutput<typeof ENTITY>;
type Project = v.InferOutput<typeof PROJECT>;

export function readLdtk(source: Source): Reading {
  const project = checked(source, PROJECT, parseJson(source), 'the project');
  const levels = levelsOf(source, project);
  const level = chosenLevel(source, levels);
  const all = layersOf(source, level);
  const layers = wallLayersOf(source, project, all);
  const main = layers.find(isIntGrid) ?? layers[0];
  const { __cWid: width, __cHei: height, __gridSize: gridSize } = main;
  const intGrids = layers.filter(isIntGrid);
  if (intGrids.some((layer) => layer.__gridSize !== gridSize || layer.__cWid !== width || layer.__cHei !== height)) {
    const problem = `the layers ${namesOf(intGrids)} have cells of different sizes.`;
    throw source.error(`${problem} Choose layers that match.`, { option: 'layers' });
  }
  const map = new Grid(width, height);
  const legend = new Legend(source);
  // The file lists the top layer first, and the top layer's cost should stand.
  for (const layer of layers.toReversed()) {
    const costs = isIntGrid(layer)
      ? costsOfValues(source, project, layer, legend)
      : costsOfTiles(source, project, layer, legend);
    drawLayer(map, main, layer, costs);
  }
  legend.addNotes();
  if (!isChosen(source.options, 'layers') && !legend.decidesWalls) {
    drawWallEntities(source, map, main, all);
    const unread = all.filter((layer) => !layers.includes(layer) && mayHoldWalls(project, map, main, layer));
    noteUnreadLayers(
      source,
      unread.map((layer) => layer.__identifier),
    );
  }
  const entities = entitiesOf(all, main);
  if (source.options.portals !== undefined) {
    const otherLevel = otherLevels(project, levels, level);
    addLdtkPortals(source, map, { entities, definitions: project.defs.entities, otherLevel });
  }
  return placesOf(source, map, entities);
}

/** A level's own file does not list the others, so there an id has to serve as a name. */
function otherLevels(project: Project, levels: LevelEntry[], level: LevelEntry): LevelEntities['otherLevel'] {
  const names = new Map(levels.map(({ iid, identifier }) => [iid, identifier]));
  return (iid) => (iid === level.iid ? undefined : 'layerInstances' in project ? iid : names.get(iid));
}

function namesOf(layers: readonly Layer[]): string {
  return listOf(layers.map((layer) => layer.__identifier));
}

function levelsOf(source: Source, project: Project): LevelEntry[] {
  if ('layerInstances' in project) return checked(source, LEVELS, [project], 'the level');
  return [project, ...project.worlds].flatMap((world) => world.levels);
}

function chosenLevel(source: Source, levels: readonly LevelEntry[]): LevelEntry {
  const { level: wanted } = source.options;
  if (levels.length === 0) throw source.error('the project has no levels. Add one in LDtk.');
  const identifiers = levels.map(({ identifier }) => identifier);
  const choices = source.offer('level', identifiers);
  const names = listOf(choices);
  const level = levels[identifiers.findIndex((name) => name.toLowerCase() === (wanted ?? name).toLowerCase())];
  if (!level) {
    const message = `there is no level ${describe(wanted)}. The levels are ${names}.`;
    throw source.error(message, { option: 'level', value: wanted, choices }, 'invalid-option');
  }
  if (wanted === undefined && levels.length > 1) {
    source.notes.push(`The first level was read. Choose among ${names} with ${named('level', source.options)}.`);
  }
  return level;
}

function layersOf(source: Source, level: LevelEntry): Layer[] {
  const what = `the level ${describe(level.identifier)}`;
  if (level.layerInstances || !level.externalRelPath) return checked(source, LEVEL, level, what).layerInstances;
  const file = source.neighbour(level.externalRelPath);
  if (!file) throw source.missing('level file', level.externalRelPath);
  return checked(file, LEVEL, parseJson(file), what).layerInstances;
}

function isIntGrid(layer: Layer): boolean {
  return layer.__type === 'IntGrid';
}

function tagsOf(project: Project, layer: Layer): Tags {
  return project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ?? [];
}

/** From the top layer down. */
function wallLayersOf(source: Source, project: Project, all: Layer[]): Layer[] {
  const intGrids = all.filter(isIntGrid);
  const tileLayers = all.filter(({ __type }) => __type === 'Tiles' || __type === 'AutoLayer');
  const readable = all.filter((layer) => isIntGrid(layer) || tileLayers.includes(layer));
  if (
    intGrids.length === 0 &&
    tileLayers.every((layer) => layer.gridTiles.length + layer.autoLayerTiles.length === 0)
  ) {
    throw source.error(`the level has no IntGrid layer, only ${namesOf(all) || 'nothing'}. Paint its walls on one.`);
  }
  const chosen = chosenLayers(source, readable, (layer) => [layer.__identifier]);
  if (chosen.length > 0) return chosen;
  const legend = new Legend(source);
  const tellsWalls = ({ enumValueId }: Tags[number]): boolean =>
    legend.mentions(Number.NaN, enumValueId) || (meansWalls(enumValueId) && !legend.decidesWalls);
  // Beside an IntGrid, a layer of tiles named Walls, or one that rules fill in, is usually only its picture.
  const tagged = tileLayers.filter((layer) =>
    intGrids.length > 0
      ? layer.__type === 'Tiles' && tagsOf(project, layer).some(tellsWalls)
      : meansWalls(layer.__identifier) || tagsOf(project, layer).some(tellsWalls),
  );
  const likely = intGrids.length > 1 ? intGrids.filter((layer) => meansWalls(layer.__identifier)) : intGrids;
  const isClear = intGrids.length > 0 ? likely.length === 1 : tagged.length > 0;
  if (isClear) return all.filter((layer) => likely.includes(layer) || tagged.includes(layer));
  const doubtful = intGrids.length > 0 ? intGrids : tileLayers;
  const message = `any of the layers ${namesOf(doubtful)} may hold the walls. Choose with ${named('layers')}.`;
  throw source.ambiguity(message, { option: 'layers', choices: doubtful.map((layer) => layer.__identifier) });
}

/** What a layer's cell costs, by its index. Undefined leaves a cell as the layers below made it. */
type Costs = (index: number) => number | undefined;

function costsOfTiles(source: Source, project: Project, layer: Layer, legend: Legend): Costs {
  checkSize(layer.__cWid, layer.__cHei);
  const title = `the layer ${describe(layer.__identifier)}`;
  const tags = tagsOf(project, layer);
  const names = source.offer(
    'walls',
    tags.map(({ enumValueId }) => enumValueId),
  );
  const wallTags = legend.decidesWalls
    ? []
    : names.filter((name) => meansWalls(name) && tags.some((tag) => tag.enumValueId === name));
  const isChosenWhole = isChosen(source.options, 'layers') && !namesValues(source.options);
  const isAllWall = isChosenWhole || (meansWalls(layer.__identifier) && !legend.decidesWalls && wallTags.length === 0);
  if (isAllWall) source.notes.push(`Every tile of ${title} is a wall.`);
  else if (wallTags.length > 0)
    source.notes.push(`Walls are the tiles of ${title} that are tagged ${listOf(wallTags)}.`);
  const rank = (tag: string): number => (wallTags.includes(tag) ? 2 : Number(legend.mentions(Number.NaN, tag)));
  const values = valuesOfTiles(layer, tags, rank);
  const costOf = (value: number): number | undefined => {
    const tag = tags[value - 1]?.enumValueId;
    const chosen = value > 0 ? legend.costOf(Number.NaN, tag) : undefined;
    if (chosen !== undefined && chosen > 0) return chosen;
    return value > 0 && (isAllWall || wallTags.includes(tag)) ? Infinity : undefined;
  };
  const costs = new Map([...new Set(values)].map((value) => [value, costOf(value)]));
  return (index) => costs.get(values[index]);
}

function costsOfValues(source: Source, project: Project, layer: Layer, legend: Legend): Costs {
  const title = `the layer ${describe(layer.__identifier)}`;
  const { intGridValues: defined = [], intGridValuesGroups: groups = [] } =
    project.defs.layers.find(({ identifier }) => identifier === layer.__identifier) ?? {};
  const wallGroups = groups.flatMap(({ uid, identifier }) => (meansWalls(identifier ?? '') ? uid : []));
  const names = new Map(defined.map(({ value, identifier }) => [value, identifier ?? undefined]));
  source.offer('walls', [...names.values()]);
  const values = [...new Set(layer.intGridCsv)].map((value) => checked(source, COUNT, value, `a value of ${title}`));
  const label = (value: number): string => (names.get(value) ? `${value} (${describe(names.get(value))})` : `${value}`);
  const { asCosts } = source.options;
  const unnamed = values
    .filter((value) => value > 0 && !legend.mentions(value, names.get(value)))
    .sort((a, b) => a - b);
  const walls = legend.decidesWalls || asCosts ? [] : unnamed;
  const isPlain = (value: number): boolean =>
    meansWalls(names.get(value) ?? '') ||
    wallGroups.includes(defined.find((other) => other.value === value)?.groupUid ?? -1) ||
    (Math.max(defined.length, walls.length) === 1 && (!names.get(value) || meansWalls(layer.__identifier)));
  if (!isChosen(source.options, 'layers') && !walls.every(isPlain)) {
    const problem = `${title} holds the values ${listOf(unnamed, label)}, and the file does not say which are walls.`;
    const fix = `Name them with ${valueOptions()}, or make all of them walls with ${named('layers')}.`;
    const choices = unnamed.map((value) => names.get(value) || `${value}`);
    throw source.ambiguity(`${problem} ${fix}`, { option: 'walls', choices });
  }
  if (walls.length > 0) source.notes.push(`Walls are the values ${listOf(walls, label)} of ${title}.`);
  else source.notes.push(`The map is ${title}${asCosts ? ', with its values as costs' : ''}.`);
  const costOf = (value: number): number | undefined => {
    const chosen = legend.costOf(value, names.get(value));
    if (chosen !== undefined && chosen > 0) return chosen;
    if (value === 0) return undefined;
    if (asCosts) return value;
    return legend.decidesWalls ? undefined : Infinity;
  };
  const { intGridCsv, __cWid: width, __cHei: height } = layer;
  if (intGridCsv.length !== width * height) {
    const problem = `${title} is ${width} x ${height} but has ${counted(intGridCsv.length, 'value')}.`;
    throw source.error(`${problem} Save the project again with LDtk 0.8 or later.`);
  }
  const costs = new Map(values.map((value) => [value, costOf(value)]));
  return (index) => costs.get(Number(intGridCsv[index]));
}

function drawLayer(map: Grid, main: Layer, layer: Layer, costs: Costs): void {
  const size = layer.__gridSize;
  for (let y = 0, index = 0; y < layer.__cHei; y++) {
    for (let x = 0; x < layer.__cWid; x++) {
      const cost = costs(index++);
      if (cost !== undefined) drawBox(map, main, layer, { x: x * size, y: y * size, width: size, height: size }, cost);
    }
  }
}

/** By its name, its tags or its fields. A player is often solid too, but is no wall. */
function isSolid(source: Source, { __identifier, __tags, fieldInstances = [] }: Entity): boolean {
  if (marksEnd(__identifier)) return false;
  const owner = `the entity ${describe(__identifier)}`;
  const fields = checked(source, FIELDS, fieldInstances, owner).map((field) => ({
    name: field.__identifier,
    value: field.__value,
  }));
  const tags = __tags.map((name) => ({ name, value: true }));
  return wallOrCostOf(source, usedOf([...tags, ...fields]), owner, [__identifier, ...__tags]).isWall === true;
}

/** Whether a layer that was not read is named like walls, or has such a value, on a cell that is open. */
function mayHoldWalls(project: Project, map: Grid, main: Layer, layer: Layer): boolean {
  const defined = project.defs.layers.find(({ identifier }) => identifier === layer.__identifier)?.intGridValues ?? [];
  const wallLike = new Set<unknown>(
    defined.flatMap(({ value, identifier }) => (mayMeanWalls(identifier ?? '') ? value : [])),
  );
  const isNamed = mayMeanWalls(layer.__identifier);
  const isOpen = (left: number, top: number): boolean => {
    const [x, y] = [left, top].map((pixels) => Math.floor((pixels + layer.__gridSize / 2) / main.__gridSize));
    return map.terrain.shape.contains(x, y) && map.costAt(x, y) === 1;
  };
  const isValueOpen = (index: number): boolean =>
    isOpen((index % layer.__cWid) * layer.__gridSize, Math.floor(index / layer.__cWid) * layer.__gridSize);
  return (
    layer.intGridCsv.some((value, index) => value !== 0 && (isNamed || wallLike.has(value)) && isValueOpen(index)) ||
    (isNamed && layer.gridTiles.some(({ px }) => isOpen(...px)))
  );
}

function drawWallEntities(source: Source, map: Grid, main: Layer, all: readonly Layer[]): void {
  const names = new Set<string>();
  for (const layer of all) {
    for (const entity of layer.entityInstances) {
      const { __identifier, __pivot, px, width, height } = entity;
      if (!isSolid(source, entity)) continue;
      drawBox(
        map,
        main,
        layer,
        { x: px[0] - __pivot[0] * width, y: px[1] - __pivot[1] * height, width, height },
        Infinity,
      );
      names.add(__identifier);
    }
  }
  if (names.size > 0) source.notes.push(`These entities are walls: ${listOf(names)}.`);
}

/** Paints the cells whose centres a box in a layer's pixels holds. A thin one paints those along its middle. */
function drawBox(
  map: Grid,
  main: Layer,
  layer: Layer,
  box: Record<'x' | 'y' | 'width' | 'height', number>,
  cost: number,
): void {
  const span = (start: number, length: number, cells: number): [first: number, end: number] => {
    const [from, to] = [start / main.__gridSize, (start + length) / main.__gridSize];
    const [first, end, middle] = [Math.ceil(from - 0.5), Math.ceil(to - 0.5), Math.floor((from + to) / 2)];
    return [Math.max(first < end ? first : middle, 0), Math.min(first < end ? end : middle + 1, cells)];
  };
  const [left, right] = span(box.x + layer.__pxTotalOffsetX - main.__pxTotalOffsetX, box.width, map.width);
  const [top, bottom] = span(box.y + layer.__pxTotalOffsetY - main.__pxTotalOffsetY, box.height, map.height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (map.costAt(x, y) < Infinity) map.setCost(x, y, cost);
  }
}

/** An entity is in the cell that holds its middle. Its own layer may have another grid and offset. */
function entitiesOf(all: readonly Layer[], main: Layer): (Entity & NamedObject)[] {
  return all.flatMap((layer) =>
    layer.entityInstances.map((entity) => {
      const { __identifier, __pivot, px, width, height } = entity;
      const x = px[0] + (0.5 - __pivot[0]) * width + layer.__pxTotalOffsetX - main.__pxTotalOffsetX;
      const y = px[1] + (0.5 - __pivot[1]) * height + layer.__pxTotalOffsetY - main.__pxTotalOffsetY;
      const cell = { x: Math.floor(x / main.__gridSize), y: Math.floor(y / main.__gridSize) };
      return { ...entity, names: [__identifier], cell };
    }),
  );
}
