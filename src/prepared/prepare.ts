import { CREATE_ENGINE } from '../core/engine.js';
import { describe, WayfastError } from '../core/errors.js';
import { DIAGONAL_RULES } from '../core/names.js';
import { checkOptions, FUNCTION, oneOf, type Rules, unsupported } from '../core/options.js';
import type { DiagonalRule } from '../core/types.js';
import { Graph } from '../graph/graph.js';
import type { Progress } from '../graph/hierarchy/hierarchy.js';
import { Grid } from '../grid/grid.js';
import { Maze } from '../maze/maze.js';
import { prepareGraph } from './graph-index.js';
import { prepareGrid } from './grid/prepare-grid.js';
import { type PreparableMap, PreparedMap } from './prepared-map.js';

/** The options of `prepare`. */
export interface PrepareOptions {
  /** For a grid: the movement rule that the index is to serve. Default `'never'`. */
  readonly diagonal?: DiagonalRule | undefined;
  /** Called with the share of the work that is done, rising from 0 to 1, about a hundred times. */
  readonly onProgress?: ((fraction: number) => void) | undefined;
}

const PREPARE_RULES: Rules = { diagonal: oneOf(DIAGONAL_RULES), onProgress: FUNCTION };
const PROGRESS_STEP = 0.01;

/** Builds an index that makes searches much faster, for a map that will not change. It refuses portals and `wrap`. */
export function prepare<Map extends PreparableMap>(map: Map, options?: PrepareOptions): PreparedMap<Map>;
export function prepare(map: PreparableMap, options: PrepareOptions = {}): PreparedMap {
  checkOptions(options, PREPARE_RULES, 'prepare');
  if (!(map instanceof Graph || map instanceof Grid || map instanceof Maze)) {
    const given = (map as unknown) instanceof PreparedMap ? 'a map that is prepared already' : describe(map);
    throw new WayfastError('invalid-map', `prepare takes a Graph, Grid or Maze, not ${given}.`);
  }
  const { diagonal = 'never', onProgress } = options;
  // A map's own engine knows which rules it must refuse.
  map[CREATE_ENGINE]({ diagonal });
  const link = map instanceof Grid && (map.terrain.portals ? 'portals' : map.wrap && 'wrap');
  if (link) throw unsupported('prepare', link, 'Search the grid itself. The option landmarks makes that quicker.');
  const progress = throttled(onProgress);
  progress(0);
  const prepared =
    map instanceof Graph
      ? new PreparedMap(map, prepareGraph(map, progress))
      : new PreparedMap(map, prepareGrid(map, diagonal, progress));
  onProgress?.(1);
  return prepared;
}

function throttled(onProgress: PrepareOptions['onProgress']): Progress {
  let next = 0;
  return (fraction) => {
    if (fraction < next || fraction >= 1) return;
    next = fraction + PROGRESS_STEP;
    onProgress?.(fraction);
  };
}
