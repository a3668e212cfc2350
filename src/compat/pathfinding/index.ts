/**
 * Stands in for the `pathfinding` package. docs/migrating.md lists the differences.
 * @module wayfast/compat/pathfinding
 */
import * as PF from './api.js';

export * from './api.js';

/** A namespace, so that `PF.Grid` is a type as well as a value. */
export default PF;
