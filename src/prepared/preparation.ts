/** What each kind of map supplies to a `PreparedMap`. */

import type { EditLog } from '../core/edit-log.js';
import type { Task } from '../core/engine.js';
import type { DiagonalRule, QueryOptions } from '../core/types.js';
import type { Router } from '../graph/router.js';
import type { Sections } from './saved-file.js';

/** The kind of index that a prepared map holds. */
export type IndexName = 'hierarchy' | 'subgoals' | 'landmarks' | 'none';

export interface Index<Node, Result> {
  readonly name: IndexName;
  sections(): Sections;
  /** Undefined for a query that is better left to the map's own engine. */
  begin(from: Node, goals: readonly Node[], query: QueryOptions<Node>): Task<Result> | undefined;
}

export interface Preparation<Node, Result> {
  readonly kind: 'graph' | 'grid';
  readonly edits: EditLog;
  /** The version of the map that the index was built from. */
  readonly version: number;
  readonly index: Index<Node, Result> | undefined;
  readonly diagonal?: DiagonalRule;
  readonly router?: Router;
  mapSections(): Sections;
}
