import type { Engine, Task } from '../../core/engine.js';
import { HEX_HEURISTICS, hasTrait } from '../../core/names.js';
import { unsupported } from '../../core/options.js';
import type { FinderOptions, PathResult, Point, QueryOptions } from '../../core/types.js';
import { MovementCache } from '../derived/movement-cache.js';
import { QueryView } from '../derived/query-view.js';
import type { Terrain } from '../map/terrain.js';
import type { Heuristic } from './estimator.js';
import { GoalSelector } from './goal-selector.js';
import { GridQuery } from './query.js';
import type { Settings } from './request.js';

/** Checks that a finder's and a query's options go together on a grid, and starts the queries. */
export class GridEngine implements Engine<Point> {
  private readonly movement: MovementCache;
  private readonly settings: Settings;

  /** With `textbook`, searches keep the textbook's order of moves and ties, and paths are left as they are found. */
  constructor(terrain: Terrain, options: FinderOptions, { textbook = false } = {}) {
    const { algorithm = 'auto', weight = 1, pathmax = false, turnCost = 0, landmarks = false } = options;
    const { shape } = terrain;
    const movement = MovementCache.of(terrain, options);
    const isAnyAngle = algorithm === 'any-angle';
    if (isAnyAngle || algorithm === 'jps') {
      if (turnCost > 0) throw unsupported(`The algorithm ${algorithm}`, 'turnCost');
      if (!shape.isSquare)
        throw unsupported(`The algorithm ${algorithm}`, { option: 'layout', value: shape.layout }, 'Use auto.');
    }
    if (isAnyAngle && movement.diagonalCost !== Math.SQRT2)
      throw unsupported('The algorithm any-angle', 'diagonalCost');
    const hasDiagonals = movement.diagonal !== 'never';
    const fitting: Heuristic = isAnyAngle ? 'euclidean' : shape.isHex ? 'hex' : hasDiagonals ? 'octile' : 'manhattan';
    const heuristic = hasTrait(algorithm, 'heuristic') ? (options.heuristic ?? fitting) : 'zero';
    if (shape.isHex && typeof options.heuristic === 'string' && !HEX_HEURISTICS.includes(options.heuristic)) {
      throw unsupported(
        'A hexagonal map',
        { option: 'heuristic', value: heuristic },
        'Leave it out, or use euclidean.',
      );
    }
    if (landmarks && options.heuristic !== undefined) throw unsupported('A finder with landmarks', 'heuristic');
    const isConsistent = typeof heuristic === 'string' && !(heuristic === 'manhattan' && hasDiagonals);
    this.movement = movement;
    this.settings = { algorithm, heuristic, isConsistent, weight, pathmax, turnCost, landmarks, textbook };
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> {
    const { movement, settings } = this;
    const { shape } = movement;
    if (query.output === 'smooth' && !shape.isSquare)
      throw unsupported(`The layout ${shape.layout}`, 'output', undefined, 'output smooth');
    if (query.closest && query.maxExpansions !== undefined && settings.algorithm === 'idastar') {
      throw unsupported(
        'The algorithm idastar',
        'closest',
        'It forgets where it has been. Use astar.',
        'closest with maxExpansions',
      );
    }
    const start = shape.checkedPoint(from, 'start');
    const goalCells = goals.map((goal) => shape.checkedPoint(goal, 'goal'));
    const view = QueryView.of(movement, query, start);
    return new GridQuery(view, settings, new GoalSelector(view, start, goalCells, query), query);
  }
}
