export { findPaths } from './find-paths.js';
