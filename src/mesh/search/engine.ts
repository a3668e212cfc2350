/** Turns a user's query on a mesh into a task, and refuses the options that have no meaning there. */
import type { Engine, Task } from '../../core/engine.js';
import type { ErrorDetails } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import type { FinderOptions, PathResult, Point, QueryOptions } from '../../core/types.js';
import type { Surface } from '../surface/surface.js';
import { MeshTask } from './task.js';

const ALGORITHMS = ['auto', 'astar', 'any-angle'];

export class MeshEngine implements Engine<Point> {
  private readonly weight: number;

  constructor(
    private readonly surface: Surface,
    options: FinderOptions,
  ) {
    const { algorithm = 'auto', heuristic = 'euclidean', diagonal = 'never', size = 1, weight = 1 } = options;
    if (!ALGORITHMS.includes(algorithm)) {
      throw refusal({ option: 'algorithm', value: algorithm, choices: ALGORITHMS }, 'Use auto.');
    }
    if (heuristic !== 'euclidean') throw refusal('heuristic', 'Its search has an estimate of its own.');
    if (size !== 1) throw refusal('size', 'Build the mesh with a radius.');
    if (options.costs !== undefined) throw refusal('costs', 'It has no terrain costs.');
    if (diagonal !== 'never') throw refusal('diagonal');
    if (options.diagonalCost !== undefined) throw refusal('diagonalCost');
    for (const option of ['landmarks', 'turnCost', 'pathmax'] as const) if (options[option]) throw refusal(option);
    this.weight = weight;
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> {
    if (query.output === 'cells') throw refusal({ option: 'output', value: 'cells' }, 'Its paths are waypoints.');
    if (query.avoid !== undefined) throw refusal('avoid', 'Use addObstacle.');
    if (query.extraCost) throw refusal('extraCost', 'It has no terrain costs.');
    if (query.within) throw refusal('within');
    return new MeshTask(this.surface, from, goals, query, this.weight);
  }
}

function refusal(option: string | ErrorDetails, fix: string = 'Leave it out.'): Error {
  return unsupported('A mesh', option, fix);
}
