/** Chooses the index that pays for a grid. */
import type { DiagonalRule, PathResult, Point } from '../../core/types.js';
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import { MovementCache } from '../../grid/derived/movement-cache.js';
import type { Preparation } from '../preparation.js';
import type { SavedFile } from '../saved-file.js';
import { CellHierarchy } from './cell-hierarchy.js';
import { Landmarks } from './landmarks.js';
import { type CellMap, gridSections } from './saved-grid.js';
import { type GridIndex, Trials } from './trials.js';

type GridPreparation = Preparation<Point, PathResult>;

/** Landmarks take 32 bytes a cell. */
const MOST_CELLS_FOR_LANDMARKS = 2 ** 24;

export function prepareGrid(map: CellMap, diagonal: DiagonalRule, progress: Progress): GridPreparation {
  const movement = MovementCache.of(map.terrain, { diagonal });
  const version = movement.sync();
  return preparationOf(map, diagonal, version, chooseIndex(movement, progress));
}

export function readGridPreparation(file: SavedFile, map: CellMap, diagonal: DiagonalRule): GridPreparation {
  const movement = MovementCache.of(map.terrain, { diagonal });
  const version = movement.sync();
  const index = file.has('landmarks.costs') ? Landmarks.read(movement, file) : CellHierarchy.read(movement, file);
  return preparationOf(map, diagonal, version, index);
}

function preparationOf(
  map: CellMap,
  diagonal: DiagonalRule,
  version: number,
  index: GridIndex | undefined,
): GridPreparation {
  const { edits } = map.terrain;
  return { kind: 'grid', edits, version, diagonal, index, mapSections: () => gridSections(map, diagonal) };
}

function chooseIndex(movement: MovementCache, progress: Progress): GridIndex | undefined {
  // Stale labels would make the trials depend on the map's past as well as on the map.
  while (movement.regions.isStale) movement.regions.relabel(Infinity);
  const trials = new Trials(movement);
  let done = 0;
  const hierarchy = CellHierarchy.build(movement, (share) => {
    done = 0.9 * share;
    progress(done);
  });
  if (hierarchy && (hierarchy.name === 'subgoals' || trials.pays(hierarchy))) return hierarchy;
  const origin = trials.typicalCell;
  if (origin === undefined || movement.shape.cellCount > MOST_CELLS_FOR_LANDMARKS) return undefined;
  const landmarks = Landmarks.build(movement, origin, (share) => progress(done + (1 - done) * share));
  return trials.pays(landmarks) ? landmarks : undefined;
}
