import { CREATE_ENGINE, type Engine, type MAP_TYPES, type Searchable, type Task } from '../core/engine.js';
import { WayfastError } from '../core/errors.js';
import type { DiagonalRule, FinderOptions, QueryOptions, SearchStats } from '../core/types.js';
import type { Graph } from '../graph/graph.js';
import type { Router } from '../graph/router.js';
import type { Grid } from '../grid/grid.js';
import type { Maze } from '../maze/maze.js';
import type { Index, IndexName, Preparation } from './preparation.js';
import { type Sections, writeSaved } from './saved-file.js';

/** The maps that `prepare` accepts. */
export type PreparableMap = Graph | Grid | Maze;

type NodeOf<Map extends PreparableMap> = Map[typeof MAP_TYPES]['node'];
type ResultOf<Map extends PreparableMap> = Map[typeof MAP_TYPES]['result'];

/** A map and an index of it, from `prepare` or `loadPrepared`. Give it to `createFinder` in place of the map. */
export class PreparedMap<Map extends PreparableMap = PreparableMap> implements Searchable<NodeOf<Map>, ResultOf<Map>> {
  /** @hidden */
  declare readonly [MAP_TYPES]: {
    readonly node: Map[typeof MAP_TYPES]['node'];
    readonly result: Map[typeof MAP_TYPES]['result'];
  };
  /** The map itself. Editing it makes the index stale. */
  readonly map: Map;
  /** The index that `prepare` chose. With `'none'`, queries search the map itself. */
  readonly index: IndexName;
  /** The rule that a grid was prepared for, and so its finders' default. Undefined for a graph. */
  readonly diagonal: DiagonalRule | undefined;
  /** @internal */
  private readonly preparation: Preparation<unknown, unknown>;

  /** @internal */
  constructor(map: Map, preparation: Preparation<NodeOf<Map>, ResultOf<Map>>) {
    this.map = map;
    this.index = preparation.index?.name ?? 'none';
    this.diagonal = preparation.diagonal;
    this.preparation = preparation as Preparation<unknown, unknown>;
  }

  /**
   * Only a graph has one.
   * @internal
   */
  get router(): Router {
    checkFresh(this.preparation);
    return this.preparation.router as Router;
  }

  /** The map and its index as the bytes of a `.wayfast` file, for `loadPrepared`. */
  toBuffer(): Uint8Array {
    return writeSaved(this.preparation.kind, this.sections());
  }

  /** @internal */
  sections(): Sections {
    checkFresh(this.preparation);
    return { ...this.preparation.mapSections(), ...this.preparation.index?.sections() };
  }

  /** @internal */
  [CREATE_ENGINE]<Node, Result>(options: FinderOptions<Node>): Engine<Node, Result> {
    const preparation = this.preparation as Preparation<Node, Result>;
    const { diagonal = this.diagonal } = options;
    const map = this.map as Searchable<unknown, unknown> as Searchable<Node, Result>;
    const isServed = (diagonal ?? 'never') === (this.diagonal ?? 'never') && indexServes(options);
    const plain = map[CREATE_ENGINE]({ ...options, diagonal });
    return new PreparedEngine(preparation, isServed ? preparation.index : undefined, plain);
  }
}

const ALWAYS = Symbol();

/** The options that an index serves, with any value or with one. Any other sends the query to the map's own engine. */
const SERVED: { readonly [Option in keyof (FinderOptions & QueryOptions)]?: unknown } = {
  diagonal: ALWAYS,
  weight: ALWAYS,
  pathmax: ALWAYS,
  landmarks: ALWAYS,
  output: ALWAYS,
  maxCost: ALWAYS,
  trace: ALWAYS,
  algorithm: 'auto',
  size: 1,
  turnCost: 0,
  closest: false,
  maxExpansions: Infinity,
};

function indexServes(options: object): boolean {
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    const served = SERVED[name as keyof typeof SERVED];
    if (value !== undefined && served !== ALWAYS && served !== value) return false;
  }
  return true;
}

class PreparedEngine<Node, Result> implements Engine<Node, Result> {
  /** The index's latest task, held for the reason given at `MovementCache.keptAlive`. */
  keptAlive: Task<Result> | undefined = undefined;

  constructor(
    private readonly preparation: Preparation<Node, Result>,
    private readonly index: Index<Node, Result> | undefined,
    private readonly plain: Engine<Node, Result>,
  ) {}

  begin(from: Node, goals: readonly Node[], query: QueryOptions<Node>): Task<Result> {
    checkFresh(this.preparation);
    const indexed = indexServes(query) ? this.index?.begin(from, goals, query) : undefined;
    const task = new FreshTask(this.preparation, indexed ?? this.plain.begin(from, goals, query));
    if (indexed) this.keptAlive = task;
    return task;
  }
}

/** A query may wait between slices, and the map be edited meanwhile. */
class FreshTask<Node, Result> implements Task<Result> {
  constructor(
    private readonly preparation: Preparation<Node, Result>,
    private readonly task: Task<Result>,
  ) {}

  get stats(): SearchStats {
    return this.task.stats;
  }

  run(expansions: number): boolean {
    checkFresh(this.preparation);
    return this.task.run(expansions);
  }

  result(): Result {
    return this.task.result();
  }

  cost(): number {
    return this.task.cost();
  }
}

function checkFresh<Node, Result>({ kind, edits, version }: Preparation<Node, Result>): void {
  if (edits.version === version) return;
  throw new WayfastError(
    'stale-index',
    `The ${kind} has been edited since it was prepared. Call prepare again, or search the ${kind} itself.`,
  );
}
