import { CREATE_ENGINE, type Engine, type Searchable, type Task } from './engine.js';
import { describe, WayfastError } from './errors.js';
import { checkAlgorithm, checkOptions, FINDER_RULES, type Misplaced, QUERY_RULES, type Rules } from './options.js';
import { runAsync, SlicedRun } from './slices.js';
import type { Finder, FinderOptions, PathResult, QueryOptions, SearchRun } from './types.js';

const NO_OPTIONS = {};
const FIND_PATH_RULES: Rules = { ...FINDER_RULES, ...QUERY_RULES };
const ASYNC_RULES: Rules = {
  ...QUERY_RULES,
  signal: [(value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function', 'an AbortSignal'],
};
const FOR_FINDERS: Misplaced = [FINDER_RULES, 'Give it to createFinder.'];
const FOR_QUERIES: Misplaced = [QUERY_RULES, 'Give it to each query.'];

/** Makes a finder that answers any number of queries on a map. */
export function createFinder<Node, Result extends PathResult<Node>>(
  map: Searchable<Node, Result>,
  options: FinderOptions<NoInfer<Node>> = NO_OPTIONS,
): Finder<Node, Result> {
  checkOptions(options, FINDER_RULES, 'createFinder', FOR_QUERIES);
  return new EngineFinder(engineFor(map, { ...options }));
}

/** Finds one path. What it learns about the map is kept with the map, so later calls are as quick as a finder's. */
export function findPath<Node, Result extends PathResult<Node>>(
  map: Searchable<Node, Result>,
  from: NoInfer<Node>,
  to: NoInfer<Node> | readonly NoInfer<Node>[],
  options: FinderOptions<NoInfer<Node>> & QueryOptions<NoInfer<Node>> = NO_OPTIONS,
): Result {
  checkOptions(options, FIND_PATH_RULES, 'findPath');
  return finish(engineFor(map, options).begin(from, listOfGoals(to), options)).result();
}

class EngineFinder<Node, Result extends PathResult<Node>> implements Finder<Node, Result> {
  constructor(private readonly engine: Engine<Node, Result>) {}

  find(from: Node, to: Node | readonly Node[], options: QueryOptions<Node> = NO_OPTIONS): Result {
    checkOptions(options, QUERY_RULES, 'find', FOR_FINDERS);
    return finish(this.engine.begin(from, listOfGoals(to), options)).result();
  }

  cost(from: Node, to: Node | readonly Node[], options: QueryOptions<Node> = NO_OPTIONS): number {
    checkOptions(options, QUERY_RULES, 'cost', FOR_FINDERS);
    return finish(this.engine.begin(from, listOfGoals(to), options)).cost();
  }

  start(from: Node, to: Node | readonly Node[], options: QueryOptions<Node> = NO_OPTIONS): SearchRun<Result> {
    checkOptions(options, QUERY_RULES, 'start', FOR_FINDERS);
    return new SlicedRun(this.engine.begin(from, listOfGoals(to), { ...options }));
  }

  async findAsync(
    from: Node,
    to: Node | readonly Node[],
    options: QueryOptions<Node> & { readonly signal?: AbortSignal | undefined } = NO_OPTIONS,
  ): Promise<Result> {
    checkOptions(options, ASYNC_RULES, 'findAsync');
    const { signal, ...query } = options;
    signal?.throwIfAborted();
    return runAsync(this.start(from, to, query), signal);
  }
}

function engineFor<Node, Result>(map: Searchable<Node, Result>, options: FinderOptions<Node>): Engine<Node, Result> {
  if (typeof map?.[CREATE_ENGINE] !== 'function') {
    throw new WayfastError(
      'invalid-map',
      `The map is ${describe(map)}, not a Grid, Maze, Graph or prepared map. For rows of tiles, use Grid.fromRows.`,
    );
  }
  checkAlgorithm(options);
  return map[CREATE_ENGINE](options);
}

function listOfGoals<Node>(to: Node | readonly Node[]): readonly Node[] {
  if (!Array.isArray(to)) return [to as Node];
  if (to.length === 0) throw new WayfastError('invalid-point', 'The list of goals is empty. Give at least one.');
  return to;
}

function finish<Result>(task: Task<Result>): Task<Result> {
  task.run(Infinity);
  return task;
}
