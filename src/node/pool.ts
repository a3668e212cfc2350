import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { badValue, WayfastError } from '../core/errors.js';
import type { PathResult, QueryOptions, Searchable } from '../core/index.js';
import { BOOLEAN, checkOptions, FINDER_RULES, type Rules, unsupported, wholeFrom } from '../core/options.js';
import type { Position, RoadNetwork, Route, RouteOptions } from '../roads/index.js';
import type { Outcome, Request } from './pool-messages.js';
import { type SharedMap, share } from './pool-share.js';
import type { Threads } from './pool-threads.js';
import type { Pool, PoolAnswer, PoolFinderOptions, PoolOptions, PoolQuery, PoolQueryOptions } from './pool-types.js';

const MOST_WORKERS = 256;
/** Enough that threads stay busy while the oldest request is still being answered. */
const REQUESTS_PER_THREAD = 4;
const QUERIES_READ_AHEAD = 512;

const POOL_RULES: Rules = { ...FINDER_RULES, workers: wholeFrom(1, MOST_WORKERS) };

/**
 * Starts worker threads that share one copy of a map. If the map is edited afterwards, queries throw `'stale-index'`.
 * @param map - A grid, maze, graph, mesh or prepared map. Each thread makes its own copy of a mesh.
 * @param options - The number of threads, and the finder options that every query uses.
 */
export function createPool<Node, Result extends PathResult<Node>>(
  map: Searchable<Node, Result>,
  options?: PoolOptions & PoolFinderOptions,
): Promise<Pool<Node, Node | readonly Node[], Result, PoolQueryOptions<Node>>>;
/**
 * Starts worker threads that share one copy of a road network.
 * @param roads - The network. It is prepared first, unless it already is.
 * @param options - The number of threads.
 */
export function createPool(
  roads: RoadNetwork,
  options?: PoolOptions,
): Promise<Pool<Position, Position, Route, Omit<RouteOptions, 'trace'>>>;
export async function createPool(map: unknown, options: PoolOptions & PoolFinderOptions = {}): Promise<unknown> {
  checkOptions(options, POOL_RULES, 'createPool');
  const { workers = availableParallelism(), ...finderOptions } = options;
  const shared = await share(map, finderOptions);
  const { Threads } = await import('./pool-threads.js');
  const threads = new Threads(workers, shared.workerData);
  await threads.start();
  return new ThreadPool(shared, threads);
}

type Options = QueryOptions<unknown> & { readonly path?: boolean | undefined };

class ThreadPool implements Pool<unknown, unknown, unknown, Options> {
  constructor(
    private readonly shared: SharedMap,
    private readonly threads: Threads,
  ) {}

  async find(from: unknown, to: unknown, options: Options = {}): Promise<unknown> {
    checkOptions(options, this.shared.queryRules, 'find');
    const [{ result, error }] = await this.answer([{ from, to }], sendable(options));
    if (error) throw error;
    return result;
  }

  async *findAll<Query extends PoolQuery<unknown>>(
    queries: Iterable<Query> | AsyncIterable<Query>,
    options: Options = {},
  ): AsyncGenerator<PoolAnswer<Query, unknown>, void> {
    checkOptions(options, { ...this.shared.queryRules, path: BOOLEAN }, 'findAll');
    if (!(Symbol.iterator in Object(queries) || Symbol.asyncIterator in Object(queries))) {
      throw badValue('invalid-point', 'The queries are', queries, 'Give a list of { from, to }.');
    }
    const settings = sendable(options);
    let failure: { readonly error: unknown } | undefined;
    // A stream that fails drops what it holds, so the source's error waits until the queries before it are answered.
    async function* untilFailure(): AsyncGenerator<{ query: Query }> {
      try {
        for await (const query of queries) yield { query };
      } catch (error) {
        failure = { error };
      }
    }
    const source = Readable.from(untilFailure(), { highWaterMark: QUERIES_READ_AHEAD });
    const replies = Readable.from(this.batchesOf<Query>(source), { highWaterMark: 1 }).map(
      (batch: Query[]) => this.answer(batch, settings),
      { concurrency: REQUESTS_PER_THREAD * this.threads.count },
    );
    try {
      for await (const answers of replies) yield* answers as PoolAnswer<Query, unknown>[];
    } finally {
      source.destroy();
    }
    if (failure) throw failure.error;
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** Never waits to fill a batch, so a slow source still has each query answered as it comes. */
  private async *batchesOf<Query>(source: Readable): AsyncGenerator<Query[]> {
    for await (const first of source) {
      const batch: Query[] = [first.query];
      while (batch.length < this.threads.requestSize && source.readableLength > 0) batch.push(source.read().query);
      yield batch;
    }
  }

  private async answer<Query extends PoolQuery<unknown>>(
    queries: readonly Query[],
    settings: Omit<Request, 'queries'>,
  ): Promise<PoolAnswer<Query, unknown>[]> {
    const ends = queries.map((query) => ({ from: plain(query?.from), to: plain(query?.to) }));
    const outcomes = await this.threads.answer({ ...settings, queries: ends });
    if (this.shared.isStale()) {
      throw new WayfastError('stale-index', 'The map has been edited since its pool was made. Make a new pool.');
    }
    return outcomes.map((outcome, index) => toAnswer(queries[index], outcome));
  }
}

function sendable({ path = true, trace, extraCost, avoid, ...options }: Options): Omit<Request, 'queries'> {
  if (extraCost) throw unsupported('A pool', 'extraCost', 'A function cannot be sent to a thread. Search in this one.');
  if (trace) throw unsupported('A pool', 'trace', 'Trace a search in this thread instead.');
  return { path, options: avoid ? { ...options, avoid: Array.from(avoid, (node) => plain(node)) } : options };
}

/**
 * Just the data of a node, or of a list of them. A game's points may have getters, which copying would drop, or
 * functions, which it would refuse. The worker's finder refuses any value that is still not a node.
 */
function plain(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object') return typeof value === 'function' || typeof value === 'symbol' ? {} : value;
  if (value === null) return null;
  if (depth > 1) return {};
  if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
  if (!('x' in value && 'y' in value)) return {};
  return { x: plain(value.x, 2), y: plain(value.y, 2), ...('z' in value && { z: plain(value.z, 2) }) };
}

function toAnswer<Query>(query: Query, outcome: Outcome): PoolAnswer<Query, unknown> {
  if ('result' in outcome) return { query, result: outcome.result };
  if ('error' in outcome) return { query, error: outcome.error };
  return { query, error: new WayfastError(outcome.code, outcome.message, { details: outcome.details }) };
}
