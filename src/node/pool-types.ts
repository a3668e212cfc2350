import type { FinderOptions, HeuristicName, QueryOptions } from '../core/types.js';

/** How many threads a pool has. */
export interface PoolOptions {
  /** The number of threads, a whole number from 1 to 256. By default, one for each core. */
  readonly workers?: number | undefined;
}

/** A finder's options, except those that are functions, which cannot be sent to a thread. */
export interface PoolFinderOptions extends Omit<FinderOptions, 'heuristic'> {
  /** The name of a built-in heuristic. By default, the one that fits the map's moves. */
  readonly heuristic?: HeuristicName | undefined;
}

/** A query's options, except those that are functions. */
export type PoolQueryOptions<Node> = Omit<QueryOptions<Node>, 'trace' | 'extraCost'>;

/** One of many queries. Only its ends go to a worker, so it may have any other properties. */
export interface PoolQuery<From, To = From> {
  /** The start. */
  readonly from: From;
  /** The goal. Except on roads, it may be a list of goals. */
  readonly to: To;
}

/** One answer from `findAll`: a query with either a `result` or an `error`. */
export type PoolAnswer<Query, Result> =
  | {
      /** The object that was given. */
      readonly query: Query;
      /** The query's result. */
      readonly result: Result;
      /** Absent when there is a result. */
      readonly error?: undefined;
    }
  | {
      /** The object that was given. */
      readonly query: Query;
      /** Absent when there is an error. */
      readonly result?: undefined;
      /** Why the query failed. */
      readonly error: Error;
    };

/** Worker threads that answer queries on one map. An idle pool does not keep the process running. */
export interface Pool<From, To, Result, Options> {
  /** Answers one query, as a finder's `find` or a road network's `route` does. Bad input rejects the promise. */
  find(from: From, to: To, options?: Options): Promise<Result>;
  /**
   * Answers many queries, in the order given. A bad query gets an error of its own, and the rest carry on.
   * @param queries - They are read only a little ahead of the answers, so there may be any number.
   * @param options - The options for every query. With `path: false`, results have no paths, which is quicker. By
   * default `path` is true.
   */
  findAll<Query extends PoolQuery<From, To>>(
    queries: Iterable<Query> | AsyncIterable<Query>,
    options?: Options & { readonly path?: boolean | undefined },
  ): AsyncGenerator<PoolAnswer<Query, Result>, void>;
  /** Stops the threads. Queries that are still running are rejected. */
  close(): Promise<void>;
}
