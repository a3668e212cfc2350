import { describe } from '../../../core/errors.js';
import { Grid } from '../../../grid/index.js';
import { checked, parseJson } from '../../documents.js';
import { Legend } from '../../legend.js';
import { isChosen, named } from '../../options.js';
import type { Source } from '../../source.js';
import type { Reading } from '../../types.js';
import { listOf } from '../../wording.js';
import { chosenLayers, mayMeanWalls, meansWalls, type NamedObject, noteUnreadLayers, placesOf } from '../places.js';
import { costsOfTiles, costsOfValues } from './costs.js';
import { drawLayer, drawWallEntities } from './drawing.js';
import { addLdtkPortals, type LevelEntities } from './references.js';
import {
  type Entity,
  isIntGrid,
  type Layer,
  LEVEL,
  LEVELS,
  type LevelEntry,
  PROJECT,
  type Project,
  tagsOf,
} from './schema.js';
import type { Tags } from './tiles.js';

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
