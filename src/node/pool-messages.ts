/** What passes between a pool and its workers. */
import type { ErrorCode, ErrorDetails } from '../core/errors.js';
import type { Portal, Wrap } from '../grid/index.js';
import type { PoolFinderOptions, PoolQuery } from './pool-types.js';

/** What each worker starts with. The bytes are in the `.wayfast` format, in memory that all of them share. */
export interface WorkerData {
  readonly bytes: Uint8Array;
  /** `'osrm'` is a road network whose queries have a URL's path as their `from`. */
  readonly kind: 'grid' | 'graph' | 'prepared' | 'roads' | 'mesh' | 'osrm';
  readonly options: PoolFinderOptions;
  /** What a grid has that the format does not hold. */
  readonly wrap?: Wrap | undefined;
  readonly portals?: readonly Portal[];
}

export interface Request {
  readonly queries: readonly PoolQuery<unknown>[];
  readonly options: object;
  readonly path: boolean;
}

/** An error loses its class on the way, so a `WayfastError` travels as its code, message and details. */
export type Outcome =
  | { readonly result: unknown }
  | { readonly code: ErrorCode; readonly message: string; readonly details: ErrorDetails }
  | { readonly error: Error };

export interface Reply {
  readonly outcomes: readonly Outcome[];
  readonly milliseconds: number;
}
