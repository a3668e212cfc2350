/** What a kind of map supplies, so that `createFinder` need know none and a bundle holds only the kinds it uses. */
import type { FinderOptions, PathResult, QueryOptions, SearchStats } from './types.js';

export const CREATE_ENGINE: unique symbol = Symbol('createEngine');

/** Carries a map's types for inference. It exists only at compile time. */
export declare const MAP_TYPES: unique symbol;

/** A map that `createFinder` and `findPath` accept. Only Wayfast's own classes implement it. */
export interface Searchable<Node, Result = PathResult<Node>> {
  /**
   * Tells TypeScript the types of this map's nodes and results.
   * @hidden
   */
  readonly [MAP_TYPES]: { readonly node: Node; readonly result: Result };
  /** @internal */
  [CREATE_ENGINE](options: FinderOptions<Node>): Engine<Node, Result>;
}

/**
 * `findPath` makes one for every call, so anything expensive belongs in a cache on the map. Options arrive with their
 * names and values checked; the engine refuses those that it cannot honour.
 */
export interface Engine<Node, Result = PathResult<Node>> {
  begin(from: Node, goals: readonly Node[], query: QueryOptions<Node>): Task<Result>;
}

/** One query under way. Once `run` returns true, either `result` or `cost` is called, at once and only once. */
export interface Task<Result> {
  readonly stats: SearchStats;
  /** Expands up to this many nodes, and says whether the query is done. */
  run(expansions: number): boolean;
  result(): Result;
  cost(): number;
}
