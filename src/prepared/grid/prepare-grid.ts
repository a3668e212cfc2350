/** Chooses the index that pays for a grid. */
import type { DiagonalRule, PathResult, Point } from '../../core/types.js';
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import { MovementCache } from '../../grid/derived/movement-cache.js';
import type { Preparation } from '../preparation.js';
import type { SavedFile } from '../saved-file.js';
import { buildEveryCellIndex, readEveryCellIndex } from './every-cell-index.js';
import { LandmarkIndex } from './landmark-index.js';
import { type CellMap, gridSections } from './saved-grid.js';
import { buildSubgoalIndex, readSubgoalIndex } from './subgoal-index.js';
import { suitsSubgoals } from './subgoals.js';
import { type GridIndex, Trials } from './trials.js';
import { UnbentFirst } from './unbent-first.js';

type GridPreparation = Preparation<Point, PathResult>;

/** A hierarchy that gains this much is taken without trying landmarks, which seldom do on such a map. */
const AMPLE_GAIN = { subgoals: 1.5, hierarchy: 3 };
/** Landmarks take 16 bytes a cell. */
const MOST_CELLS_FOR_LANDMARKS = 2 ** 24;

export function prepareGrid(map: CellMap, diagonal: DiagonalRule, progress: Progress): GridPreparation {
  const movement = MovementCache.of(map.terrain, { diagonal });
  const version = movement.sync();
  return preparationOf(map, diagonal, version, chooseIndex(movement, progress));
}

export function readGridPreparation(file: SavedFile, map: CellMap, diagonal: DiagonalRule): GridPreparation {
  const movement = MovementCache.of(map.terrain, { diagonal });
  const version = movement.sync();
  const landmarks = LandmarkIndex.read(movement, file);
  const hierarchy = landmarks ? undefined : (readSubgoalIndex(movement, file) ?? readEveryCellIndex(movement, file));
  return preparationOf(map, diagonal, version, hierarchy ?? searchWith(movement, landmarks));
}

/** What answers queries where there is no hierarchy. */
function searchWith(movement: MovementCache, landmarks?: LandmarkIndex): GridIndex | undefined {
  return suitsSubgoals(movement) ? new UnbentFirst(movement, landmarks) : landmarks;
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
  const hierarchy = (suitsSubgoals(movement) ? buildSubgoalIndex : buildEveryCellIndex)(movement, (share) => {
    done = 0.9 * share;
    progress(done);
  });
  const gain = hierarchy ? trials.gainOf(hierarchy) : 0;
  if (hierarchy && gain >= AMPLE_GAIN[hierarchy.name]) return hierarchy;
  const bare = searchWith(movement);
  const bareGain = bare ? trials.gainOf(bare) : 1;
  if (movement.shape.cellCount <= MOST_CELLS_FOR_LANDMARKS) {
    const built = LandmarkIndex.build(movement, (share) => progress(done + (1 - done) * share));
    const landmarks = searchWith(movement, built) ?? built;
    if (trials.gainOf(landmarks) > Math.max(gain, bareGain)) return landmarks;
  }
  return gain >= bareGain ? hierarchy : bare;
}
