/** LDtk projects and level files. One level is read, and its IntGrid layers give the walls and costs. */
import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { Legend, valueOptions } from '../legend.js';
import { isChosen, named } from '../options.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted, listOf } from '../wording.js';
import { COUNT, checked, LIST, NUMBER, PIXELS, parseJson, SIZE } from './documents.js';
import { addLdtkPortals, type LevelEntities } from './ldtk-references.js';
import { chosenLayers, meansWalls, type NamedObject, placesOf } from './places.js';

const PAIR = v.tuple([NUMBER, NUMBER]);

const ENTITY = v.looseObject({
  __identifier: v.string(),
  __pivot: v.optional(PAIR, [0, 0]),
  px: PAIR,
  width: PIXELS,
  height: PIXELS,
});

const LAYER = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: COUNT,
  __cHei: COUNT,
  __gridSize: SIZE,
  __pxTotalOffsetX: PIXELS,
  __pxTotalOffsetY: PIXELS,
  intGridCsv: v.optional(LIST, []),
  entityInstances: v.optional(v.array(ENTITY), []),
});
const LEVEL = v.object({ layerInstances: v.array(LAYER) });
const LEVEL_ENTRY = v.looseObject({ identifier: v.string(), externalRelPath: v.nullish(v.string()) });
const LEVELS = v.optional(v.array(LEVEL_ENTRY), []);
const VALUE_NAMES = v.optional(v.array(v.object({ value: COUNT, identifier: v.nullish(v.string()) })), []);
const DEFINITIONS = v.looseObject({
  layers: v.array(v.object({ identifier: v.string(), intGridValues: VALUE_NAMES })),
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
  const layers = intGridsOf(source, all);
  const [{ __cWid: width, __cHei: height, __gridSize: gridSize }] = layers;
  if (layers.some((layer) => layer.__gridSize !== gridSize || layer.__cWid !== width || layer.__cHei !== height)) {
    const problem = `the layers ${namesOf(layers)} have cells of different sizes.`;
    throw source.error(`${problem} Choose layers that match.`, { option: 'layers' });
  }
  const map = new Grid(width, height);
  const legend = new Legend(source);
  // The file lists the top layer first, and the top layer's cost should stand.
  for (const layer of layers.toReversed()) drawLayer(source, map, layer, costsOf(source, project, layer, legend));
  legend.addNotes();
  const entities = entitiesOf(all, layers[0]);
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

function intGridsOf(source: Source, all: Layer[]): Layer[] {
  const intGrids = all.filter((layer) => layer.__type === 'IntGrid');
  if (intGrids.length === 0) {
    throw source.error(`the level has no IntGrid layer, only ${namesOf(all) || 'nothing'}. Paint its walls on one.`);
  }
  const chosen = chosenLayers(source, intGrids, (layer) => [layer.__identifier]);
  if (chosen.length > 0) return chosen;
  const likely = intGrids.length > 1 ? intGrids.filter((layer) => meansWalls(layer.__identifier)) : intGrids;
  if (likely.length === 1) return likely;
  const message = `any of the layers ${namesOf(intGrids)} may hold the walls. Choose with ${named('layers')}.`;
  throw source.ambiguity(message, { option: 'layers', choices: intGrids.map((layer) => layer.__identifier) });
}

/** What each value in a layer costs; undefined leaves a cell as the layers below made it. */
function costsOf(source: Source, project: Project, layer: Layer, legend: Legend): Map<unknown, number | undefined> {
  const title = `the layer ${describe(layer.__identifier)}`;
  const defined = project.defs.layers.find(({ identifier }) => identifier === layer.__identifier)?.intGridValues ?? [];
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
  return new Map(values.map((value) => [value, costOf(value)]));
}

function drawLayer(source: Source, map: Grid, layer: Layer, costs: Map<unknown, number | undefined>): void {
  const values = layer.intGridCsv;
  if (values.length !== map.width * map.height) {
    const problem = `the layer ${describe(layer.__identifier)} is ${map.width} x ${map.height} but has ${counted(values.length, 'value')}.`;
    throw source.error(`${problem} Save the project again with LDtk 0.8 or later.`);
  }
  for (let y = 0, index = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const cost = costs.get(Number(values[index++]));
      if (cost !== undefined && map.costAt(x, y) < Infinity) map.setCost(x, y, cost);
    }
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
