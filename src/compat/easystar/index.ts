/**
 * Stands in for the `easystarjs` package. docs/migrating.md lists the differences.
 * @module wayfast/compat/easystar
 */
import * as EasyStar from './api.js';

export * from './api.js';

/** A namespace, so that `EasyStar.js` is a type as well as a value. */
export default EasyStar;
