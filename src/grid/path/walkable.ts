import type { Searchable } from '../../core/engine.js';
import { badValue } from '../../core/errors.js';
import { checkOptions, MOVEMENT_RULES } from '../../core/options.js';
import type { MovementOptions, Point } from '../../core/types.js';
import { MovementCache } from '../derived/movement-cache.js';
import { QueryView } from '../derived/query-view.js';
import { Terrain } from '../map/terrain.js';
import { costOfSegment } from './line-of-sight.js';
import { passesForSeam } from './output.js';
import { isInSight } from './shifted-sight.js';

/**
 * Whether a path of any `output` can be walked on the map as it is now. Two points make it a test of line of sight.
 * Over hexagons, a line may touch a wall's corner or run along its edge, but not run between two walls.
 * A portal or a step across a seam is two points in a row. A portal's ends also pass if each is in sight of the other.
 * The empty path of a failed search cannot be walked.
 */
export function isWalkable(map: Searchable<Point>, path: readonly Point[], options: MovementOptions = {}): boolean {
  if (!Array.isArray(path)) {
    throw badValue('invalid-point', 'The path is', path, 'Give a list of points, such as result.path.');
  }
  checkOptions(options, MOVEMENT_RULES, 'isWalkable');
  const movement = MovementCache.of(terrainOf(map, 'isWalkable'), options);
  movement.sync();
  const view = new QueryView(movement);
  const cells = path.map((point) => movement.shape.checkedPoint(point, 'point'));
  const isClear = (from: number, to: number): boolean =>
    movement.shape.isSquare ? costOfSegment(view, from, to) < Infinity : isInSight(view, from, to);
  const canPass = (from: number, to: number): boolean =>
    from === to ||
    (!passesForSeam(view.shape, [from, to]) && isClear(from, to)) ||
    (view.linksAt(from) !== 0 && view.costOfMove(from, to) < Infinity);
  const isReached = (cell: number, index: number): boolean =>
    index === 0 ? view.isOpen(cell) : canPass(cells[index - 1], cell);
  return cells.length > 0 && cells.every(isReached);
}

/** The cells of a Grid, or of a map that is built on one. */
export function terrainOf(map: Searchable<Point>, caller: string): Terrain {
  const terrain: unknown = Object(map).terrain;
  if (terrain instanceof Terrain) return terrain;
  throw badValue('invalid-map', `${caller} takes a Grid or a Maze, not`, map);
}
